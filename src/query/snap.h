/* Moving a request's points to where the walker fits. */
#ifndef BMPWAY_QUERY_SNAP_H
#define BMPWAY_QUERY_SNAP_H

#include "query/query.h"

/* Where snapping puts each of the request's points, the starts first. Start it zeroed, and free `cells.items`. */
typedef struct {
    cell_list cells;
    size_t taken;
} snapped_points;

bmpway_status snap_points(const query *work, snapped_points *points, bmpway_error *error);

/* Gives the snapped points in turn, and notes those that moved from `cell`. Once there are none, it gives `cell`. */
bmpway_point next_snapped(query *work, snapped_points *points, bmpway_point cell, const char *role);

#endif
