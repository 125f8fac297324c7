/* Closing the margin round a drawn maze, so that no route goes round it. */
#ifndef BMPWAY_QUERY_OUTSIDE_H
#define BMPWAY_QUERY_OUTSIDE_H

#include "map/map.h"

/* Makes `closed` the cells of the map's outside that a search must treat as barrier. Each cell of `ends` that lies
 * in the margin keeps a way to its opening, with room for `rules`. `closed` stays unmade if nothing is to be closed. */
bmpway_status close_outside(const bmpway_map *map, const bmpway_region *ends, size_t end_count,
                            const bmpway_rules *rules, plane *closed, bmpway_error *error);

#endif
