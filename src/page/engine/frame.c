/* Having the library paint the part of the answer that is on the screen, or all of it to be saved. */
#include "page/engine/engine.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { CHANNELS = 4, BAND_ROWS = 64, HEAT_STOPS = 32, MOST_TICKS = 5 };

/* Browsers make no larger canvas. */
enum { MOST_SAVED_SIDE = 32767, MOST_SAVED_PIXELS = 1 << 27 };

static bmpway_picture_options look;
static bmpway_picture *picture;

static struct {
    int32_t width, height;
    uint8_t *pixels;
    size_t capacity;
} frame;

static bool resize_frame(int32_t width, int32_t height) {
    size_t size = (size_t)width * (size_t)height * CHANNELS;
    if (size > frame.capacity) {
        free(frame.pixels);
        frame.pixels = malloc(size);
        frame.capacity = frame.pixels ? size : 0;
    }
    frame.width = width;
    frame.height = height;
    return frame.pixels != NULL;
}

static bmpway_status make_picture(const bmpway_picture_options *options) {
    bmpway_picture_destroy(picture);
    return bmpway_picture_create(engine.answer, options, &picture, &engine.error);
}

/* Whitens the cells that the wave has not come to yet, in `count` rows of the picture from row `top`. */
static void veil(const bmpway_view *view, double front, int32_t top, int32_t count, uint8_t *pixels,
                 double *distances) {
    const bmpway_field *field = bmpway_answer_panel_field(engine.answer, view->panel);
    size_t cell_size = (size_t)view->scale * CHANNELS;
    size_t stride = (size_t)bmpway_picture_width(picture) * CHANNELS;
    for (int32_t i = 0, y = top - view->top; i < count; i++, y++) {
        if (y < 0 || y >= view->rows * view->scale) {
            continue;
        }
        if (i == 0 || y % view->scale == 0) {
            bmpway_field_distance_row(field, view->first_cell.y + y / view->scale, distances);
        }
        uint8_t *cell = pixels + (size_t)i * stride + (size_t)view->left * CHANNELS;
        for (int32_t x = view->first_cell.x; x < view->first_cell.x + view->columns; x++, cell += cell_size) {
            if (distances[x] > front && distances[x] < INFINITY) {
                memset(cell, UINT8_MAX, cell_size);
            }
        }
    }
}

/* Of a view with its margin, which is as wide as `left`. */
static int32_t panel_height(const bmpway_view *view) {
    return view->rows * view->scale + 2 * view->left;
}

/* Makes one row of the means of each `shrink` pixels of `count` rows. */
static void shrink_rows(const uint8_t *rows, size_t width, size_t count, size_t shrink, uint16_t *restrict sums,
                        uint8_t *restrict means) {
    typedef uint16_t narrow __attribute__((vector_size(2 * CHANNELS), may_alias));
    typedef uint32_t wide __attribute__((vector_size(4 * CHANNELS)));
    memset(sums, 0, width * CHANNELS * sizeof *sums);
    for (size_t y = 0; y < count; y++, rows += width * CHANNELS) {
        for (size_t i = 0; i < width * CHANNELS; i++) {
            sums[i] += rows[i];
        }
    }
    for (size_t left = 0; left < width; left += shrink, means += CHANNELS) {
        size_t columns = width - left < shrink ? width - left : shrink;
        wide sum = {0};
        for (size_t x = left; x < left + columns; x++) {
            sum += __builtin_convertvector(((const narrow *)sums)[x], wide);
        }
        wide mean = sum * (uint32_t)(0x1p24 / (double)(columns * count) + 1) >> 24;
        memcpy(means, (uint8_t[]){(uint8_t)mean[0], (uint8_t)mean[1], (uint8_t)mean[2], UINT8_MAX}, CHANNELS);
    }
}

/* Paints a view into the frame, a band at a time, and through `band` if it is to be shrunk. */
static bmpway_status paint_view(const bmpway_view *view, int32_t shrink, double front, uint8_t *band, void *scratch) {
    size_t width = (size_t)bmpway_picture_width(picture);
    size_t stride = width * CHANNELS;
    int32_t height = panel_height(view);
    int32_t band_rows = (BAND_ROWS / shrink + 1) * shrink;
    for (int32_t top = 0; top < height; top += band_rows) {
        int32_t count = height - top < band_rows ? height - top : band_rows;
        uint8_t *rows = shrink > 1 ? band : frame.pixels + (size_t)top * stride;
        int32_t first = view->top - view->left + top;
        if (bmpway_picture_paint(picture, first, count, CHANNELS, rows, stride, &engine.error)) {
            return engine.error.status;
        }
        if (front < INFINITY && bmpway_answer_field(engine.answer)) {
            veil(view, front, first, count, rows, scratch);
        }
        for (int32_t y = 0; shrink > 1 && y < count; y += shrink) {
            shrink_rows(rows + (size_t)y * stride, width, (size_t)(count - y < shrink ? count - y : shrink),
                        (size_t)shrink, scratch, frame.pixels + (size_t)((top + y) / shrink * frame.width) * CHANNELS);
        }
    }
    return BMPWAY_OK;
}

