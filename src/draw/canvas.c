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

/* A copy of what a stroke needs, which no store to a pixel can change. Its own distances are small enough for floats.
 */
typedef struct {
    canvas on;
    brush with;
    float from_x, from_y; /* its upper end, from the corner of pixel `origin` */
    bmpway_point origin;
    float along_x, along_y;
    float per_square; /* 1 over the length squared; 0 for a disc */
} stroke;

static inline int cover_at(const stroke *line, int32_t x, int32_t y) {
    float dx = (float)(x - line->origin.x) + 0.5F - line->from_x;
    float dy = (float)(y - line->origin.y) + 0.5F - line->from_y;
    float share = (dx * line->along_x + dy * line->along_y) * line->per_square;
    share = MAX(share, 0);
    share = MIN(share, 1);
    dx -= share * line->along_x;
    dy -= share * line->along_y;
    float distance = sqrtf(dx * dx + dy * dy);
    float depth = (float)line->with.radius - distance;
    if (line->with.hole > 0) {
        depth = MIN(depth, distance - (float)line->with.hole);
    }
    int cover = (int)((depth + 0.5F) * (float)line->with.cover + 0.5F);
    return MIN(MAX(cover, 0), line->with.cover);
}

static inline void cover_pixel(const stroke *line, int32_t x, int32_t y, int cover) {
    uint8_t *pixel = canvas_at(&line->on, x, y);
    if (cover == 0 || (line->with.limit != ANYWHERE && *pixel == INK_BARRIER) ||
        (line->with.limit == WITHIN_REACH &&
         !row_bit(plane_row(line->on.reach, y / line->on.scale), x / line->on.scale))) {
        return;
    }
    *pixel = ink_covered(*pixel, line->with.pen, cover);
}

/* A veil depends on what is under it, and anything else is one ink. */
static void fill_run(uint8_t *pixels, int32_t count, brush with) {
    bool keeps_barriers = with.limit != ANYWHERE;
    if (with.pen == PEN_SHADOW || (with.pen == PEN_WHITE && with.cover < FULL_COVER)) {
        for (int32_t i = 0; i < count; i++) {
            pixels[i] =
                keeps_barriers && pixels[i] == INK_BARRIER ? INK_BARRIER : ink_covered(pixels[i], with.pen, with.cover);
        }
        return;
    }
    uint8_t ink = with.pen == PEN_WHITE ? INK_PAPER : pen_ink(with.pen, with.cover);
    uint8_t kept = keeps_barriers ? INK_BARRIER : ink;
    for (int32_t i = 0; i < count; i++) {
        pixels[i] = pixels[i] == kept ? kept : ink;
    }
}

static void fill_span(const stroke *line, int32_t begin, int32_t end, int32_t y) {
    const canvas *on = &line->on;
    if (line->with.limit != WITHIN_REACH) {
        fill_run(canvas_at(on, begin, y), end - begin, line->with);
        return;
    }
    const uint64_t *reach = plane_row(on->reach, y / on->scale);
    int32_t last = (end - 1) / on->scale + 1;
    for (int32_t cell = row_find(reach, begin / on->scale, last, true); cell < last;) {
        int32_t gap = row_find(reach, cell, last, false);
        int32_t x = MAX(begin, cell * on->scale);
        fill_run(canvas_at(on, x, y), MIN(end, gap * on->scale) - x, line->with);
        cell = row_find(reach, gap, last, true);
    }
}

/* Paints from `x` toward `end` until a pixel is wholly covered, and returns where that is. */
static inline int32_t paint_edge(const stroke *line, int32_t x, int32_t end, int32_t step, int32_t y) {
    for (; x != end; x += step) {
        int cover = cover_at(line, x, y);
        if (cover == line->with.cover && line->with.hole == 0) {
            break;
        }
        cover_pixel(line, x, y, cover);
    }
    return x;
}

static void paint_stroke_row(const stroke *line, int32_t y) {
    float outer = (float)line->with.radius + 0.5F;
    float dy = (float)(y - line->origin.y) + 0.5F - line->from_y;
    /* The shares of the line that can touch this row, and how far to the side they can do so. */
    float first = line->along_y > 0 ? MAX((dy - outer) / line->along_y, 0) : 0;
    float last = line->along_y > 0 ? MIN((dy + outer) / line->along_y, 1) : 1;
    float beyond = MAX(MAX(-dy, dy - line->along_y), 0);
    float aside = sqrtf(MAX(outer * outer - beyond * beyond, 0));
    float west = line->from_x + line->along_x * (line->along_x < 0 ? last : first) - aside + 0.5F;
    float east = line->from_x + line->along_x * (line->along_x < 0 ? first : last) + aside + 0.5F;
    int32_t begin = MAX(line->origin.x + (int32_t)west - (west < 0), line->on.area.left);
    int32_t end = MIN(line->origin.x + (int32_t)east - (east < 0), line->on.area.right);
    if (begin < end) {
        begin = paint_edge(line, begin, end, 1, y);
    }
    if (begin < end) {
        fill_span(line, begin, paint_edge(line, end - 1, begin, -1, y) + 1, y);
    }
}

void paint_stroke(const canvas *on, spot from, spot to, const brush *with) {
    spot upper = from.y <= to.y ? from : to;
    spot lower = from.y <= to.y ? to : from;
    if (lower.y + with->radius < on->area.top || upper.y - with->radius > on->area.bottom) {
        return;
    }
    stroke line = {.on = *on, .with = *with, .origin = {(int32_t)upper.x, (int32_t)upper.y}};
    line.from_x = (float)(upper.x - line.origin.x);
    line.from_y = (float)(upper.y - line.origin.y);
    line.along_x = (float)(lower.x - upper.x);
    line.along_y = (float)(lower.y - upper.y);
    float square = line.along_x * line.along_x + line.along_y * line.along_y;
    line.per_square = square > 0 ? 1 / square : 0;
    int32_t bottom = MIN((int32_t)ceil(lower.y + with->radius), on->area.bottom);
    for (int32_t y = MAX((int32_t)floor(upper.y - with->radius), on->area.top); y < bottom; y++) {
        paint_stroke_row(&line, y);
    }
}
