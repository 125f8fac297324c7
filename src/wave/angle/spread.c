#include "wave/angle/spread.h"

#include "base/fail.h"
#include "base/runs.h"
#include "wave/angle/bases.h"
#include "wave/angle/state.h"
#include "wave/angle/summary.h"
#include "wave/kernels.h"

#include <stdlib.h>

/* Rows that wedges cross between two looks at the targets. */
enum { LOOK_PERIOD = 16 };

/* Room for the corners of a small map, so that it allocates once. */
enum { SPARE_ROOTS = 256 };

void release_any_angle(void *state) {
    angle_state *own = state;
    plane_release(&own->unexcluded);
    block_release(&own->tree.root_memory);
    block_release(&own->tree.owner_memory);
    block_release(&own->floor.memory);
    block_release(&own->wedges.memory);
    schedule_release(&own->plan);
    plane_release(&own->started);
    block_release(&own->peak_memory);
    free(own);
}

/* An excluded cell is a barrier like any other. */
static bool prepare_open_cells(bmpway_field *field, angle_state *state) {
    state->open = field->has_exclusions ? &state->unexcluded : field->graph.fits;
    if (field->has_exclusions) {
        if (!plane_copy(&state->unexcluded, field->graph.fits)) {
            return false;
        }
        plane_remove(&state->unexcluded, &field->always_excluded.cells);
    }
    return two_way_copy(&state->floor, state->open);
}

static bool prepare_state(bmpway_field *field, angle_state *state) {
    const plane *cells = &field->reached;
    path_tree *tree = &state->tree;
    state->wedges.count = tree->root_count = 0;
    schedule_reset(&state->plan);
    tree->stride = cells->width;
    size_t slots = (size_t)box_area(plane_box(cells)) + (size_t)2 * STRIP_CELLS;
    tree->owners = block_reserve(&tree->owner_memory, slots, sizeof *tree->owners);
    state->peaks = block_zeroed(&state->peak_memory, (size_t)cells->height, sizeof *state->peaks);
    return tree->owners && state->peaks && tree_reserve(tree, field->bases.count + SPARE_ROOTS) &&
           plane_make(&state->started, cells->width, cells->height);
}

bmpway_status spread_any_angle(bmpway_field *field, const bmpway_search *search, bmpway_error *error) {
    bool is_first = !field->state;
    angle_state *state = field->state = is_first ? calloc(1, sizeof *state) : field->state;
    if (!state || !prepare_state(field, state)) {
        return FAIL_NO_MEMORY(error);
    }
    state->tree.is_fresh = is_first;
    state->pagers.wants_owners = state->pagers.wants_roots =
        is_first && !search->target_count && search->rules.max_distance == INFINITY && search->threads != 1;
    if (state->pagers.wants_owners) { /* a fresh page that is read before it is written faults twice */
        memset(field->reached.words, 0, field->reached.memory.size);
    }
    watch progress = watch_start(field, search, LOOK_PERIOD);
    field->is_whole = true;
    bool is_started = prepare_open_cells(field, state) && start_bases(field);
    if (is_started) {
        kernels_at(field->level)->cast_wedges(field, &progress);
    }
    stop_paging(&state->pagers);
    field->extent = plane_box(&field->reached); /* for field_clear, if the wave has failed */
    if (!is_started || state->plan.overflowed) {
        field->reached_count = plane_count(&field->reached);
        return FAIL_NO_MEMORY(error);
    }
    TRY(watch_status(&progress, error));
    field->visits = progress.visits;
    watch_finish(&progress);
    summarize_any_angle(field, progress.horizon);
    return BMPWAY_OK;
}
