/* Sight at any angle. A place sees a corner if the line to it is free, touches no other corner on the way, and could
 * go on past it: a tangent. A line that touches a corner is two lines that meet there, so shortest routes need no
 * others. */
#ifndef BMPWAY_ROUTE_FINDER_TANGENTS_H
#define BMPWAY_ROUTE_FINDER_TANGENTS_H

#include "route/finder/turns.h"

/* The rays from an eye whose slopes lie strictly between two, and that are free as far as a row. */
typedef struct {
    double left, right; /* dx over |dy| */
    int32_t row;        /* the next that they cross */
} beam;

/* Scratch memory. Start it zeroed, and end it with free(items). */
typedef struct {
    beam *items;
    size_t count, capacity;
} beam_list;

/* Adds to `view` the corners that a free cell's centre sees: at least those within the horizon. These give false if
 * there is no memory. */
bool tangents_seen(const corner_map *map, place eye, horizon limit, beam_list *beams, corner_view *view);

/* Adds the corners that a corner sees and is seen by: at least those within the horizon and `exits`, which
 * is EVERY_HEADING or spans less than half a turn. */
bool tangents_facing(const corner_map *map, place eye, heading_range exits, horizon limit, beam_list *beams,
                     corner_view *view);

#endif
