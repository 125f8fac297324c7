/* Reading an answer, and ending its life. */
#include "query/answer.h"

#include "base/fail.h"

#include <stdlib.h>

void bmpway_answer_destroy(bmpway_answer *answer) {
    if (!answer) {
        return;
    }
    for (size_t i = 0; i < answer->result_count; i++) {
        bmpway_route_destroy(answer->results[i].path);
        bmpway_route_destroy(answer->results[i].waypoints);
        bmpway_route_destroy(answer->results[i].approach);
    }
    for (size_t i = 0; i < answer->field_count; i++) {
        bmpway_field_destroy(answer->fields[i]);
    }
    bmpway_grid_destroy(answer->closed_grid);
    plane_release(&answer->closed);
    free(answer->results);
    free(answer->base_places);
    free(answer->bases.items);
    free(answer);
}

bmpway_answer *answer_create(const bmpway_map *map) {
    bmpway_answer *answer = calloc(1, sizeof *answer);
    if (answer) {
        answer->map = map;
    }
    return answer;
}

bmpway_status answer_make_results(bmpway_answer *answer, size_t count, bmpway_error *error) {
    answer->results = calloc(MAX(count, 1), sizeof *answer->results);
    answer->result_count = answer->results ? count : 0;
    return answer->results ? BMPWAY_OK : FAIL_NO_MEMORY(error);
}

bmpway_status answer_deliver(bmpway_answer *answer, bmpway_status status, bmpway_answer **result) {
    *result = status == BMPWAY_OK ? answer : NULL;
    if (!*result) {
        bmpway_answer_destroy(answer);
    }
    return status;
}

size_t bmpway_answer_count(const bmpway_answer *answer) {
    return answer->result_count;
}

const bmpway_result *bmpway_answer_result(const bmpway_answer *answer, size_t index) {
    return index < answer->result_count ? &answer->results[index] : NULL;
}

const bmpway_field *bmpway_answer_field(const bmpway_answer *answer) {
    return answer->field_count ? answer->fields[answer->field_count - 1] : NULL;
}

const char *bmpway_answer_notes(const bmpway_answer *answer) {
    return answer->notes.text;
}

bmpway_status find_nearest_bases(const bmpway_field *field, block *indices, bmpway_error *error) {
    const bmpway_grid *grid = bmpway_field_grid(field);
    size_t cells = (size_t)bmpway_grid_width(grid) * (size_t)bmpway_grid_height(grid);
    if (!block_reserve(indices, cells, sizeof(int32_t))) {
        return FAIL_NO_MEMORY(error);
    }
    return bmpway_field_nearest_bases(field, indices->bytes, error);
}
