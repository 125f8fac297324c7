#include "wave/angle/summary.h"

#include "wave/angle/state.h"

typedef struct {
    bmpway_field *field;
    double horizon;
    double greatest; /* the distance of the field's farthest cell so far */
} survey;

/* The cells of a row must come from left to right. */
static void survey_cell(survey *seen, bmpway_point cell) {
    bmpway_field *field = seen->field;
    double distance = tree_distance(tree_of(field), cell);
    if (distance > seen->horizon) {
        plane_put(&field->reached, cell, false);
        field->reached_count--;
        field->is_whole &= distance > field->rules.max_distance;
    } else if (distance > seen->greatest || (distance == seen->greatest && cell.y < field->farthest.y)) {
        seen->greatest = distance;
        field->farthest = cell;
    }
}

/* The distance from one root is convex, so in a run of its cells none is farther than both ends. */
static void survey_run(survey *seen, bmpway_point first, bmpway_point last) {
    const path_tree *tree = tree_of(seen->field);
    double most = MAX(tree_distance(tree, first), tree_distance(tree, last));
    if (most > seen->horizon) {
        for (bmpway_point cell = first; cell.x <= last.x; cell.x++) {
            survey_cell(seen, cell);
        }
    } else if (most >= seen->greatest) {
        survey_cell(seen, first);
        survey_cell(seen, last);
    }
}

static void survey_row(survey *seen, int32_t y) {
    const uint64_t *reached = plane_row(&seen->field->reached, y);
    const uint32_t *owners = owner_row(tree_of(seen->field), y);
    int32_t width = seen->field->reached.width;
    for (int32_t x = row_find(reached, 0, width, true); x < width; x = row_find(reached, x, width, true)) {
        for (int32_t end = row_find(reached, x, width, false); x < end; x++) {
            int32_t first = x;
            while (x + 1 < end && owners[x + 1] == owners[first]) {
                x++;
            }
            survey_run(seen, (bmpway_point){first, y}, (bmpway_point){x, y});
        }
    }
}

static double peak_of(const bmpway_field *field, int32_t y) {
    const schedule *halves = state_of(field)->halves;
    return MAX(halves[0].peaks[y], halves[1].peaks[y]);
}

/* Only the rows whose peak is as great as the farthest distance so far are read, starting with the highest. */
void summarize_any_angle(bmpway_field *field, double horizon) {
    const plane *reached = &field->reached;
    int32_t highest = 0;
    for (int32_t y = 1; y < reached->height; y++) {
        highest = peak_of(field, y) > peak_of(field, highest) ? y : highest;
    }
    int32_t range = (int32_t)MIN(peak_of(field, highest) + 1, BMPWAY_MAX_SIDE);
    box extent = box_overlap(box_grown(region_box(cell_list_region(&field->bases)), range), plane_box(reached));

    survey seen = {field, horizon, -1};
    survey_row(&seen, highest);
    for (int32_t y = extent.top; y < extent.bottom; y++) {
        if (y != highest && peak_of(field, y) >= seen.greatest) {
            survey_row(&seen, y);
        }
    }
    field->extent = extent;
}
