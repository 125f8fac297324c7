/* What loading gives. A loader fills in a zeroed map, and bmpway_map_destroy frees whatever it got to.
 * A new member needs a line in pack.c. */
#ifndef BMPWAY_MAP_MAP_H
#define BMPWAY_MAP_MAP_H

#include "base/geometry.h"
#include "base/notes.h"
#include "base/plane.h"
#include "map/original.h"

#include <bmpway/answers.h>

/* No point is taken to lie farther from 0,0 than this many cells, so sums of coordinates fit in 32 bits. */
#define FARTHEST_COORDINATE 1e9

typedef struct {
    uint32_t colour;
    cell_list cells;
} colour_region;

struct bmpway_map {
    bmpway_map_kind kind;
    char *name;
    bmpway_grid *grid;
    plane water; /* of a Moving AI map: barriers of `grid` that are walked from water; never made if there is none */
    notes notes;

    cell_list start, goal;
    notes ends; /* of a picture: what its start and goal are or, with none, why not and which candidates there are */

    /* Pictures alone. */
    original picture;
    plane edited; /* the cells that were freed or closed since it was read; not made until there is one */
    bool is_drawn_maze;
    double passage_width; /* cells across a drawn maze's usual passage, or 0 */
    struct {
        bmpway_candidate *items;
        size_t count, capacity;
    } candidates;
    struct {
        colour_region *items;
        size_t count, capacity;
    } colours;
    struct {
        cell_list *items;
        size_t count, capacity;
    } openings;
    plane outside;       /* the free cells round the maze; never made where routes may use them */
    bool looks_inverted; /* light is more likely the barrier than dark, or the reverse under `invert` */

    bool is_plan;
    bool rows_first;   /* as in the load options */
    double resolution; /* metres a cell, or 0 */

    /* ROS maps alone. */
    char *image_path;
    bmpway_position origin; /* of the lower left corner */
    double yaw;             /* radians, counter-clockwise */
};

/* A cell as the map's user writes it. */
typedef struct {
    char text[32];
} cell_text;

cell_text text_of_cell(const bmpway_map *map, bmpway_point cell);

#endif
