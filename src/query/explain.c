/* Telling the user why a route is missing, and what to try. */
#include "query/query.h"

#include <math.h>
#include <stdio.h>

cell_name name_cell(const bmpway_map *map, bmpway_point cell) {
    cell_name name;
    bmpway_position position;
    if (bmpway_map_to_world(map, cell, &position)) {
        snprintf(name.text, sizeof name.text, "%d,%d (%.9gm,%.9gm)", cell.x, cell.y, round(position.x * 1e4) / 1e4,
                 round(position.y * 1e4) / 1e4);
    } else {
        snprintf(name.text, sizeof name.text, "%d,%d", cell.x, cell.y);
    }
    return name;
}

static bool fits_in(const bmpway_field *field, bmpway_region region) {
    for (size_t i = 0; i < region.count; i++) {
        if (bmpway_field_fits(field, region.cells[i])) {
            return true;
        }
    }
    return false;
}

static void note_misfit(const query *work, const bmpway_field *field, const char *role, bmpway_point cell) {
    bmpway_rules rules = bmpway_field_rules(field);
    double scale = work->map->resolution > 0 ? work->map->resolution : 1;
    char radius[32] = "";
    char width[32] = "";
    if (rules.radius > 0) {
        snprintf(radius, sizeof radius, " radius %g%s", rules.radius * scale, rules.width > 1 ? " and" : "");
    }
    if (rules.width > 1) {
        snprintf(width, sizeof width, " width %.7g", rules.width * scale);
    }
    bmpway_point nearest;
    bool fits_somewhere = bmpway_field_nearest_fit(field, cell, &nearest);
    notes_add(&work->answer->notes, "a body of%s%s%s does not fit at the %s %s%s%s", radius, width,
              work->map->resolution > 0 ? " m" : "", role, name_cell(work->map, cell).text,
              fits_somewhere ? "; the nearest cell where it does is " : ", or anywhere on the map",
              fits_somewhere ? name_cell(work->map, nearest).text : "");
}

void explain_bases(const query *work, const bmpway_field *field) {
    size_t misfits = 0;
    for (size_t i = 0; i < work->start_count; i++) {
        if (!fits_in(field, work->starts[i]) && misfits++ < MOST_NOTED) {
            note_misfit(work, field, "start", middle_cell(work->starts[i]));
        }
    }
    if (misfits > MOST_NOTED) {
        notes_add(&work->answer->notes, "nor does it fit at %zu more starts", misfits - MOST_NOTED);
    }
}

void explain_missing_route(query *work, const bmpway_field *field, const bmpway_result *result) {
    if (!result->has_closest) {
        return;
    }
    if (fits_in(field, work->targets[result->target])) {
        work->lacks_way = true;
    } else if (work->misfit_count++ < MOST_NOTED) {
        note_misfit(work, field, "target", result->to);
    }
}

static bool lacks_standard_route(const bmpway_answer *answer) {
    for (size_t i = 0; i < answer->target_count; i++) {
        const bmpway_result *result = &answer->panels[STANDARD_PANEL].results[i];
        if (!result->found && result->width == 1) {
            return true;
        }
    }
    return false;
}

/* The likeliest cause of a missing way, in the order in which the rules would bite. */
static const char *likeliest_mend(const query *work) {
    const bmpway_rules *rules = &work->request->rules;
    if (isfinite(rules->max_distance)) {
        return "the wave stopped at --max-distance; a greater one may reach the target";
    }
    if (!lacks_standard_route(work->answer)) {
        return "no way through is that wide; --width max finds the widest that there is";
    }
    if (rules->radius > 0) {
        return "no way through has room for the body; a smaller --radius may find one";
    }
    if (work->answer->closed.words) {
        return "barriers part the start from the target; --outside allow lets a route go round the outside";
    }
    if (work->map->kind == BMPWAY_MAP_ROS) {
        return "occupied or unknown cells part the start from the target; --unknown free opens the unknown ones";
    }
    return work->map->kind == BMPWAY_MAP_PICTURE
               ? "barriers part the start from the target; --save-grid shows what was taken for barrier"
               : "walls part the start from the target; --show draws how far the wave got";
}

void suggest_mends(const query *work) {
    notes *lines = &work->answer->notes;
    if (work->misfit_count > MOST_NOTED) {
        notes_add(lines, "nor does it fit at %zu more targets", work->misfit_count - MOST_NOTED);
    }
    if (work->lacks_way) {
        notes_add(lines, "%s", likeliest_mend(work));
    }
    if (work->map->looks_inverted && (work->lacks_way || work->snapped_count)) {
        notes_add(lines, INVERT_HINT);
    }
}
