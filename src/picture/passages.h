/* How wide the floor between some walls is, from a sample of its cells. */
#ifndef BMPWAY_PICTURE_PASSAGES_H
#define BMPWAY_PICTURE_PASSAGES_H

#include "base/runs.h"

/* In cells. */
typedef struct {
    double width; /* of the usual passage */
    double wall;  /* the thickness of the walls beside it */
} passage_size;

/* The shortest of the four chords through a free cell, upright or diagonal, that end on a wall both ways. 0 if none is
 * within `limit`. */
double width_at(const plane *walls, bmpway_point cell, double limit);

enum { MOST_SIZES = 3 };

/* Gives the commonest size by length of passage and then, if they differ, that by area and a close second. Returns how
 * many there are. */
int measure_passages(const plane *walls, passage_size sizes[MOST_SIZES]);

/* Shares of a floor's cells. */
typedef struct {
    double near;  /* where the walls are from half to twice the usual width apart */
    double alike; /* where they are within a fifth of it */

} evenness;

/* `floor` lies in `bounds`. */
evenness measure_evenness(const plane *walls, const plane *floor, box bounds, double width);

/* Whether there are enough lone cells to matter. */
bool has_specks(const plane *walls);

/* Whether the walls are blocks that often touch only at their corners, as scattered obstacles do. */
bool is_rubble(const plane *walls);

#endif
