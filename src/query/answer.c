/* An answer's life, and reading it. */
#include "query/answer.h"

#include "base/fail.h"

#include <stdlib.h>

bmpway_status bmpway_survey(const bmpway_map *map, bmpway_answer **answer, bmpway_error *error) {
    *answer = calloc(1, sizeof **answer);
    if (!*answer) {
        return FAIL_NO_MEMORY(error);
    }
    (*answer)->map = map;
    (*answer)->request = bmpway_default_request();
    return BMPWAY_OK;
}

void release_result(bmpway_result *result) {
    bmpway_route_destroy(result->path);
    bmpway_route_destroy(result->waypoints);
    bmpway_route_destroy(result->approach);
    *result = (bmpway_result){0};
}

void answer_clear(bmpway_answer *answer) {
    bmpway_answer empty = {.map = answer->map, .request = answer->request, .closed_grid = answer->closed_grid};
    for (size_t i = 0; i < MOST_PANELS; i++) {
        answer_panel *panel = &answer->panels[i];
        for (size_t target = 0; panel->results && !answer->is_borrowed && target < answer->target_count; target++) {
            release_result(&panel->results[target]);
        }
        free(panel->results);
        empty.panels[i].field = answer->is_borrowed ? NULL : panel->field;
    }
    plane_release(&answer->closed);
    free(answer->base_places);
    free(answer->bases.items);
    free(answer->table_lengths);
    free(answer->table_cells);
    *answer = empty;
}

void answer_drop_fields(bmpway_answer *answer) {
    for (size_t i = 0; i < MOST_PANELS; i++) {
        bmpway_field_destroy(answer->panels[i].field);
        answer->panels[i].field = NULL;
    }
}

void bmpway_answer_destroy(bmpway_answer *answer) {
    if (answer) {
        answer_clear(answer);
        answer_drop_fields(answer);
        bmpway_grid_destroy(answer->closed_grid);
        free(answer->request.from.items);
        free(answer);
    }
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

bmpway_status answer_make_fields(bmpway_answer *answer, const bmpway_grid *grid, bmpway_error *error) {
    for (size_t i = 0; i < answer->panel_count; i++) {
        bmpway_field **field = &answer->panels[i].field;
        if (!*field || bmpway_field_grid(*field) != grid) {
            bmpway_field_destroy(*field);
            TRY(bmpway_field_create(grid, field, error));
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

const bmpway_field *bmpway_answer_panel_field(const bmpway_answer *answer, size_t panel) {
    return panel < answer->panel_count ? answer->panels[panel].field : NULL;
}

const bmpway_table *bmpway_answer_table(const bmpway_answer *answer) {
    return answer->table.rows ? &answer->table : NULL;
}

int64_t bmpway_answer_unreached(const bmpway_answer *answer) {
    const bmpway_field *field = bmpway_answer_field(answer);
    if (!field || !bmpway_field_is_whole(field)) {
        return -1;
    }
    const bmpway_grid *grid = bmpway_field_grid(field);
    int64_t free_count = 0;
    for (int32_t y = 0; y < bmpway_grid_height(grid); y++) {
        free_count += words_count(bmpway_grid_row(grid, y), BMPWAY_ROW_WORDS(bmpway_grid_width(grid)));
    }
    return free_count - bmpway_field_reached_count(field);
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
