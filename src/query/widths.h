/* Sorting targets by the greatest width that reaches each. */
#ifndef BMPWAY_QUERY_WIDTHS_H
#define BMPWAY_QUERY_WIDTHS_H

#include <bmpway/bmpway.h>

typedef struct {
    double width;
    size_t index; /* among the search's targets */
} wide_target;

/* From the widest to the narrowest, and otherwise in the search's order. Start it zeroed. */
typedef struct {
    wide_target *targets;
    bmpway_region *regions; /* of the same targets */
} width_order;

/* The search has at least one target. It leaves `field` empty. */
bmpway_status order_by_width(width_order *order, bmpway_field *field, const bmpway_search *search, bmpway_error *error);
void width_order_release(width_order *order);

#endif
