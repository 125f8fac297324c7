/* Which two places a person would take for the ends. */
#include "base/distance.h"
#include "base/sight.h"
#include "picture/places.h"

#define LEAST_CHAMBER 1.5 /* passages across; a crossing has the root of 2 */
#define PLAIN_CHAMBER 2.3
#define LEAST_WALLED 0.65
#define CHAMBER_ZONE 0.08 /* of the maze's extent, from its middle */

/* What a place can be. */
enum { OPENING = 1, MARK = 2, INNER_MARK = 4, INNER_FIGURE = 8, LABELLED_OPENING = 16, GREEN_OR_RED = 32 };

static int traits_of(const place *where) {
    bool has_figure = !box_is_empty(where->figure);
    int traits = where->spot ? MARK | (start_rank(where->spot->colour) < 2 ? GREEN_OR_RED : 0) : 0;
    if (is_opening(where)) {
        return traits | OPENING | (where->spot || has_figure ? LABELLED_OPENING : 0);
    }
    return traits | (where->spot ? INNER_MARK : has_figure ? INNER_FIGURE : 0);
}

/* Counts the places that have any of these traits, and gives the first two. */
static int count_places(const place_list *places, int traits, int found[2]) {
    int count = 0;
    for (int i = 0; i < places->count; i++) {
        if (traits_of(&places->items[i]) & traits && count++ < 2) {
            found[count - 1] = i;
        }
    }
    return count;
}

int count_openings(const place_list *places) {
    int pair[2];
    return count_places(places, OPENING, pair);
}

/* The ends are the first of these sets that has exactly two places. */
static bool find_pair(const place_list *places, int pair[2]) {
    static const int SETS[] = {MARK,
                               OPENING | INNER_MARK,
                               GREEN_OR_RED,
                               OPENING,
                               INNER_FIGURE,
                               LABELLED_OPENING,
                               OPENING | INNER_MARK | INNER_FIGURE};
    /* With a way in, a way out and one mark between them, any two may be meant, unless the mark is dim. */
    if (count_places(places, OPENING, pair) == 2 && count_places(places, INNER_MARK, pair) == 1) {
        return places->items[pair[0]].spot->strength < PLAIN_STRENGTH ? count_places(places, OPENING, pair)
                                                                      : count_places(places, GREEN_OR_RED, pair) == 2;
    }
    for (size_t i = 0; i < COUNT_OF(SETS); i++) {
        if (count_places(places, SETS[i], pair) == 2) {
            return true;
        }
    }
    return false;
}

/* The greatest squared distance from a wall in `area`, and the box round the cells that have nearly that. */
static uint32_t roomiest_in(const distance_map *room, box area, box *where) {
    uint32_t most = 0;
    *where = NO_BOX;
    for (int pass = 0; pass < 2; pass++) {
        for (int32_t y = area.top; y < area.bottom; y++) {
            for (bmpway_point cell = {area.left, y}; cell.x < area.right; cell.x++) {
                uint32_t own = squared_distance_at(room, cell);
                most = MAX(most, own);
                *where = pass && own >= most - most / 8 ? box_union(*where, cell_box(cell)) : *where;
            }
        }
    }
    return most;
}

/* The share of the directions in which a wall is nearer than `reach`. */
static double walled_share(const plane *floor, bmpway_point middle, double reach) {
    int count = 0, walled = 0;
    for (int y = -3; y <= 3; y++) {
        for (int x = -3; x <= 3; x += abs(y) == 3 ? 1 : 6, count++) {
            double scale = reach / sqrt(x * x + y * y);
            bmpway_point far = {middle.x + (int32_t)round(x * scale), middle.y + (int32_t)round(y * scale)};
            walled += !plane_in_sight(floor, false, middle, far);
        }
    }
    return (double)walled / count;
}

/* A chamber is one spot near the middle that is wider than a crossing. If not by much, it must be walled in, and the
 * roomiest place of all. */
static bool add_chamber(const sheet *page, const outline *shape, const maze_floor *floor, place_list *places) {
    distance_map room = {0};
    if (!distance_map_make(&room, &floor->cells, true)) {
        block_release(&room.memory);
        return false;
    }
    box zone = box_grown(cell_box(box_middle(shape->bounds)), (int32_t)(CHAMBER_ZONE * box_extent(shape->bounds)));
    box anywhere, chamber;
    double greatest = sqrt(roomiest_in(&room, shape->bounds, &anywhere));
    double radius = sqrt(roomiest_in(&room, box_overlap(zone, shape->bounds), &chamber));
    double across = (2 * radius - 1) / page->layout.width;
    bool is_alone = radius == greatest && box_extent(anywhere) <= 4 * radius;
    if (plane_get(&floor->cells, box_middle(chamber)) && box_extent(chamber) <= 4 * radius &&
        (across >= PLAIN_CHAMBER || (across >= LEAST_CHAMBER && is_alone &&
                                     walled_share(&floor->cells, box_middle(chamber), 1.6 * radius) >= LEAST_WALLED))) {
        places->items[places->count++] = (place){.cell = box_middle(chamber)};
    }
    block_release(&room.memory);
    return true;
}

bool choose_ends(const sheet *page, const outline *shape, const maze_floor *floor, place_list *places) {
    int pair[2], count = places->count;
    bool has_pair = find_pair(places, pair);
    if (!has_pair && count_places(places, OPENING, pair) == 1 && !page->is_large && count < MOST_PLACES) {
        if (!add_chamber(page, shape, floor, places)) {
            return false;
        }
        places->start = pair[0];
        places->goal = places->count > count ? count : NO_PLACE;
    }
    if (has_pair) {
        places->start = pair[0];
        places->goal = pair[1];
    }
    return true;
}
