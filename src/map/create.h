/* The start of every map: an empty one, and the options held against its kind. */
#ifndef BMPWAY_MAP_CREATE_H
#define BMPWAY_MAP_CREATE_H

#include "map/map.h"

/* Fills in `map` from `origin`. The options are in range. */
typedef bmpway_status map_filler(const void *origin, const bmpway_load_options *options, bmpway_map *map,
                                 bmpway_error *error);

/* Makes a map that messages call `name`. NULL options are the defaults. */
bmpway_status map_create(const char *name, const bmpway_load_options *options, map_filler *fill, const void *origin,
                         bmpway_map **map, bmpway_error *error);

/* A grid whose free cells are the set ones. */
bmpway_status grid_of_plane(const plane *free_cells, bmpway_grid **grid, bmpway_error *error);

/* Refuses options that have no meaning on this kind of map. */
bmpway_status map_set_kind(bmpway_map *map, bmpway_map_kind kind, const bmpway_load_options *options,
                           bmpway_error *error);

/* Refuses a resolution that is out of range. 0 stands for no scale. */
bmpway_status check_resolution(double resolution, bmpway_error *error);

#endif
