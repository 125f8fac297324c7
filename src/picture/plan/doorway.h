/* Gaps between walls, and the sign of a door in one. */
#ifndef BMPWAY_PICTURE_PLAN_DOORWAY_H
#define BMPWAY_PICTURE_PLAN_DOORWAY_H

#include "base/pieces.h"

typedef struct {
    bmpway_vertex jambs[2];
    double depth; /* of the wall */
} doorway;

/* A search for the arc of a door. */
typedef struct {
    const plane *ink;
    double thinnest;   /* N */
    bool is_wide_open; /* the arc must go nearly all the way; otherwise half will do, as for a door drawn ajar */
} swing_search;

/* Whether the arc of a single or a double door starts at either jamb. */
bool has_door_swing(swing_search search, doorway gap);

/* How a piece overlaps a plane. */
typedef struct {
    int64_t area;
    box bounds;
    bmpway_vertex ends[2]; /* the first and last pixel along the longer side of `bounds` */
} overlap;

/* An array with an item for each piece, to be freed. NULL if there is no memory. */
overlap *find_overlaps(const piece_list *pieces, const plane *bits);

#endif
