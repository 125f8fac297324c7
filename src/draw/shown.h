/* What is shown of a result. */
#ifndef BMPWAY_DRAW_SHOWN_H
#define BMPWAY_DRAW_SHOWN_H

#include "draw/ink.h"
#include "query/answer.h"

/* The cells to show for a result: its route or, with none, the way to the closest cell. NULL if it has neither. */
static inline const bmpway_route *shown_route(const bmpway_result *result) {
    return result->found ? result->path : result->approach;
}

/* The same, but the waypoints of a smoothed route. */
static inline const bmpway_route *line_of(const bmpway_result *result) {
    return result->waypoints ? result->waypoints : shown_route(result);
}

/* Whether each target has a colour of its own. With too many, all share the first. */
static inline bool has_own_pens(const bmpway_answer *answer) {
    return answer->target_count <= ROUTE_PENS;
}

static inline pen route_pen(const bmpway_answer *answer, size_t target) {
    return (pen)(PEN_ROUTE + (has_own_pens(answer) ? target : 0));
}

static inline bmpway_point first_cell(const bmpway_route *route) {
    return bmpway_route_points(route)[0];
}

static inline bmpway_point last_cell(const bmpway_route *route) {
    return bmpway_route_points(route)[bmpway_route_count(route) - 1];
}

/* In cells, whatever the rule. */
static inline double width_of(const bmpway_result *result) {
    return fmax(result->width, result->true_width);
}

#endif
