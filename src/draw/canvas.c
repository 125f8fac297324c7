/* Boxes and strokes. A stroke is convex, so only the two ends of each of its rows need their cover worked out. */
#include "draw/canvas.h"

#include "draw/sight.h"

#include <math.h>
#include <string.h>

enum { SHORT_RUN = 12 };          /* pixels */
enum { MOST_SCANNED_ROWS = 128 }; /* a taller stroke is painted in several bands, and each would scan it all */

static void paint_colour_box(const canvas *on, box area, uint8_t ink) {
    rgb *first_row = colour_at(on, area.left, area.top);
    for (int32_t x = 0; x < box_width(area); x++) {
        first_row[x] = on->palette[ink];
    }
    for (int32_t y = area.top + 1; y < area.bottom; y++) {
        memcpy(colour_at(on, area.left, y), first_row, (size_t)box_width(area) * sizeof *first_row);
    }
}

void paint_box(const canvas *on, box area, uint8_t ink) {
    area = box_overlap(area, on->area);
    if (box_is_empty(area)) {
        return;
    }
    if (on->colours) {
        paint_colour_box(on, area, ink);
        ink = ink == INK_BARRIER ? INK_BARRIER : UNTOUCHED;
    }
    for (int32_t y = area.top; y < area.bottom; y++) {
        memset(canvas_at(on, area.left, y), ink, (size_t)box_width(area));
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
    float per_row;    /* 1 over `along_y`; 0 if that is */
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

/* Brings a pixel's cover by the pen up to `cover`, counting what the same pen has covered already. */
static inline void cover_colour(const canvas *on, uint8_t *pixel, pen with, int cover) {
    int bare = (int)with * (FULL_COVER + 1);
    int before = *pixel > bare && *pixel <= bare + FULL_COVER ? *pixel - bare : 0;
    if (cover > before) {
        rgb *colour = on->colours + (pixel - on->pixels);
        uint8_t ink = with == PEN_WHITE ? INK_PAPER : pen_ink(with == PEN_SHADOW ? PEN_TEXT : with, FULL_COVER);
        *colour = blend(*colour, on->palette[ink], (cover - before) * WHOLE_SHARE / (FULL_COVER - before));
        *pixel = (uint8_t)(bare + cover);
    }
}

static inline void cover_pixel(const stroke *line, uint8_t *pixel, int cover) {
    if (line->with.limit != ANYWHERE && *pixel == INK_BARRIER) {
        return;
    }
    if (line->on.colours) {
        cover_colour(&line->on, pixel, line->with.pen, cover);
    } else {
        *pixel = ink_covered(*pixel, line->with.pen, cover);
    }
}

/* A colour or a veil depends on what is under it, and anything else is one ink. */
static void fill_run(const stroke *line, uint8_t *pixels, int32_t count) {
    brush with = line->with;
    if (line->on.colours || with.pen == PEN_SHADOW || (with.pen == PEN_WHITE && with.cover < FULL_COVER)) {
        for (int32_t i = 0; i < count; i++) {
            cover_pixel(line, pixels + i, with.cover);
        }
        return;
    }
    uint8_t ink = with.pen == PEN_WHITE ? INK_PAPER : pen_ink(with.pen, with.cover);
    uint8_t kept = with.limit != ANYWHERE ? INK_BARRIER : ink;
    for (int32_t i = 0; i < count; i++) {
        pixels[i] = pixels[i] == kept ? kept : ink;
    }
}

/* Paints from `x` toward `end` until a pixel is wholly covered, and returns where that is. */
static inline int32_t paint_edge(const stroke *line, int32_t x, int32_t end, int32_t step, int32_t y) {
    for (uint8_t *pixel = canvas_at(&line->on, x, y); x != end; x += step, pixel += step) {
        int cover = cover_at(line, x, y);
        if (cover == line->with.cover && line->with.hole == 0) {
            break;
        }
        if (cover > 0) {
            cover_pixel(line, pixel, cover);
        }
    }
    return x;
}

/* In a short run, working out every cover at once is quicker than waiting for each in turn. */
static void paint_short_run(const stroke *line, column_run pixels, int32_t y) {
    int covers[SHORT_RUN];
    for (int32_t i = 0; i < SHORT_RUN; i++) {
        covers[i] = cover_at(line, pixels.begin + i, y);
    }
    uint8_t *first = canvas_at(&line->on, pixels.begin, y);
    for (int32_t i = 0; i < pixels.end - pixels.begin; i++) {
        if (covers[i] > 0) {
            cover_pixel(line, first + i, covers[i]);
        }
    }
}

static inline void paint_run(const stroke *line, column_run pixels, int32_t y) {
    if (pixels.begin < pixels.end && pixels.end - pixels.begin <= SHORT_RUN && !line->with.is_square) {
        paint_short_run(line, pixels, y);
        return;
    }
    if (pixels.begin < pixels.end && !line->with.is_square) {
        pixels.begin = paint_edge(line, pixels.begin, pixels.end, 1, y);
        pixels.end = pixels.begin < pixels.end ? paint_edge(line, pixels.end - 1, pixels.begin, -1, y) + 1 : pixels.end;
    }
    if (pixels.begin < pixels.end) {
        fill_run(line, canvas_at(&line->on, pixels.begin, y), pixels.end - pixels.begin);
    }
}

/* The pixels of row y that the stroke can touch. */
static column_run pixels_near(const stroke *line, int32_t y) {
    float outer = (float)line->with.radius + (line->with.is_square ? 0 : 0.5F - 0.5F / FULL_COVER);
    float dy = (float)(y - line->origin.y) + 0.5F - line->from_y;
    /* The shares of the line that are near enough to the row, and how far to the side they get. */
    float first = MAX((dy - outer) * line->per_row, 0);
    float last = line->per_row > 0 ? MIN((dy + outer) * line->per_row, 1) : 1;
    float beyond = line->with.is_square ? 0 : MAX(MAX(-dy, dy - line->along_y), 0);
    float aside = beyond > 0 ? sqrtf(MAX(outer * outer - beyond * beyond, 0)) : outer;
    float west = line->from_x + line->along_x * (line->along_x < 0 ? last : first) - aside + 0.5F;
    float east = line->from_x + line->along_x * (line->along_x < 0 ? first : last) + aside + 0.5F;
    column_run near = {line->origin.x + (int32_t)west - (west < 0), line->origin.x + (int32_t)east - (east < 0)};
    return run_overlap(near, (column_run){line->on.area.left, line->on.area.right});
}

static void paint_run_in_sight(const stroke *line, const sight_line *sight, column_run pixels, int32_t y) {
    int32_t scale = line->on.scale;
    column_run rest = scale == 1 ? pixels : (column_run){pixels.begin / scale, (pixels.end - 1) / scale + 1};
    while (rest.begin < rest.end) {
        column_run seen = next_in_sight(sight, scale == 1 ? y : y / scale, &rest);
        paint_run(line, run_overlap(pixels, (column_run){seen.begin * scale, seen.end * scale}), y);
    }
}

static bmpway_vertex vertex_under(spot at, int32_t scale) {
    return (bmpway_vertex){at.x / scale - 0.5, at.y / scale - 0.5};
}

/* Whether a stroke has any barrier within its box, which is far quicker to tell than what one hides. */
static bool is_near_barrier(const canvas *on, spot upper, spot lower, double radius) {
    box cells = {(int32_t)((MIN(upper.x, lower.x) - radius) / on->scale), (int32_t)((upper.y - radius) / on->scale),
                 (int32_t)((MAX(upper.x, lower.x) + radius) / on->scale) + 1,
                 (int32_t)((lower.y + radius) / on->scale) + 1};
    cells = box_overlap(cells, (box){0, 0, bmpway_grid_width(on->grid), bmpway_grid_height(on->grid)});
    bool is_near = box_height(cells) > MOST_SCANNED_ROWS;
    for (int32_t y = cells.top; y < cells.bottom && !is_near; y++) {
        is_near = row_find(bmpway_grid_row(on->grid, y), cells.left, cells.right, false) < cells.right;
    }
    return is_near;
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
    line.per_row = line.along_y > 0 ? 1 / line.along_y : 0;
    sight_line sight = {0};
    bool may_be_hidden = with->limit == IN_SIGHT && is_near_barrier(on, upper, lower, with->radius);
    if (may_be_hidden) {
        sight = sight_line_of(on->grid, vertex_under(upper, on->scale), vertex_under(lower, on->scale));
    }
    int32_t bottom = MIN((int32_t)ceil(lower.y + with->radius), on->area.bottom);
    for (int32_t y = MAX((int32_t)floor(upper.y - with->radius), on->area.top); y < bottom; y++) {
        column_run pixels = pixels_near(&line, y);
        if (may_be_hidden && pixels.begin < pixels.end) {
            paint_run_in_sight(&line, &sight, pixels, y);
        } else {
            paint_run(&line, pixels, y);
        }
    }
}
