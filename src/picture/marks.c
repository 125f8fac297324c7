#include "picture/marks.h"

#include <stdlib.h>

enum {
    MOST_SPANS = 50000, /* more of a hue than this is walls or scenery */
    MOST_PATCHES = 2000,
    LEAST_STRENGTH = 32,
    PICTURE_SHARE = 3, /* a mark is at most this fraction of the picture across */
    AREA_SHARE = 20,   /* and covers at most this fraction of it, unless it is one pixel; more is a block of the map */
    DASH_SHARE = 12,   /* below this fraction it may be a mere stroke; a longer one is a stretch of wall */
    MOST_ASPECT = 5,   /* what is no stroke is at most this much longer than it is wide */
    FILL_SHARE = 4,    /* and fills at least this fraction of its box, as a ring or a cross does */
    SPECK_SHARE = 4,   /* beside a mark, a patch with less than this fraction of its area does not count */
    LABEL_SIZE = 4,    /* times its dot, at most */
    CRUMB_SHARE = 32   /* with less than this fraction of its hue's area, a patch is a stray bit of something else */
};

#define LIKE_STRENGTH 0.6 /* a patch with less of the hue than this is of another colour, as brown is beside red */

/* A row meets a ring twice, and a stamp with lettering far more often. */
static bool is_compact(const piece *patch, box picture) {
    box bounds = patch->bounds;
    int32_t extent = box_extent(bounds);
    bool is_blob = extent <= MOST_ASPECT * MIN(box_width(bounds), box_height(bounds)) &&
                   FILL_SHARE * patch->area >= box_area(bounds);
    return extent <= box_extent(picture) / (is_blob ? PICTURE_SHARE : DASH_SHARE) + 1 &&
           patch->area <= box_area(picture) / AREA_SHARE + 1 &&
           2 * patch->span_count <= 5 * (int64_t)box_height(bounds);
}

/* A disc or a square. */
static bool is_solid(const piece *patch) {
    int64_t extent = box_extent(patch->bounds);
    return 7 * patch->area >= 5 * box_area(patch->bounds) && 4 * box_area(patch->bounds) >= 3 * extent * extent;
}

/* A letter has others beside it, and a loose bit of a coloured wall lies among the rest. But a solid dot may have a
 * label or an arrow of its own colour. */
static bool stands_apart(const piece_list *patches, const int *strengths, size_t index) {
    const piece *patch = &patches->items[index];
    box near = box_grown(patch->bounds, box_extent(patch->bounds));
    for (size_t i = 0; i < patches->count; i++) {
        const piece *other = &patches->items[i];
        bool is_label =
            is_solid(patch) && !is_solid(other) && box_extent(other->bounds) <= LABEL_SIZE * box_extent(patch->bounds);
        if (i != index && !is_label && strengths[i] >= LIKE_STRENGTH * strengths[index] &&
            SPECK_SHARE * other->area >= patch->area && box_area(box_overlap(near, other->bounds))) {
            return false;
        }
    }
    return true;
}

/* The amount of the hue in the patches that have at least this strength. */
static int64_t hue_total(const piece_list *patches, const int *strengths, double least) {
    int64_t total = 0;
    for (size_t i = 0; i < patches->count; i++) {
        total += strengths[i] >= least ? patches->items[i].area * strengths[i] : 0;
    }
    return total;
}

static hue_census choose_patches(piece_list *patches, const int *strengths, box picture) {
    int64_t total = hue_total(patches, strengths, 0), largest = 0;
    for (size_t i = 0; i < patches->count; i++) {
        piece *patch = &patches->items[i];
        patch->is_chosen =
            strengths[i] >= LEAST_STRENGTH && is_compact(patch, picture) && stands_apart(patches, strengths, i) &&
            CRUMB_SHARE * patch->area * strengths[i] >= hue_total(patches, strengths, LIKE_STRENGTH * strengths[i]);
        largest = MAX(largest, patch->is_chosen ? patch->area * strengths[i] : 0);
    }
    hue_census chosen = {0};
    for (size_t i = 0; i < patches->count; i++) {
        int64_t weight = patches->items[i].area * strengths[i];
        patches->items[i].is_chosen &= SPECK_SHARE * weight >= largest;
        chosen.count += patches->items[i].is_chosen;
        chosen.share += patches->items[i].is_chosen ? (double)weight / (double)total : 0;
    }
    return chosen;
}

