/* Telling the user why a route is missing, and what to try. */
#include "base/fail.h"
#include "query/query.h"

#include <math.h>
#include <stdio.h>

cell_name name_cell(const bmpway_map *map, bmpway_point cell) {
    cell_name name;
    bmpway_position position;
    if (bmpway_map_to_world(map, cell, &position)) {
        snprintf(name.text, sizeof name.text, "%s (%.9gm,%.9gm)", text_of_cell(map, cell).text,
                 round(position.x * 1e4) / 1e4, round(position.y * 1e4) / 1e4);
    } else {
        snprintf(name.text, sizeof name.text, "%s", text_of_cell(map, cell).text);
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
    double cells_wide = blank_result(0, &rules).true_width;
    char radius[32] = "";
    char width[32] = "";
    if (rules.radius > 0) {
        snprintf(radius, sizeof radius, " radius %g%s", rules.radius * scale, cells_wide > 1 ? " and" : "");
    }
    if (cells_wide > 1) {
        snprintf(width, sizeof width, " width %.7g", cells_wide * scale);
    }
    bmpway_point nearest;
    bool fits_somewhere = bmpway_field_nearest_fit(field, cell, &nearest);
    notes_add(&work->answer->notes, "a body of%s%s%s does not fit at the %s %s%s%s", radius, width,
              work->map->resolution > 0 ? " m" : "", role, name_cell(work->map, cell).text,
              fits_somewhere ? "; the nearest cell where it does is " : ", or anywhere on the map",
              fits_somewhere ? name_cell(work->map, nearest).text : "");
}

static bool is_misfit(const query *work, const bmpway_field *field, bmpway_region place) {
    return !is_other_terrain(work, middle_cell(place)) && !fits_in(field, place);
}

void explain_bases(const query *work, const bmpway_field *field) {
    size_t misfits = 0;
    for (size_t i = 0; i < work->start_count; i++) {
        if (is_misfit(work, field, work->starts[i]) && misfits++ < MOST_NOTED) {
            note_misfit(work, field, "start", middle_cell(work->starts[i]));
        }
    }
    if (misfits > MOST_NOTED) {
        notes_add(&work->answer->notes, "nor does it fit at %zu more starts", misfits - MOST_NOTED);
    }
}

static void explain_target(query *work, const bmpway_field *field, bmpway_point cell) {
    if (work->misfit_count++ < MOST_NOTED) {
        note_misfit(work, field, "target", cell);
    }
}

/* A wave that goes nowhere still shows where the walker fits. */
bmpway_status explain_table(query *work, bmpway_error *error) {
    bmpway_search search = bmpway_default_search();
    search.rules = work->request->rules;
    search.rules.max_distance = search.rules.clearance = 0;
    search.bases = work->starts[0].cells;
    search.base_count = work->starts[0].count;
    search.threads = 1;
    if (search.rules.radius == 0 && blank_result(0, &search.rules).true_width <= 1) {
        return BMPWAY_OK;
    }
    bmpway_field *field = NULL;
    TRY(bmpway_field_create(work->floor, &field, error));
    bmpway_status status = bmpway_field_build(field, &search, error);
    if (status == BMPWAY_OK) {
        explain_bases(work, field);
        for (size_t i = 0; i < work->target_count; i++) {
            bmpway_point cell = middle_cell(work->targets[i]);
            bool is_start = i < work->start_count && is_same_cell(cell, middle_cell(work->starts[i]));
            if (!is_start && is_misfit(work, field, work->targets[i])) {
                explain_target(work, field, cell);
            }
        }
        suggest_fixes(work);
    }
    bmpway_field_destroy(field);
    return status;
}

void explain_missing_route(query *work, const bmpway_field *field, const bmpway_result *result) {
    if (is_other_terrain(work, result->to)) {
        work->crosses_shore = true;
    } else if (fits_in(field, work->targets[result->target])) {
        work->lacks_way = true;
    } else {
        explain_target(work, field, result->to);
    }
}

static bool lacks_standard_route(const bmpway_answer *answer) {
    for (size_t i = 0; i < answer->target_count; i++) {
        const bmpway_result *result = &answer->panels[STANDARD_PANEL].results[i];
        if (!result->found && result->true_width <= 1) {
            return true;
        }
    }
    return false;
}

typedef struct {
    bmpway_setting setting;
    const char *text;
} advice;

/* The likeliest cause of a missing route, in the order in which the rules would apply. */
static advice likeliest_fix(const query *work) {
    const bmpway_rules *rules = &work->request->rules;
    if (isfinite(rules->max_distance)) {
        return (advice){BMPWAY_SETTING_MAX_DISTANCE,
                        "the wave stopped at the greatest distance; a greater one may reach the target"};
    }
    if (!lacks_standard_route(work->answer)) {
        return (advice){BMPWAY_SETTING_WIDEST, "no way through is that wide; ask for the widest that there is"};
    }
    if (rules->radius > 0) {
        return (advice){BMPWAY_SETTING_RADIUS, "no way through has room for the body; a smaller radius may find one"};
    }
    if (work->map->is_plan) {
        return (advice){BMPWAY_SETTING_AREAS,
                        "walls separate the start from the target; if a door was taken for wall, open it"};
    }
    if (work->answer->closed.words) {
        return (advice){BMPWAY_SETTING_OUTSIDE_ALLOW,
                        "barriers separate the start from the target; there may be a way round the outside"};
    }
    if (notes_name(&work->map->notes, BMPWAY_SETTING_UNKNOWN_IS_FREE)) { /* so some unknown cells are closed */
        return (advice){BMPWAY_SETTING_UNKNOWN_IS_FREE,
                        "occupied or unknown cells separate the start from the target; the unknown ones can be opened"};
    }
    if (work->map->kind == BMPWAY_MAP_PICTURE) {
        return (advice){BMPWAY_SETTING_SAVE_GRID,
                        "barriers separate the start from the target; check what was taken for barrier"};
    }
    return (advice){BMPWAY_SETTING_NONE, "barriers separate the start from the target"};
}

/* Of a picture that was not read as one. */
static bool may_be_plan(const bmpway_map *map) {
    return !map->is_drawn_maze && map->picture.width && !original_is_plain(&map->picture);
}

void suggest_fixes(const query *work) {
    notes *lines = &work->answer->notes;
    if (work->misfit_count > MOST_NOTED) {
        notes_add(lines, "nor does it fit at %zu more targets", work->misfit_count - MOST_NOTED);
    }
    if (work->crosses_shore) {
        notes_add(lines, "no route leads from land into water, or from water onto land");
    }
    if (work->lacks_way) {
        advice fix = likeliest_fix(work);
        notes_about(lines, fix.setting, "%s", fix.text);
        if (fix.setting == BMPWAY_SETTING_SAVE_GRID && may_be_plan(work->map)) {
            notes_about(lines, BMPWAY_SETTING_PLAN, "if this is an architect's drawing, read it as a plan");
        }
    }
    if (work->map->looks_inverted && (work->lacks_way || work->snapped_count)) {
        notes_about(lines, BMPWAY_SETTING_INVERT, INVERT_HINT);
    }
}
