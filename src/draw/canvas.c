/* Boxes and strokes. A stroke is convex, so only the two ends of each of its rows need their cover worked out. */
#include "draw/canvas.h"

#include <math.h>
#include <string.h>

void paint_box(const canvas *on, box area, uint8_t ink) {
    area = box_overlap(area, on->area);
    for (int32_t y = area.top; y < area.bottom && area.left < area.right; y++) {
        memset(canvas_at(on, area.left, y), ink, (size_t)(area.right - area.left));
    }
}

typedef struct {
    const canvas *on;
    const brush *with;
    spot from, along;
    double per_square; /* 1 over the length squared; 0 for a disc */
} stroke;

static int cover_at(const stroke *line, int32_t x, int32_t y) {
    double dx = x + 0.5 - line->from.x;
    double dy = y + 0.5 - line->from.y;
    double share = (dx * line->along.x + dy * line->along.y) * line->per_square;
    share = MIN(MAX(share, 0), 1);
    dx -= share * line->along.x;
    dy -= share * line->along.y;
    double distance = sqrt(dx * dx + dy * dy);
    double depth = line->with->radius - distance;
    if (line->with->hole > 0) {
        depth = MIN(depth, distance - line->with->hole);
    }
    return (int)(MIN(MAX(depth + 0.5, 0), 1) * line->with->cover + 0.5);
}

static void cover_run(uint8_t *pixels, int32_t count, const brush *with, int cover) {
    bool keeps_barriers = with->limit != ANYWHERE;
    if (with->pen < PEN_WHITE ? cover == with->cover : with->pen == PEN_WHITE && cover == FULL_COVER) {
        uint8_t ink = with->pen == PEN_WHITE ? INK_PAPER : pen_ink(with->pen, cover);
        uint8_t kept = keeps_barriers ? INK_BARRIER : ink;
        for (int32_t i = 0; i < count; i++) {
            pixels[i] = pixels[i] == kept ? kept : ink;
        }
        return;
    }
    for (int32_t i = 0; i < count; i++) {
        if (!keeps_barriers || pixels[i] != INK_BARRIER) {
            pixels[i] = ink_covered(pixels[i], with->pen, cover);
        }
    }
}

static void cover_span(const stroke *line, int32_t begin, int32_t end, int32_t y, int cover) {
    const canvas *on = line->on;
    if (cover == 0) {
        return;
    }
    if (line->with->limit != WITHIN_REACH) {
        cover_run(canvas_at(on, begin, y), end - begin, line->with, cover);
        return;
    }
    const uint64_t *reach = plane_row(on->reach, y / on->scale);
    int32_t last = (end - 1) / on->scale + 1;
    for (int32_t cell = row_find(reach, begin / on->scale, last, true); cell < last;) {
        int32_t gap = row_find(reach, cell, last, false);
        int32_t x = MAX(begin, cell * on->scale);
        cover_run(canvas_at(on, x, y), MIN(end, gap * on->scale) - x, line->with, cover);
        cell = row_find(reach, gap, last, true);
    }
}

/* Paints from `x` toward `end` until a pixel is wholly covered, and returns where that is. */
static int32_t paint_edge(const stroke *line, int32_t x, int32_t end, int32_t step, int32_t y) {
    for (; x != end; x += step) {
        int cover = cover_at(line, x, y);
        if (cover == line->with->cover && line->with->hole == 0) {
            break;
        }
        cover_span(line, x, x + 1, y, cover);
    }
    return x;
}

static void paint_stroke_row(const stroke *line, int32_t y) {
    double outer = line->with->radius + 0.5;
    double dy = y + 0.5 - line->from.y;
    /* The shares of the line that can touch this row, and how far to the side they can do so. */
    double first = line->along.y > 0 ? MAX((dy - outer) / line->along.y, 0) : 0;
    double last = line->along.y > 0 ? MIN((dy + outer) / line->along.y, 1) : 1;
    double beyond = MAX(MAX(-dy, dy - line->along.y), 0);
    double aside = sqrt(MAX(outer * outer - beyond * beyond, 0));
    double west = line->from.x + line->along.x * (line->along.x < 0 ? last : first) - aside;
    double east = line->from.x + line->along.x * (line->along.x < 0 ? first : last) + aside;
    int32_t begin = MAX((int32_t)(west + 0.5) - (west < 0), line->on->area.left);
    int32_t end = MIN((int32_t)(east + 0.5), line->on->area.right);
    if (begin < end) {
        begin = paint_edge(line, begin, end, 1, y);
    }
    if (begin < end) {
        cover_span(line, begin, paint_edge(line, end - 1, begin, -1, y) + 1, y, line->with->cover);
    }
}

void paint_stroke(const canvas *on, spot from, spot to, const brush *with) {
    spot upper = from.y <= to.y ? from : to;
    spot lower = from.y <= to.y ? to : from;
    if (lower.y + with->radius < on->area.top || upper.y - with->radius > on->area.bottom) {
        return;
    }
    stroke line = {on, with, upper, {lower.x - upper.x, lower.y - upper.y}, 0};
    double square = line.along.x * line.along.x + line.along.y * line.along.y;
    line.per_square = square > 0 ? 1 / square : 0;
    int32_t bottom = MIN((int32_t)ceil(lower.y + with->radius), on->area.bottom);
    for (int32_t y = MAX((int32_t)floor(upper.y - with->radius), on->area.top); y < bottom; y++) {
        paint_stroke_row(&line, y);
    }
}
