#include "wave/eikonal/corners.h"

#include "base/runs.h"

/* Of the greatest cost round a corner to the least. */
#define SHARP_RATIO 1.15F

/* The search for corners of costs ends when it has looked at so many points, or found so many. Their fans then take
 * about a millisecond. */
enum { MOST_LOOKS = 1 << 16, ENOUGH_COST_CORNERS = 512 };

static uint64_t barrier_corners_in_word(const plane *open, size_t i, int32_t y) {
    uint64_t north_west = plane_word(open, i, y);
    uint64_t north_east = plane_word_east(open, i, y);
    uint64_t south_west = plane_word(open, i, y + 1);
    uint64_t south_east = plane_word_east(open, i, y + 1);
    return (north_west ^ north_east ^ south_west ^ south_east) &
           ((north_west & north_east) | (south_west & south_east));
}

static bool is_cost_corner(const plane *open, const cost_map *costs, bmpway_point name) {
    if (!box_holds(plane_box(open), (box){name.x, name.y, name.x + 2, name.y + 2})) {
        return false;
    }
    const float *north = cost_at(costs, name);
    const float *south = north + costs->stride;
    float least = MIN(MIN(north[0], north[1]), MIN(south[0], south[1]));
    float most = MAX(MAX(north[0], north[1]), MAX(south[0], south[1]));
    return most > least * SHARP_RATIO && !barriers_round(open, name);
}

/* Names the corners of costs on the outline of the cells within `radius` of a base, and gives their number. */
static int32_t name_cost_corners_round(eikonal_state *state, const cost_map *costs, bmpway_point base, int32_t radius) {
    int32_t count = 0;
    bmpway_point name = {base.x - radius - 1, base.y - radius - 1};
    for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
        for (int32_t i = 0; i <= 2 * radius; i++, name = bmpway_neighbour(name, side)) {
            if (is_cost_corner(state->open, costs, name)) {
                plane_put(&state->corner_names, name, true);
                count++;
            }
        }
    }
    return count;
}

/* All bases get the same radius, so that their order does not matter. */
static void name_cost_corners(eikonal_state *state, const bmpway_field *field) {
    const cell_list *bases = &field->bases;
    const int32_t most_side = (int32_t)sqrt((double)MOST_LOOKS / (double)bases->count);
    const int32_t end = MIN(most_side / 2, box_extent(plane_box(state->open)));
    int32_t count = 0;
    for (int32_t radius = 0; radius < end && count < ENOUGH_COST_CORNERS; radius++) {
        for (size_t i = 0; i < bases->count; i++) {
            count += name_cost_corners_round(state, &field->graph.costs, bases->items[i], radius);
        }
    }
}

static bool number_corners(eikonal_state *state) {
    const plane *names = &state->corner_names;
    size_t word_count = (size_t)names->height * names->stride;
    state->corners_before = block_reserve(&state->count_memory, word_count, sizeof *state->corners_before);
    if (!state->corners_before) {
        return false;
    }
    uint32_t count = 0;
    for (size_t i = 0; i < word_count; i++) {
        state->corners_before[i] = count;
        count += names->words[i] ? count_bits(names->words[i]) : 0;
    }
    state->corner_count = count;
    state->corners = block_zeroed(&state->corner_memory, (size_t)count + 1, sizeof *state->corners);
    return state->corners;
}

bool find_corners(eikonal_state *state, const bmpway_field *field) {
    const plane *open = state->open;
    if (!plane_make(&state->corner_names, open->width, open->height)) {
        return false;
    }
    for (int32_t y = 0; y < open->height; y++) {
        for (size_t i = 0; i < open->stride; i++) {
            plane_row(&state->corner_names, y)[i] = barrier_corners_in_word(open, i, y);
        }
    }
    name_cost_corners(state, field);
    state->corner_area = box_grown(plane_bounds(&state->corner_names), 1);
    return number_corners(state);
}
