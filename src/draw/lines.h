/* Routes as lines. */
#ifndef BMPWAY_DRAW_LINES_H
#define BMPWAY_DRAW_LINES_H

#include "draw/scene.h"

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

/* How much white lies over the ribbon that shows a route's width. */
enum { RIBBON_COVER = 4 };

/* Gives a panel its lines and its ribbons. False if there is no memory. */
bool add_lines(scene *picture, panel *content);

#endif
