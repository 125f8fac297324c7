/* The orders in which a table's rows are best measured. Each region must have a cell, and its first stands for it. */
#ifndef BMPWAY_ROUTE_TABLE_ORDER_H
#define BMPWAY_ROUTE_TABLE_ORDER_H

#include <bmpway/bmpway.h>

typedef struct {
    bmpway_point cell;
    size_t index; /* of its region */
    double rank;
} table_row;

/* Lists the regions from the outermost to the middle. The caller frees the list. NULL if there is no memory. */
table_row *rows_from_outside(const bmpway_region *regions, size_t count);

/* The same, so that each lies near the next. */
table_row *rows_by_nearness(const bmpway_region *regions, size_t count);

#endif
