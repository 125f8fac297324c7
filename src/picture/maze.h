/* Whether a picture is a drawn maze, and if so its openings and its outside. */
#ifndef BMPWAY_PICTURE_MAZE_H
#define BMPWAY_PICTURE_MAZE_H

#include "map/map.h"

typedef struct {
    bool is_drawn;   /* an outer wall round passages, with two or more openings as wide as they are */
    bool has_cracks; /* some of the openings are much narrower than the passages */
    int32_t width;   /* cells across a passage */
    int32_t pitch;   /* cells from one passage to the next */
} maze_verdict;

/* Fills in the map's `openings`, also those of what is no drawn maze, and its `outside` as `choice` asks. False if
 * there is no memory. */
bool find_maze(const plane *barrier, bmpway_outside choice, bmpway_map *map, maze_verdict *verdict);

#endif
