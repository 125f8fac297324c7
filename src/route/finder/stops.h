/* Stops: the barriers and corners along each row and column, laid out so that the next one is found at once. They
 * serve looks with 4 or 8 moves. One set has the corners that rising routes pass, and one those for falling routes. */
#ifndef BMPWAY_ROUTE_FINDER_STOPS_H
#define BMPWAY_ROUTE_FINDER_STOPS_H

#include "base/inline.h"
#include "route/finder/corners.h"

/* 64 cells of a row or a column. The cells just off the map are stops too. */
typedef struct {
    uint64_t stops;
    int32_t before, after; /* the nearest stops in other words, counted from this one's first cell */
} stop_word;

/* The first word of every line, then the second, and so on, since a look moves from line to line. */
typedef struct {
    stop_word *words;
    size_t count; /* of lines */
} stop_lines;

/* Start it zeroed. */
typedef struct {
    stop_lines rows[2], columns[2]; /* rising, and falling */
    block memory;
} stop_map;

/* False if there is no memory. */
bool stops_find(stop_map *stops, const plane *open);
void stops_release(stop_map *stops);

static inline stop_word *stop_word_at(const stop_lines *lines, size_t line, size_t i) {
    return &lines->words[i * lines->count + line];
}

static inline bool is_stop(const stop_map *stops, bool is_falling, place cell) {
    return stop_word_at(&stops->rows[is_falling], (size_t)cell.y, (size_t)cell.x / 64)->stops >> (cell.x & 63) & 1;
}

/* The steps from `at` along a line, toward `sign`, to the next stop. It takes no branch. */
INLINE int32_t steps_to_stop(const stop_lines *lines, int32_t line, int32_t at, int32_t sign) {
    const stop_word *word = stop_word_at(lines, (uint32_t)line, (uint32_t)at / 64);
    uint64_t ahead = sign > 0 ? word->stops >> (at & 63) >> 1 : word->stops << (~at & 63) << 1;
    int32_t within = 1 + (sign > 0 ? __builtin_ctzll(ahead | UINT64_C(1) << 63) : __builtin_clzll(ahead | 1));
    int32_t beyond = sign * ((sign > 0 ? word->after : word->before) - (at & 63));
    return beyond + ((within - beyond) & -(int32_t)(ahead != 0));
}

#endif
