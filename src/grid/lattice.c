/* Edges are worked out for 64 cells of a row at a time, and eight such rows are then turned into eight tiles. */
#include "grid/lattice.h"

#include "base/fail.h"
#include "grid/clearance.h"

/* Copies, which the compiler can keep in registers while edges are stored. */
typedef struct {
    plane fits, west_walls, north_walls;
    plane blocks; /* of a wide walker's squares; never made for any other */
} edge_source;

INLINE uint64_t east_edges(const edge_source *from, size_t i, int32_t y) {
    if (from->blocks.words) {
        return plane_word(&from->blocks, i, y) | plane_word(&from->blocks, i, y - 1);
    }
    uint64_t walls = plane_word_east(&from->west_walls, i, y);
    return plane_word(&from->fits, i, y) & plane_word_east(&from->fits, i, y) & ~walls;
}

INLINE uint64_t south_edges(const edge_source *from, size_t i, int32_t y) {
    if (from->blocks.words) {
        return plane_word(&from->blocks, i, y) | plane_word_west(&from->blocks, i, y);
    }
    uint64_t walls = plane_word(&from->north_walls, i, y + 1);
    return plane_word(&from->fits, i, y) & plane_word(&from->fits, i, y + 1) & ~walls;
}

/* A diagonal crosses 2x2 cells, and is open only if the walker has all of them: so it cuts no corner. */
INLINE uint64_t south_east_edges(const edge_source *from, size_t i, int32_t y) {
    if (from->blocks.words) {
        return plane_word(&from->blocks, i, y);
    }
    uint64_t south = south_edges(from, i, y);
    uint64_t south_beside = south >> 1 | south_edges(from, i + 1, y) << 63;
    return east_edges(from, i, y) & east_edges(from, i, y + 1) & south & south_beside;
}

/* Where corners are cut, a diagonal needs only its own two cells. */
INLINE uint64_t cutting_south_east_edges(const edge_source *from, size_t i, int32_t y) {
    return plane_word(&from->fits, i, y) & plane_word_east(&from->fits, i, y + 1);
}

INLINE uint64_t cutting_south_west_edges(const edge_source *from, size_t i, int32_t y) {
    return plane_word(&from->fits, i, y) & plane_word_west(&from->fits, i, y + 1);
}

/* Fills in the edges in one direction, and tells whether any is open. */
INLINE bool tile_direction(lattice *graph, const edge_source *from, bmpway_direction direction,
                           uint64_t (*edges_of)(const edge_source *, size_t, int32_t)) {
    uint32_t tile_columns = tiles_along(from->fits.width);
    uint64_t any = 0;
    for (int32_t top = 0; top < from->fits.height; top += TILE_SIDE) {
        tile_edges *band = graph->edges[direction / 4] + node_at(&graph->tiles, (bmpway_point){0, top}) / TILE_CELLS;
        for (size_t i = 0; i < from->fits.stride; i++) {
            uint64_t words[TILE_SIDE];
            UNROLLED for (int32_t row = 0; row < TILE_SIDE; row++) {
                any |= words[row] = edges_of(from, i, top + row);
            }
            transpose_run(words);
            for (size_t tile = TILE_SIDE * i; tile < MIN(TILE_SIDE * (i + 1), tile_columns); tile++) {
                band[tile].toward[direction & 1] = words[tile % TILE_SIDE];
            }
        }
    }
    return any;
}

/* The other diagonal of the same 2x2 cells starts one cell to the east. */
static void mirror_diagonals(lattice *graph) {
    tile_edges *tiles = graph->edges[1];
    for (uint32_t tile = 1; tile < graph->tiles.count; tile++) {
        uint64_t from_west = (tiles[tile - 1].toward[0] & EAST_COLUMN) >> (TILE_SIDE - 1);
        tiles[tile].toward[1] = (tiles[tile].toward[0] & ~EAST_COLUMN) << 1 | from_west;
    }
}

/* The unused tiles are never written, so they stay as the allocation left them: closed. */
static bool make_edges(lattice *graph, int kind) {
    graph->edges[kind] = block_reserve(&graph->edge_memory[kind], graph->tiles.count, sizeof(tile_edges));
    return graph->edges[kind];
}

/* False if none is open. */
static bool open_diagonals(lattice *graph, const edge_source *from, bool cuts_corners) {
    if (cuts_corners) {
        bool has_south_east = tile_direction(graph, from, BMPWAY_SOUTH_EAST, cutting_south_east_edges);
        return tile_direction(graph, from, BMPWAY_SOUTH_WEST, cutting_south_west_edges) || has_south_east;
    }
    bool has_any = tile_direction(graph, from, BMPWAY_SOUTH_EAST, south_east_edges);
    mirror_diagonals(graph);
    return has_any;
}

