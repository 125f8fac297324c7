/* Which two places a person would take for the ends. */
#include "base/distance.h"
#include "base/sight.h"
#include "picture/places.h"

/* In passages across; a crossing has the root of 2. */
#define LEAST_CHAMBER 1.55
#define PLAIN_CHAMBER 2.3

/* How far from the middle each may lie, as a share of the maze's extent. */
#define SMALL_CHAMBER_ZONE 0.025
#define PLAIN_CHAMBER_ZONE 0.08

#define LEAST_WALLED 0.78 /* of the way round a small chamber */

/* What a place can be. */
enum {
    OPENING = 1,
    MARK = 2,
    INNER_MARK = 4,
    INNER_FIGURE = 8,
    LABELLED_OPENING = 16,
    GREEN_OR_RED = 32,
    CHAMBER = 64
};

static int traits_of(const place *where) {
    bool has_figure = !box_is_empty(where->figure);
    int traits = where->spot ? MARK | (start_rank(where->spot->colour) < 2 ? GREEN_OR_RED : 0) : 0;
    if (is_opening(where)) {
        return traits | OPENING | (where->spot || has_figure ? LABELLED_OPENING : 0);
    }
    return traits | (where->spot ? INNER_MARK : where->is_chamber ? CHAMBER : INNER_FIGURE);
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
                               OPENING | CHAMBER,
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

/* A free disc, in a sheet's cells. */
typedef struct {
    bmpway_point middle;
    double radius; /* 0 if there is none */
} disc;

/* The largest disc whose middle is within `zone` of the floor's; none if a hall leaves it room to slide along. */
static disc disc_near_middle(const distance_map *room, box bounds, double zone) {
    box area = box_overlap(box_grown(cell_box(box_middle(bounds)), (int32_t)ceil(zone * box_extent(bounds))), bounds);
    box roomiest = NO_BOX;
    uint32_t most = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int32_t y = area.top; y < area.bottom; y++) {
            for (bmpway_point cell = {area.left, y}; cell.x < area.right; cell.x++) {
                uint32_t own = squared_distance_at(room, cell);
                most = MAX(most, own);
                roomiest = pass && own >= most - most / 8 ? box_union(roomiest, cell_box(cell)) : roomiest;
            }
        }
    }
    bmpway_point middle = box_middle(roomiest);
    bool is_one_spot = most && box_extent(roomiest) <= 4 * sqrt(most) && squared_distance_at(room, middle) > 0;
    return (disc){middle, is_one_spot ? sqrt(most) : 0};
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

/* A chamber is one spot near the middle that is wider than a crossing. If not by much, it must be at the very middle,
 * and walled in but for a door. */
static bool find_chamber(const sheet *page, const maze_floor *floor, disc *chamber) {
    distance_map room = {0};
    bool is_done = distance_map_make(&room, &floor->cells, true);
    if (is_done) {
        box bounds = plane_bounds(&floor->cells);
        disc plain = disc_near_middle(&room, bounds, PLAIN_CHAMBER_ZONE);
        disc small = disc_near_middle(&room, bounds, SMALL_CHAMBER_ZONE);
        if (2 * plain.radius - 1 >= PLAIN_CHAMBER * page->layout.width) {
            *chamber = plain;
        } else if (2 * small.radius - 1 >= LEAST_CHAMBER * page->layout.width &&
                   walled_share(&floor->cells, small.middle, 1.3 * small.radius) >= LEAST_WALLED) {
            *chamber = small;
        }
    }
    block_release(&room.memory);
    return is_done;
}

/* The figures in the chamber are its label, and become part of it. */
static void add_chamber(place_list *places, disc chamber) {
    place added = {.cell = chamber.middle, .is_chamber = true};
    int kept = 0;
    for (int i = 0; i < places->count; i++) {
        const place *where = &places->items[i];
        if (traits_of(where) == INNER_FIGURE &&
            vertex_distance(centre_of(chamber.middle), centre_of(where->cell)) <= chamber.radius) {
            added.figure = join_boxes(added.figure, where->figure);
        } else {
            places->items[kept++] = *where;
        }
    }
    places->items[kept] = added;
    places->count = kept + 1;
}

bool choose_ends(const sheet *page, const maze_floor *floor, place_list *places) {
    int pair[2];
    bool has_one_opening = count_openings(places) == 1;
    disc chamber = {0};
    if (has_one_opening && !count_places(places, INNER_MARK, pair) && !page->is_large && places->count < MOST_PLACES &&
        !find_chamber(page, floor, &chamber)) {
        return false;
    }
    if (chamber.radius > 0) {
        add_chamber(places, chamber);
    }
    bool has_pair = find_pair(places, pair);
    if (!has_pair && has_one_opening) {
        count_places(places, OPENING, pair);
        places->start = pair[0];
    }
    if (has_pair) {
        places->start = pair[0];
        places->goal = pair[1];
    }
    return true;
}
