/* Maps, requests and answers in a line or two. */
#ifndef BMPWAY_TESTS_REQUESTS_H
#define BMPWAY_TESTS_REQUESTS_H

#include "map/map.h"

#include <bmpway/io.h>

/* A picture's map with no ends of its own, which takes over `grid`. */
bmpway_map *map_of_grid(bmpway_grid *grid);

/* The default request, with the points that each text names between spaces. */
bmpway_request request_for(const char *from, const char *to);

void add_cell(bmpway_places *places, bmpway_point cell);
void request_clear(bmpway_request *request);

/* Fails the test if the request is refused. */
bmpway_answer *answer_for(const bmpway_map *map, const bmpway_request *request);

/* Frees all three. */
void finish_query(bmpway_map *map, bmpway_request *request, bmpway_answer *answer);

#endif
