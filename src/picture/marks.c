#include "picture/marks.h"

#include "picture/hues.h"

#define MOST_INK_ROUND_A_MARK 0.7

static bool add_free(picture_marks *marks, const plane *pixels) {
    if (pixels->words && !marks->free.words) {
        return plane_copy(&marks->free, pixels);
    }
    if (pixels->words) {
        plane_add(&marks->free, pixels);
    }
    return true;
}

static bool find_named(shades *picture, const uint32_t *colours, picture_marks *marks) {
    for (size_t i = 0; i < picture->named_count; i++) {
        hue named = hue_named(colours[i]);
        if (named != HUE_NONE) {
            if (!find_hue(picture, named, &picture->named[i])) {
                return false;
            }
            trim_bleed(picture, named, &picture->named[i]);
        }
        if (!add_free(marks, &picture->named[i])) {
            return false;
        }
    }
    return true;
}

static void pair_hues(picture_marks *marks) {
    static const hue pairs[][2] = {{HUE_GREEN, HUE_RED}, {HUE_GREEN, HUE_BLUE}, {HUE_RED, HUE_BLUE}};
    marks->start = marks->goal = HUE_NONE;
    for (size_t i = 0; i < COUNT_OF(pairs) && marks->start == HUE_NONE; i++) {
        if (marks->spots[pairs[i][0]].count && marks->spots[pairs[i][1]].count) {
            marks->start = pairs[i][0];
            marks->goal = pairs[i][1];
        }
    }
}

bool find_marks(shades *picture, const bmpway_load_options *options, bool seeks_marks, picture_marks *marks) {
    for (hue each = HUE_RED; seeks_marks && each < HUE_COUNT; each++) {
        plane *pixels = &marks->pixels[each];
        if (!find_hue(picture, each, pixels) || (pixels->words && !keep_spots(pixels, &marks->spots[each]))) {
            return false;
        }
    }
    pair_hues(marks);
    for (hue each = HUE_RED; marks->start != HUE_NONE && each < HUE_COUNT; each++) {
        trim_bleed(picture, each, &marks->pixels[each]);
        if (!add_free(marks, &marks->pixels[each])) {
            return false;
        }
    }
    return find_named(picture, options->colours, marks);
}

void drop_buried_spots(picture_marks *marks, const plane *ink) {
    for (hue each = HUE_RED; each < HUE_COUNT; each++) {
        spot_list *spots = &marks->spots[each];
        for (size_t i = spots->count; i-- > 0;) {
            box spot = spots->bounds[i];
            if (plane_share(ink, box_grown(spot, 2 * box_extent(spot))) > MOST_INK_ROUND_A_MARK) {
                plane_fill(&marks->pixels[each], spot, false);
                spots->bounds[i] = spots->bounds[--spots->count];
            }
        }
    }
    pair_hues(marks);
}

void marks_release(picture_marks *marks) {
    for (hue each = HUE_RED; each < HUE_COUNT; each++) {
        plane_release(&marks->pixels[each]);
    }
    plane_release(&marks->free);
}
