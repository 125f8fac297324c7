#include "wave/eikonal/state.h"

#include "wave/eikonal/corners.h"

void eikonal_release(void *state) {
    eikonal_state *own = state;
    plane_release(&own->unexcluded);
    plane_release(&own->corner_names);
    frontier_release(&own->corner_queue);
    once_forget(&own->labels);
    block_release(&own->count_memory);
    block_release(&own->corner_memory);
    block_release(&own->fan_memory);
    free(own);
}

bool eikonal_prepare(bmpway_field *field) {
    eikonal_state *state = field->state = field->state ? field->state : calloc(1, sizeof *state);
    if (!state) {
        return false;
    }
    once_forget(&state->labels);
    state->open = field_open_cells(field, &state->unexcluded);
    if (!state->open || !find_corners(state, field) || !frontier_reset(&state->corner_queue, false, 0, 0)) {
        return false;
    }
    state->shadow_count = 0;
    state->fans = block_zeroed(&state->fan_memory, (size_t)box_area(plane_box(state->open)), sizeof *state->fans);
    return state->fans;
}
