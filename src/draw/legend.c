/* The legend. Every length in it is a multiple of the layout's unit, so it looks the same at any size. */
#include "draw/legend.h"

#include "draw/font.h"
#include "draw/lines.h"
#include "draw/marks.h"
#include "draw/ticks.h"
#include "draw/wording.h"

#include <math.h>

static int32_t units(const scene *picture, double count) {
    return (int32_t)lround(count * picture->layout.unit);
}

static int32_t hairline(const scene *picture) {
    return MAX(picture->layout.unit / 12, 1);
}

static void add_border(scene *picture, box area) {
    int32_t line = hairline(picture);
    box sides[] = {{area.left - line, area.top - line, area.right + line, area.top},
                   {area.left - line, area.bottom, area.right + line, area.bottom + line},
                   {area.left - line, area.top, area.left, area.bottom},
                   {area.right, area.top, area.right + line, area.bottom}};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        add_box(&picture->legend, sides[i], pen_ink(PEN_TEXT, 2));
    }
}

static void add_title(scene *picture, box room, title words) {
    text_style headline = {units(picture, 1.4), TEXT_BOLD};
    text_style remark = {units(picture, 1), TEXT_MUTED};
    int32_t gap = units(picture, 1);
    while (remark.size > 6 && text_width(words.headline.text, headline) + gap + text_width(words.remark.text, remark) >
                                  room.right - room.left) {
        remark.size--;
        headline.size = remark.size * 7 / 5;
    }
    int32_t baseline = room.top + units(picture, 1.8);
    add_text(&picture->legend, room.left, baseline, words.headline.text, headline);
    add_text(&picture->legend, room.left + text_width(words.headline.text, headline) + gap, baseline, words.remark.text,
             remark);
}

static void add_frame(scene *picture, const view *shown) {
    const layout *plan = &picture->layout;
    if (picture->answer->map->kind != BMPWAY_MAP_ROOMS) {
        add_border(picture, shown->frame);
    }
    if (plan->fold_count > 1) {
        phrase label = plan->folds_sideways ? phrase_of("y %d", shown->cells.top)
                                            : phrase_of("x %d to %d", shown->cells.left, shown->cells.right - 1);
        add_text(&picture->legend, shown->frame.left, shown->frame.top - units(picture, 0.8), label.text,
                 (text_style){units(picture, 0.9), TEXT_MUTED});
    }
}

static void add_ticks(scene *picture, box bar) {
    enum { MOST_TICKS = 16 };
    const heat_scale *scale = &picture->panels[0].heat.scale;
    text_style style = {units(picture, 0.92), TEXT_PLAIN};
    int32_t length = box_width(bar) - hairline(picture);
    bmpway_tick ticks[MOST_TICKS];
    heat_ticks(picture->answer, scale, ticks, 2);
    int32_t pitch = text_width(ticks[1].label, style) * 3 / 2 + units(picture, 1.5);
    size_t count = heat_ticks(picture->answer, scale, ticks, (size_t)MIN(MAX(length / pitch, 2), MOST_TICKS));
    for (size_t i = 0; i < count; i++) {
        int32_t x = bar.left + (int32_t)lround(ticks[i].share * length);
        int32_t width = text_width(ticks[i].label, style);
        box tick = {x, bar.bottom, x + hairline(picture), bar.bottom + units(picture, 0.4)};
        add_box(&picture->legend, tick, pen_ink(PEN_TEXT, 5));
        add_text(&picture->legend, MIN(MAX(x - width / 2, bar.left), bar.right - width),
                 bar.bottom + units(picture, 1.7), ticks[i].label, style);
    }
}

/* Returns the row below it. */
static int32_t add_colour_scale(scene *picture) {
    const heat_scale *scale = &picture->panels[0].heat.scale;
    measure in = measure_of(picture->answer);
    box room = picture->layout.legend;
    text_style style = {units(picture, 1), TEXT_MUTED};
    int32_t top = room.top + units(picture, 1.5);
    box bar = {room.left, top, room.right - text_width(in.caption, style) - units(picture, 1), top + units(picture, 1)};
    for (int32_t x = bar.left, from = x; x < bar.right; x++) {
        double per_pixel = scale->farthest / (bar.right - bar.left);
        uint8_t ink = heat_ink(scale, (x - bar.left) * per_pixel);
        if (x + 1 == bar.right || ink != heat_ink(scale, (x + 1 - bar.left) * per_pixel)) {
            add_box(&picture->legend, (box){from, bar.top, x + 1, bar.bottom}, ink);
            from = x + 1;
        }
    }
    add_text(&picture->legend, bar.right + units(picture, 1), bar.bottom - units(picture, 0.1), in.caption, style);
    add_ticks(picture, bar);
    return bar.bottom + units(picture, 1.7);
}

/* Keys follow one another like words, and run on to the next line. */
typedef struct {
    scene *picture;
    int32_t x, baseline;
} key_flow;

/* Adds a key's text, and returns the room before it for its sample, which is `width` units wide. */
static box add_key(key_flow *keys, double width, const char *text) {
    scene *picture = keys->picture;
    text_style style = {units(picture, 1), TEXT_PLAIN};
    int32_t indent = units(picture, width + 0.6);
    if (keys->x + indent + text_width(text, style) > picture->layout.legend.right) {
        keys->x = picture->layout.legend.left;
        keys->baseline += units(picture, 2.2);
    }
    box sample = {keys->x, keys->baseline - units(picture, 1.1), keys->x + units(picture, width),
                  keys->baseline + units(picture, 0.2)};
    add_text(&picture->legend, keys->x + indent, keys->baseline, text, style);
    keys->x += indent + text_width(text, style) + units(picture, 1.8);
    return sample;
}

