/* Spots: the patches of one hue that could be marks, as opposed to walls, lettering or scenery. */
#ifndef BMPWAY_PICTURE_SPOTS_H
#define BMPWAY_PICTURE_SPOTS_H

#include "base/runs.h"

/* With more than this, a hue is scenery. */
enum { MOST_SPOTS = 4 };

typedef struct {
    box bounds[MOST_SPOTS];
    size_t count;
} spot_list;

/* Keeps in `pixels` only the patches that are small and compact and stand apart from the rest, and lists them. False
 * if there is no memory. */
bool keep_spots(plane *pixels, spot_list *spots);

#endif
