/* Averaging cells into dots, and laying routes and ends over them. */
#include "draw/sketch.h"

#include "draw/blocks.h"
#include "draw/shown.h"

#include <stdlib.h>

typedef struct {
    colour_sum colours;
    int64_t barriers;
    uint8_t floor_ink;
} tally;

static bool has_rooms(const bmpway_map *map) {
    return map->kind == BMPWAY_MAP_ROOMS;
}

static int32_t places_along(const bmpway_map *map, int32_t cells) {
    return has_rooms(map) ? blocks_along(cells) : cells;
}

sketch plan_sketch(const bmpway_map *map, int32_t most_width, int32_t most_height) {
    int32_t last_x = places_along(map, bmpway_grid_width(map->grid)) - 1;
    int32_t last_y = places_along(map, bmpway_grid_height(map->grid)) - 1;
    int32_t step = MAX(last_x / MAX(most_width, 1), last_y / MAX(most_height, 1)) + 1;
    return (sketch){NULL, last_x / step + 1, last_y / step + 1, step};
}

static void tally_ink(tally *sum, uint8_t ink, const rgb colours[INK_COUNT]) {
    sum_colour(&sum->colours, colours[ink]);
    sum->barriers += ink == INK_BARRIER;
    sum->floor_ink = ink == INK_BARRIER ? sum->floor_ink : ink;
}

static dot dot_from(const tally *sum) {
    return (dot){mean_colour(&sum->colours), 2 * sum->barriers > sum->colours.count ? INK_BARRIER : sum->floor_ink,
                 SIGN_NONE};
}

static void average_cells(sketch *made, const bmpway_map *map, const heatmap *heat, const rgb colours[INK_COUNT],
                          tally *sums, uint8_t *inks) {
    int32_t width = places_along(map, heat->width);
    int32_t height = places_along(map, heat->height);
    for (bmpway_point at = {0, 0}; at.y < height; at.y++) {
        heatmap_rows(heat, has_rooms(map) ? block_room(at).y : at.y, 1, inks, 0);
        for (at.x = 0; at.x < width; at.x++) {
            uint8_t ink = !has_rooms(map)                ? inks[at.x]
                          : block_is_open(map->grid, at) ? inks[block_room(at).x]
                                                         : INK_BARRIER;
            tally_ink(&sums[at.x / made->step], ink, colours);
        }
        for (int32_t x = 0; x < made->width && ((at.y + 1) % made->step == 0 || at.y + 1 == height); x++) {
            made->dots[(size_t)(at.y / made->step) * (size_t)made->width + (size_t)x] = dot_from(&sums[x]);
            sums[x] = (tally){0};
        }
    }
}

/* Marks the cell `to`, and in a maze of rooms the door on the way `from` its neighbour. */
static void put_sign(sketch *made, const bmpway_map *map, bmpway_point from, bmpway_point to, dot shown) {
    bmpway_point places[] = {to, to};
    if (has_rooms(map)) {
        places[0] = room_block(to);
        places[1] = (bmpway_point){from.x + to.x + 1, from.y + to.y + 1};
    }
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        dot *at = made->dots + (ptrdiff_t)(places[i].y / made->step) * made->width + places[i].x / made->step;
        if (shown.sign >= at->sign) {
            *at = shown;
        }
    }
}

static void sign_results(sketch *made, const bmpway_answer *answer, const answer_panel *source,
                         const rgb colours[INK_COUNT]) {
    for (size_t i = 0; i < answer->bases.count; i++) {
        bmpway_point base = answer->bases.items[i];
        put_sign(made, answer->map, base, base, (dot){colours[INK_PAPER], 0, SIGN_START});
    }
    for (size_t i = 0; i < answer->target_count; i++) {
        const bmpway_result *result = &source->results[i];
        const bmpway_route *route = shown_route(result);
        dot line = {colours[pen_ink(route_pen(answer, i), result->found ? FULL_COVER : FULL_COVER - 2)], 0,
                    result->found ? SIGN_ROUTE : SIGN_APPROACH};
        for (size_t at = 1; route && at < bmpway_route_count(route); at++) {
            put_sign(made, answer->map, bmpway_route_points(route)[at - 1], bmpway_route_points(route)[at], line);
        }
        dot end = {colours[pen_ink(PEN_WARNING, FULL_COVER)], 0, result->found ? SIGN_TARGET : SIGN_MISSED};
        if (bmpway_grid_contains(answer->map->grid, result->to)) {
            put_sign(made, answer->map, result->to, result->to, end);
        }
    }
}

bool make_sketch(sketch *made, const bmpway_answer *answer, const answer_panel *source, heat_scale scale,
                 const rgb colours[INK_COUNT]) {
    heatmap heat = heatmap_of(answer, source, scale);
    made->dots = calloc((size_t)made->width * (size_t)made->height, sizeof *made->dots);
    tally *sums = calloc((size_t)made->width, sizeof *sums);
    uint8_t *inks = malloc((size_t)heat.width);
    bool has_memory = made->dots && sums && inks;
    if (has_memory) {
        average_cells(made, answer->map, &heat, colours, sums, inks);
        sign_results(made, answer, source, colours);
    }
    free(sums);
    free(inks);
    return has_memory;
}
