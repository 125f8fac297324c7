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

/* The bits of a word that lie beyond `at`, toward `sign`. */
INLINE uint64_t bits_beyond(int32_t at, int32_t sign) {
    return sign > 0 ? ~UINT64_C(1) << (at & 63) : UINT64_MAX >> 1 >> (~at & 63);
}

/* The first stop among those bits or in a later word, counted from the word's first cell. */
INLINE int32_t stop_among(const stop_word *word, uint64_t bits, int32_t sign) {
    uint64_t ahead = word->stops & bits;
    int32_t beyond = sign > 0 ? word->after : word->before;
    int32_t within = sign > 0 ? __builtin_ctzll(ahead | UINT64_C(1) << 63) : 63 ^ __builtin_clzll(ahead | 1);
    return beyond + ((within - beyond) & -(int32_t)(ahead != 0));
}

INLINE int32_t steps_along(const stop_lines *lines, int32_t line, int32_t at, int32_t sign) {
    return sign * (stop_among(word_holding(lines, line, at), bits_beyond(at, sign), sign) - (at & 63));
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

/* How many cells from `at` on, toward `sign`, lie in its word. */
INLINE int32_t rest_of_word(int32_t at, int32_t sign) {
    return 1 + ((sign > 0 ? ~at : at) & 63);
}

/* Notes from `met` on the stops that the ribs toward rib_x, rib_y meet, and gives the end of the notes. */
INLINE place *scan_ribs(const stop_map *stops, bool is_falling, place cell, int32_t dx, int32_t dy, int32_t length,
                        int32_t rib_x, int32_t rib_y, place *restrict met) {
    const stop_lines *lines = rib_x ? &stops->rows[is_falling] : &stops->columns[is_falling];
    int32_t line = rib_x ? cell.y : cell.x;
    int32_t at = rib_x ? cell.x : cell.y;
    int32_t across = rib_x ? dy : dx;
    int32_t drift = rib_x ? dx : dy;
    int32_t sign = rib_x + rib_y;
    int32_t limit = at + sign * steps_along(lines, line, at, sign); /* where the last rib ended */
    while (length && limit != at + sign) {
        int32_t count = drift ? MIN(rest_of_word(at + drift, sign), length) : 1;
        int32_t origin = (at + drift) & ~63;
        const stop_word *word = word_holding(lines, line + across, at + drift);
        uint64_t bits = bits_beyond(at + drift, sign);
        for (int32_t last = line + count * across; line != last; word += across) {
            int32_t stop = origin + stop_among(word, bits, sign);
            line += across;
            limit += drift;
            *met = rib_x ? (place){stop, line} : (place){line, stop};
            met += sign > 0 ? stop < limit : stop > limit;
            limit = sign > 0 ? MIN(limit, stop) : MAX(limit, stop);
            bits = sign > 0 ? bits << 1 : bits >> 1;
        }
        at += count * drift;
        length -= count;
    }
    return met;
}

/* How many diagonal steps, at most `reach`, lead on without coming to a stop or cutting a corner. Notes a stop. */
INLINE int32_t walk_diagonal(const plane *open, const stop_map *stops, place eye, int32_t dx, int32_t dy, int32_t reach,
                             place **met) {
    int32_t room = MIN(dx > 0 ? open->width - 1 - eye.x : eye.x, dy > 0 ? open->height - 1 - eye.y : eye.y);
    room = MIN(room, reach);
    for (int32_t length = 0; length < room;) {
        place cell = moved(eye, dx, dy, length);
        place next = moved(cell, dx, dy, 1);
        if (!row_bit(plane_row(open, cell.y), next.x) || !row_bit(plane_row(open, next.y), cell.x)) {
            return length;
        }
        if (is_stop(stops, dx == dy, next)) {
            *(*met)++ = next;
            return length;
        }
        length++;
        /* Within this word, it hurries on while no stop is on the diagonal or beside it. */
        const stop_word *word = word_holding(&stops->rows[dx == dy], next.y, next.x);
        uint64_t bit = UINT64_C(1) << (next.x & 63);
        int32_t last = MIN(length + rest_of_word(next.x, dx) - 1, room);
        for (; length < last; length++, word += dy) {
            uint64_t onward = dx > 0 ? bit << 1 : bit >> 1;
            if ((word->stops & onward) | (word[dy].stops & (bit | onward))) {
                break;
            }
            bit = onward;
        }
    }
    return room;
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
    plane open = *map->open;
    for (const place *next = kept; next < met; next++) {
        place stop = *next;
        *kept = stop;
        kept += plane_get(&open, stop);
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
