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

#include "route/finder/corners.h"

/* 64 cells of a row or a column. Barriers and corners are stops, and so are the cells just off the map. */
typedef struct {
    uint64_t stops;
    int32_t before, after; /* the nearest stops in other words, counted from this one's first cell */
} stop_word;

/* The first word of every line, then the second, and so on, since a scan moves from line to line. */
typedef struct {
    stop_word *words;
    size_t count; /* of lines */
} stop_lines;

/* Each pair has the corners that rising routes pass, and then those that falling routes pass. Start it zeroed. */
typedef struct {
    stop_lines rows[2], columns[2];
    block memory;
} stop_map;

/* These give false if there is no memory. */
bool stops_find(stop_map *stops, const plane *open);
void stops_release(stop_map *stops);

/* Adds to `view` the corners that a free cell sees: at least those within `reach` steps. */
bool subgoals_seen(const corner_map *map, const stop_map *stops, place eye, int32_t reach, corner_view *view);

/* Adds the corners that a corner sees and is seen by. */
bool subgoals_facing(const corner_map *map, const stop_map *stops, place eye, corner_view *view);

#endif
