/* The legend. Every length in it is a multiple of the layout's unit, so it looks the same at any size. */
#include "draw/legend.h"

#include "draw/font.h"
#include "draw/keys.h"
#include "draw/marks.h"
#include "draw/ribbon.h"
#include "draw/survey.h"
#include "draw/ticks.h"
#include "draw/wording.h"

#include <math.h>

enum { MOST_CANDIDATE_KEYS = 12 };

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
static box place_key(key_flow *keys, double width, const char *text) {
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

static spot middle_of(box sample) {
    return (spot){(sample.left + sample.right) / 2.0, (sample.top + sample.bottom) / 2.0};
}

static void add_line_sample(scene *picture, box sample, bool is_solid, pen colour) {
    brush with = solid_brush(colour, picture->layout.unit * 0.2, ANYWHERE);
    double step = (box_width(sample) - 2 * with.radius) / 2;
    spot at = {sample.left + with.radius, middle_of(sample).y};
    for (int i = 0; i < 3; i++) {
        spot next = {at.x + step, at.y};
        add_stroke(&picture->legend, at, is_solid && i < 2 ? next : at, with);
        at = next;
    }
}

static void add_ribbon_sample(scene *picture, box sample, uint8_t ink) {
    brush veil = sheer_brush(PEN_WHITE, RIBBON_COVER, box_height(sample) * 0.36, ANYWHERE);
    double y = middle_of(sample).y;
    add_box(&picture->legend, sample, ink);
    add_stroke(&picture->legend, (spot){sample.left + 1.4 * veil.radius, y},
               (spot){sample.right - 1.4 * veil.radius, y}, veil);
}

static void add_mark_sample(scene *picture, box sample, bmpway_key_shape form, pen colour) {
    mark_kind kind = form == BMPWAY_KEY_RING      ? MARK_START
                     : form == BMPWAY_KEY_DIAMOND ? MARK_TARGET
                     : form == BMPWAY_KEY_CROSS   ? MARK_MISSED
                                                  : MARK_BOTTLENECK;
    mark_style style = {units(picture, kind == MARK_BOTTLENECK ? 0.95 : 0.8), kind == MARK_BOTTLENECK, ANYWHERE};
    add_mark(&picture->legend, kind, middle_of(sample), colour, style);
}

static void add_key(key_flow *keys, key shown) {
    scene *picture = keys->picture;
    bool is_line = shown.shape == BMPWAY_KEY_LINE || shown.shape == BMPWAY_KEY_DOTS;
    box sample = place_key(keys, is_line ? 2 : shown.shape == BMPWAY_KEY_RIBBON ? 2.4 : 1.3, shown.label.text);
    if (is_line) {
        add_line_sample(picture, sample, shown.shape == BMPWAY_KEY_LINE, pen_of(shown.ink));
    } else if (shown.shape == BMPWAY_KEY_RIBBON) {
        add_ribbon_sample(picture, sample, shown.ink);
    } else if (shown.shape == BMPWAY_KEY_SWATCH) {
        add_box(&picture->legend, sample, shown.ink);
        add_border(picture, sample);
    } else {
        add_mark_sample(picture, sample, shown.shape, pen_of(shown.ink));
    }
}

/* Returns the baseline of the last line of keys. */
static int32_t add_keys(scene *picture, int32_t baseline) {
    const bmpway_answer *answer = picture->answer;
    key_flow keys = {picture, picture->layout.legend.left, baseline};
    for (size_t i = 0; answer->panel_count == 0 && i < MIN(answer->map->candidates.count, MOST_CANDIDATE_KEYS); i++) {
        box sample = place_key(&keys, 1.7, candidate_phrase(answer->map, &answer->map->candidates.items[i]).text);
        add_badge(&picture->legend, middle_of(sample), units(picture, 0.9), i + 1);
    }
    if (has_target_keys(answer)) {
        for (size_t i = 0; i < answer->target_count; i++) {
            add_key(&keys, target_key(answer, i));
        }
        keys.x = picture->layout.legend.right;
    }
    key_list others;
    list_keys(picture, &others);
    for (size_t i = 0; i < others.count; i++) {
        add_key(&keys, others.items[i]);
    }
    return keys.baseline;
}

int32_t add_legend(scene *picture) {
    const layout *plan = &picture->layout;
    for (size_t i = 0; i < plan->panel_count; i++) {
        add_title(picture, plan->panels[i].heading, title_of(picture->answer, picture->panels[i].source));
        for (size_t fold = 0; fold < plan->fold_count; fold++) {
            add_frame(picture, &plan->panels[i].views[fold]);
        }
    }
    if (plan->ruler) {
        add_rulers(picture);
    }
    int32_t top = picture->panels[0].heat.scale.farthest > 0 ? add_colour_scale(picture) : plan->legend.top;
    return add_keys(picture, top + units(picture, 2.5)) + units(picture, 1.8);
}
