/* Looking round a cell for corners.
 *
 * A look walks out along a spine (a diagonal, or with 4 moves a column), and each cell of the spine has a rib along its
 * row and, with 8 moves, one along its column. A rib that ends at a corner shortens all later ribs, whose
 * parallelograms would hold that corner. Two kinds of rib can be ignored: one that is no shorter than the last, and one
 * that ends at a barrier, since a later rib could pass that barrier only by meeting its corner. So a look measures only
 * the few ribs that the spine map marks. */
#include "route/finder/subgoals.h"

/* A reach that is never met. */
enum { WHOLE_MAP = BMPWAY_MAX_SIDE + 1 };

/* A look into the quadrant toward dx, dy. */
typedef struct {
    const spine_map *spines;
    int32_t dx, dy;
    int32_t nearest[2]; /* the shortest rib so far along a row, and along a column */
} quadrant_look;

INLINE int32_t rib_length(const quadrant_look *look, place cell, bool is_column) {
    const stop_map *stops = &look->spines->stops;
    return is_column ? steps_to_stop(&stops->columns[look->dx == look->dy], cell.x, cell.y, look->dy)
                     : steps_to_stop(&stops->rows[look->dx == look->dy], cell.y, cell.x, look->dx);
}

/* Notes the rib's corner at `seen` if the rib is the shortest so far, and gives the end of the notes. */
INLINE place *follow_rib(quadrant_look *look, place cell, bool is_column, place *seen) {
    int32_t length = rib_length(look, cell, is_column);
    *seen = is_column ? (place){cell.x, cell.y + length * look->dy} : (place){cell.x + length * look->dx, cell.y};
    seen += length < look->nearest[is_column];
    look->nearest[is_column] = MIN(look->nearest[is_column], length);
    return seen;
}

INLINE const spine_word *word_holding(const quadrant_look *look, place cell) {
    return spine_word_at(look->spines, look->dx, look->dy, (size_t)cell.x / 64, cell.y);
}

INLINE quadrant_look start_look(const spine_map *spines, place eye, int32_t dx, int32_t dy) {
    quadrant_look look = {spines, dx, dy, {0}};
    look.nearest[0] = rib_length(&look, eye, false);
    look.nearest[1] = rib_length(&look, eye, true);
    return look;
}

/* Follows the ribs of a diagonal's cells from `first` on, whose columns are the set bits of `ribs`. */
INLINE place *follow_ribs(quadrant_look *look, place first, uint64_t ribs, bool is_column, place *seen) {
    while (ribs) {
        int32_t bit = look->dx > 0 ? __builtin_ctzll(ribs) : 63 ^ __builtin_clzll(ribs);
        int32_t shift = bit - (first.x & 63);
        ribs ^= UINT64_C(1) << bit;
        seen = follow_rib(look, (place){first.x + shift, first.y + shift * look->dx * look->dy}, is_column, seen);
    }
    return seen;
}

/* Walks a diagonal a word at a time, and gives the end of the notes. */
INLINE place *walk_diagonal(quadrant_look *look, const plane *open, place eye, int32_t reach, place *seen,
                            corner_view *view) {
    place cell = {eye.x + look->dx, eye.y + look->dy};
    uint64_t bit = 0;
    while (!bit && (uint32_t)cell.x < (uint32_t)open->width) {
        if (abs(cell.x - eye.x) > reach) {
            view->is_clipped = true;
            return seen;
        }
        const spine_word *first = word_holding(look, cell);
        const spine_word *word = first;
        uint64_t row_ribs = 0;
        uint64_t column_ribs = 0;
        for (bit = UINT64_C(1) << (cell.x & 63); bit & word->passes; bit = look->dx > 0 ? bit << 1 : bit >> 1) {
            row_ribs |= word->row_ribs & bit;
            column_ribs |= word->column_ribs & bit;
            word += look->dy;
        }
        seen = follow_ribs(look, cell, column_ribs, true, follow_ribs(look, cell, row_ribs, false, seen));
        int32_t rows = (int32_t)(word - first);
        cell = (place){cell.x + rows * look->dx * look->dy, cell.y + rows};
        view->effort += (size_t)abs(rows);
    }
    if (plane_get(open, cell) && row_bit(plane_row(open, cell.y), cell.x - look->dx) &&
        row_bit(plane_row(open, cell.y - look->dy), cell.x)) {
        *seen++ = cell; /* an open cell that it could step onto ends it only as a corner */
    }
    return seen;
}

