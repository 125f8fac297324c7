#include "wave/eikonal/state.h"

/* Past a fan of reach r, the update's error is at most 3.7% / r of the distance from the fan's source. */
enum { LEAST_REACH = 2, MOST_REACH = 24 };

/* The cells that all fans' lines together may cross: so many for each cell of the map, and a few milliseconds' worth.
 */
enum { CROSSINGS_PER_CELL = 8, SPARE_CROSSINGS = 1 << 22 };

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

static uint64_t corners_in_word(const plane *open, size_t i, int32_t y) {
    uint64_t north_west = plane_word(open, i, y);
    uint64_t north_east = plane_word_east(open, i, y);
    uint64_t south_west = plane_word(open, i, y + 1);
    uint64_t south_east = plane_word_east(open, i, y + 1);
    return (north_west ^ north_east ^ south_west ^ south_east) &
           ((north_west & north_east) | (south_west & south_east));
}

static bool find_corners(eikonal_state *state) {
    const plane *open = state->open;
    state->corners_before = block_reserve(&state->count_memory, (size_t)open->height, open->stride * sizeof(uint32_t));
    if (!state->corners_before || !plane_make(&state->corner_names, open->width, open->height)) {
        return false;
    }
    uint32_t count = 0;
    uint32_t *before = state->corners_before;
    for (int32_t y = 0; y < open->height; y++) {
        for (size_t i = 0; i < open->stride; i++) {
            uint64_t names = plane_row(&state->corner_names, y)[i] = corners_in_word(open, i, y);
            *before++ = count;
            count += names ? count_bits(names) : 0;
        }
    }
    state->corner_count = count;
    state->corners = block_zeroed(&state->corner_memory, (size_t)count + 1, sizeof *state->corners);
    return state->corners;
}

/* A fan crosses about the cube of its reach in each quadrant. A base has four, and half of the corners have one. Where
 * sources are many, routes are seldom straight for long. */
static int32_t affordable_reach(const bmpway_field *field, size_t corner_count) {
    double quadrants = 4 * (double)field->bases.count + (double)corner_count / 2;
    double crossings = CROSSINGS_PER_CELL * (double)box_area(plane_box(&field->reached)) + SPARE_CROSSINGS;
    int32_t reach = MOST_REACH;
    while (reach > LEAST_REACH && quadrants * reach * reach * reach > crossings) {
        reach--;
    }
    return reach;
}

bool eikonal_prepare(bmpway_field *field) {
    eikonal_state *state = field->state = field->state ? field->state : calloc(1, sizeof *state);
    if (!state) {
        return false;
    }
    once_forget(&state->labels);
    state->open = field_open_cells(field, &state->unexcluded);
    if (!state->open || !find_corners(state) || !frontier_reset(&state->corner_queue, false, 0, 0)) {
        return false;
    }
    state->reach = affordable_reach(field, state->corner_count);
    state->fans = block_zeroed(&state->fan_memory, (size_t)box_area(plane_box(state->open)), sizeof *state->fans);
    return state->fans;
}
