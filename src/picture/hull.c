#include "picture/hull.h"

#include <stdlib.h>

#define NO_EDGE INT32_MAX

/* Replaces `edges` by the greatest convex function that is nowhere above them. The first and the last are known.
 * `corners` is scratch of the same length. */
static void make_convex(int32_t *edges, int32_t count, int32_t *corners) {
    int32_t kept = 0;
    for (int32_t y = 0; y < count; y++) {
        if (edges[y] == NO_EDGE) {
            continue;
        }
        for (; kept >= 2; kept--) {
            int32_t a = corners[kept - 2], b = corners[kept - 1];
            if ((int64_t)(edges[b] - edges[a]) * (y - a) < (int64_t)(edges[y] - edges[a]) * (b - a)) {
                break;
            }
        }
        corners[kept++] = y;
    }
    for (int32_t i = 1; i < kept; i++) {
        int32_t a = corners[i - 1], b = corners[i];
        for (int32_t y = a + 1; y < b; y++) {
            edges[y] = edges[a] + (int32_t)((int64_t)(edges[b] - edges[a]) * (y - a) / (b - a));
        }
    }
}

/* The right edge is found negated, so that both are the same problem. */
static void find_edges(const piece_list *pieces, hull *shape, int32_t *scratch) {
    int32_t count = box_height(shape->bounds), *lefts = scratch, *rights = lefts + count, *corners = rights + count;
    for (int32_t y = 0; y < count; y++) {
        lefts[y] = rights[y] = NO_EDGE;
    }
    for (size_t i = 0; i < pieces->spans.count; i++) {
        span run = pieces->spans.items[i];
        if (piece_of_span(pieces, i)->is_chosen) {
            int32_t y = run.y - shape->bounds.top;
            lefts[y] = MIN(lefts[y], run.begin);
            rights[y] = -run.end;
        }
    }
    make_convex(lefts, count, corners);
    make_convex(rights, count, corners);
    for (int32_t y = 0; y < count; y++) {
        shape->rows[y] = (span){shape->bounds.top + y, lefts[y], -rights[y]};
    }
}

bool hull_find(const piece_list *pieces, hull *shape) {
    shape->bounds = NO_BOX;
    for (size_t i = 0; i < pieces->count; i++) {
        if (pieces->items[i].is_chosen) {
            shape->bounds = box_union(shape->bounds, pieces->items[i].bounds);
        }
    }
    size_t count = (size_t)MAX(box_height(shape->bounds), 1);
    free(shape->rows);
    shape->rows = calloc(count, sizeof *shape->rows);
    int32_t *scratch = calloc(3 * count, sizeof *scratch);
    bool is_made = shape->rows && scratch;
    if (is_made) {
        find_edges(pieces, shape, scratch);
    }
    free(scratch);
    return is_made;
}

int32_t hull_overlap(const hull *shape, span run) {
    if (run.y < shape->bounds.top || run.y >= shape->bounds.bottom) {
        return 0;
    }
    return (int32_t)box_area(box_overlap(span_box(shape->rows[run.y - shape->bounds.top]), span_box(run)));
}
