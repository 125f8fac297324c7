/* The rules of movement: their defaults, and which of them have a meaning. */
#ifndef BMPWAY_GRID_RULES_H
#define BMPWAY_GRID_RULES_H

#include <bmpway/bmpway.h>

/* Refuses rules that have no meaning, or none on this grid. */
bmpway_status check_rules(const bmpway_grid *grid, const bmpway_rules *rules, bmpway_error *error);

/* The same rules, with the moves that BMPWAY_MOVES_AUTO stands for. */
bmpway_rules resolve_rules(const bmpway_rules *rules);

#endif
