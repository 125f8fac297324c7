/* A wall thinner than a pixel, or a blurred one, never gets as dark as the ink that it was drawn with, and no single
 * threshold keeps it shut without choking the narrow passages. But it is still darker than what lies on both sides. */
#include "load/picture/strokes.h"

#include "load/picture/bits.h"
#include "load/picture/grain.h"
#include "load/picture/light.h"

#include <string.h>

enum {
    LINE_SHARE = 5,        /* a line has at least this fraction of the contrast round it, so JPEG's ripples do not */
    FAINT_LINE_SHARE = 11, /* and this of the ink's, so the ruling of squared paper does not */
    LINE_OVER_NOISE = 4,   /* and this many deviations of the grain */
    GRAINY_SHARE = 9,      /* grain above this fraction of the ink's contrast is smoothed first */
    MOST_SMOOTHINGS = 8
};

/* The rows of `levels`: what holds for each pixel of the row in hand. */
enum { THRESHOLDS, LINE_DEPTHS, VERDICTS, LEVEL_ROWS };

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
        memset(raster_row(levels, LINE_DEPTHS) + x, MIN(line, UINT8_MAX), count);
    }
}

static inline uint8_t excess(uint8_t value, uint8_t over) {
    return (uint8_t)(MAX(value, over) - over);
}

/* How much darker a pixel is than both its sides, along `step`; 0 unless it is near the bottom of that valley. */
static inline uint8_t valley(const uint8_t *pixel, ptrdiff_t step, ptrdiff_t reach) {
    uint8_t before = MAX(pixel[-step], pixel[-reach * step]), after = MAX(pixel[step], pixel[reach * step]);
    uint8_t depth = excess(MIN(before, after), *pixel);
    return excess(*pixel, MIN(pixel[-step], pixel[step])) <= depth / 2 ? depth : 0;
}

/* `reach` is the pixels from the middle of a thin line to the paper beside it. */
static void judge_row(const raster *grey, int32_t y, int32_t reach, const raster *levels) {
    const uint8_t *row = raster_row(grey, y), *thresholds = raster_row(levels, THRESHOLDS);
    const uint8_t *line_depths = raster_row(levels, LINE_DEPTHS);
    uint8_t *restrict verdicts = raster_row(levels, VERDICTS);
    ptrdiff_t width = grey->width;
    for (ptrdiff_t x = 0; x < width; x++) {
        verdicts[x] = row[x] < thresholds[x];
    }
    for (ptrdiff_t x = reach; x < width - reach; x++) {
        verdicts[x] |= valley(row + x, 1, reach) > line_depths[x];
    }
    if (y < reach || y >= grey->height - reach) {
        return;
    }
    for (ptrdiff_t slant = -1; slant <= 1; slant++) {
        for (ptrdiff_t x = slant ? reach : 0, end = width - x; x < end; x++) {
            verdicts[x] |= valley(row + x, width + slant, reach) > line_depths[x];
        }
    }
}

static bool split(const raster *grey, const lighting *light, int noise, plane *ink) {
    raster levels = {0};
    int32_t reach = MIN(2 + light->tile / 24, 4); /* a larger photo is blurred over more pixels */
    bool is_made = raster_make(&levels, grey->width, LEVEL_ROWS) && plane_make(ink, grey->width, grey->height);
    for (int32_t y = 0; is_made && y < grey->height; y++) {
        if (y % light->tile == 0) {
            set_levels(light, y, noise, &levels);
        }
        judge_row(grey, y, reach, &levels);
        row_pack(plane_row(ink, y), raster_row(&levels, VERDICTS), grey->width, 1);
    }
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
