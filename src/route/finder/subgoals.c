/* Looking round a cell for corners.
 *
 * A look walks out along a spine (a diagonal, or with 4 moves a column) and scans a rib from each of its cells. A
 * rib that meets a stop shortens all later ribs, whose parallelograms would hold what it met. The loops over ribs and
 * stops have no inner branch, since none could be predicted. */
#include "route/finder/subgoals.h"

#include "base/inline.h"

INLINE const stop_word *word_holding(const stop_lines *lines, int32_t line, int32_t at) {
    return lines->words + (size_t)(at >> 6) * lines->count + line;
}

INLINE int32_t steps_along(const stop_lines *lines, int32_t line, int32_t at, int32_t sign) {
    const stop_word *word = word_holding(lines, line, at);
    uint64_t ahead = sign > 0 ? word->stops >> (at & 63) >> 1 : word->stops << (~at & 63) << 1;
    int32_t within = 1 + (sign > 0 ? __builtin_ctzll(ahead | UINT64_C(1) << 63) : __builtin_clzll(ahead | 1));
    int32_t beyond = sign > 0 ? word->after - at : at - word->before;
    return beyond + ((within - beyond) & -(int32_t)(ahead != 0));
}

/* The steps from a cell to the next stop in a straight direction. */
INLINE int32_t steps_to_stop(const stop_map *stops, bool is_falling, place cell, int32_t dx, int32_t dy) {
    return dx ? steps_along(&stops->rows[is_falling], cell.y, cell.x, dx)
              : steps_along(&stops->columns[is_falling], cell.x, cell.y, dy);
}

INLINE bool is_stop(const stop_map *stops, bool is_falling, place cell) {
    return word_holding(&stops->rows[is_falling], cell.y, cell.x)->stops >> (cell.x & 63) & 1;
}

INLINE place moved(place cell, int32_t dx, int32_t dy, int32_t steps) {
    return (place){cell.x + steps * dx, cell.y + steps * dy};
}

/* Notes from `met` on the stops that the ribs toward rib_x, rib_y meet, and gives the end of the notes. */
INLINE place *scan_ribs(const stop_map *stops, bool is_falling, place cell, int32_t dx, int32_t dy, int32_t length,
                        int32_t rib_x, int32_t rib_y, place *restrict met) {
    for (int32_t nearest = steps_to_stop(stops, is_falling, cell, rib_x, rib_y); nearest > 1 && length; length--) {
        cell = moved(cell, dx, dy, 1);
        int32_t steps = steps_to_stop(stops, is_falling, cell, rib_x, rib_y);
        *met = moved(cell, rib_x, rib_y, steps);
        met += steps < nearest;
        nearest = MIN(nearest, steps);
    }
    return met;
}

/* How many diagonal steps, at most `reach`, lead on without coming to a stop or cutting a corner. Notes a stop. */
INLINE int32_t walk_diagonal(const plane *open, const stop_map *stops, place cell, int32_t dx, int32_t dy,
                             int32_t reach, place **met) {
    int32_t room = MIN(dx > 0 ? open->width - 1 - cell.x : cell.x, dy > 0 ? open->height - 1 - cell.y : cell.y);
    int32_t length = 0;
    for (room = MIN(room, reach); length < room; length++) {
        place next = moved(cell, dx, dy, 1);
        if (!(row_bit(plane_row(open, cell.y), next.x) & row_bit(plane_row(open, next.y), cell.x))) {
            break;
        }
        if (is_stop(stops, dx == dy, next)) {
            *(*met)++ = next;
            break;
        }
        cell = next;
    }
    return length;
}

/* Notes the stops in the quadrant toward dx, dy. */
INLINE place *scan_quadrant(const corner_map *map, const stop_map *stops, place eye, int32_t dx, int32_t dy,
                            int32_t reach, place *met, corner_view *view) {
    int32_t length = 0;
    if (map->moves == 8) {
        length = walk_diagonal(map->open, stops, eye, dx, dy, reach, &met);
        met = scan_ribs(stops, dx == dy, eye, dx, dy, length, dx, 0, met);
        met = scan_ribs(stops, dx == dy, eye, dx, dy, length, 0, dy, met);
    } else {
        length = steps_to_stop(stops, dx == dy, eye, 0, dy) - 1;
        length = MIN(length, reach);
        met = scan_ribs(stops, dx == dy, eye, 0, dy, length, dx, 0, met);
    }
    view->effort += (size_t)length;
    view->is_clipped |= length == reach;
    return met;
}

INLINE place first_stop(const stop_map *stops, place eye, int32_t dx, int32_t dy) {
    int32_t rising = steps_to_stop(stops, false, eye, dx, dy);
    int32_t falling = steps_to_stop(stops, true, eye, dx, dy);
    return moved(eye, dx, dy, MIN(rising, falling));
}

static bool look_round(const corner_map *restrict map, const stop_map *restrict stops, place eye, bool rising,
                       bool falling, int32_t reach, corner_view *view) {
    /* Each stop that is noted takes a cell of a spine, and shortens a rib. */
    if (!LIST_RESERVE(view, view->count + 8 * (size_t)MIN(map->open->width, map->open->height) + 16)) {
        return false;
    }
    place *met = view->items + view->count;
    *met++ = first_stop(stops, eye, 1, 0);
    *met++ = first_stop(stops, eye, -1, 0);
    *met++ = first_stop(stops, eye, 0, 1);
    *met++ = first_stop(stops, eye, 0, -1);
    if (rising) {
        met = scan_quadrant(map, stops, eye, 1, -1, reach, met, view);
        met = scan_quadrant(map, stops, eye, -1, 1, reach, met, view);
    }
    if (falling) {
        met = scan_quadrant(map, stops, eye, 1, 1, reach, met, view);
        met = scan_quadrant(map, stops, eye, -1, -1, reach, met, view);
    }
    place *kept = view->items + view->count;
    for (const place *stop = kept; stop < met; stop++) {
        *kept = *stop;
        kept += plane_get(map->open, *stop);
    }
    view->count = (size_t)(kept - view->items);
    return true;
}

bool subgoals_seen(const corner_map *map, const stop_map *stops, place eye, int32_t reach, corner_view *view) {
    return look_round(map, stops, eye, true, true, reach, view);
}

bool subgoals_facing(const corner_map *map, const stop_map *stops, place eye, corner_view *view) {
    return look_round(map, stops, eye, is_stop(stops, false, eye), is_stop(stops, true, eye), WHOLE_MAP, view);
}
