#include "wave/angle/spread.h"

#include "base/fail.h"
#include "base/runs.h"
#include "wave/angle/cast.h"
#include "wave/angle/state.h"

#include <stdlib.h>

/* Rows that are crossed between two looks at the targets. */
enum { LOOK_PERIOD = 256 };

void release_any_angle(void *state) {
    angle_state *own = state;
    free(own->tree.roots.items);
    free(own->queue.pool.items);
    block_release(&own->tree.owner_memory);
    block_release(&own->peak_memory);
    plane_release(&own->unexcluded);
    free(own);
}

/* An excluded cell is a barrier like any other. */
static bool prepare_open_cells(bmpway_field *field, angle_state *state) {
    state->open = field->has_exclusions ? &state->unexcluded : field->graph.fits;
    if (!field->has_exclusions) {
        return true;
    }
    if (!plane_copy(&state->unexcluded, field->graph.fits)) {
        return false;
    }
    plane_remove(&state->unexcluded, &field->always_excluded.cells);
    return true;
}

static bool prepare_state(bmpway_field *field) {
    angle_state *state = field->state = field->state ? field->state : calloc(1, sizeof *state);
    if (!state || !prepare_open_cells(field, state)) {
        return false;
    }
    path_tree *tree = &state->tree;
    size_t height = (size_t)field->reached.height;
    tree->stride = (size_t)field->reached.width;
    tree->owners = block_reserve(&tree->owner_memory, height, tree->stride * sizeof *tree->owners);
    state->peaks = block_zeroed(&state->peak_memory, height, sizeof *state->peaks);
    wedge_queue_reset(&state->queue);
    return tree->owners && state->peaks && LIST_RESERVE(&tree->roots, FIRST_BASE + field->bases.count);
}

/* Of two bases in one cell, the first has it. */
static void place_bases(bmpway_field *field, path_tree *tree) {
    tree->roots.items[NO_ROOT] = (root){.at = {-1, -1}};
    tree->roots.count = FIRST_BASE;
    for (size_t i = 0; i < field->bases.count; i++) {
        bmpway_point base = field->bases.items[i];
        if (plane_get(state_of(field)->open, base) && !plane_get(&field->reached, base)) {
            owner_row(tree, base.y)[base.x] = (uint32_t)tree->roots.count;
            plane_put(&field->reached, base, true);
            field->reached_count++;
        }
        tree->roots.items[tree->roots.count++] = (root){.at = half_centre(base)};
    }
    for (uint32_t i = 0; i < field->bases.count; i++) {
        bmpway_point base = field->bases.items[i];
        if (plane_get(&field->reached, base) && owner_row(tree, base.y)[base.x] == FIRST_BASE + i) {
            cast_from_base(field, FIRST_BASE + i);
        }
    }
}

/* Forgets the cells of a row that lie beyond the horizon, and gives the first of the farthest that are left, or -1. */
static int32_t settle_row(bmpway_field *field, int32_t y, double horizon) {
    angle_state *state = field->state;
    uint64_t *reached = plane_row(&field->reached, y);
    int32_t farthest = -1;
    double peak = -1;
    for (size_t i = 0; i < field->reached.stride; i++) {
        for (uint64_t cells = reached[i]; cells; cells &= cells - 1) {
            int32_t x = (int32_t)i * 64 + __builtin_ctzll(cells);
            double distance = tree_distance(&state->tree, (bmpway_point){x, y});
            if (distance > horizon) {
                reached[i] ^= cells & -cells;
                field->reached_count--;
                field->is_whole &= distance > field->rules.max_distance;
            } else if (distance > peak) {
                peak = distance;
                farthest = x;
            }
        }
    }
    state->peaks[y] = peak;
    return farthest;
}

/* Only rows whose peak is as great as the farthest distance so far are read, starting with the greatest. */
static void find_farthest(bmpway_field *field, double horizon) {
    const double *peaks = state_of(field)->peaks;
    int32_t likeliest = field->extent.top;
    for (int32_t y = field->extent.top; y < field->extent.bottom; y++) {
        likeliest = peaks[y] > peaks[likeliest] ? y : likeliest;
    }
    settle_row(field, likeliest, horizon);
    double bound = peaks[likeliest];
    double greatest = -1;
    for (int32_t y = field->extent.top; y < field->extent.bottom; y++) {
        if (peaks[y] >= bound && peaks[y] > greatest) {
            int32_t x = settle_row(field, y, horizon);
            if (peaks[y] > greatest) {
                greatest = peaks[y];
                field->farthest = (bmpway_point){x, y};
            }
        }
    }
}

static void find_extent(bmpway_field *field) {
    const double *peaks = state_of(field)->peaks;
    int32_t width = field->reached.width;
    box extent = region_box(cell_list_region(&field->bases));
    for (int32_t y = 0; y < field->reached.height; y++) {
        if (peaks[y] > 0) {
            const uint64_t *reached = plane_row(&field->reached, y);
            int32_t left = row_find(reached, 0, extent.left, true);
            extent = box_union(extent, (box){left, y, row_find_last(reached, extent.right, width, true) + 1, y + 1});
        }
    }
    field->extent = extent;
}

bmpway_status spread_any_angle(bmpway_field *field, const bmpway_search *search, bmpway_error *error) {
    if (!prepare_state(field)) {
        return FAIL_NO_MEMORY(error);
    }
    angle_state *state = field->state;
    watch progress = watch_start(field, search, LOOK_PERIOD);
    field->is_whole = true;
    place_bases(field, &state->tree);
    cast_wedges(field, &progress);
    find_extent(field);
    TRY(state->queue.overflowed ? FAIL_NO_MEMORY(error) : watch_status(&progress, error));
    field->visits = progress.visits;
    watch_finish(&progress);
    find_farthest(field, progress.horizon);
    return BMPWAY_OK;
}
