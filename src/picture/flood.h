/* Taking a connected area out of a plane, a run at a time. */
#ifndef BMPWAY_PICTURE_FLOOD_H
#define BMPWAY_PICTURE_FLOOD_H

#include "base/runs.h"

/* What has been taken. Start it zeroed, and free `spans.items`. */
typedef struct {
    span_list spans;
    int64_t area;
} flood;

#define WHOLE_AREA INT64_MAX

/* Clears the set cells of `open` that a set cell in `seed` leads to by steps up, down, left and right, nearest first,
 * and adds them to `taken`. It stops early once that has an area of `limit`. False if there is no memory. */
bool flood_take(plane *open, box seed, int64_t limit, flood *taken);

/* Sets what was taken in `bits`, and empties `taken`. */
void flood_give(flood *taken, plane *bits);

#endif