INLINE place *walk_column(quadrant_look *look, place eye, int32_t reach, place *seen, corner_view *view) {
    uint64_t bit = UINT64_C(1) << (eye.x & 63);
    const spine_word *word = word_holding(look, eye) + look->dy;
    int32_t length = 0;
    for (; length < reach && look->nearest[0] > 1 && word->passes & bit; length++, word += look->dy) {
        if (word->row_ribs & bit) {
            seen = follow_rib(look, (place){eye.x, eye.y + (length + 1) * look->dy}, false, seen);
        }
    }
    view->effort += (size_t)length;
    view->is_clipped |= length == reach;
    return seen;
}

INLINE place *walk_spine(quadrant_look look, const corner_map *map, place eye, int32_t reach, place *seen,
                         corner_view *view) {
    return map->moves == 8 ? walk_diagonal(&look, map->open, eye, reach, seen, view)
                           : walk_column(&look, eye, reach, seen, view);
}

/* The eye has two ribs toward dx, dy, one of each quadrant. Notes the shorter one's end if that is a corner. */
INLINE place *note_straight(const quadrant_look *one, const quadrant_look *other, const plane *open, place eye,
                            int32_t dx, int32_t dy, place *seen) {
    int32_t steps = MIN(one->nearest[dy != 0], other->nearest[dy != 0]);
    *seen = (place){eye.x + steps * dx, eye.y + steps * dy};
    return seen + plane_get(open, *seen);
}

static bool look_round(const corner_map *restrict map, const spine_map *restrict spines, place eye, bool rising,
                       bool falling, int32_t reach, corner_view *restrict view) {
    /* Each corner that is noted takes a cell of a spine, and shortens a rib. */
    if (!LIST_RESERVE(view, view->count + 8 * (size_t)MIN(map->open->width, map->open->height) + 16)) {
        return false;
    }
    quadrant_look south_east = start_look(spines, eye, 1, 1);
    quadrant_look south_west = start_look(spines, eye, -1, 1);
    quadrant_look north_west = start_look(spines, eye, -1, -1);
    quadrant_look north_east = start_look(spines, eye, 1, -1);
    place *seen = view->items + view->count;
    seen = note_straight(&north_east, &south_east, map->open, eye, 1, 0, seen);
    seen = note_straight(&south_east, &south_west, map->open, eye, 0, 1, seen);
    seen = note_straight(&south_west, &north_west, map->open, eye, -1, 0, seen);
    seen = note_straight(&north_west, &north_east, map->open, eye, 0, -1, seen);
    if (rising) {
        seen = walk_spine(north_east, map, eye, reach, seen, view);
        seen = walk_spine(south_west, map, eye, reach, seen, view);
    }
    if (falling) {
        seen = walk_spine(south_east, map, eye, reach, seen, view);
        seen = walk_spine(north_west, map, eye, reach, seen, view);
    }
    view->count = (size_t)(seen - view->items);
    return true;
}

bool subgoals_seen(const corner_map *map, const spine_map *spines, place eye, horizon limit, corner_view *view) {
    double reach = (limit.length + direct_length(map, eye, limit.goal)) / 2 + 1;
    return look_round(map, spines, eye, true, true, (int32_t)MIN(reach, WHOLE_MAP), view);
}

bool subgoals_facing(const corner_map *map, const spine_map *spines, place eye, corner_view *view) {
    return look_round(map, spines, eye, is_stop(&spines->stops, false, eye), is_stop(&spines->stops, true, eye),
                      WHOLE_MAP, view);
}
