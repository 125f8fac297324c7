/* The outside of some walls, the floor within them, and where the two meet. False means no memory. */
#ifndef BMPWAY_PICTURE_OUTLINE_H
#define BMPWAY_PICTURE_OUTLINE_H

#include "base/pieces.h"

/* Makes `swept` what an octagon of this radius can cover, coming from the plane's edge, which must be clear for more
 * than that far. */
bool sweep_outside(const plane *walls, int32_t radius, plane *swept);

/* Start it zeroed. */
typedef struct {
    plane swept;
    plane rim;    /* the cells next to those that were swept */
    plane inside; /* the free cells that were not swept */
    box bounds;   /* of all that was not swept */
    int64_t area; /* of that */
} outline;

bool outline_make(const plane *walls, int32_t radius, outline *shape);
void outline_release(outline *shape);

/* Start it zeroed. */
typedef struct {
    plane cells;
    plane outside;     /* what was swept, and the pockets: the rest of the inside where it touches that */
    piece_list mouths; /* where `cells` touches the outside */
} maze_floor;

/* The floor is the largest connected parts of the inside, up to `most_parts`, that have at least `least_area` cells. */
bool find_floor(const outline *shape, int64_t least_area, size_t most_parts, maze_floor *floor);

/* The same without looking far in: the floor is whatever leads more than `depth` cells from the outside. */
bool find_floor_quickly(const outline *shape, int32_t depth, maze_floor *floor);

void maze_floor_release(maze_floor *floor);

#endif
