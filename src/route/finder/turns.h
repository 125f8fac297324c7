/* Which way a shortest route can leave a corner, given the way that it came.
 *
 * A shortest route is taut: it turns only round a barrier, or the turn could be cut short. With 4 or 8 moves it may
 * also turn freely between two neighbouring moves, as their order makes no difference to its length. Most pairs of a
 * corner's links fail this test, which spares a search most of its work and a contraction most of its shortcuts. */
#ifndef BMPWAY_ROUTE_FINDER_TURNS_H
#define BMPWAY_ROUTE_FINDER_TURNS_H

#include "route/finder/corners.h"

/* A direction, clockwise from east, that wraps round. It rises with the angle, and is exact at multiples of 45°. */
typedef uint16_t heading;

enum { SECTOR = 1 << 11, EIGHTH_TURN = 1 << 13, QUARTER_TURN = 1 << 14, HALF_TURN = 1 << 15 };

/* The headings from `first` to `first + spread`. */
typedef struct {
    heading first, spread;
} heading_range;

#define EVERY_HEADING ((heading_range){0, UINT16_MAX})

/* The two places must differ. */
static inline heading heading_between(place from, place to) {
    int32_t dx = to.x - from.x;
    int32_t dy = to.y - from.y;
    int32_t slant = (int32_t)((float)abs(dy) / (float)(abs(dx) + abs(dy)) * QUARTER_TURN);
    int32_t southern = dx < 0 ? HALF_TURN - slant : slant;
    return (heading)(dy < 0 ? -southern : southern);
}

static inline heading reversed(heading ahead) {
    return (heading)(ahead ^ HALF_TURN);
}

static inline bool range_holds(heading_range range, heading ahead) {
    return (heading)(ahead - range.first) <= range.spread;
}

/* A bit for each 32nd of a turn that the range touches. */
static inline uint32_t sectors_of(heading_range range) {
    uint64_t sectors = (UINT64_C(2) << (range.first + range.spread) / SECTOR) - (UINT64_C(1) << range.first / SECTOR);
    return (uint32_t)(sectors | sectors >> 32);
}

/* The range reaches to the next axis on a side that has a barrier, and otherwise to the next move. At any angle it
 * reaches one unit there, for a turn so slight that rounding could hide what it costs. */
static inline heading_range taut_exits(const corner_map *map, unsigned barriers, heading arrival) {
    uint32_t free_turn = map->moves == 8 ? EIGHTH_TURN : map->moves == 4 ? QUARTER_TURN : 1;
    uint32_t after = arrival;
    uint32_t before = after - 1;
    uint32_t right = barriers >> (after / QUARTER_TURN + 1) % 4 & 1 ? QUARTER_TURN : free_turn;
    uint32_t left = barriers >> (before / QUARTER_TURN + 3) % 4 & 1 ? QUARTER_TURN : free_turn;
    uint32_t first = before & ~(left - 1);
    uint32_t last = (after | (right - 1)) + 1;
    return (heading_range){(heading)first, (heading)(last - first)};
}

#endif
