/* What smoothing and centring both ask of a field. */
#ifndef BMPWAY_ROUTE_RESHAPE_H
#define BMPWAY_ROUTE_RESHAPE_H

#include "base/fail.h"
#include "route/route.h"
#include "wave/field.h"

static inline bmpway_status check_reshaping(const bmpway_field *field, bmpway_error *error) {
    if (!field->reached_count) {
        return FAIL(error, BMPWAY_INVALID, "the field is empty; give the one that the route was traced on");
    }
    TRY(field_check_current(field, error));
    if (field->is_hooked || field->has_exclusions) {
        return FAIL(error, BMPWAY_INVALID,
                    "a route that was found under hooks or exclusions cannot be moved, since that could break them");
    }
    return BMPWAY_OK;
}

#endif
