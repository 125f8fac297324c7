/* The automatic threshold for a picture of many tones. */
#ifndef BMPWAY_PICTURE_STROKES_H
#define BMPWAY_PICTURE_STROKES_H

#include "picture/shades.h"

/* Makes `ink` the pixels that are nearer to the ink's brightness than to that of the paper round them, or that lie on
 * a thin dark line. It changes `grey`. False if there is no memory. */
bool find_strokes(raster *grey, bool invert, plane *ink, notes *said);

#endif
