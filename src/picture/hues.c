#include "picture/hues.h"

#include "picture/tones.h"

#include <bmpway/answers.h>
#include <stdlib.h>
#include <string.h>

enum {
    LEAST_AMOUNT = 18,    /* above the paper's own cast; JPEG's noise stays below it */
    NAMED_CHROMA = 64,    /* with less, nobody would call a pixel red, green or blue */
    LOSSY_TOLERANCE = 40, /* how far lossy compression moves a channel of a flat colour */
    FRINGE_SHARE = 3      /* a pixel with less than this fraction of its patch's hue is mostly something else */
};

/* The rows of the scratch, after the three channels. */
enum { AMOUNTS = 3, SCRATCH_ROWS };

static void colour_at(const original *picture, bmpway_point pixel, uint8_t *rgb) {
    size_t index = (size_t)pixel.y * (size_t)picture->width + (size_t)pixel.x;
    memcpy(rgb,
           picture->palette[picture->values.bytes ? picture->values.bytes[index] : plane_get(&picture->bits, pixel)],
           3);
    if (picture->reds.bytes) {
        rgb[0] = (uint8_t)(rgb[0] + picture->reds.bytes[index]);
        rgb[2] = (uint8_t)(rgb[2] + picture->blues.bytes[index]);
    }
}

uint8_t hue_amount_at(const original *picture, bmpway_point pixel, hue wanted) {
    uint8_t rgb[3];
    colour_at(picture, pixel, rgb);
    return hue_amount(wanted, rgb[wanted % 3], rgb[(wanted + 1) % 3], rgb[(wanted + 2) % 3]);
}

static int brightest_channel(const original *picture, bmpway_point pixel) {
    uint8_t rgb[3];
    colour_at(picture, pixel, rgb);
    return MAX(rgb[0], MAX(rgb[1], rgb[2]));
}

/* The amount that two thirds of the picture do not exceed. */
static int paper_amount(const original *picture, hue wanted) {
    int counts[UINT8_MAX + 1] = {0}, total = 0, amount = 0;
    for (int32_t y = 0; y < picture->height; y += sample_step(picture->height)) {
        for (int32_t x = 0; x < picture->width; x += sample_step(picture->width), total++) {
            counts[hue_amount_at(picture, (bmpway_point){x, y}, wanted)]++;
        }
    }
    for (int below = counts[0]; 3 * below < 2 * total;) {
        below += counts[++amount];
    }
    return amount;
}

/* Returns the greatest. */
static uint8_t write_amounts(hue wanted, const uint8_t *own, const uint8_t *second, const uint8_t *third, int32_t width,
                             uint8_t *restrict amounts) {
    uint8_t most = 0;
    for (int32_t x = 0; x < width; x++) {
        uint8_t amount = amounts[x] = hue_amount(wanted, own[x], second[x], third[x]);
        most = amount > most ? amount : most;
    }
    return most;
}

static uint8_t find_amounts(const raster *scratch, hue wanted) {
    return write_amounts(wanted, raster_row(scratch, (int)wanted % 3), raster_row(scratch, ((int)wanted + 1) % 3),
                         raster_row(scratch, ((int)wanted + 2) % 3), scratch->width, raster_row(scratch, AMOUNTS));
}

static bool has_colour(const original *picture) {
    bool has_any = picture->reds.bytes != NULL;
    for (int i = 0; i < 256; i++) {
        has_any |= picture->palette[i][0] != picture->palette[i][1] || picture->palette[i][1] != picture->palette[i][2];
    }
    return has_any;
}

bool find_hues(const original *picture, plane pixels[HUE_COUNT]) {
    if (!has_colour(picture)) {
        return true;
    }
    int least[HUE_COUNT];
    for (hue each = 0; each < HUE_COUNT; each++) {
        least[each] = paper_amount(picture, each) * 5 / 4 + LEAST_AMOUNT;
    }
    raster scratch = {0};
    bool is_done = raster_make(&scratch, picture->width, SCRATCH_ROWS);
    for (int32_t y = 0; is_done && y < picture->height; y++) {
        if (is_grey_row(picture, y)) {
            continue;
        }
        read_channels(picture, y, &scratch);
        for (hue each = 0; is_done && each < HUE_COUNT; each++) {
            bool has_any = find_amounts(&scratch, each) >= least[each];
            is_done = !has_any || pixels[each].words || plane_make(&pixels[each], picture->width, picture->height);
            if (has_any && is_done) {
                row_pack(plane_row(&pixels[each], y), raster_row(&scratch, AMOUNTS), picture->width,
                         (uint8_t)least[each]);
            }
        }
    }
    raster_release(&scratch);
    return is_done;
}

