/* How far cells are from the walls that a centred route keeps away from: barriers, closed doors, pinches and the map's
 * edge. A cell is interior if the walker can leave it by all four sides. */
#ifndef BMPWAY_ROUTE_CENTRE_WALLS_H
#define BMPWAY_ROUTE_CENTRE_WALLS_H

#include "wave/field.h"

/* It holds no memory of its own: all routes of a field share the field's. */
typedef struct {
    plane interior;
    const ruler *known;
} wall_map;

bool walls_find(wall_map *walls, const bmpway_field *field, const lattice *graph);

/* A cell's room: its distance from the nearest cell that is not interior, or `most` if that is less. */
double room_at(const wall_map *walls, bmpway_point cell, double most);

/* What centring makes a unit of length cost: the inverse square of the distance from a wall's face. That keeps to the
 * middle of a passage of any size, without a detour to the middle of a hall for two near ends. */
static inline double centring_weight(double room) {
    return 1 / ((room + 0.5) * (room + 0.5));
}

#endif