EXPORT(void, set_look, bmpway_draw draw, size_t palette, double contours, bool arrows) {
    look = bmpway_default_picture_options();
    look.draw = draw;
    look.palette = bmpway_palette_name(palette);
    look.contours = contours;
    look.arrows = arrows;
}

/* Lays out the picture that the next three calls read, until the answer changes. */
EXPORT(bmpway_status, crop, int32_t left, int32_t top, int32_t columns, int32_t rows, int32_t scale, double span,
       int32_t margin) {
    bmpway_picture_options options = look;
    options.scale = scale;
    options.window = (bmpway_window){{left, top}, columns, rows, span, margin};
    return make_picture(&options);
}

EXPORT(bool, has_panel, size_t panel) {
    return bmpway_picture_view(picture, panel, &(bmpway_view){0});
}

/* Fills the frame. `shrink` is up to 64, and more than 1 only at a scale of 1. */
EXPORT(bmpway_status, paint_panel, size_t panel, int32_t shrink, double front) {
    bmpway_view view;
    bmpway_picture_view(picture, panel, &view);
    int32_t width = bmpway_picture_width(picture);
    uint8_t *band = malloc((size_t)(BAND_ROWS + shrink) * (size_t)width * CHANNELS);
    void *scratch = malloc((size_t)(bmpway_grid_width(bmpway_map_grid(engine.map)) + width) * sizeof(double));
    bool has_memory = band && scratch && resize_frame((width - 1) / shrink + 1, (panel_height(&view) - 1) / shrink + 1);
    bmpway_status status = has_memory ? paint_view(&view, shrink, front, band, scratch) : engine_out_of_memory();
    free(scratch);
    free(band);
    return status;
}

/* JSON, as the type Legend has it. The library's labels are plain words. */
EXPORT(const char *, legend, void) {
    FILE *stream = text_open();
    if (!stream) {
        return NULL;
    }
    fprintf(stream, "{\"caption\":\"%s\",\"heat\":[", bmpway_picture_caption(picture));
    for (int i = 0; i <= HEAT_STOPS; i++) {
        fprintf(stream, "%s%u", i ? "," : "", bmpway_picture_heat_colour(picture, (double)i / HEAT_STOPS));
    }
    fputs("],\"routes\":[", stream);
    for (size_t i = 0; i < bmpway_answer_count(engine.answer); i++) {
        const bmpway_result *result = bmpway_answer_result(engine.answer, i);
        bmpway_point from = bmpway_picture_mark(picture, result->from);
        bmpway_point to = bmpway_picture_mark(picture, result->to);
        fprintf(stream, "%s{\"colour\":%u,\"from\":[%d,%d],\"to\":[%d,%d]}", i ? "," : "",
                bmpway_picture_route_colour(picture, result->target), from.x, from.y, to.x, to.y);
    }
    fputs("],\"ticks\":[", stream);
    bmpway_tick ticks[MOST_TICKS];
    for (size_t i = 0, count = bmpway_picture_ticks(picture, ticks, MOST_TICKS); i < count; i++) {
        fprintf(stream, "%s[%g,\"%s\"]", i ? "," : "", ticks[i].share, ticks[i].label);
    }
    fputs("],\"key\":[", stream);
    bmpway_key key;
    for (size_t i = 0; bmpway_picture_key(picture, i, &key); i++) {
        fprintf(stream, "%s[%d,%u,\"%s\"]", i ? "," : "", key.shape, key.colour, key.label);
    }
    fputs("]}", stream);
    return text_close(stream);
}

/* Fills the frame with the picture that the command writes. */
EXPORT(bmpway_status, paint_whole, void) {
    if (make_picture(&look) != BMPWAY_OK) {
        return engine.error.status;
    }
    int32_t width = bmpway_picture_width(picture);
    int32_t height = bmpway_picture_height(picture);
    bool fits = width <= MOST_SAVED_SIDE && height <= MOST_SAVED_SIDE && (int64_t)width * height <= MOST_SAVED_PIXELS;
    if (!fits || !resize_frame(width, height)) {
        return engine_out_of_memory();
    }
    return bmpway_picture_paint(picture, 0, height, CHANNELS, frame.pixels, (size_t)width * CHANNELS, &engine.error);
}

EXPORT(int32_t, frame_width, void) {
    return frame.width;
}

EXPORT(int32_t, frame_height, void) {
    return frame.height;
}

EXPORT(const uint8_t *, frame_pixels, void) {
    return frame.pixels;
}
