/* The cells that a radius, and then a true width, leave open. To every other rule the rest are barriers. */
#ifndef BMPWAY_GRID_FLOOR_H
#define BMPWAY_GRID_FLOOR_H

#include "base/distance.h"
#include "base/gaps.h"
#include "grid/grid.h"

/* What does not depend on the width is kept while the grid and the radius stay the same. Start it zeroed. */
typedef struct {
    const plane *body; /* the cells whose centre is more than the radius from every barrier's; NULL until known */
    uint64_t revision;
    double radius;

    gap_survey survey; /* of `body` */
    bool has_survey;

    plane round, wide;
    plane near_free, near_round; /* round an edit */
    distance_sweep sweep;
} open_floor;

/* The open cells of `grid`, always the same one, under resolved `rules`. They last until the next call, and may be the
 * grid's own plane. NULL if there is no memory. */
const plane *floor_find(open_floor *floor, const bmpway_grid *grid, const bmpway_rules *rules);

/* The cells within this many of an edit are all that it can open or close. */
static inline int32_t floor_margin(const open_floor *floor) {
    return (int32_t)MIN(floor->radius, BMPWAY_MAX_SIDE);
}

/* Brings `body` up to date with a grid whose edits reach no cell outside `areas`. */
bool floor_update(open_floor *floor, const bmpway_grid *grid, const edited_areas *areas);

/* The gaps of the last call's `body`, or NULL if there is no memory. */
const gap_survey *floor_survey(open_floor *floor);

void floor_release(open_floor *floor);

/* The width that closes gaps: 1, which closes none, but at any angle. */
static inline double true_width_of(const bmpway_rules *rules) {
    return rules->moves != BMPWAY_MOVES_ANY ? 1 : rules->true_width > 0 ? rules->true_width : rules->width;
}

static inline bool carries_square(const bmpway_rules *rules) {
    return rules->width > 1 && rules->moves != BMPWAY_MOVES_ANY;
}

#endif
