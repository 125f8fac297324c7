/* Reading an answer, and ending its life. */
#include "query/answer.h"

#include "base/fail.h"

#include <stdlib.h>

static void release_panel(answer_panel *panel, size_t target_count) {
    for (size_t i = 0; i < target_count; i++) {
        bmpway_route_destroy(panel->results[i].path);
        bmpway_route_destroy(panel->results[i].waypoints);
        bmpway_route_destroy(panel->results[i].approach);
    }
    free(panel->results);
    bmpway_field_destroy(panel->field);
}

void bmpway_answer_destroy(bmpway_answer *answer) {
    if (!answer) {
        return;
    }
    for (size_t i = 0; i < answer->panel_count; i++) {
        release_panel(&answer->panels[i], answer->target_count);
    }
    bmpway_grid_destroy(answer->closed_grid);
    plane_release(&answer->closed);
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

bmpway_status answer_make_panels(bmpway_answer *answer, size_t panel_count, size_t target_count, bmpway_error *error) {
    answer->target_count = target_count;
    for (; answer->panel_count < panel_count; answer->panel_count++) {
        answer_panel *panel = &answer->panels[answer->panel_count];
        panel->results = calloc(MAX(target_count, 1), sizeof *panel->results);
        if (!panel->results) {
            return FAIL_NO_MEMORY(error);
        }
    }
    return BMPWAY_OK;
}

bmpway_status answer_deliver(bmpway_answer *answer, bmpway_status status, bmpway_answer **result) {
    *result = status == BMPWAY_OK ? answer : NULL;
    if (!*result) {
        bmpway_answer_destroy(answer);
    }
    return status;
}

size_t bmpway_answer_count(const bmpway_answer *answer) {
    return answer->target_count * answer->panel_count;
}

const bmpway_result *bmpway_answer_result(const bmpway_answer *answer, size_t index) {
    size_t panels = answer->panel_count;
    return index < bmpway_answer_count(answer) ? &answer->panels[index % panels].results[index / panels] : NULL;
}

const bmpway_field *bmpway_answer_field(const bmpway_answer *answer) {
    return answer->panel_count ? answer->panels[answer->panel_count - 1].field : NULL;
}

const char *bmpway_answer_notes(const bmpway_answer *answer) {
    return answer->notes.text;
}

bmpway_setting bmpway_answer_note_setting(const bmpway_answer *answer, size_t line) {
    return note_setting(&answer->notes, line);
}

bmpway_status find_nearest_bases(const bmpway_field *field, block *indices, bmpway_error *error) {
    const bmpway_grid *grid = bmpway_field_grid(field);
    size_t cells = (size_t)bmpway_grid_width(grid) * (size_t)bmpway_grid_height(grid);
    if (!block_reserve(indices, cells, sizeof(int32_t))) {
        return FAIL_NO_MEMORY(error);
    }
    return bmpway_field_nearest_bases(field, indices->bytes, error);
}
