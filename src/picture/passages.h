/* What the space between some walls is like, from a sample of rows and columns. */
#ifndef BMPWAY_PICTURE_PASSAGES_H
#define BMPWAY_PICTURE_PASSAGES_H

#include "base/runs.h"

typedef struct {
    int32_t width;    /* of a usual passage, in cells; 0 if no two walls face each other */
    int32_t pitch;    /* from one passage to the next */
    double crossings; /* how many passages a row or a column meets, if it meets any */
    double evenness;  /* the share of the passages met that are about that wide */
    bool is_rubble;   /* lone cells, or blocks that often touch only at their corners */
} passage_measures;

/* False if there is no memory. */
bool measure_passages(const plane *walls, box bounds, passage_measures *passages);

/* The share of the cells of `bounds` that are in the middle of a square of set cells, with about this side. */
double sampled_share(const plane *bits, box bounds, int32_t side);

#endif
