/* Files of one number for each cell, as a map's cells or as its costs. */
#ifndef BMPWAY_LOAD_NUMBERS_H
#define BMPWAY_LOAD_NUMBERS_H

#include "load/source.h"

/* Makes the map's grid, in which a finite value above 0 is free. */
bmpway_status load_array_map(const source *file, bmpway_map *map, bmpway_error *error);

#endif
