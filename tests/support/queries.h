/* What the tests of the finder share. */
#ifndef BMPWAY_TESTS_QUERIES_H
#define BMPWAY_TESTS_QUERIES_H

#include "support/maps.h"

/* A maze, rubble or a town. */
bmpway_grid *query_grid(dice *die, int32_t largest);

/* Fails unless the route is legal, and has these ends and this length. */
void expect_found_route(const bmpway_grid *grid, const bmpway_rules *rules, const bmpway_route *route,
                        bmpway_point from, bmpway_point to, double length);

#endif
