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

void release_any_angle(void *state) {
    angle_state *own = state;
    plane_release(&own->unexcluded);
    tree_release(&own->tree);
    block_release(&own->floor.memory);
    schedule_release(&own->halves[0]);
    schedule_release(&own->halves[1]);
    plane_release(&own->started);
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

/* No cell may be reached. */
static bool start_wave(bmpway_field *field, angle_state *state) {
    for (int32_t half = 0; half < 2; half++) {
        schedule *plan = &state->halves[half];
        plan->half = half;
        plan->next_root = state->tree.first_corner[half];
        if (!schedule_reset(plan, field->reached.height)) {
            return false;
        }
    }
    return start_bases(field);
}

/* A whole field from one base is tried depth first. False if there is no memory. */
static bool cast_wedges(bmpway_field *field, bool is_unbounded, watch *progress) {
    angle_state *state = field->state;
    const kernel_set *kernels = kernels_at(field->level);
    const plane *reached = &field->reached;
    if (is_unbounded && field->bases.count == 1) {
        if (!start_wave(field, state)) {
            return false;
        }
        if (kernels->cast_depth_first(field, progress)) {
            return !state->halves[0].overflowed;
        }
        memset(reached->words, 0, reached->memory.size);
    }
    if (!plane_make(&state->started, reached->width, keyed_rows(reached->height)) || !start_wave(field, state)) {
        return false;
    }
    kernels->cast_by_rounds(field, progress);
    return !state->halves[0].overflowed && !state->halves[1].overflowed;
}

bmpway_status spread_any_angle(bmpway_field *field, const bmpway_search *search, bmpway_error *error) {
    bool is_first = !field->state;
    angle_state *state = field->state = is_first ? calloc(1, sizeof *state) : field->state;
    if (!state || !prepare_open_cells(field, state) || !tree_prepare(&state->tree, state->open, field->bases.count)) {
        return FAIL_NO_MEMORY(error);
    }
    bool is_unbounded = !search->target_count && search->rules.max_distance == INFINITY;
    state->tree.is_fresh = is_first;
    state->wants_pager = is_first && is_unbounded && (search->threads <= 0 || search->threads > 2);
    if (is_first && is_unbounded) { /* a fresh page that is read before it is written faults twice */
        memset(field->reached.words, 0, field->reached.memory.size);
    }
    watch progress = watch_start(field, search, LOOK_PERIOD);
    field->is_whole = true;
    bool has_memory = cast_wedges(field, is_unbounded, &progress);
    pager_stop(&state->owner_pager);
    field->extent = plane_box(&field->reached); /* for field_clear, if the wave has failed */
    field->reached_count = plane_count(&field->reached);
    if (!has_memory) {
        return FAIL_NO_MEMORY(error);
    }
    TRY(watch_status(&progress, error));
    field->visits = progress.visits;
    watch_finish(&progress);
    summarize_any_angle(field, progress.horizon);
    return BMPWAY_OK;
}
