#include "grid/nearest.h"

#include <math.h>

static uint64_t squared_gap(int32_t a, int32_t b) {
    int64_t gap = (int64_t)a - b;
    return (uint64_t)(gap * gap);
}

static int32_t clamp(int64_t value, int32_t least, int32_t most) {
    return (int32_t)MAX(least, MIN(value, most));
}

static bool wins_tie(const nearest_search *search, bmpway_point cell) {
    double rank = search->rank ? search->rank(search->user, cell) : 0;
    double best_rank = search->rank ? search->rank(search->user, search->nearest) : 0;
    return rank != best_rank ? rank < best_rank : reads_before(cell, search->nearest);
}

static void consider(nearest_search *search, bmpway_point point, bmpway_point cell) {
    uint64_t squared = squared_gap(cell.x, point.x) + squared_gap(cell.y, point.y);
    if (!search->found || squared < search->squared_distance ||
        (squared == search->squared_distance && wins_tie(search, cell))) {
        search->found = true;
        search->nearest = cell;
        search->squared_distance = squared;
    }
}

/* Considers the nearest cell on either side in row y. False if this row is too far, and so all beyond it. */
static bool look_along(nearest_search *search, bmpway_point point, int32_t y) {
    int32_t begin = search->within.left;
    int32_t end = search->within.right;
    int32_t middle = clamp(point.x, begin, end - 1);
    if (search->found) {
        uint64_t down = squared_gap(y, point.y);
        if (down + squared_gap(middle, point.x) > search->squared_distance) {
            return false;
        }
        int64_t reach = (int64_t)sqrt((double)(search->squared_distance - down)) + 1;
        begin = clamp(point.x - reach, begin, middle);
        end = clamp(point.x + reach + 1, middle + 1, end);
    }
    const uint64_t *row = plane_row(search->bits, y);
    int32_t east = row_find(row, middle, end, true);
    int32_t west = row_find_last(row, begin, middle, true);
    if (east < end) {
        consider(search, point, (bmpway_point){east, y});
    }
    if (west >= begin) {
        consider(search, point, (bmpway_point){west, y});
    }
    return true;
}

void nearest_look_round(nearest_search *search, bmpway_point point) {
    int32_t top = search->within.top;
    int32_t bottom = search->within.bottom - 1;
    int32_t middle = clamp(point.y, top, bottom);
    bool upward = true;
    bool downward = true;
    for (int32_t away = 0; upward || downward; away++) {
        upward = upward && middle - away >= top && look_along(search, point, middle - away);
        downward = downward && middle + away < bottom && look_along(search, point, middle + away + 1);
    }
}

bool plane_nearest(const plane *bits, bmpway_point point, bmpway_point *nearest) {
    nearest_search search = {.bits = bits, .within = plane_box(bits)};
    nearest_look_round(&search, point);
    *nearest = search.nearest;
    return search.found;
}
