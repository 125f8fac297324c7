/* A picture's own start and goal: its marks, or else its two openings, or else a list of candidates. */
#ifndef BMPWAY_PICTURE_OWN_ENDS_H
#define BMPWAY_PICTURE_OWN_ENDS_H

#include "picture/marks.h"
#include "picture/maze.h"

/* Fills in the `start`, `goal` and `ends` of a map that has its grid and its openings. `marks` are in the map's cells
 * by now. False if there is no memory. */
bool choose_own_ends(const picture_marks *marks, const maze_verdict *maze, bmpway_map *map);

#endif
