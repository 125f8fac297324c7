#include "picture/propose.h"

#include "picture/choose.h"
#include "picture/masks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MIDDLE_GREY = 128,
    SAVER_UNKNOWN = 205, /* the tones of a robot's map saver */
    SAVER_FREE = 254,
    WANTED_PIXELS = 1500000, /* a larger photo is reduced */
    LEAST_REDUCED_WIDTH = 10,
    MOST_SCALE = 16,
    FARTHEST_PIXEL = 2 * BMPWAY_MAX_SIDE,
    MOST_SEARCHED_PIXELS = 6000000 /* past this, each tone is cut in the usual way alone */
};

#define SETTLED_PAGE_SHARE 0.2
#define LEAST_COLOURED_SHARE 0.01 /* of the picture, for walls of a colour */
#define LEAST_PAINTED_SHARE 0.25  /* and for a floor of one too */

static const original *working_picture(const proposals *all) {
    return all->scale > 1 ? &all->reduced : all->picture;
}

/* Takes over the mask's ink. */
static bool keep_mask(proposals *all, ink_mask *mask) {
    if (all->named->words) {
        plane_remove(&mask->ink, all->named);
    }
    if (!LIST_PUSH(&all->masks, *mask)) {
        plane_release(&mask->ink);
        return false;
    }
    return true;
}

static bool read_last_mask(proposals *all, double prior) {
    size_t first = all->readings.count, mask = all->masks.count - 1;
    bool is_done = add_readings(&all->masks.items[mask].ink, &all->clues, &all->readings);
    for (size_t i = first; i < all->readings.count; i++) {
        all->readings.items[i].mask = mask;
        all->readings.items[i].prior = prior;
    }
    return is_done;
}

/* ---- Exact pictures ---- */

static int luma_of(const uint8_t *colour) {
    return luma(colour[0], colour[1], colour[2]);
}

