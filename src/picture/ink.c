#include "picture/ink.h"

#include "base/runs.h"
#include "picture/strokes.h"

enum { MIDDLE_GREY = 128 };

static uint8_t tone_of_bit(const shades *picture, bool bit) {
    const uint8_t *colour = picture->header.palette[bit];
    return luma(colour[0], colour[1], colour[2]);
}

static tone_range tones_of_bits(const shades *picture) {
    const plane *bits = &picture->bits;
    bool first = row_bit(bits->words, 0), has_both = false;
    for (int32_t y = 0; y < bits->height && !has_both; y++) {
        has_both = row_find(plane_row(bits, y), 0, bits->width, !first) < bits->width;
    }
    uint8_t one = tone_of_bit(picture, first), other = tone_of_bit(picture, first != has_both);
    return (tone_range){MIN(one, other), MAX(one, other), false};
}

static void widen_tones(tone_range *tones, const uint8_t *row, int32_t width) {
    uint8_t darkest = tones->darkest, lightest = tones->lightest, others = 0;
    for (int32_t x = 0; x < width; x++) {
        darkest = MIN(darkest, row[x]);
        lightest = MAX(lightest, row[x]);
    }
    for (int32_t x = 0; x < width; x++) {
        others |= (row[x] != darkest) & (row[x] != lightest);
    }
    others |= tones->darkest != darkest && tones->darkest != lightest;
    others |= tones->lightest != darkest && tones->lightest != lightest;
    *tones = (tone_range){darkest, lightest, tones->has_others || others};
}

tone_range find_tones(const shades *picture) {
    if (picture->bits.words) {
        return tones_of_bits(picture);
    }
    const raster *grey = &picture->grey;
    tone_range tones = {grey->bytes[0], grey->bytes[0], false};
    for (int32_t y = 0; y < grey->height; y++) {
        widen_tones(&tones, raster_row(grey, y), grey->width);
    }
    return tones;
}

/* Takes over the picture's bits. */
static void split_bits(shades *picture, int32_t threshold, bool invert, plane *ink) {
    bool zero_is_ink = (tone_of_bit(picture, 0) < threshold) != invert;
    bool one_is_ink = (tone_of_bit(picture, 1) < threshold) != invert;
    *ink = picture->bits;
    picture->bits = (plane){0};
    if (zero_is_ink == one_is_ink) {
        plane_fill(ink, plane_box(ink), one_is_ink);
    } else if (zero_is_ink) {
        plane_invert(ink);
    }
}

static bool split_at(shades *picture, int32_t threshold, bool invert, plane *ink) {
    if (picture->bits.words) {
        split_bits(picture, threshold, invert, ink);
        return true;
    }
    const raster *grey = &picture->grey;
    if (!plane_make(ink, grey->width, grey->height)) {
        return false;
    }
    for (int32_t y = 0; y < grey->height && threshold <= UINT8_MAX; y++) {
        row_pack(plane_row(ink, y), raster_row(grey, y), grey->width, (uint8_t)threshold);
    }
    if (!invert) {
        plane_invert(ink);
    }
    return true;
}

static bool is_partly_opaque(const shades *picture) {
    int64_t count = plane_count(&picture->opaque);
    return count > 0 && count < box_area(plane_box(&picture->opaque));
}

bool find_ink(shades *picture, tone_range tones, const bmpway_load_options *options, plane *ink, notes *said) {
    if (options->threshold != BMPWAY_AUTO_THRESHOLD) {
        return split_at(picture, options->threshold, options->invert, ink);
    }
    if (tones.has_others) {
        return find_strokes(&picture->grey, options->invert, ink, said);
    }
    if (tones.darkest < tones.lightest) {
        return split_at(picture, tones.lightest, options->invert, ink);
    }
    if (!is_partly_opaque(picture)) {
        return split_at(picture, MIDDLE_GREY, options->invert, ink);
    }
    if (!plane_copy(ink, &picture->opaque)) {
        return false;
    }
    if (options->invert) {
        plane_invert(ink);
    }
    notes_add(said, "the picture has one tone, so its %s part is barrier", options->invert ? "transparent" : "opaque");
    return true;
}

bool looks_inverted(const plane *ink) {
    int64_t inked = 0, sampled = 0, inked_edge = 0;
    for (int32_t y = 0; y < ink->height; y += sample_step(ink->height), sampled += ink->width) {
        for (size_t i = 0; i < ink->stride; i++) {
            inked += __builtin_popcountll(plane_row(ink, y)[i]);
        }
        inked_edge += row_bit(plane_row(ink, y), 0) + row_bit(plane_row(ink, y), ink->width - 1);
    }
    return 3 * inked > 2 * sampled || (5 * inked > 2 * sampled && 5 * inked_edge < sampled / ink->width);
}
