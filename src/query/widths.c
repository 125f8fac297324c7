#include "query/widths.h"

#include "base/fail.h"

#include <stdlib.h>

static int compare_widths(const void *first, const void *second) {
    const wide_target *a = first;
    const wide_target *b = second;
    return a->width != b->width ? (a->width < b->width) - (a->width > b->width)
                                : (a->index > b->index) - (a->index < b->index);
}

static void sort_targets(const width_order *order, const bmpway_search *search, const double *widths) {
    for (size_t i = 0; i < search->target_count; i++) {
        order->targets[i] = (wide_target){widths[i], i};
    }
    qsort(order->targets, search->target_count, sizeof *order->targets, compare_widths);
    for (size_t i = 0; i < search->target_count; i++) {
        order->regions[i] = search->targets[order->targets[i].index];
    }
}

bmpway_status order_by_width(width_order *order, bmpway_field *field, const bmpway_search *search,
                             bmpway_error *error) {
    double *widths = calloc(search->target_count, sizeof *widths);
    order->targets = calloc(search->target_count, sizeof *order->targets);
    order->regions = calloc(search->target_count, sizeof *order->regions);
    bool has_memory = widths && order->targets && order->regions;
    bmpway_status status = has_memory ? bmpway_field_widest(field, search, widths, error) : FAIL_NO_MEMORY(error);
    if (status == BMPWAY_OK) {
        sort_targets(order, search, widths);
    }
    free(widths);
    return status;
}

void width_order_release(width_order *order) {
    free(order->targets);
    free(order->regions);
}
