#include "grid/tally.h"

#include "base/inline.h"

#include <float.h>

static cost_tally tally_both(cost_tally a, cost_tally b) {
    return (cost_tally){a.sum + b.sum, MIN(a.least, b.least)};
}

/* With zeros counted in `least`. In several columns at once, since a single running sum could not become vectors. */
static cost_tally tally_costs(const float *costs, int32_t count) {
    enum { COLUMNS = 8 };
    double sums[COLUMNS] = {0};
    float least[COLUMNS] = {FLT_MAX, FLT_MAX, FLT_MAX, FLT_MAX, FLT_MAX, FLT_MAX, FLT_MAX, FLT_MAX};
    cost_tally total = {0, FLT_MAX};
    for (; count % COLUMNS; count--) {
        total = tally_both(total, (cost_tally){costs[count - 1], costs[count - 1]});
    }
    for (int32_t first = 0; first < count; first += COLUMNS) {
        ROLLED for (int32_t i = 0; i < COLUMNS; i++) {
            sums[i] += costs[first + i];
            least[i] = MIN(least[i], costs[first + i]);
        }
    }
    for (int i = 0; i < COLUMNS; i++) {
        total = tally_both(total, (cost_tally){sums[i], least[i]});
    }
    return total;
}

/* Tallies the costs of word `i` of row `y`, and makes barriers of just those free cells whose cost is 0. */
static void tally_word(bmpway_grid *grid, int32_t y, size_t i) {
    const float *costs = cost_at(&grid->costs, (bmpway_point){(int32_t)i * 64, y});
    int32_t count = MIN(grid->free.width - (int32_t)i * 64, 64);
    cost_tally tally = tally_costs(costs, count);
    uint64_t zeros = 0;
    if (tally.least == 0) {
        tally.least = FLT_MAX;
        for (int32_t x = 0; x < count; x++) {
            zeros |= (uint64_t)(costs[x] == 0) << x;
            tally.least = MIN(tally.least, costs[x] == 0 ? FLT_MAX : costs[x]);
        }
    }
    size_t word = (size_t)y * grid->free.stride + i;
    uint64_t floor = grid->free.words[word] | grid->costless.words[word];
    grid->free.words[word] = floor & ~zeros;
    grid->costless.words[word] = floor & zeros;
    grid->tallies[tally_leaves(grid) + word] = tally;
}

void tally_row(bmpway_grid *grid, box cells) {
    size_t first = (size_t)cells.left / 64;
    size_t last = (size_t)(cells.right - 1) / 64;
    for (size_t i = first; i <= last; i++) {
        tally_word(grid, cells.top, i);
    }
    size_t row = tally_leaves(grid) + (size_t)cells.top * grid->free.stride;
    for (first = (row + first) / 2, last = (row + last) / 2; last > 0; first /= 2, last /= 2) {
        for (size_t at = last; at >= MAX(first, 1); at--) {
            grid->tallies[at] = tally_both(grid->tallies[2 * at], grid->tallies[2 * at + 1]);
        }
    }
    grid->costs.sum = grid->tallies[1].sum;
    grid->costs.least = grid->tallies[1].least;
}
