/* Seeded floor plans, each drawn twice: as an architect would, and as the bare floor that is the right reading. */
#ifndef BMPWAY_TESTS_PLANS_H
#define BMPWAY_TESTS_PLANS_H

#include "support/random.h"

#include <bmpway/answers.h>

/* Lengths are in metres, and colours 0xRRGGBB. */
typedef struct {
    double scale;         /* pixels a metre */
    double inner, outer;  /* the walls' thickness */
    double door_pen;      /* the width of the swings; 0 for a fine line */
    double slant;         /* the tangent of the angle by which the plan is turned */
    uint32_t wall, floor; /* their colours */
    bool is_hollow, is_framed, is_negative;
} plan_style;

enum { PLAN_ROOMS = 5, PLAN_OUTDOORS = 4 };

typedef struct {
    bmpway_pixels pixels;
    bmpway_grid *truth;                   /* free on the floor indoors */
    bmpway_point rooms[PLAN_ROOMS];       /* the first has the entrance */
    bmpway_point outdoors[PLAN_OUTDOORS]; /* the first is before the entrance, and the others before windows */
} drawn_plan;

/* An L-shaped house with door swings, a sliding door, windows indoors and out, tiles, stairs, furniture, lettering and
 * a dimension line. */
drawn_plan draw_plan(dice *die, plan_style style);

void drawn_plan_release(drawn_plan *plan);

#endif
