/* A mouth is a connected stretch of the envelope's rim that is not wall. A short flood from each tells a pocket, such
 * as a dent in the outer wall, which joins the outside, from an opening. So the work follows the rim, not the area. */
#include "picture/openings.h"

#include "picture/envelope.h"
#include "picture/flood.h"

#include <stdlib.h>

enum {
    POCKET_SQUARES = 12, /* a pocket has less area than this many of the squares */
    POCKET_SHARE = 10    /* and than this fraction of the walls' bounds */
};

/* Makes `rim` the cells of `inside` that have a side on no cell of `envelope`. */
static bool find_rim(const plane *envelope, const plane *inside, plane *rim) {
    if (!plane_make(rim, envelope->width, envelope->height)) {
        return false;
    }
    for (int32_t y = 0; y < rim->height; y++) {
        for (size_t i = 0; i < rim->stride; i++) {
            uint64_t within = plane_word_west(envelope, i, y) & plane_word_east(envelope, i, y) &
                              plane_word(envelope, i, y - 1) & plane_word(envelope, i, y + 1);
            plane_row(rim, y)[i] = plane_row(inside, y)[i] & ~within;
        }
    }
    return true;
}

/* Whether no wall stands on the straight line between two cells, however thin and slanting. */
static bool is_in_sight(const plane *walls, bmpway_point from, bmpway_point to) {
    int64_t across = abs(to.x - from.x), down = abs(to.y - from.y);
    for (int64_t x = 0, y = 0; x < across || y < down;) {
        if ((2 * x + 1) * down < (2 * y + 1) * across) {
            x++;
            from.x += to.x > from.x ? 1 : -1;
        } else {
            y++;
            from.y += to.y > from.y ? 1 : -1;
        }
        if (plane_get(walls, from)) {
            return false;
        }
    }
    return true;
}

/* A corner of the square may poke into a slanting opening as far as an inner wall, and so part its mouth. */
static cell_list *opening_for(const wall_set *walls, int32_t side, bmpway_point cell, outline *shape) {
    for (size_t i = 0; i < shape->opening_count; i++) {
        bmpway_point other = middle_of(cell_list_region(&shape->openings[i]));
        if (box_extent(box_union(cell_box(cell), cell_box(other))) <= side / 2 &&
            is_in_sight(&walls->cells, cell, other)) {
            return &shape->openings[i];
        }
    }
    return &shape->openings[shape->opening_count++];
}

typedef struct {
    const wall_set *walls;
    int32_t side;
    outline *shape;
    cell_list mouth;
    flood behind;
} mouth_search;

static bool judge_mouth(mouth_search *search) {
    outline *shape = search->shape;
    int64_t limit =
        MIN((int64_t)POCKET_SQUARES * search->side * search->side, box_area(search->walls->bounds) / POCKET_SHARE + 1);
    for (size_t i = 0; i < search->mouth.count; i++) {
        if (!flood_take(&shape->inside, cell_box(search->mouth.items[i]), limit, &search->behind)) {
            return false;
        }
    }
    bool is_pocket = search->behind.area < limit;
    shape->pocket_area += is_pocket ? search->behind.area : 0;
    flood_give(&search->behind, is_pocket ? &shape->outside : &shape->inside);
    if (is_pocket) {
        return true;
    }
    cell_list *opening = opening_for(search->walls, search->side, middle_of(cell_list_region(&search->mouth)), shape);
    for (size_t i = 0; i < search->mouth.count; i++) {
        if (!LIST_PUSH(opening, search->mouth.items[i])) {
            return false;
        }
    }
    return true;
}

/* Moves the cells of `rim` that touch `first`, and so on from them, into `mouth`. */
static bool take_mouth(plane *rim, bmpway_point first, cell_list *mouth) {
    mouth->count = 0;
    plane_put(rim, first, false);
    bool is_done = LIST_PUSH(mouth, first);
    for (size_t i = 0; is_done && i < mouth->count; i++) {
        for (bmpway_direction side = BMPWAY_EAST; is_done && side < BMPWAY_NOWHERE; side++) {
            bmpway_point next = bmpway_neighbour(mouth->items[i], side);
            if (plane_get(rim, next)) {
                plane_put(rim, next, false);
                is_done = LIST_PUSH(mouth, next);
            }
        }
    }
    return is_done;
}

static bool judge_mouths(const wall_set *walls, int32_t side, plane *rim, outline *shape) {
    mouth_search search = {.walls = walls, .side = side, .shape = shape};
    bool is_done = true;
    for (int32_t y = walls->bounds.top; y < walls->bounds.bottom; y++) {
        span run = {y, 0, 0};
        while (is_done && shape->opening_count <= MOST_OPENINGS && next_span(rim, &run, rim->width)) {
            is_done = take_mouth(rim, (bmpway_point){run.begin, y}, &search.mouth) && judge_mouth(&search);
        }
    }
    free(search.mouth.items);
    free(search.behind.spans.items);
    return is_done;
}

bool find_outline(const wall_set *walls, int32_t side, outline *shape) {
    plane *envelope = &shape->outside, rim = {0};
    if (!find_envelope(walls, side, envelope) || !plane_copy(&shape->inside, envelope)) {
        return false;
    }
    plane_remove(&shape->inside, &walls->cells);
    if (!find_rim(envelope, &shape->inside, &rim)) {
        return false;
    }
    plane_invert(envelope);
    bool is_done = judge_mouths(walls, side, &rim, shape);
    plane_release(&rim);
    return is_done;
}

void outline_release(outline *shape) {
    plane_release(&shape->inside);
    plane_release(&shape->outside);
    for (size_t i = 0; i < COUNT_OF(shape->openings); i++) {
        free(shape->openings[i].items);
    }
    *shape = (outline){0};
}