/* The pixel of a patch that has the most of its hue. */
typedef struct {
    int amount, brightness;
} purest;

static void find_purest(const original *picture, hue wanted, const piece_list *patches, purest *best) {
    for (size_t i = 0; i < patches->spans.count; i++) {
        span run = patches->spans.items[i];
        purest *own = &best[patches->owners[i]];
        for (bmpway_point pixel = {run.begin, run.y}; pixel.x < run.end; pixel.x++) {
            int amount = hue_amount_at(picture, pixel, wanted);
            if (amount >= own->amount) {
                int brightness = brightest_channel(picture, pixel);
                *own = (purest){amount, amount > own->amount ? brightness : MIN(brightness, own->brightness)};
            }
        }
    }
}

bool trim_patches(const original *picture, hue wanted, plane *pixels) {
    piece_list patches = {0};
    purest *best = pieces_find(pixels, &patches) ? calloc(patches.count + 1, sizeof *best) : NULL;
    bool is_done = best != NULL;
    if (is_done) {
        find_purest(picture, wanted, &patches, best);
    }
    for (size_t i = 0; is_done && i < patches.spans.count; i++) {
        span run = patches.spans.items[i];
        purest own = best[patches.owners[i]];
        for (bmpway_point pixel = {run.begin, run.y}; pixel.x < run.end; pixel.x++) {
            if (FRINGE_SHARE * hue_amount_at(picture, pixel, wanted) < own.amount ||
                5 * brightest_channel(picture, pixel) < 3 * own.brightness) {
                plane_put(pixels, pixel, false);
            }
        }
    }
    free(best);
    pieces_release(&patches);
    return is_done;
}

/* Red is within 24 degrees of its primary. Green and blue reach further, as their names do: from lime to sea green,
 * and from sky blue to indigo. */
static void match_hue(const raster *scratch, hue wanted) {
    const uint8_t *reds = scratch->bytes, *greens = raster_row(scratch, 1), *blues = raster_row(scratch, 2);
    uint8_t *amounts = raster_row(scratch, AMOUNTS);
    int percent = wanted == HUE_RED ? 60 : 25;
    find_amounts(scratch, wanted);
    for (int32_t x = 0, width = scratch->width; x < width; x++) {
        int chroma = MAX(reds[x], MAX(greens[x], blues[x])) - MIN(reds[x], MIN(greens[x], blues[x]));
        bool is_violet = wanted == HUE_BLUE && 3 * (reds[x] - greens[x]) > chroma;
        amounts[x] = chroma >= NAMED_CHROMA && 100 * amounts[x] >= percent * chroma && !is_violet;
    }
}

static void match_colour(const raster *scratch, uint32_t colour, int tolerance) {
    uint8_t *restrict matches = raster_row(scratch, AMOUNTS);
    memset(matches, true, (size_t)scratch->width);
    for (int channel = 0; channel < 3; channel++) {
        const uint8_t *samples = raster_row(scratch, channel);
        int wanted = (uint8_t)(colour >> 8 * (2 - channel));
        for (int32_t x = 0, width = scratch->width; x < width; x++) {
            matches[x] &= abs(samples[x] - wanted) <= tolerance;
        }
    }
}

bool find_named_colour(const original *picture, uint32_t colour, bool is_lossy, plane *pixels) {
    hue named = colour == BMPWAY_RED     ? HUE_RED
                : colour == BMPWAY_GREEN ? HUE_GREEN
                : colour == BMPWAY_BLUE  ? HUE_BLUE
                                         : HUE_COUNT;
    raster scratch = {0};
    bool is_done =
        raster_make(&scratch, picture->width, SCRATCH_ROWS) && plane_make(pixels, picture->width, picture->height);
    for (int32_t y = 0; is_done && y < picture->height; y++) {
        read_channels(picture, y, &scratch);
        if (named == HUE_COUNT) {
            match_colour(&scratch, colour, is_lossy ? LOSSY_TOLERANCE : 0);
        } else {
            match_hue(&scratch, named);
        }
        row_pack(plane_row(pixels, y), raster_row(&scratch, AMOUNTS), picture->width, 1);
    }
    raster_release(&scratch);
    return is_done && (named == HUE_COUNT || !is_lossy || trim_patches(picture, named, pixels));
}
