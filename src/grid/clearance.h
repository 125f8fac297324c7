/* The clearance rule: costs that rise toward the barriers. */
#ifndef BMPWAY_GRID_CLEARANCE_H
#define BMPWAY_GRID_CLEARANCE_H

#include "grid/grid.h"

/* Makes `costs`, which starts zeroed, the grid's own (or 1) times the factor that `rules` give each cell. Returns
 * BMPWAY_LIMIT if that takes them out of range. */
bmpway_status clearance_costs(cost_map *costs, const bmpway_grid *grid, const bmpway_rules *rules, bmpway_error *error);

#endif
