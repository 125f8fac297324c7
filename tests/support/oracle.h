/* The rules of movement as the manual states them, slow and plain, with nothing of the library's but the grid.
 * A state is the walker's cell together with the square that it carries. */
#ifndef BMPWAY_TESTS_ORACLE_H
#define BMPWAY_TESTS_ORACLE_H

#include <bmpway/bmpway.h>

/* Every cell's distance, row by row, with INFINITY where it is not reached. The caller frees it. */
double *oracle_distances(const bmpway_grid *grid, const bmpway_rules *rules, const bmpway_point *bases, size_t count);

/* The length of a list of cells. Fails the test if it breaks a rule. */
double oracle_walk(const bmpway_grid *grid, const bmpway_rules *rules, const bmpway_point *points, size_t count);

/* Equal to a relative 1e-9, or both infinite. */
bool nearly_equal(double a, double b);

#endif
