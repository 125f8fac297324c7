#include "route/centre/walls.h"

/* The cells of a tile with all four edges open. Those to the west and north are kept by the neighbours. */
static uint64_t interior_of(const lattice *graph, uint32_t tile) {
    const tile_edges *edges = graph->edges[0];
    uint64_t east = edges[tile].toward[BMPWAY_EAST];
    uint64_t south = edges[tile].toward[BMPWAY_SOUTH];
    uint64_t west = (east & ~EAST_COLUMN) << 1 | (edges[tile - 1].toward[BMPWAY_EAST] & EAST_COLUMN) >> (TILE_SIDE - 1);
    uint64_t north =
        south << TILE_SIDE | edges[tile - graph->tiles.across].toward[BMPWAY_SOUTH] >> (TILE_CELLS - TILE_SIDE);
    return east & south & west & north;
}

static void *make_interior(const void *from) {
    const lattice *graph = from;
    const plane *fits = graph->fits;
    uint64_t *words = calloc((size_t)tiles_along(fits->height) * TILE_SIDE, fits->stride * sizeof *words);
    for (int32_t top = 0; words && top < fits->height; top += TILE_SIDE) {
        uint32_t first = node_at(&graph->tiles, (bmpway_point){0, top}) / TILE_CELLS;
        for (uint32_t column = 0; column < tiles_along(fits->width); column++) {
            uint64_t cells = interior_of(graph, first + column);
            uint8_t *bytes = (uint8_t *)(words + (size_t)top * fits->stride) + column;
            for (size_t row = 0; row < TILE_SIDE; row++) {
                bytes[row * fits->stride * sizeof *words] = (uint8_t)(cells >> TILE_SIDE * row);
            }
        }
    }
    return words;
}

bool walls_find(wall_map *walls, const bmpway_field *field, const lattice *graph) {
    const plane *fits = graph->fits;
    uint64_t *words = once_get(&field->lookups[INTERIOR_PLANE], make_interior, graph);
    walls->interior = (plane){.width = fits->width, .height = fits->height, .stride = fits->stride, .words = words};
    walls->known = &field->to_walls;
    return words;
}

double room_at(const wall_map *walls, bmpway_point cell, double most) {
    return plane_get(&walls->interior, cell) ? ruler_distance(walls->known, &walls->interior, cell, most) : 0;
}
