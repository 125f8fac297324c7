/* Solving one reading on its sheet, and measuring what comes of it. */
#ifndef BMPWAY_PICTURE_TRIAL_H
#define BMPWAY_PICTURE_TRIAL_H

#include "picture/reading.h"

/* `result` comes with its layout, its walls and the evidence of their outline, and gets the rest. `pieces` are the
 * sheet's. False if there is no memory. */
bool try_floor(const sheet *page, const piece_list *pieces, const outline *shape, const maze_floor *floor,
               const maze_clues *clues, reading *result);

#endif
