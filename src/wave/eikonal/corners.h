/* The points of the grid where routes can bend sharply.
 *
 * One kind is where a barrier meets three open cells. The other is where four open cells meet whose costs differ
 * sharply. To pass those only through cells' centres costs a fraction of a cell, which matters less the longer the
 * route is. So only the ones nearest to the bases are kept. */
#ifndef BMPWAY_WAVE_EIKONAL_CORNERS_H
#define BMPWAY_WAVE_EIKONAL_CORNERS_H

#include "wave/eikonal/state.h"

/* One of the four cells round a corner, in reading order. So `i ^ 3` is the cell across from `i`. */
static inline bmpway_point cell_round(bmpway_point name, unsigned i) {
    return (bmpway_point){name.x + (int32_t)(i % 2), name.y + (int32_t)(i / 2)};
}

/* A bit for each of them that is not open. All four must be on the map. */
static inline unsigned barriers_round(const plane *open, bmpway_point name) {
    unsigned barriers = 0;
    UNROLLED for (unsigned i = 0; i < 4; i++) {
        bmpway_point cell = cell_round(name, i);
        barriers |= (unsigned)!row_bit(plane_row(open, cell.y), cell.x) << i;
    }
    return barriers;
}

static inline double held_by(const corner *at) {
    return at->distance > 0 ? at->distance : INFINITY;
}

static inline void improve_corner(corner *at, double distance, hop back, bmpway_point root) {
    if (distance < held_by(at)) {
        *at = (corner){distance, at->queued_at, back, root};
    }
}

/* Fills in the state's `corner_names`, and makes room for those corners. False if there is no memory. */
bool find_corners(eikonal_state *state, const bmpway_field *field);

#endif
