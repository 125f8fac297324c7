#include "picture/plan/tones.h"

#include "base/runs.h"
#include "picture/levels.h"
#include "picture/plan/measures.h"
#include "picture/tones.h"

#include <stdlib.h>
#include <string.h>

int histogram_quantile(const double *weights, int count, double share) {
    double total = 0, sum = 0;
    for (int i = 0; i < count; i++) {
        total += weights[i];
    }
    int index = 0;
    while (index + 1 < count && (sum += weights[index]) < share * total) {
        index++;
    }
    return index;
}

chroma chroma_at(const original *picture, bmpway_point pixel) {
    uint8_t rgb[3];
    original_pixel(picture, pixel, rgb);
    return (chroma){rgb[0] - rgb[1], rgb[2] - rgb[1]};
}

/* How far `value` lies outside the range from 0 to `end`. */
static int excess_over(int value, int end) {
    return MAX(0, MAX(value - MAX(end, 0), MIN(end, 0) - value));
}

static void fade_row(const raster *channels, chroma wall, const uint8_t *tones, uint8_t *restrict faded) {
    const uint8_t *reds = raster_row(channels, 0), *greens = raster_row(channels, 1), *blues = raster_row(channels, 2);
    for (int32_t x = 0, width = channels->width; x < width; x++) {
        int foreign = MAX(excess_over(reds[x] - greens[x], wall.red), excess_over(blues[x] - greens[x], wall.blue));
        faded[x] = (uint8_t)MIN(tones[x] + COLOUR_FADE * MAX(0, foreign - COLOUR_NOISE), UINT8_MAX);
    }
}

bool fade_other_colours(const original *picture, chroma wall, const raster *tones, raster *faded) {
    raster channels = {0};
    bool is_done = raster_make(&channels, picture->width, 3) && raster_make(faded, picture->width, picture->height);
    for (int32_t y = 0; is_done && y < picture->height; y++) {
        read_channels(picture, y, &channels);
        fade_row(&channels, wall, raster_row(tones, y), raster_row(faded, y));
    }
    raster_release(&channels);
    return is_done;
}

/* Each pixel is the mean of its block. */
static void reduce(const raster *from, int32_t side, const raster *to) {
    for (int32_t y = 0; y < to->height; y++) {
        for (int32_t x = 0; x < to->width; x++) {
            box pixels = {x * side, y * side, MIN((x + 1) * side, from->width), MIN((y + 1) * side, from->height)};
            int64_t sum = 0;
            for (int32_t row = pixels.top; row < pixels.bottom; row++) {
                for (int32_t column = pixels.left; column < pixels.right; column++) {
                    sum += raster_row(from, row)[column];
                }
            }
            raster_row(to, y)[x] = (uint8_t)(sum / MAX(box_area(pixels), 1));
        }
    }
}

/* The two pixels round the centre of an enlarged one, and the second's weight out of 2 * `factor`. */
typedef struct {
    int32_t first, second, weight;
} blend;

static blend blend_at(int32_t position, int32_t factor, int32_t size) {
    int32_t halves = MAX(0, 2 * position + 1 - factor), first = halves / (2 * factor);
    return (blend){first, MIN(first + 1, size - 1), halves % (2 * factor)};
}

/* Bilinear, so that an edge keeps its place within a pixel. */
static void enlarge(const raster *from, int32_t factor, const raster *to) {
    int32_t whole = 2 * factor;
    for (int32_t y = 0; y < to->height; y++) {
        blend rows = blend_at(y, factor, from->height);
        const uint8_t *upper = raster_row(from, rows.first), *lower = raster_row(from, rows.second);
        for (int32_t x = 0; x < to->width; x++) {
            blend at = blend_at(x, factor, from->width);
            int above = upper[at.first] * (whole - at.weight) + upper[at.second] * at.weight;
            int below = lower[at.first] * (whole - at.weight) + lower[at.second] * at.weight;
            raster_row(to, y)[x] = (uint8_t)((above * (whole - rows.weight) + below * rows.weight) / (whole * whole));
        }
    }
}

bool zoom_tones(const raster *tones, zoom factor, raster *zoomed) {
    if (!raster_make(zoomed, (tones->width * factor.up - 1) / factor.down + 1,
                     (tones->height * factor.up - 1) / factor.down + 1)) {
        return false;
    }
    if (factor.up > 1) {
        enlarge(tones, factor.up, zoomed);
    } else if (factor.down > 1) {
        reduce(tones, factor.down, zoomed);
    } else {
        memcpy(zoomed->bytes, tones->bytes, raster_size(tones));
    }
    return true;
}

/* Whether the tones rise from the pixel to the floor in one direction, and it is nearer to that floor's tone than to
 * the ink's in the other. */
static bool is_fringe(const uint8_t *pixel, ptrdiff_t step, int32_t reach, int threshold) {
    int floor_tone = pixel[reach * step], darkest = *pixel;
    if (floor_tone < threshold) {
        return false;
    }
    for (int32_t i = 1; i <= reach; i++) {
        if (pixel[i * step] < *pixel) {
            return false;
        }
        darkest = MIN(darkest, pixel[-i * step]);
    }
    return 2 * *pixel > floor_tone + darkest;
}

bool find_dark(const raster *tones, int threshold, int32_t reach, plane *dark) {
    if (!cut_at(tones, threshold, dark)) {
        return false;
    }
    for (int32_t y = reach; y < tones->height - reach; y++) {
        for (span run = {.y = y, .end = reach}; next_span(dark, &run, tones->width - reach);) {
            for (int32_t x = run.begin; x < run.end; x++) {
                const uint8_t *pixel = raster_row(tones, y) + x;
                if (is_fringe(pixel, 1, reach, threshold) || is_fringe(pixel, tones->width, reach, threshold) ||
                    is_fringe(pixel, -1, reach, threshold) || is_fringe(pixel, -tones->width, reach, threshold)) {
                    plane_put(dark, (bmpway_point){x, y}, false);
                }
            }
        }
    }
    return true;
}

/* The median difference between pixels that are `reach` apart, which is 0 but in a scan or a photograph. */
static int noise_of(const raster *tones, int32_t reach) {
    double counts[UINT8_MAX + 1] = {0};
    for (int32_t y = 0; y < tones->height; y += sample_step(tones->height)) {
        const uint8_t *row = raster_row(tones, y);
        for (int32_t x = reach; x < tones->width; x++) {
            counts[abs(row[x] - row[x - reach])]++;
        }
    }
    return histogram_quantile(counts, UINT8_MAX + 1, 0.5);
}

bool find_ink_edges(const raster *tones, int32_t reach, plane *ink) {
    int least = MIN(LEAST_CONTRAST + NOISE_FACTOR * noise_of(tones, reach), UINT8_MAX);
    uint8_t *restrict contrasts = calloc((size_t)tones->width, 1);
    bool is_done = contrasts && plane_make(ink, tones->width, tones->height);
    for (int32_t y = 0; is_done && y < tones->height; y++) {
        const uint8_t *row = raster_row(tones, y), *above = raster_row(tones, MAX(y - reach, 0));
        const uint8_t *below = raster_row(tones, MIN(y + reach, tones->height - 1));
        for (int32_t x = reach, end = tones->width - reach; x < end; x++) {
            int palest = MAX(MAX(row[x - reach], row[x + reach]), MAX(above[x], below[x]));
            contrasts[x] = (uint8_t)MAX(palest - row[x], 0);
        }
        row_pack(plane_row(ink, y), contrasts, tones->width, (uint8_t)least);
    }
    free(contrasts);
    return is_done;
}
