#include "picture/flood.h"

/* Takes the whole of each run that has a cell in `area`. */
static bool take_runs(plane *open, box area, flood *taken) {
    area = box_overlap(area, plane_box(open));
    for (int32_t y = area.top; y < area.bottom; y++) {
        uint64_t *row = plane_row(open, y);
        for (int32_t x = row_find(row, area.left, area.right, true); x < area.right;) {
            span run = {y, row_find_last(row, 0, x, false) + 1, row_find(row, x, open->width, false)};
            if (!LIST_PUSH(&taken->spans, run)) {
                return false;
            }
            row_fill(row, run.begin, run.end, false);
            taken->area += run.end - run.begin;
            x = row_find(row, run.end, area.right, true);
        }
    }
    return true;
}

bool flood_take(plane *open, box seed, int64_t limit, flood *taken) {
    size_t next = taken->spans.count;
    bool is_done = take_runs(open, seed, taken);
    while (is_done && next < taken->spans.count && taken->area < limit) {
        span run = taken->spans.items[next++];
        is_done = take_runs(open, (box){run.begin, run.y - 1, run.end, run.y + 2}, taken);
    }
    return is_done;
}

void flood_give(flood *taken, plane *bits) {
    for (size_t i = 0; i < taken->spans.count; i++) {
        plane_fill(bits, span_box(taken->spans.items[i]), true);
    }
    taken->spans.count = 0;
    taken->area = 0;
}
