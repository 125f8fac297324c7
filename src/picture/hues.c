#include "picture/hues.h"

#include "base/runs.h"

#include <stdlib.h>

enum {
    PLAIN_CHROMA = 64,
    PAPER_REACH = 16,
    BLEED = 2 /* pixels: JPEG keeps colour at half the resolution */
};

bool find_hue(const shades *picture, hue wanted, plane *pixels) {
    const raster *tints = &picture->tints;
    int32_t width = tints->width;
    uint8_t *restrict matches = malloc((size_t)width + 1);
    bool is_done = matches != NULL;
    for (int32_t y = 0; is_done && y < tints->height; y++) {
        const uint8_t *row = raster_row(tints, y);
        uint8_t any = 0;
        for (int32_t x = 0; x < width; x++) {
            matches[x] = (row[x] >= PLAIN_CHROMA) & (tint_hue(row[x]) == wanted);
            any |= matches[x];
        }
        is_done = !any || pixels->words || plane_make(pixels, width, tints->height);
        if (any && is_done) {
            row_pack(plane_row(pixels, y), matches, width, 1);
        }
    }
    free(matches);
    return is_done;
}

static uint8_t *raster_at(const raster *image, bmpway_point pixel) {
    return raster_row(image, pixel.y) + pixel.x;
}

/* The pixel near this one that has the most of the hue. */
static bmpway_point purest_near(const raster *tints, bmpway_point pixel, hue wanted) {
    box near = box_overlap(box_grown(cell_box(pixel), BLEED), (box){0, 0, tints->width, tints->height});
    int most = tint_chroma(*raster_at(tints, pixel), wanted);
    for (int32_t y = near.top; y < near.bottom; y++) {
        for (bmpway_point other = {near.left, y}; other.x < near.right; other.x++) {
            int chroma = tint_chroma(*raster_at(tints, other), wanted);
            pixel = chroma > most ? other : pixel;
            most = MAX(most, chroma);
        }
    }
    return pixel;
}

void trim_bleed(const shades *picture, hue wanted, plane *pixels) {
    const raster *tints = &picture->tints;
    for (int32_t y = 0; y < pixels->height; y++) {
        for (span run = {y, 0, 0}; next_span(pixels, &run, pixels->width);) {
            for (bmpway_point pixel = {run.begin, y}; pixel.x < run.end; pixel.x++) {
                int purest = tint_chroma(*raster_at(tints, purest_near(tints, pixel, wanted)), wanted);
                plane_put(pixels, pixel, 3 * tint_chroma(*raster_at(tints, pixel), wanted) >= 2 * purest);
            }
        }
    }
}

/* A blend of the mark and the paper lies between them in brightness; any other pixel is left as the wall it is. */
static void unblend(shades *picture, bmpway_point pixel, bmpway_point mark, uint8_t paper) {
    uint8_t *grey = raster_at(&picture->grey, pixel), *tint = raster_at(&picture->tints, pixel);
    uint8_t pure = *raster_at(&picture->tints, mark);
    int lack = paper - *raster_at(&picture->grey, mark), left = paper - *grey;
    int chroma = tint_chroma(*tint, tint_hue(pure)), full = tint_chroma(pure, tint_hue(pure));
    if (chroma > 0 && chroma < full && lack * left > 0 && abs(left) < abs(lack)) {
        int gain = lack * chroma / full;
        *grey = abs(gain) < abs(left) ? (uint8_t)(*grey + gain) : paper;
        *tint = 0;
    }
}

/* The lightest of some pixels round a run that are not in `pixels`, with each brightness XOR `flip`; -1 if there are
 * none. It may be a wall's, which does no harm: it is a mark lighter than its paper that would pass for light. */
static int paper_near(const raster *grey, const plane *pixels, span run, uint8_t flip) {
    int lightest = -1;
    for (int32_t gap = 1; gap <= PAPER_REACH; gap *= 2) {
        const int32_t columns[] = {run.begin - gap, (run.begin + run.end) / 2, run.end - 1 + gap};
        for (int i = 0; i < 9; i++) {
            bmpway_point near = {columns[i % 3], run.y + (i / 3 - 1) * gap};
            if (plane_contains(pixels, near) && !plane_get(pixels, near)) {
                lightest = MAX(lightest, *raster_at(grey, near) ^ flip);
            }
        }
    }
    return lightest < 0 ? lightest : lightest ^ flip;
}

static void paint_run(shades *picture, const plane *pixels, span run, uint8_t paper) {
    for (bmpway_point mark = {run.begin, run.y}; mark.x < run.end; mark.x++) {
        box near = box_overlap(box_grown(cell_box(mark), BLEED), plane_box(pixels));
        for (int32_t y = near.top; picture->tints.bytes && y < near.bottom; y++) {
            const uint64_t *row = plane_row(pixels, y);
            for (int32_t x = near.left; (x = row_find(row, x, near.right, false)) < near.right; x++) {
                unblend(picture, (bmpway_point){x, y}, mark, paper);
            }
        }
        *raster_at(&picture->grey, mark) = paper;
    }
}

void paint_out(shades *picture, const plane *pixels, bool invert) {
    int paper = -1;
    for (int32_t y = 0; y < pixels->height; y++) {
        for (span run = {y, 0, 0}; next_span(pixels, &run, pixels->width);) {
            int near = paper_near(&picture->grey, pixels, run, invert ? UINT8_MAX : 0);
            paper = near < 0 ? paper : near;
            if (paper >= 0) {
                paint_run(picture, pixels, run, (uint8_t)paper);
            }
        }
    }
}
