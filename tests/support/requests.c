#include "support/requests.h"

#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

bmpway_map *map_of_grid(bmpway_grid *grid) {
    bmpway_map *map = calloc(1, sizeof *map);
    EXPECT(map, "no memory");
    map->kind = BMPWAY_MAP_PICTURE;
    map->name = strdup("drawing");
    map->grid = grid;
    return map;
}

static void add_points(bmpway_places *places, const char *text) {
    char point[64];
    for (int length = 0; sscanf(text, "%63s%n", point, &length) == 1; text += length) {
        EXPECT_OK(bmpway_places_add(places, point, NULL));
    }
}

bmpway_request request_for(const char *from, const char *to) {
    bmpway_request request = bmpway_default_request();
    add_points(&request.from, from);
    add_points(&request.to, to);
    return request;
}

void add_cell(bmpway_places *places, bmpway_point cell) {
    EXPECT(LIST_PUSH(places, (bmpway_place){.kind = BMPWAY_PLACE_CELL, .cell = cell}), "no memory");
}

void request_clear(bmpway_request *request) {
    bmpway_places_clear(&request->from);
    bmpway_places_clear(&request->to);
}

bmpway_answer *answer_for(const bmpway_map *map, const bmpway_request *request) {
    bmpway_answer *answer = NULL;
    bmpway_error error;
    EXPECT(bmpway_solve(map, request, &answer, &error) == BMPWAY_OK, "refused: %s", error.message);
    return answer;
}

void finish_query(bmpway_map *map, bmpway_request *request, bmpway_answer *answer) {
    bmpway_answer_destroy(answer);
    request_clear(request);
    bmpway_map_destroy(map);
}
