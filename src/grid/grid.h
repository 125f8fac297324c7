/* A grid's storage: cells, doors and costs, as the caller gave them. */
#ifndef BMPWAY_GRID_GRID_H
#define BMPWAY_GRID_GRID_H

#include "base/plane.h"
#include "grid/edits.h"

/* sqrt(2) to eleven digits in 30 bits. Sums of it are exact up to 2^24, so equally long routes tie exactly. */
#define DIAGONAL_LENGTH (759250125.0 / 0x1p29)

typedef struct {
    float *cells;  /* cell 0,0; NULL on a grid without costs. A tile's window can be read round any cell. */
    size_t stride; /* from one row to the next */
    float least;   /* no cost but 0 is below this */
    double sum;    /* of them all */
    block memory;
} cost_map;

typedef struct {
    double sum;
    float least; /* of those above 0 */
} cost_tally;

struct bmpway_grid {
    plane free;

    /* 1 for a closed door. They have one more column and one more row than the grid, and are made when needed. */
    plane west_walls, north_walls;
    int64_t wall_count;

    cost_map costs;
    plane costless;      /* with costs: the cells that would be free if their cost were not 0 */
    cost_tally *tallies; /* with costs: a binary tree from index 1, with a leaf for each word of `free` */
    block tally_memory;

    uint64_t revision;      /* counts the changes, but no call that changed nothing */
    uint64_t cost_revision; /* the last one to the costs */
    edit_log edits;
};

static inline void grid_note_edit(bmpway_grid *grid, box cells) {
    edits_note(&grid->edits, cells, ++grid->revision);
}

static inline bool grid_has_walls(const bmpway_grid *grid) {
    return grid->wall_count > 0;
}

static inline bool grid_has_costs(const bmpway_grid *grid) {
    return grid->costs.cells != NULL;
}

static inline float *cost_at(const cost_map *costs, bmpway_point cell) {
    return costs->cells + (ptrdiff_t)costs->stride * cell.y + cell.x;
}

static inline double direction_length(bmpway_direction direction) {
    return direction < BMPWAY_SOUTH_EAST ? 1 : DIAGONAL_LENGTH;
}

/* The distance over so many columns and rows of an empty map without costs. */
static inline double length_across(int32_t columns, int32_t rows, bool has_diagonals) {
    int32_t diagonals = MIN(columns, rows); /* in whole numbers, this takes no branch */
    return columns + rows - (has_diagonals ? 2 - DIAGONAL_LENGTH : 0) * diagonals;
}

/* What a step from `cell` adds to a distance. It is the same both ways, to the last bit. */
static inline double edge_length(const cost_map *costs, bmpway_point cell, bmpway_direction direction) {
    if (!costs->cells) {
        return direction_length(direction);
    }
    double both = (double)*cost_at(costs, cell) + *cost_at(costs, bmpway_neighbour(cell, direction));
    return both * (direction_length(direction) / 2);
}

static inline double grid_step_length(const bmpway_grid *grid, bmpway_point cell, bmpway_direction direction) {
    return edge_length(&grid->costs, cell, direction);
}

static inline bmpway_direction opposite(bmpway_direction direction) {
    return (bmpway_direction)(direction ^ 2);
}

/* BMPWAY_OUTSIDE if the cell is off the map. */
bmpway_status grid_check_inside(const bmpway_grid *grid, bmpway_point cell, bmpway_error *error);

/* The same, and BMPWAY_BLOCKED if it is a barrier. */
bmpway_status grid_check_free(const bmpway_grid *grid, bmpway_point cell, bmpway_error *error);

/* Makes room for a cost for each of `cells`, none of which is counted in `least` or `sum` yet. */
bool cost_map_make(cost_map *costs, const plane *cells);

/* A double has 53 bits. Within this ratio even the cheapest step adds to the longest distance. */
static inline bool costs_add_up(const cost_map *costs) {
    return costs->sum <= 0x1p51 * costs->least;
}

/* On a grid with costs, comes before the `cells` of word `i` of row `y` are made `free_cells` or barriers. From then on
 * a cost of 0 has no part in whether they are free: those that are freed get cost 1 in its place. */
void grid_override_costs(bmpway_grid *grid, int32_t y, size_t i, uint64_t cells, uint64_t free_cells);

void grid_release_costs(bmpway_grid *grid);

/* Gives `copy` the costs of `grid`, if it has any. */
bool grid_copy_costs(const bmpway_grid *grid, bmpway_grid *copy);

#endif
