/* The coloured places of a picture: those that the options name, and the marks that show its start and goal. */
#ifndef BMPWAY_PICTURE_MARKS_H
#define BMPWAY_PICTURE_MARKS_H

#include "picture/shades.h"
#include "picture/spots.h"

/* As stored, like the shades. Start it zeroed. */
typedef struct {
    spot_list spots[HUE_COUNT];
    plane pixels[HUE_COUNT]; /* of the spots, where they are marks */
    hue start, goal;         /* HUE_NONE unless two hues have spots, which only then are marks */
    plane free;              /* the marks and the named colours; never made if there are none */
} picture_marks;

/* Completes the picture's named colours, and looks for marks if `seeks_marks`. False if there is no memory. */
bool find_marks(shades *picture, const bmpway_load_options *options, bool seeks_marks, picture_marks *marks);

/* Forgets the spots that lie in the midst of `ink`, as the colours of things round a photographed page do, and pairs
 * the rest anew. */
void drop_buried_spots(picture_marks *marks, const plane *ink);

void marks_release(picture_marks *marks);

#endif
