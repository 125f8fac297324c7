#include "picture/strokes.h"

#include "picture/grain.h"
#include "picture/lines.h"

#include <string.h>

enum {
    LINE_SHARE = 5,        /* a line has at least this fraction of the contrast round it, so JPEG's ripples do not */
    FAINT_LINE_SHARE = 11, /* and this of the ink's, so the ruling of squared paper does not */
    LINE_OVER_NOISE = 5,   /* and this many deviations of the grain */
    GRAINY_SHARE = 9,      /* grain above this fraction of the ink's contrast is smoothed first */
    MOST_SMOOTHINGS = 8
};

/* The rows of `levels`: what holds for each pixel of the row in hand. */
enum { THRESHOLDS, DIM_THRESHOLDS, LINE_DEPTHS, VERDICTS, LEVEL_ROWS };

static uint8_t threshold_on(const lighting *light, int percent, int paper) {
    return (uint8_t)(paper - paper * light->depth * percent / (256 * 100));
}

static void set_levels(const lighting *light, int percent, int32_t y, const raster *levels) {
    const uint8_t *papers = raster_row(&light->paper, y / light->tile);
    const uint8_t *contrasts = raster_row(&light->contrasts, y / light->tile);
    for (int32_t x = 0; x < levels->width; x += light->tile) {
        int paper = papers[x / light->tile];
        int line = MAX(contrasts[x / light->tile] / LINE_SHARE, paper * light->depth / 256 / FAINT_LINE_SHARE);
        line = MAX(line, LINE_OVER_NOISE * light->noise);
        size_t count = (size_t)MIN(light->tile, levels->width - x);
        memset(raster_row(levels, THRESHOLDS) + x, threshold_on(light, percent, paper), count);
        memset(raster_row(levels, DIM_THRESHOLDS) + x, (threshold_on(light, percent, paper) + paper) / 2, count);
        memset(raster_row(levels, LINE_DEPTHS) + x, MIN(line, UINT8_MAX), count);
    }
}

static void find_dark_pixels(const uint8_t *row, const uint8_t *thresholds, int32_t width, uint8_t *restrict verdicts) {
    for (int32_t x = 0; x < width; x++) {
        verdicts[x] = row[x] < thresholds[x];
    }
}

/* Packs row y of the pixels that are below one of the rows of thresholds. */
static void cut_row(const raster *grey, const raster *levels, int thresholds, int32_t y, plane *ink) {
    find_dark_pixels(raster_row(grey, y), raster_row(levels, thresholds), grey->width, raster_row(levels, VERDICTS));
    row_pack(plane_row(ink, y), raster_row(levels, VERDICTS), grey->width, 1);
}

bool find_strokes(const raster *grey, const lighting *light, int percent, bool takes_lines, plane *ink) {
    int32_t width = grey->width, reach = MIN(2 + light->tile / 24, 4); /* a larger photo is blurred over more pixels */
    raster levels = {0};
    plane lines = {0}, dim = {0};
    bool is_made = raster_make(&levels, width, LEVEL_ROWS) && plane_make(ink, width, grey->height) &&
                   plane_make(&lines, width, grey->height) && plane_make(&dim, width, grey->height);
    for (int32_t y = 0; is_made && y < grey->height; y++) {
        if (y % light->tile == 0) {
            set_levels(light, percent, y, &levels);
        }
        cut_row(grey, &levels, THRESHOLDS, y, ink);
        if (takes_lines) {
            cut_row(grey, &levels, DIM_THRESHOLDS, y, &dim);
            find_line_pixels(grey, y, reach, raster_row(&levels, LINE_DEPTHS), raster_row(&levels, VERDICTS));
            row_pack(plane_row(&lines, y), raster_row(&levels, VERDICTS), width, 1);
        }
    }
    if (is_made && takes_lines) {
        is_made = add_line_pixels(ink, &lines);
        seal_cracks(ink, &dim);
    }
    plane_release(&dim);
    plane_release(&lines);
    raster_release(&levels);
    return is_made;
}

void stroke_thresholds(const lighting *light, int percent, int *least, int *most) {
    *least = UINT8_MAX;
    *most = 0;
    for (size_t i = 0; i < raster_size(&light->paper); i++) {
        int threshold = threshold_on(light, percent, light->paper.bytes[i]);
        *least = MIN(*least, threshold);
        *most = MAX(*most, threshold);
    }
    *least = *most - *least <= light->contrast / 16 ? *most : *least;
}

/* The grain itself accounts for part of the contrast that was measured. */
static bool is_grainy(const lighting *light) {
    return light->noise * GRAINY_SHARE > light->contrast - NOISE_SPREAD * light->noise;
}

bool prepare_strokes(raster *grey, lighting *light) {
    bool is_done = measure_light(grey, measure_grain(grey), light);
    for (int round = 0; is_done && round < MOST_SMOOTHINGS && is_grainy(light); round++) {
        int noise = round == 0 ? light->noise * 3 / 8 : light->noise * (round + 2) / (round + 3);
        is_done = smooth_grain(grey) && measure_light(grey, noise, light);
    }
    return is_done;
}
