/* From the chosen reading back to the picture's own pixels. False means no memory. */
#ifndef BMPWAY_PICTURE_FINISH_H
#define BMPWAY_PICTURE_FINISH_H

#include "picture/reading.h"

/* Takes the reading's marks off `ink`, and the figures that are its ends or lie under a given point. Unless the picture
 * is exact, it then closes the cracks that the reading closed. Makes `outside` the free pixels round the maze. */
bool apply_reading(const reading *chosen, const maze_clues *clues, plane *ink, plane *outside);

#endif