static void add_ink_key(key_flow *keys, bool is_shown, uint8_t ink, const char *text) {
    if (is_shown) {
        box sample = add_key(keys, 1.3, text);
        add_box(&keys->picture->legend, sample, ink);
        if (ink != INK_BARRIER) {
            add_border(keys->picture, sample);
        }
    }
}

static void add_mark_key(key_flow *keys, bool is_shown, mark_kind kind, pen colour, const char *text) {
    if (is_shown) {
        box sample = add_key(keys, 1.3, text);
        spot middle = {(sample.left + sample.right) / 2.0, (sample.top + sample.bottom) / 2.0};
        mark_style style = {units(keys->picture, kind == MARK_SQUEEZE ? 0.95 : 0.8), kind == MARK_SQUEEZE, ANYWHERE};
        add_mark(&keys->picture->legend, kind, middle, colour, style);
    }
}

static void add_line_key(key_flow *keys, bool is_solid, pen colour, const char *text) {
    box sample = add_key(keys, 2, text);
    brush with = solid_brush(colour, keys->picture->layout.unit * 0.2, ANYWHERE);
    double step = (sample.right - sample.left - 2 * with.radius) / 2;
    spot at = {sample.left + with.radius, (sample.top + sample.bottom) / 2.0};
    for (int i = 0; i < 3; i++) {
        spot next = {at.x + step, at.y};
        add_stroke(&keys->picture->legend, at, is_solid && i < 2 ? next : at, with);
        at = next;
    }
}

static void add_ribbon_key(key_flow *keys) {
    box sample = add_key(keys, 2.4, "its width");
    brush veil = sheer_brush(PEN_WHITE, RIBBON_COVER, (sample.bottom - sample.top) * 0.36, ANYWHERE);
    double y = (sample.top + sample.bottom) / 2.0;
    add_box(&keys->picture->legend, sample, HEAT_SHADES / 2);
    add_stroke(&keys->picture->legend, (spot){sample.left + 1.4 * veil.radius, y},
               (spot){sample.right - 1.4 * veil.radius, y}, veil);
}

static void add_route_keys(key_flow *keys) {
    const bmpway_answer *answer = keys->picture->answer;
    bool has_found = false;
    bool has_missed = false;
    bool has_approach = false;
    bool has_rows = has_own_pens(answer) && answer->target_count > 1;
    for (size_t i = 0; i < bmpway_answer_count(answer); i++) {
        const bmpway_result *result = bmpway_answer_result(answer, i);
        has_found |= result->found;
        has_missed |= !result->found;
        has_approach |= result->approach != NULL;
    }
    for (size_t i = 0; has_rows && i < answer->target_count; i++) {
        add_line_key(keys, answer->panels[STANDARD_PANEL].results[i].found, route_pen(answer, i),
                     result_phrase(answer, i).text);
    }
    if (has_rows) {
        keys->x = keys->picture->layout.legend.right;
    }
    pen colour = has_rows ? PEN_TEXT : PEN_ROUTE;
    add_mark_key(keys, true, MARK_START, PEN_TEXT, "start");
    add_mark_key(keys, has_found, MARK_TARGET, colour, "target");
    add_mark_key(keys, has_missed, MARK_MISSED, colour, has_found ? "missed target" : "target");
    if (has_found && !has_rows) {
        add_line_key(keys, true, colour, "route");
    }
    if (has_approach) {
        add_line_key(keys, false, colour, "way to the closest cell");
    }
}

static void add_floor_keys(key_flow *keys) {
    const scene *picture = keys->picture;
    const heatmap *first = &picture->panels[0].heat;
    const panel *last = &picture->panels[picture->layout.panel_count - 1];
    bool has_rooms = picture->answer->map->kind == BMPWAY_MAP_ROOMS;
    if (last->ribbons.count) {
        add_ribbon_key(keys);
    }
    add_mark_key(keys, picture->has_squeezes, MARK_SQUEEZE, PEN_WARNING, "bottleneck");
    add_ink_key(keys, last->heat.has_narrow, INK_NARROW, "too narrow");
    add_ink_key(keys, first->has_unreached || last->heat.has_unreached, INK_UNREACHED, "not reached");
    add_ink_key(keys, first->closed->words, INK_OUTSIDE, "outside");
    add_ink_key(keys, first->has_barrier || has_rooms, INK_BARRIER, has_rooms ? "wall" : "barrier");
}

int32_t add_legend(scene *picture) {
    const layout *plan = &picture->layout;
    for (size_t i = 0; i < plan->panel_count; i++) {
        add_title(picture, plan->panels[i].heading, title_of(picture->answer, picture->panels[i].source));
        for (size_t fold = 0; fold < plan->fold_count; fold++) {
            add_frame(picture, &plan->panels[i].views[fold]);
        }
    }
    int32_t top = picture->panels[0].heat.scale.farthest > 0 ? add_colour_scale(picture) : plan->legend.top;
    key_flow keys = {picture, plan->legend.left, top + units(picture, 2.5)};
    add_route_keys(&keys);
    add_floor_keys(&keys);
    return keys.baseline + units(picture, 1.8);
}
