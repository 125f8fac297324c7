/* Hadlock's algorithm on words of cells. A step's excess is its length less the progress that it makes toward the
 * target, so the two moves of a direct route have none, and a shortest route is one of least excess. Each level holds
 * the cells of one excess. It starts with the steps from earlier levels that add up to it, and one sweep down the
 * window then takes all steps that have no excess.
 *
 * Invariant: all cells of a lesser excess than the level's are reached, as far as the window holds their routes. */
#include "route/finder/sweep.h"

#include "base/inline.h"

/* The window reaches so many cells beyond the direct routes, and more each time that it proves too tight. */
enum { FIRST_MARGIN = 3, MARGIN_GROWTH = 3, LAST_MARGIN = 81 };

/* The effort of a word that is copied, of one that is swept, of its step in one direction, and of a level. */
enum { COPY_EFFORT = 1, SWEEP_EFFORT = 4, STEP_EFFORT = 2, LEVEL_EFFORT = 10 };

/* Progress is measured as the direct length falls, anywhere between the direct routes. */
static void set_course(sweep_search *search, int32_t columns, int32_t rows) {
    double slant = search->moves == BMPWAY_NOWHERE ? DIAGONAL_LENGTH - 1 : 1;
    double eastward = columns >= rows ? 1 : slant;
    double southward = columns >= rows ? slant : 1;
    UNROLLED for (bmpway_direction direction = BMPWAY_EAST; direction < BMPWAY_NOWHERE; direction++) {
        bmpway_point step = bmpway_neighbour((bmpway_point){0, 0}, direction);
        search->excess[direction] = direction_length(direction) - eastward * step.x - southward * step.y;
    }
}

/* Offers the steps from some cells of a word. A diagonal needs both of the cells beside it. */
INLINE void offer_steps(window_word *word, size_t stride, uint64_t cells, bmpway_direction direction) {
    bmpway_point step = bmpway_neighbour((bmpway_point){0, 0}, direction);
    ptrdiff_t rows = step.y * (ptrdiff_t)stride;
    cells &= word[rows].open;
    word[rows].offered |= (step.x > 0 ? cells << 1 : step.x < 0 ? cells >> 1 : cells) & word->open;
    uint64_t carried = step.x > 0 ? cells >> 63 : step.x < 0 ? cells << 63 : 0;
    if (carried) {
        word[rows + step.x].offered |= carried & word[step.x].open;
    }
}

INLINE void offer_level(sweep_search *search, sweep_level level, bmpway_direction direction) {
    const swept_word *swept = search->swept.items;
    const size_t stride = search->window.stride;
    for (size_t i = level.begin; i < level.end; i++) {
        offer_steps(search->window.items + swept[i].at, stride, swept[i].cells, direction);
    }
    search->offered_begin = MIN(search->offered_begin, MAX(swept[level.begin].at - stride, 1) - 1);
    search->offered_end = MAX(search->offered_end, swept[level.end - 1].at + stride + 2);
    search->effort += (level.end - level.begin) * STEP_EFFORT;
}

/* Offers the steps that lead to the least excess beyond the last level's, and gives that. `next` is for each direction
 * the first level that has not yet taken its steps. */
static double offer_next_level(sweep_search *search, size_t next[BMPWAY_NOWHERE]) {
    const sweep_level *levels = search->levels.items;
    double offers[BMPWAY_NOWHERE];
    double least = INFINITY;
    for (bmpway_direction direction = BMPWAY_EAST; direction < BMPWAY_NOWHERE; direction++) {
        bool is_due =
            direction < search->moves && search->excess[direction] > 0 && next[direction] < search->levels.count;
        offers[direction] = is_due ? levels[next[direction]].excess + search->excess[direction] : INFINITY;
        least = MIN(least, offers[direction]);
    }
    search->offered_begin = SIZE_MAX;
    search->offered_end = 0;
    UNROLLED for (bmpway_direction direction = BMPWAY_EAST; direction < BMPWAY_NOWHERE; direction++) {
        if (least < INFINITY && offers[direction] == least) {
            offer_level(search, levels[next[direction]++], direction);
        }
    }
    return least;
}

