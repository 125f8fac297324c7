#include "picture/exact.h"

#include "base/runs.h"

#include <stdio.h>

enum {
    MIDDLE_GREY = 128,
    SAVER_UNKNOWN = 205, /* the tones of a robot's map saver */
    SAVER_FREE = 254
};

static int luma_of(const uint8_t *colour) {
    return luma(colour[0], colour[1], colour[2]);
}

static bool is_saved_by_robot(const flat_colours *flat) {
    int found = 0;
    for (int i = 0; i < flat->count && flat->count <= MOST_FLAT_COLOURS; i++) {
        const uint8_t *colour = flat->colours[i];
        bool is_own = colour[0] == SAVER_UNKNOWN || colour[0] == SAVER_FREE;
        if (colour[0] != colour[1] || colour[1] != colour[2] || !(is_own || colour[0] % UINT8_MAX == 0)) {
            return false;
        }
        found += is_own;
    }
    return found == 2;
}

bool is_exact_picture(const flat_colours *flat, const bmpway_load_options *options) {
    return flat->count <= 2 || options->threshold != BMPWAY_AUTO_THRESHOLD || is_saved_by_robot(flat);
}

bool may_be_inverted(const flat_colours *flat, const bmpway_load_options *options) {
    return flat->count == 2 && options->threshold == BMPWAY_AUTO_THRESHOLD && !options->invert &&
           !is_saved_by_robot(flat);
}

static bool cut_bits(const original *picture, bool zero_is_ink, bool one_is_ink, plane *ink) {
    if (!plane_copy(ink, &picture->bits)) {
        return false;
    }
    if (zero_is_ink == one_is_ink) {
        plane_fill(ink, plane_box(ink), one_is_ink);
    } else if (zero_is_ink) {
        plane_invert(ink);
    }
    return true;
}

static bool cut_by_hand(const original *picture, int threshold, plane *ink) {
    if (picture->bits.words) {
        return cut_bits(picture, luma_of(picture->palette[0]) < threshold, luma_of(picture->palette[1]) < threshold,
                        ink);
    }
    raster values = {0};
    bool is_done = read_tone(picture, TONE_DARK, &values) && cut_at(&values, threshold, ink);
    raster_release(&values);
    return is_done;
}

bool cut_exactly(const original *picture, const flat_colours *flat, const plane *opaque,
                 const bmpway_load_options *options, plane *ink, cut_note *about) {
    if (options->threshold != BMPWAY_AUTO_THRESHOLD) {
        return cut_by_hand(picture, options->threshold, ink);
    }
    if (is_saved_by_robot(flat)) {
        bool is_free = options->unknown_is_free;
        snprintf(about->text, sizeof about->text, "grey 205 is a map saver's unknown space, and is %s",
                 is_free ? "free" : "barrier");
        return cut_by_hand(picture, SAVER_UNKNOWN + !is_free, ink);
    }
    if (flat->count == 2) {
        bool zero_is_darker = luma_of(picture->palette[0]) < luma_of(picture->palette[1]);
        return cut_bits(picture, zero_is_darker, !zero_is_darker, ink);
    }
    if (plane_count(opaque) > 0 && plane_count(opaque) < box_area(plane_box(opaque))) {
        snprintf(about->text, sizeof about->text, "the picture has one tone, so its %s part is barrier",
                 options->invert ? "transparent" : "opaque");
        return plane_copy(ink, opaque);
    }
    return cut_by_hand(picture, MIDDLE_GREY, ink);
}
