#include "picture/places.h"

#include <string.h>

#define LEAST_OPENING 0.35 /* of a passage; less is a crack, or the door of a room */
#define MARK_REACH 8       /* pitches from a mark in the margin to its opening */
#define FIGURE_REACH 3

static const place NOWHERE = {.mouth = {0}};

static void add_place(place_list *places, place where) {
    if (places->count < MOST_PLACES) {
        places->items[places->count++] = where;
    }
}

static double distance_between(bmpway_point a, bmpway_point b) {
    return vertex_distance(centre_of(a), centre_of(b));
}

void list_mouths(const maze_floor *floor, place_list *places) {
    const piece_list *mouths = &floor->mouths;
    *places = (place_list){.start = NO_PLACE, .goal = NO_PLACE};
    for (size_t i = 0; i < mouths->count; i++) {
        box bounds = mouths->items[i].bounds;
        double width = 1 + distance_between((bmpway_point){bounds.left, bounds.top},
                                            (bmpway_point){bounds.right - 1, bounds.bottom - 1});
        add_place(places, (place){.cell = {INT16_MIN, INT16_MIN}, .mouth = bounds, .mouth_width = width});
    }
    for (size_t i = 0; i < mouths->spans.count; i++) {
        span run = mouths->spans.items[i];
        if (mouths->owners[i] < MOST_PLACES) {
            place *where = &places->items[mouths->owners[i]];
            bmpway_point middle = box_middle(where->mouth), cell = {MIN(MAX(middle.x, run.begin), run.end - 1), run.y};
            if (distance_between(cell, middle) < distance_between(where->cell, middle)) {
                where->cell = cell;
            }
        }
    }
}

place *nearest_opening(place_list *places, bmpway_point cell) {
    place *nearest = NULL;
    for (place *where = places->items; where < places->items + places->count; where++) {
        if (is_opening(where) &&
            (!nearest || distance_between(where->cell, cell) < distance_between(nearest->cell, cell))) {
            nearest = where;
        }
    }
    return nearest;
}

/* Finds the floor cell of `area` that is nearest to its middle. */
static bool find_floor_in(const maze_floor *floor, box area, bmpway_point *found) {
    bmpway_point middle = box_middle(area);
    double least = INFINITY;
    for (int32_t y = area.top; y < area.bottom; y++) {
        for (bmpway_point cell = {area.left, y}; cell.x < area.right; cell.x++) {
            if (plane_get(&floor->cells, cell) && distance_between(cell, middle) < least) {
                least = distance_between(cell, middle);
                *found = cell;
            }
        }
    }
    return isfinite(least);
}

/* Something in the margin only points at the opening near it. */
static place *opening_beside(const sheet *page, const maze_floor *floor, place_list *places, box area, double reach) {
    place *near = plane_get(&floor->outside, box_middle(area)) ? nearest_opening(places, box_middle(area)) : NULL;
    return near && distance_between(near->cell, box_middle(area)) <= reach * page->layout.pitch ? near : NULL;
}

static void add_marks(const sheet *page, const maze_floor *floor, bool are_outside, place_list *places) {
    for (size_t i = 0; i < page->layout.mark_count; i++) {
        place where = {.spot = page->layout.marks[i].spot};
        box area = pooled_box(page->layout.pool, where.spot->bounds);
        bool is_outside = plane_get(&floor->outside, box_middle(area));
        place *near = are_outside ? opening_beside(page, floor, places, area, MARK_REACH) : NULL;
        if (near && (!near->spot || (near->is_spot_outside && near->spot->strength < where.spot->strength))) {
            near->spot = where.spot;
            near->is_spot_outside = true;
        }
        if (!are_outside && !is_outside && find_floor_in(floor, area, &where.cell)) {
            add_place(places, where);
        }
    }
}

static void add_figures(const sheet *page, const maze_floor *floor, bool are_outside, place_list *places) {
    for (size_t i = 0; i < page->figure_boxes.count; i++) {
        box figure = page->figure_boxes.items[i];
        place *near = are_outside ? opening_beside(page, floor, places, figure, FIGURE_REACH) : NULL;
        if (near && box_is_empty(near->figure)) {
            near->figure = figure;
        }
        if (!are_outside && plane_get(&floor->cells, box_middle(figure))) {
            add_place(places, (place){.cell = box_middle(figure), .figure = figure});
        }
    }
}

static void absorb(place *where, const place *other) {
    where->cell = other->mouth_width > where->mouth_width ? other->cell : where->cell;
    where->mouth = join_boxes(where->mouth, other->mouth);
    where->mouth_width += other->mouth_width;
    where->figure = join_boxes(where->figure, other->figure);
    where->spot = where->spot ? where->spot : other->spot;
}

static void remove_place(place_list *places, int index) {
    memmove(&places->items[index], &places->items[index + 1], (size_t)(--places->count - index) * sizeof NOWHERE);
}

/* An arrow splits an opening in two, and a word or a cartoon is several things. Two lone marks stay two. */
static bool join_neighbours(const sheet *page, const outline *shape, bmpway_field *field, place_list *places) {
    double pitch = page->layout.pitch;
    bmpway_search search = bmpway_default_search();
    search.rules.max_distance = fmax(1.5 * pitch, fmin(box_extent(shape->bounds) / 6.0, 6 * pitch));
    search.base_count = 1;
    search.threads = 1;
    for (int i = 0; i + 1 < places->count; i++) {
        place *where = &places->items[i];
        search.bases = &where->cell;
        if (bmpway_field_build(field, &search, NULL) != BMPWAY_OK) {
            return false;
        }
        for (int j = places->count - 1; j > i; j--) {
            const place *other = &places->items[j];
            bool are_pair = where->spot && other->spot && page->layout.mark_count == 2;
            if (!are_pair && isfinite(bmpway_field_distance(field, other->cell))) {
                absorb(where, other);
                remove_place(places, j);
            }
        }
    }
    return true;
}

static void drop_cracks(const sheet *page, place_list *places) {
    for (int i = places->count; i-- > 0;) {
        place *where = &places->items[i];
        if (is_opening(where) && where->mouth_width < LEAST_OPENING * page->layout.width) {
            where->mouth = NOWHERE.mouth;
            if (!where->spot && box_is_empty(where->figure)) {
                remove_place(places, i);
            }
        }
    }
}

bool gather_places(const sheet *page, const outline *shape, const maze_floor *floor, bmpway_field *field,
                   place_list *places) {
    add_marks(page, floor, false, places);
    add_figures(page, floor, false, places);
    if (field && !join_neighbours(page, shape, field, places)) {
        return false;
    }
    drop_cracks(page, places);
    add_marks(page, floor, true, places);
    add_figures(page, floor, true, places);
    return true;
}