static bool open_edges(lattice *graph, const edge_source *from, const bmpway_rules *rules) {
    if (!make_edges(graph, 0) || (rules->moves != 4 && !make_edges(graph, 1))) {
        return false;
    }
    tile_direction(graph, from, BMPWAY_EAST, east_edges);
    tile_direction(graph, from, BMPWAY_SOUTH, south_edges);
    bool has_diagonals = rules->moves != 4 && open_diagonals(graph, from, rules->cut_corners);
    graph->moves = has_diagonals ? BMPWAY_NOWHERE : BMPWAY_SOUTH_EAST;
    return true;
}

/* Takes the pinches' cells out of the tiles, and marks the cells that lead to their nodes. */
static bool cut_out_pinches(lattice *graph) {
    graph->pinch_borders = block_zeroed(&graph->border_memory, graph->tiles.count, sizeof *graph->pinch_borders);
    if (!graph->pinch_borders) {
        return false;
    }
    for (size_t i = 0; i < graph->pinches.count; i++) {
        const pinch_node *pinch = &graph->pinches.items[i];
        for (bmpway_direction direction = BMPWAY_EAST; direction < graph->moves; direction++) {
            node keeper = node_at(&graph->tiles, pinch->cell);
            uint64_t *edges = edge_word(graph, &keeper, direction);
            *edges &= ~node_bit(keeper);
            node next = pinch->next[direction];
            if (!is_pinch_node(graph, next)) {
                graph->pinch_borders[next / TILE_CELLS] |= node_bit(next);
            }
        }
    }
    return true;
}

static bool is_prepared(const lattice *graph, const bmpway_grid *grid, const bmpway_rules *rules) {
    const bmpway_rules *had = &graph->prepared_rules;
    return graph->fits && graph->prepared_revision == grid->revision && had->moves == rules->moves &&
           had->width == rules->width && had->radius == rules->radius && had->true_width == rules->true_width &&
           had->cut_corners == rules->cut_corners && had->clearance == rules->clearance;
}

bmpway_status lattice_prepare(lattice *graph, const bmpway_grid *grid, const bmpway_rules *rules, bmpway_error *error) {
    const cost_map *costs = rules->clearance > 0 ? &graph->clearance : &grid->costs;
    if (is_prepared(graph, grid, rules)) {
        graph->costs = *costs;
        return BMPWAY_OK;
    }
    graph->fits = NULL;
    graph->pinch_borders = NULL;
    graph->tiles = tiling_for(grid->free.width, grid->free.height);
    graph->pinches.first = graph->tiles.count * TILE_CELLS;
    graph->pinches.count = 0;

    TRY(rules->clearance > 0 ? clearance_costs(&graph->clearance, grid, rules, error) : BMPWAY_OK);
    graph->costs = *costs;

    const plane *fits = floor_find(&graph->floor, grid, rules);
    if (!fits) {
        return FAIL_NO_MEMORY(error);
    }
    edge_source from = {.west_walls = grid->west_walls, .north_walls = grid->north_walls};
    if (carries_square(rules)) {
        if (!squares_find(&graph->room, fits, rules->width)) {
            return FAIL_NO_MEMORY(error);
        }
        TRY(pinches_find(&graph->pinches, &graph->room, &graph->tiles, error));
        fits = &graph->room.covered;
        from.blocks = graph->room.blocks;
    }
    from.fits = *fits;
    if (!open_edges(graph, &from, rules) || (graph->pinches.count && !cut_out_pinches(graph))) {
        return FAIL_NO_MEMORY(error);
    }
    graph->fits = fits;
    graph->prepared_rules = *rules;
    graph->prepared_revision = grid->revision;
    return BMPWAY_OK;
}

node lattice_step_into_pinch(const lattice *graph, node from, bmpway_direction direction) {
    bmpway_point cell = bmpway_neighbour(cell_at(&graph->tiles, from), direction);
    if (!is_pinch(&graph->pinches, cell)) {
        return NO_NODE;
    }
    node_range groups = pinch_nodes(&graph->pinches, cell);
    for (node group = groups.begin; group < groups.end; group++) {
        if (pinch_node_at(&graph->pinches, group)->next[opposite(direction)] == from) {
            return group;
        }
    }
    return NO_NODE;
}

void lattice_release(lattice *graph) {
    floor_release(&graph->floor);
    block_release(&graph->clearance.memory);
    squares_release(&graph->room);
    pinches_release(&graph->pinches);
    block_release(&graph->edge_memory[0]);
    block_release(&graph->edge_memory[1]);
    block_release(&graph->border_memory);
}
