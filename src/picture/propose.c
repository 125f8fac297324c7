#include "picture/propose.h"

#include "picture/choose.h"
#include "picture/exact.h"
#include "picture/masks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LARGE_PIXELS = 1500000,
    VAST_PIXELS = 6000000, /* past this, each tone is cut in the usual way alone */
    HAIRLINE_SHARE = 3,    /* a hairline is at most this fraction of a wall */
    FARTHEST_PIXEL = 2 * BMPWAY_MAX_SIDE
};

#define LEAST_COLOURED_SHARE 0.01 /* of the picture, for walls of a colour */
#define LEAST_PAINTED_SHARE 0.25  /* and for a floor of one too */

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

static bool add_exact_mask(proposals *all, bool inverts) {
    ink_mask mask = {0};
    if (!cut_exactly(all->view.picture, &all->flat, &all->extras->opaque, all->options, &mask.ink, &mask.about)) {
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
    return box_area(plane_box(ink)) > LARGE_PIXELS && all->clues.given_count == 1 && has_given_on_floor(all) &&
           edge_share(ink, plane_box(ink)) == 1;
}

static bool read_exactly(proposals *all) {
    const bmpway_load_options *options = all->options;
    if (!add_exact_mask(all, options->invert) || (!is_large_and_closed(all) && !read_last_mask(all, 1))) {
        return false;
    }
    bool may_invert =
        may_be_inverted(&all->flat, options) && !has_given_on_floor(all) && !choose_reading(&all->readings).is_maze;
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
            differences += count_bits(ink->words[j] ^ other[j]);
        }
        if (differences <= slack) {
            return true;
        }
    }
    return false;
}

static bool mark_pixels(const proposals *all, plane *pixels) {
    const original *picture = all->view.picture;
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
    return best && reading_is_flawless(best);
}

/* Whether a tone has shown a good maze, with ends or not. A cut that leaves out some of its walls would only add leaks.
 */
static bool has_maze_since(const proposals *all, size_t first) {
    bool has_any = false;
    for (size_t i = first; i < all->readings.count; i++) {
        const reading *each = &all->readings.items[i];
        has_any |= each->score >= GOOD_SCORE && each->seen.signs[SIGN_PAGE_SHARE] >= SETTLED_PAGE_SHARE;
    }
    return has_any;
}

/* Makes masks of the first `cut_count` cuts, and reads them if asked. */
static bool add_tone(proposals *all, tone kind, ink_cut cut_count, bool reads) {
    toned_picture toned = {0};
    plane marked = {0};
    bool is_done =
        mark_pixels(all, &marked) && tone_picture(all->view.picture, kind, all->clues.is_flat, &marked, &toned);
    size_t first = all->readings.count;
    for (ink_cut cut = 0; is_done && cut < cut_count && (cut <= CUT_FAINT || !is_settled(all)); cut++) {
        if ((cut == CUT_BOLD || cut == CUT_LOW) && has_maze_since(all, first)) {
            continue;
        }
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

/* Where thick walls show no ends, a hairline may shut the openings: a chart's frame, or a word. Where they do show
 * ends, it may be meant to bar the way. */
static bool read_without_hairlines(proposals *all) {
    const reading *best = choose_reading(&all->readings).best;
    int32_t radius = best ? (int32_t)(best->layout.wall * best->layout.pool.step / HAIRLINE_SHARE / 2) : 0;
    if (radius == 0 || best->has_ends) {
        return true;
    }
    const ink_mask *source = &all->masks.items[best->mask];
    ink_mask mask = {.about = source->about};
    if (!plane_copy(&mask.ink, &source->ink) || !mask_shrink(&mask.ink, radius) || !mask_grow(&mask.ink, radius + 1)) {
        plane_release(&mask.ink);
        return false;
    }
    mask_keep(&mask.ink, &source->ink);
    return keep_mask(all, &mask) && read_last_mask(all, best->prior * UNUSUAL_PRIOR);
}

static bool read_tones(proposals *all) {
    const original *picture = all->view.picture;
    double coloured = coloured_share(picture);
    ink_cut cut_count = (int64_t)picture->width * picture->height > VAST_PIXELS ? 1 : CUT_COUNT;
    bool is_done = true;
    for (tone kind = 0; is_done && kind < TONE_COUNT; kind++) {
        double needed = kind >= TONE_WARM ? LEAST_PAINTED_SHARE : kind >= TONE_VIVID ? LEAST_COLOURED_SHARE : 0;
        if (coloured >= needed && (kind == TONE_VIVID || !is_settled(all)) &&
            (!all->options->invert || kind == TONE_LIGHT || kind == TONE_GLOW)) {
            is_done = add_tone(all, kind, cut_count, true);
        }
        if (is_done && cut_count == 1 && all->masks.count && has_given_on_floor(all)) {
            break; /* on a vast map, that is evidence enough */
        }
    }
    return is_done && read_without_hairlines(all);
}

static bmpway_point pixel_of_given(const proposals *all, bmpway_point cell) {
    double side = all->picture->cell, far = FARTHEST_PIXEL;
    return pixel_to_view(&all->view, (bmpway_point){(int32_t)fmax(-far, fmin(floor((cell.x + 0.5) * side), far)),
                                                    (int32_t)fmax(-far, fmin(floor((cell.y + 0.5) * side), far))});
}

static bool gather_clues(proposals *all) {
    const bmpway_load_options *options = all->options;
    maze_clues *clues = &all->clues;
    clues->given_count = options->from.count ? 1 + (options->to.count > 0) : 0;
    for (int i = 0; i < clues->given_count; i++) {
        clues->given[i] = pixel_of_given(all, (i ? options->to : options->from).cells[0]);
    }
    bool seeks_marks = all->flat.count > 2 && (options->threshold == BMPWAY_AUTO_THRESHOLD || options->find_ends);
    return !seeks_marks || find_marks(all->view.picture, &clues->marks);
}

bool propose_readings(proposals *all) {
    all->flat = find_flat_colours(all->picture);
    all->clues.is_flat = all->flat.count <= MOST_FLAT_COLOURS;
    all->clues.is_exact = is_exact_picture(&all->flat, all->options);
    if (all->named->words || all->flat.count == 1) { /* their planes are of the picture as it is */
        view_plainly(all->picture, &all->view);
    } else if (!view_for_reading(all->picture, all->clues.is_exact || all->clues.is_flat, &all->view)) {
        return false;
    }
    return gather_clues(all) && (all->clues.is_exact ? read_exactly(all) : read_tones(all));
}

void proposals_release(proposals *all) {
    for (size_t i = 0; i < all->masks.count; i++) {
        plane_release(&all->masks.items[i].ink);
    }
    free(all->masks.items);
    memset(&all->masks, 0, sizeof all->masks);
    readings_release(&all->readings);
    marks_release(&all->clues.marks);
    view_release(&all->view);
}

bool propose_usual(proposals *all) {
    proposals_release(all);
    view_plainly(all->picture, &all->view);
    return gather_clues(all) && add_tone(all, all->options->invert ? TONE_LIGHT : TONE_DARK, 1, false);
}
