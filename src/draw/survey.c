/* Rulers and numbered candidates. A ruler's numbers are cells, as points are written. */
#include "draw/survey.h"

#include "draw/font.h"
#include "draw/marks.h"
#include "draw/ticks.h"
#include "draw/wording.h"

#include <math.h>

enum { GUIDE_PEN = PEN_ROUTE + 1, GUIDE_COVER = 2 };

/* A box for the ruler along x, turned for the one along y. */
static box turned(box area, bool is_upright) {
    return is_upright ? (box){area.top, area.left, area.bottom, area.right} : area;
}

static void add_label(scene *picture, box tick, bool is_upright, int32_t cell) {
    text_style style = {units(picture, 0.92), TEXT_PLAIN};
    phrase label = phrase_of("%d", cell);
    int32_t width = text_width(label.text, style);
    int32_t gap = units(picture, 0.35);
    add_text(&picture->legend, is_upright ? tick.left - gap - width : tick.left - width / 2,
             is_upright ? tick.top + style.size / 2 : tick.top - gap, label.text, style);
}

static void add_guide(scene *picture, int32_t cell, bool is_upright) {
    const heatmap *heat = &picture->panels[0].heat;
    int32_t scale = picture->layout.scale;
    double at = floor((cell + 0.5) * scale) + hairline(picture) / 2.0;
    spot from = is_upright ? (spot){0, at} : (spot){at, 0};
    spot to = is_upright ? (spot){(double)heat->width * scale, at} : (spot){at, (double)heat->height * scale};
    add_stroke(&picture->panels[0].lines, from, to,
               sheer_brush((pen)GUIDE_PEN, GUIDE_COVER, hairline(picture) / 2.0, OFF_BARRIERS));
}

/* Numbers stand `step` cells apart, with shorter ticks between them. Both sides of the map have the ticks. */
static void add_ruler(scene *picture, bool is_upright, int32_t step) {
    const view *shown = &picture->layout.panels[0].views[0];
    box frame = turned(shown->frame, is_upright);
    int32_t scale = picture->layout.scale;
    int32_t fine_step = step % 5 == 0 ? step / 5 : 1;
    for (int32_t cell = 0; cell < turned(shown->cells, is_upright).right; cell += fine_step) {
        int32_t at = frame.left + cell * scale + scale / 2;
        int32_t length = units(picture, cell % step ? 0.35 : 0.7);
        box near = turned((box){at, frame.top - length, at + hairline(picture), frame.top}, is_upright);
        box far = turned((box){at, frame.bottom, at + hairline(picture), frame.bottom + length}, is_upright);
        add_box(&picture->legend, near, pen_ink(PEN_TEXT, 5));
        add_box(&picture->legend, far, pen_ink(PEN_TEXT, 5));
        if (cell % step == 0) {
            add_label(picture, near, is_upright, cell);
            add_guide(picture, cell, is_upright);
        }
    }
}

void add_rulers(scene *picture) {
    const heatmap *heat = &picture->panels[0].heat;
    text_style style = {units(picture, 1), TEXT_PLAIN};
    int32_t pitch = text_width(phrase_of("%d", heat->width).text, style) + units(picture, 2);
    int32_t step = (int32_t)lround(round_step(fmax((double)pitch / picture->layout.scale, 1)));
    add_ruler(picture, false, step);
    add_ruler(picture, true, step);
}

void add_badge(shape_list *shapes, spot middle, double radius, size_t number) {
    phrase digits = phrase_of("%zu", number);
    text_style style = {(int32_t)lround(radius * (number < 10 ? 1.05 : number < 100 ? 0.85 : 0.6)), TEXT_BOLD};
    add_stroke(shapes, middle, middle, solid_brush(PEN_WHITE, 1.1 * radius, ANYWHERE));
    brush rim = solid_brush(PEN_ROUTE, radius, ANYWHERE);
    rim.hole = 0.84 * radius;
    add_stroke(shapes, middle, middle, rim);
    add_text(shapes, (int32_t)lround(middle.x - text_width(digits.text, style) / 2.0 + 0.08 * style.size),
             (int32_t)lround(middle.y + style.size / 2.0), digits.text, style);
}

/* A badge stands beside its ring, toward the middle of the map, so that it hides neither the place nor a ruler. */
void add_candidates(scene *picture) {
    const bmpway_map *map = picture->answer->map;
    panel *content = &picture->panels[0];
    double radius = fmax(picture->layout.span / 55, 13);
    for (size_t i = 0; i < map->candidates.count; i++) {
        bmpway_point cell = map->candidates.items[i].cell;
        spot middle = cell_middle(cell, picture->layout.scale);
        add_mark(&content->marks, MARK_START, middle, PEN_ROUTE, (mark_style){radius, true, ANYWHERE});
        middle.x += (2 * cell.x < content->heat.width ? 1.25 : -1.25) * radius;
        middle.y += (2 * cell.y < content->heat.height ? 1.25 : -1.25) * radius;
        add_badge(&content->marks, middle, radius, i + 1);
    }
}
