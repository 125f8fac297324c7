/* Sight with 4 or 8 moves, as in subgoal graphs (Uras, Koenig and Hernandez, 2013).
 *
 * The shortest routes between two cells of an empty map cover a rectangle with 4 moves, and a parallelogram with 8.
 * A slanting one passes a corner whose barrier lies to its side, and a straight one passes any corner. A cell sees a
 * corner if their parallelogram passes it, and holds no barrier and no other corner that it passes.
 *
 * Between any two connected cells some shortest route is one leg, or else goes from a corner that the one sees to a
 * corner that the other sees, through corners that see each other. */
#ifndef BMPWAY_ROUTE_FINDER_SUBGOALS_H
#define BMPWAY_ROUTE_FINDER_SUBGOALS_H

#include "route/finder/spines.h"

/* Adds to `view` the corners that a free cell sees: at least those within the horizon. These give false if there is
 * no memory. */
bool subgoals_seen(const corner_map *map, const spine_map *spines, place eye, horizon limit, corner_view *view);

/* Adds the corners that a corner sees and is seen by. */
bool subgoals_facing(const corner_map *map, const spine_map *spines, place eye, corner_view *view);

#endif
