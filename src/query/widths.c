/* The greatest width for each of many targets. Once one target's width is known, one more wave picks out all the
 * others that share it, so the work grows with the number of different widths and not with the number of targets. */
#include "base/fail.h"
#include "query/query.h"

#include <math.h>
#include <stdlib.h>

enum { UNKNOWN_WIDTH = 0 };

static bool reaches(const bmpway_field *field, bmpway_region target) {
    for (size_t i = 0; i < target.count; i++) {
        if (isfinite(bmpway_field_distance(field, target.cells[i]))) {
            return true;
        }
    }
    return false;
}

/* `field` is built for the width of target `known`. Gives that width to each later target that has no greater. */
static bmpway_status share_width(query *work, bmpway_field *field, bmpway_search search, size_t known,
                                 bmpway_error *error) {
    int32_t width = work->widths[known];
    bool is_shared = false;
    for (size_t i = known + 1; i < work->target_count; i++) {
        if (work->widths[i] == UNKNOWN_WIDTH && (width == 1 || reaches(field, work->targets[i]))) {
            work->widths[i] = width;
            is_shared = true;
        }
    }
    if (!is_shared) {
        return BMPWAY_OK;
    }
    search.rules.width = width + 1;
    TRY(bmpway_field_build(field, &search, error));
    for (size_t i = known + 1; i < work->target_count; i++) {
        if (work->widths[i] == width && reaches(field, work->targets[i])) {
            work->widths[i] = UNKNOWN_WIDTH;
        }
    }
    return BMPWAY_OK;
}

bmpway_status find_widths(query *work, bmpway_field *field, const bmpway_search *search, bmpway_error *error) {
    work->widths = calloc(work->target_count, sizeof *work->widths);
    if (!work->widths) {
        return FAIL_NO_MEMORY(error);
    }
    for (size_t i = 0; i < work->target_count; i++) {
        if (work->widths[i] == UNKNOWN_WIDTH) {
            TRY(bmpway_field_build_widest(field, search, work->targets[i], error));
            work->widths[i] = bmpway_field_rules(field).width;
            TRY(share_width(work, field, *search, i, error));
        }
    }
    return BMPWAY_OK;
}
