/* The gaps in level and upright walls, where a window or a door may be. */
#ifndef BMPWAY_PICTURE_PLAN_PANES_H
#define BMPWAY_PICTURE_PLAN_PANES_H

#include "picture/plan/doorway.h"
#include "picture/plan/drawing.h"

/* A search along the rows, and then along those of the drawing's mirror image in its diagonal. Start it zeroed but for
 * `plan`. */
typedef struct {
    const drawing *plan;
    bool is_transposed;
    int32_t x, y;
    box pane; /* the space between the jambs, as the search sees it: the wall runs from left to right */
} pane_search;

/* Finds the next pane. One in a thick wall is found several times. */
bool next_pane(pane_search *search);

/* The drawing's pixel that the search sees at x,y. */
static inline bmpway_point seen_at(const pane_search *search, int32_t x, int32_t y) {
    return search->is_transposed ? (bmpway_point){y, x} : (bmpway_point){x, y};
}

doorway pane_doorway(const pane_search *search);

/* The panes from which a door in `ink` swings wide open. */
int count_doors(const drawing *plan, const plane *ink);

#endif