static void measure_strengths(const original *picture, hue colour, const piece_list *patches, int *strengths) {
    for (size_t i = 0; i < patches->spans.count; i++) {
        span run = patches->spans.items[i];
        for (bmpway_point pixel = {run.begin, run.y}; pixel.x < run.end; pixel.x++) {
            strengths[patches->owners[i]] = MAX(strengths[patches->owners[i]], hue_amount_at(picture, pixel, colour));
        }
    }
}

/* An orange dot is found as red and as yellow. It is one mark, of the hue that it has more of. */
static mark *place_for(mark_list *marks, box bounds, int strength) {
    for (mark *other = marks->items; other < marks->items + marks->count; other++) {
        if (2 * box_area(box_overlap(bounds, other->bounds)) > MIN(box_area(bounds), box_area(other->bounds))) {
            return strength > other->strength ? other : NULL;
        }
    }
    return &marks->items[marks->count++];
}

static bool add_mark(const piece_list *patches, size_t index, hue colour, int strength, hue_census peers,
                     mark_list *marks) {
    mark *spot = place_for(marks, patches->items[index].bounds, strength);
    if (!spot) {
        return true;
    }
    *spot = (mark){colour,
                   strength,
                   peers,
                   patches->items[index].bounds,
                   patches->items[index].area,
                   {spot->blot.items, 0, spot->blot.capacity}};
    for (size_t i = 0; i < patches->spans.count; i++) {
        if (patches->owners[i] == index && !LIST_PUSH(&spot->blot, patches->spans.items[i])) {
            return false;
        }
    }
    return true;
}

static bool add_marks_of(const original *picture, hue colour, plane *pixels, mark_list *marks) {
    piece_list patches = {0};
    bool is_done = trim_patches(picture, colour, pixels) && pieces_find(pixels, &patches);
    int *strengths = is_done ? calloc(patches.count + 1, sizeof *strengths) : NULL;
    is_done = strengths != NULL;
    if (is_done && patches.count <= MOST_PATCHES) {
        measure_strengths(picture, colour, &patches, strengths);
        hue_census peers = choose_patches(&patches, strengths, plane_box(pixels));
        for (size_t i = 0; is_done && peers.count <= MOST_MARKS_OF_A_HUE && i < patches.count; i++) {
            is_done = !patches.items[i].is_chosen || add_mark(&patches, i, colour, strengths[i], peers, marks);
        }
    }
    free(strengths);
    pieces_release(&patches);
    return is_done;
}

bool find_marks(const original *picture, mark_list *marks) {
    plane pixels[HUE_COUNT] = {0};
    bool is_done = find_hues(picture, pixels);
    for (hue each = 0; each < HUE_COUNT; each++) {
        if (is_done && pixels[each].words && estimate_spans(&pixels[each]) <= MOST_SPANS) {
            is_done = add_marks_of(picture, each, &pixels[each], marks);
        }
        plane_release(&pixels[each]);
    }
    return is_done;
}

void marks_release(mark_list *marks) {
    for (size_t i = 0; i < marks->count; i++) {
        free(marks->items[i].blot.items);
    }
    *marks = (mark_list){0};
}

bool is_plain_mark(const mark *spot, bool is_flat) {
    return spot->strength >= PLAIN_STRENGTH && spot->peers.share >= (is_flat ? 0.999 : 0.5);
}

void paint_mark(plane *bits, const mark *spot, int32_t rim, bool value) {
    for (size_t i = 0; i < spot->blot.count; i++) {
        plane_fill(bits, box_grown(span_box(spot->blot.items[i]), rim), value);
    }
}

int start_rank(hue colour) {
    return colour == HUE_GREEN ? 0 : colour == HUE_RED ? 1 : colour == HUE_BLUE ? 2 : 3;
}

const char *hue_name(hue colour) {
    static const char *const NAMES[] = {"red", "green", "blue", "cyan", "magenta", "yellow"};
    return NAMES[colour];
}
