#include "picture/spots.h"

#include "base/pieces.h"

enum {
    MOST_SPANS = 50000, /* more of a hue than this is walls or scenery */
    MOST_PIECES = 2000,
    PICTURE_SHARE = 3, /* a spot is at most this fraction of the picture across */
    DASH_SHARE = 12,   /* below this fraction it may be a mere stroke; a longer one is a stretch of wall */
    MOST_ASPECT = 5,   /* what is no stroke is at most this much longer than it is wide */
    FILL_SHARE = 4,    /* and fills at least this fraction of its box, as a ring or a cross does */
    SPECK_SHARE = 4    /* beside a patch, one with less than this fraction of its area does not count */
};

/* A row meets a ring twice, and a stamp with lettering far more often. */
static bool is_compact(const piece *patch, const plane *pixels) {
    box bounds = patch->bounds;
    int32_t extent = box_extent(bounds), picture = box_extent(plane_box(pixels));
    bool is_blob = extent <= MOST_ASPECT * MIN(box_width(bounds), box_height(bounds)) &&
                   FILL_SHARE * patch->area >= box_area(bounds);
    return extent <= picture / (is_blob ? PICTURE_SHARE : DASH_SHARE) + 1 &&
           2 * patch->span_count <= 5 * (int64_t)box_height(bounds);
}

/* A letter has others beside it, and a loose bit of a coloured wall lies among the rest. */
static bool stands_apart(const piece *patch, const piece_list *patches) {
    box near = box_grown(patch->bounds, box_extent(patch->bounds));
    for (const piece *other = patches->items; other < patches->items + patches->count; other++) {
        if (other != patch && SPECK_SHARE * other->area >= patch->area && box_area(box_overlap(near, other->bounds))) {
            return false;
        }
    }
    return true;
}

/* Returns how many it chose. A speck of the hue's largest patch is what compression leaves, or the dot on a letter. */
static size_t choose_spots(piece_list *patches, const plane *pixels) {
    int64_t largest = 0, largest_spot = 0;
    for (size_t i = 0; i < patches->count; i++) {
        piece *patch = &patches->items[i];
        patch->is_chosen = is_compact(patch, pixels) && stands_apart(patch, patches);
        largest = MAX(largest, patch->area);
        largest_spot = MAX(largest_spot, patch->is_chosen ? patch->area : 0);
    }
    size_t count = 0;
    for (size_t i = 0; i < patches->count; i++) {
        piece *patch = &patches->items[i];
        patch->is_chosen &= SPECK_SHARE * patch->area >= largest_spot && largest / patch->area < 64;
        count += patch->is_chosen;
    }
    return count;
}

bool keep_spots(plane *pixels, spot_list *spots) {
    piece_list patches = {0};
    bool is_done = estimate_spans(pixels) > MOST_SPANS || pieces_find(pixels, &patches);
    plane_fill(pixels, plane_box(pixels), false);
    if (is_done && patches.count <= MOST_PIECES && choose_spots(&patches, pixels) <= MOST_SPOTS) {
        for (size_t i = 0; i < patches.spans.count; i++) {
            plane_fill(pixels, span_box(patches.spans.items[i]), piece_of_span(&patches, i)->is_chosen);
        }
        for (size_t i = 0; i < patches.count; i++) {
            if (patches.items[i].is_chosen) {
                spots->bounds[spots->count++] = patches.items[i].bounds;
            }
        }
    }
    pieces_release(&patches);
    return is_done;
}