/* Takes the offers, and the steps with no excess from them. An addition carries cells east along the open ones. */
static bool sweep_level_at(sweep_search *search, double excess) {
    const size_t stride = search->window.stride;
    const size_t limit = search->window.count;
    if (!LIST_RESERVE(&search->swept, search->swept.count + limit)) {
        return false;
    }
    const bool goes_east = search->excess[BMPWAY_EAST] == 0;
    const bool goes_south = search->excess[BMPWAY_SOUTH] == 0;
    const bool slants = search->moves == BMPWAY_NOWHERE;
    sweep_level level = {excess, search->swept.count, search->swept.count};
    size_t at = search->offered_begin;
    for (size_t end = MIN(search->offered_end, limit); at < end; at++) {
        window_word *word = &search->window.items[at];
        uint64_t cells = word->offered & word->unreached;
        if (!cells) {
            continue;
        }
        if (goes_east) {
            cells |= word->unreached & ~(word->unreached + cells);
            word[1].offered |= cells >> 63;
        }
        if (goes_south) {
            offer_steps(word, stride, cells, BMPWAY_SOUTH);
        }
        if (slants) {
            offer_steps(word, stride, cells, BMPWAY_SOUTH_EAST);
        }
        word->unreached ^= cells;
        search->swept.items[level.end++] = (swept_word){cells, at};
        end = MAX(end, MIN(at + stride + 2, limit));
    }
    search->swept.count = level.end;
    search->effort += LEVEL_EFFORT + (at - search->offered_begin) / 2 + (level.end - level.begin) * SWEEP_EFFORT;
    return level.begin == level.end || LIST_PUSH(&search->levels, level);
}

/* Sweeps a fresh window, level by level. True if it reaches `last` within this excess and effort. */
static bool sweep_window(sweep_search *search, double most, uint64_t budget) {
    const query_window *window = &search->window;
    size_t next[BMPWAY_NOWHERE] = {0};
    search->swept.count = search->levels.count = 0;
    search->effort += window->count * COPY_EFFORT;
    search->offered_begin = window_index(window, window->first);
    search->offered_end = search->offered_begin + 1;
    window->items[search->offered_begin].offered = window_bit(window->first);
    double excess = 0;
    while (excess <= most && search->effort < budget && sweep_level_at(search, excess)) {
        if (!(window->items[window_index(window, window->last)].unreached & window_bit(window->last))) {
            return true;
        }
        excess = offer_next_level(search, next);
    }
    return false;
}

bool sweep_between(sweep_search *search, const corner_map *map, bmpway_point from, bmpway_point to, uint64_t budget) {
    search->moves = map->moves == 8 ? BMPWAY_NOWHERE : BMPWAY_SOUTH_EAST;
    search->effort = LEVEL_EFFORT;
    set_course(search, abs(to.x - from.x), abs(to.y - from.y));
    for (int32_t margin = FIRST_MARGIN; margin <= LAST_MARGIN && search->effort < budget; margin *= MARGIN_GROWTH) {
        if (!window_open(&search->window, map, from, to, margin)) {
            return false;
        }
        if (sweep_window(search, least_detour(map, margin), budget)) {
            return true;
        }
    }
    return false;
}

/* Whether the cell is in the level of this excess. */
static bool has_excess(const sweep_search *search, bmpway_point cell, double excess) {
    const sweep_level *level = search->levels.items;
    for (size_t count = search->levels.count; count > 1; count -= count / 2) {
        level += level[count / 2].excess <= excess ? count / 2 : 0;
    }
    const swept_word *word = search->swept.items + level->begin;
    size_t at = window_index(&search->window, cell);
    for (size_t count = level->end - level->begin; count > 1; count -= count / 2) {
        word += word[count / 2].at <= at ? count / 2 : 0;
    }
    return level->excess == excess && word->at == at && word->cells & window_bit(cell);
}

static bool is_open(const sweep_search *search, bmpway_point cell) {
    return search->window.items[window_index(&search->window, cell)].open & window_bit(cell);
}

static bool came_by(const sweep_search *search, bmpway_point cell, double excess, bmpway_direction direction) {
    bmpway_point before = bmpway_neighbour(cell, opposite(direction));
    return is_open(search, (bmpway_point){before.x, cell.y}) && is_open(search, (bmpway_point){cell.x, before.y}) &&
           has_excess(search, before, excess - search->excess[direction]);
}

/* Goes back from `last`, straight on for as long as that is a shortest way. */
bool sweep_trace(const sweep_search *search, bmpway_route *route) {
    const query_window *window = &search->window;
    double excess = sweep_excess(search);
    bmpway_direction direction = BMPWAY_EAST;
    route->count = 0;
    for (bmpway_point cell = window->last; LIST_PUSH(route, cell_on_map(window, cell));
         cell = bmpway_neighbour(cell, opposite(direction))) {
        if (is_same_cell(cell, window->first)) {
            if (!window->is_reversed) {
                route_reverse(route);
            }
            return true;
        }
        while (!came_by(search, cell, excess, direction)) {
            direction = (direction + 1) % search->moves;
        }
        excess -= search->excess[direction];
    }
    return false;
}

void sweep_release(sweep_search *search) {
    free(search->window.items);
    free(search->swept.items);
    free(search->levels.items);
}
