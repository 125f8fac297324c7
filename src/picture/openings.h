/* The ways into an envelope: where its rim is not wall, and there is much more than a pocket behind. */
#ifndef BMPWAY_PICTURE_OPENINGS_H
#define BMPWAY_PICTURE_OPENINGS_H

#include "picture/walls.h"

/* With more than this, the walls are no outer wall. */
enum { MOST_OPENINGS = 16 };

/* Start it zeroed. */
typedef struct {
    plane inside, outside; /* the free cells within the walls, and all that lies beyond them */
    cell_list openings[MOST_OPENINGS + 1];
    size_t opening_count;
    int64_t pocket_area;
} outline;

/* `side` is that of a square that is too large for the openings. False if there is no memory. */
bool find_outline(const wall_set *walls, int32_t side, outline *shape);

void outline_release(outline *shape);

#endif
