/* Seeded random grids, of awkward sizes. */
#ifndef BMPWAY_TESTS_MAPS_H
#define BMPWAY_TESTS_MAPS_H

#include "support/random.h"

#include <bmpway/bmpway.h>

/* Rows of '#' for barrier and anything else for free, with '/' between them. */
bmpway_grid *grid_from_drawing(const char *drawing);

/* The first cell of such a drawing that holds `mark`. */
bmpway_point mark_in_drawing(const char *drawing, char mark);

/* Sides from 1 to `largest`, with about `density` of the cells barrier, and at least one free. */
bmpway_grid *scattered_grid(dice *die, int32_t largest, double density);

/* A maze of one-cell corridors with sides up to about `largest`, where `loops` of the inner walls are missing. */
bmpway_grid *maze_grid(dice *die, int32_t largest, double loops);

/* Rooms that make one corridor from 0,0, along each row in turn and back along the next. */
bmpway_grid *serpentine_grid(int32_t width, int32_t height);

/* Closes about `share` of the doors. */
void close_some_doors(dice *die, bmpway_grid *grid, double share);

/* Gives each cell a whole cost from 1 to `highest`, times `unit`. */
void give_costs(dice *die, bmpway_grid *grid, int32_t highest, float unit);

bmpway_point some_free_cell(dice *die, const bmpway_grid *grid);

/* The whole field from one base. */
bmpway_field *built_field(const bmpway_grid *grid, const bmpway_rules *rules, bmpway_point base);

bmpway_search any_angle_from(const bmpway_point *bases, size_t count);

/* A new field, built. */
bmpway_field *field_for(const bmpway_grid *grid, const bmpway_search *search);

/* For loops over the cells in reading order. */
int32_t cell_count(const bmpway_grid *grid);
bmpway_point cell_number(const bmpway_grid *grid, int32_t i);

#endif
