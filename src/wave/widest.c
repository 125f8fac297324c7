/* The greatest width that reaches a target. A route for one width serves every lesser one, so it can be bisected. */
#include "base/fail.h"
#include "wave/field.h"

static bmpway_status try_width(bmpway_field *field, bmpway_search search, bmpway_region target, int32_t width,
                               bool *arrives, bmpway_error *error) {
    search.rules.width = width;
    search.targets = &target;
    search.target_count = 1;
    TRY(bmpway_field_build(field, &search, error));
    *arrives = false;
    for (size_t i = 0; i < target.count; i++) {
        *arrives |= plane_get(&field->reached, target.cells[i]);
    }
    return BMPWAY_OK;
}

bmpway_status bmpway_field_build_widest(bmpway_field *field, const bmpway_search *search, bmpway_region target,
                                        bmpway_error *error) {
    int32_t widest = 1;
    int32_t too_wide = INT32_MAX;
    while (too_wide - widest > 1) {
        int32_t width = MIN(2 * widest, widest + (too_wide - widest) / 2);
        bool arrives = false;
        TRY(try_width(field, *search, target, width, &arrives, error));
        *(arrives ? &widest : &too_wide) = width;
    }
    bmpway_search chosen = *search;
    chosen.rules.width = widest;
    return bmpway_field_build(field, &chosen, error);
}