static bool is_saved_by_robot(const flat_colours *flat) {
    int found = 0;
    for (int i = 0; i < flat->count; i++) {
        const uint8_t *colour = flat->count <= MOST_FLAT_COLOURS ? flat->colours[i] : (const uint8_t[3]){1, 1, 1};
        bool is_own = colour[0] == SAVER_UNKNOWN || colour[0] == SAVER_FREE;
        if (colour[0] != colour[1] || colour[1] != colour[2] || !(is_own || colour[0] % UINT8_MAX == 0)) {
            return false;
        }
        found += is_own;
    }
    return found == 2;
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

static bool cut_exactly(const proposals *all, ink_mask *mask) {
    const original *picture = all->picture;
    const plane *opaque = &all->extras->opaque;
    if (all->options->threshold != BMPWAY_AUTO_THRESHOLD) {
        return cut_by_hand(picture, all->options->threshold, &mask->ink);
    }
    if (is_saved_by_robot(&all->flat)) {
        bool is_free = all->options->unknown_is_free;
        snprintf(mask->about.text, sizeof mask->about.text, "grey 205 is a map saver's unknown space, and is %s",
                 is_free ? "free" : "barrier");
        return cut_by_hand(picture, SAVER_UNKNOWN + !is_free, &mask->ink);
    }
    if (all->flat.count == 2) {
        bool zero_is_darker = luma_of(picture->palette[0]) < luma_of(picture->palette[1]);
        return cut_bits(picture, zero_is_darker, !zero_is_darker, &mask->ink);
    }
    if (plane_count(opaque) > 0 && plane_count(opaque) < box_area(plane_box(opaque))) {
        snprintf(mask->about.text, sizeof mask->about.text, "the picture has one tone, so its %s part is barrier",
                 all->options->invert ? "transparent" : "opaque");
        return plane_copy(&mask->ink, opaque);
    }
    return cut_by_hand(picture, MIDDLE_GREY, &mask->ink);
}

static bool add_exact_mask(proposals *all, bool inverts) {
    ink_mask mask = {0};
    if (!cut_exactly(all, &mask)) {
        plane_release(&mask.ink);
        return false;
    }
    if (inverts) {
        plane_invert(&mask.ink);
    }
    if (inverts != all->options->invert) {
        snprintf(mask.about.text, sizeof mask.about.text, "the walls are lighter than the floor");
    }
    return keep_mask(all, &mask);
}

static bool has_given_on_floor(const proposals *all) {
    bool has_any = false;
    for (int i = 0; i < all->clues.given_count; i++) {
        const plane *ink = &all->masks.items[0].ink;
        has_any |= plane_contains(ink, all->clues.given[i]) && !plane_get(ink, all->clues.given[i]);
    }
    return has_any;
}

/* With no way out of the picture and no route to judge by, a large map is not worth reading. */
static bool is_large_and_closed(const proposals *all) {
    const plane *ink = &all->masks.items[0].ink;
    return box_area(plane_box(ink)) > WANTED_PIXELS && all->clues.given_count == 1 && has_given_on_floor(all) &&
           edge_share(ink, plane_box(ink)) == 1;
}

static bool read_exactly(proposals *all) {
    const bmpway_load_options *options = all->options;
    if (!add_exact_mask(all, options->invert) || (!is_large_and_closed(all) && !read_last_mask(all, 1))) {
        return false;
    }
    bool may_invert = all->flat.count == 2 && options->threshold == BMPWAY_AUTO_THRESHOLD && !options->invert &&
                      !is_saved_by_robot(&all->flat) && !has_given_on_floor(all) &&
                      !choose_reading(&all->readings).is_maze;
    return !may_invert || (add_exact_mask(all, true) && read_last_mask(all, LIGHT_PRIOR));
}

/* ---- Pictures of more tones ---- */

/* Whether the mask has next to nothing that an earlier one lacks, and the reverse. */
static bool is_known(const proposals *all, const plane *ink) {
    int64_t slack = all->clues.is_flat ? 0 : plane_count(ink) / 50;
    for (size_t i = 0; i < all->masks.count; i++) {
        const uint64_t *other = all->masks.items[i].ink.words;
        int64_t differences = 0;
        for (size_t j = 0, count = ink->stride * (size_t)ink->height; j < count && differences <= slack; j++) {
            differences += __builtin_popcountll(ink->words[j] ^ other[j]);
        }
        if (differences <= slack) {
            return true;
        }
    }
    return false;
}

static bool mark_pixels(const proposals *all, plane *pixels) {
    const original *picture = working_picture(all);
    if (!all->named->words && !all->clues.marks.count) {
        return true;
    }
    bool is_done =
        all->named->words ? plane_copy(pixels, all->named) : plane_make(pixels, picture->width, picture->height);
    for (size_t i = 0; is_done && i < all->clues.marks.count; i++) {
        paint_mark(pixels, &all->clues.marks.items[i], 0, true);
    }
    return is_done;
}

/* Whether a flawless reading covers much of the picture. Only fainter walls could then add to it. */
static bool is_settled(const proposals *all) {
    const reading *best = choose_reading(&all->readings).best;
    return best && reading_is_flawless(best) && best->seen.signs[SIGN_PAGE_SHARE] >= SETTLED_PAGE_SHARE;
}

/* Whether a tone has shown a good maze, with ends or not. A cut that leaves out some of its walls would only add leaks.
 */
static bool has_maze_since(const proposals *all, size_t first) {
    bool has_any = false;
    for (size_t i = first; i < all->readings.count; i++) {
        const reading *each = &all->readings.items[i];
        has_any |= each->score >= FLAWLESS_SCORE && each->seen.signs[SIGN_PAGE_SHARE] >= SETTLED_PAGE_SHARE;
    }
    return has_any;
}

/* Makes masks of the first `cut_count` cuts, and reads them if asked. */
static bool add_tone(proposals *all, tone kind, ink_cut cut_count, bool reads) {
    toned_picture toned = {0};
    plane marked = {0};
    bool is_done =
        mark_pixels(all, &marked) && tone_picture(working_picture(all), kind, all->clues.is_flat, &marked, &toned);
    size_t first = all->readings.count;
    for (ink_cut cut = 0;
         is_done && cut < cut_count && (cut <= CUT_FAINT || !(is_settled(all) || has_maze_since(all, first))); cut++) {
        ink_mask mask = {0};
        is_done = !has_cut(&toned, cut) || cut_ink(&toned, cut, &mask.ink, &mask.about);
        if (is_done && mask.ink.words && !is_known(all, &mask.ink)) {
            is_done = keep_mask(all, &mask) &&
                      (!reads || read_last_mask(all, prior_of(&toned, cut) / (all->options->invert ? LIGHT_PRIOR : 1)));
        } else {
            plane_release(&mask.ink);
        }
    }
    plane_release(&marked);
    toned_release(&toned);
    return is_done;
}

static bool read_tones(proposals *all) {
    const original *picture = working_picture(all);
    double coloured = coloured_share(picture);
    ink_cut cut_count = (int64_t)picture->width * picture->height > MOST_SEARCHED_PIXELS ? 1 : CUT_COUNT;
    bool is_done = true;
    for (tone kind = 0; is_done && kind < TONE_COUNT; kind++) {
        double needed = kind >= TONE_WARM ? LEAST_PAINTED_SHARE : kind >= TONE_VIVID ? LEAST_COLOURED_SHARE : 0;
        if (coloured >= needed && (kind == TONE_VIVID || !is_settled(all)) &&
            (!all->options->invert || kind == TONE_LIGHT || kind == TONE_GLOW)) {
            is_done = add_tone(all, kind, cut_count, true);
        }
    }
    return is_done;
}

/* A large photo is reduced as far as its passages allow, whether they are its light or its dark parts. */
static bool reduce_photo(proposals *all) {
    double wanted =
        fmin(floor(sqrt((double)all->picture->width * all->picture->height / WANTED_PIXELS) + 0.7), MOST_SCALE);
    if (wanted < 2 || all->clues.is_flat || all->named->words) {
        return true;
    }
    raster values = {0};
    plane ink = {0};
    bool is_done =
        read_tone(all->picture, TONE_DARK, &values) && cut_at(&values, find_levels(&values, &ink, false).middle, &ink);
    double width = 0;
    for (int polarity = 0; is_done && polarity < 2; polarity++) {
        passage_size sizes[MOST_SIZES];
        width = measure_passages(&ink, sizes) ? fmax(width, sizes[0].width) : width;
        plane_invert(&ink);
    }
    raster_release(&values);
    plane_release(&ink);
    all->scale = (int32_t)fmax(1, width > 0 ? fmin(wanted, width / LEAST_REDUCED_WIDTH) : wanted);
    return is_done && (all->scale == 1 || reduce_original(all->picture, all->scale, &all->reduced));
}

static bmpway_point pixel_of_given(const proposals *all, bmpway_point cell) {
    double side = all->picture->cell, far = FARTHEST_PIXEL;
    return (bmpway_point){(int32_t)fmax(-far, fmin(floor((cell.x + 0.5) * side / all->scale), far)),
                          (int32_t)fmax(-far, fmin(floor((cell.y + 0.5) * side / all->scale), far))};
}

static bool gather_clues(proposals *all) {
    const bmpway_load_options *options = all->options;
    maze_clues *clues = &all->clues;
    clues->given_count = options->from.count ? 1 + (options->to.count > 0) : 0;
    for (int i = 0; i < clues->given_count; i++) {
        clues->given[i] = pixel_of_given(all, (i ? options->to : options->from).cells[0]);
    }
    bool seeks_marks = all->flat.count > 2 && (options->threshold == BMPWAY_AUTO_THRESHOLD || options->find_ends);
    return !seeks_marks || find_marks(working_picture(all), &clues->marks);
}

bool propose_readings(proposals *all) {
    all->scale = 1;
    all->flat = find_flat_colours(all->picture);
    all->clues.is_flat = all->flat.count <= MOST_FLAT_COLOURS;
    all->clues.is_exact =
        all->flat.count <= 2 || all->options->threshold != BMPWAY_AUTO_THRESHOLD || is_saved_by_robot(&all->flat);
    if (all->clues.is_exact) {
        return gather_clues(all) && read_exactly(all);
    }
    return reduce_photo(all) && gather_clues(all) && read_tones(all);
}

void proposals_release(proposals *all) {
    for (size_t i = 0; i < all->masks.count; i++) {
        plane_release(&all->masks.items[i].ink);
    }
    free(all->masks.items);
    memset(&all->masks, 0, sizeof all->masks);
    readings_release(&all->readings);
    marks_release(&all->clues.marks);
    original_release(&all->reduced);
}

bool propose_usual(proposals *all) {
    proposals_release(all);
    all->scale = 1;
    return gather_clues(all) && add_tone(all, all->options->invert ? TONE_LIGHT : TONE_DARK, 1, false);
}
