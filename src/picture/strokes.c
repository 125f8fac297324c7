/* Smooths a grainy picture, measures its light, and cuts it at a level that follows the paper. */
#include "picture/strokes.h"

#include "picture/grain.h"
#include "picture/light.h"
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

static uint8_t threshold_on(const lighting *light, int paper) {
    return (uint8_t)(paper - paper * light->depth / 512);
}

static void set_levels(const lighting *light, int32_t y, int noise, const raster *levels) {
    const uint8_t *papers = raster_row(&light->paper, y / light->tile);
    const uint8_t *contrasts = raster_row(&light->contrasts, y / light->tile);
    for (int32_t x = 0; x < levels->width; x += light->tile) {
        int paper = papers[x / light->tile];
        int line = MAX(contrasts[x / light->tile] / LINE_SHARE, paper * light->depth / 256 / FAINT_LINE_SHARE);
        line = MAX(line, LINE_OVER_NOISE * noise);
        size_t count = (size_t)MIN(light->tile, levels->width - x);
        memset(raster_row(levels, THRESHOLDS) + x, threshold_on(light, paper), count);
        memset(raster_row(levels, DIM_THRESHOLDS) + x, (threshold_on(light, paper) + paper) / 2, count);
        memset(raster_row(levels, LINE_DEPTHS) + x, MIN(line, UINT8_MAX), count);
    }
}

static void find_dark_pixels(const uint8_t *row, const uint8_t *thresholds, int32_t width, uint8_t *restrict verdicts) {
    for (int32_t x = 0; x < width; x++) {
        verdicts[x] = row[x] < thresholds[x];
    }
}

static bool split(const raster *grey, const lighting *light, int noise, plane *ink) {
    int32_t width = grey->width, reach = MIN(2 + light->tile / 24, 4); /* a larger photo is blurred over more pixels */
    raster levels = {0};
    plane lines = {0}, dim = {0};
    bool is_made = raster_make(&levels, width, LEVEL_ROWS) && plane_make(ink, width, grey->height) &&
                   plane_make(&lines, width, grey->height) && plane_make(&dim, width, grey->height);
    for (int32_t y = 0; is_made && y < grey->height; y++) {
        uint8_t *verdicts = raster_row(&levels, VERDICTS);
        if (y % light->tile == 0) {
            set_levels(light, y, noise, &levels);
        }
        find_dark_pixels(raster_row(grey, y), raster_row(&levels, THRESHOLDS), width, verdicts);
        row_pack(plane_row(ink, y), verdicts, width, 1);
        find_dark_pixels(raster_row(grey, y), raster_row(&levels, DIM_THRESHOLDS), width, verdicts);
        row_pack(plane_row(&dim, y), verdicts, width, 1);
        find_line_pixels(grey, y, reach, raster_row(&levels, LINE_DEPTHS), verdicts);
        row_pack(plane_row(&lines, y), verdicts, width, 1);
    }
    is_made = is_made && add_line_pixels(ink, &lines);
    if (is_made) {
        seal_cracks(ink, &dim);
    }
    plane_release(&dim);
    plane_release(&lines);
    raster_release(&levels);
    return is_made;
}

static void note_threshold(const lighting *light, bool invert, notes *said) {
    int least = UINT8_MAX, most = 0;
    for (int32_t i = 0; i < light->paper.width * light->paper.height; i++) {
        int threshold = threshold_on(light, light->paper.bytes[i]);
        least = MIN(least, invert ? 256 - threshold : threshold);
        most = MAX(most, invert ? 256 - threshold : threshold);
    }
    if (most - least <= light->contrast / 16) {
        notes_add(said, "threshold %d, chosen automatically; thin lines count as walls too", most);
    } else {
        notes_add(said, "threshold from %d to %d, following the light; thin lines count as walls too", least, most);
    }
}

/* The grain itself accounts for part of the contrast that was measured. */
static bool is_grainy(const lighting *light, int noise) {
    return noise * GRAINY_SHARE > light->contrast - NOISE_SPREAD * noise;
}

bool find_strokes(raster *grey, bool invert, plane *ink, notes *said) {
    for (size_t i = 0, count = invert ? (size_t)grey->width * (size_t)grey->height : 0; i < count; i++) {
        grey->bytes[i] = (uint8_t)~grey->bytes[i];
    }
    lighting light = {0};
    int noise = measure_grain(grey);
    bool is_done = measure_light(grey, noise, &light);
    for (int round = 0; is_done && round < MOST_SMOOTHINGS && is_grainy(&light, noise); round++) {
        noise = round == 0 ? noise * 3 / 8 : noise * (round + 2) / (round + 3);
        is_done = smooth_grain(grey) && measure_light(grey, noise, &light);
    }
    is_done = is_done && split(grey, &light, noise, ink);
    if (is_done) {
        note_threshold(&light, invert, said);
    }
    lighting_release(&light);
    return is_done;
}
