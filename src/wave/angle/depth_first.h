/* The exact any-angle wave where no route can go round a barrier either way, as in a perfect maze.
 *
 * Such a floor is a simple polygon, where every taut route is a shortest one. So the corners need no order, and the
 * wedges no duels. Whether the floor is one need not be known. No ray is dropped, so each cell is claimed by the last
 * segment of its shortest route, and if no cell is claimed twice, the field is exact. At the first that is, this wave
 * gives up. Among scattered barriers that is almost at once. */
#ifndef BMPWAY_WAVE_ANGLE_DEPTH_FIRST_H
#define BMPWAY_WAVE_ANGLE_DEPTH_FIRST_H

#include "wave/angle/claim.h"
#include "wave/angle/corners.h"
#include "wave/watch.h"

/* Makes a root of the newest offer. The tree must have room for it, and the stack for one more offer. */
INLINE wedge start_newest_corner(angle_state *state, schedule *plan) {
    offer_list *offers = stacked_offers(plan);
    const corner_offer *offer = &offers->items[--offers->count];
    uint32_t index = plan->next_root++;
    uint32_t sides = offer->sides;
    wedge rays = corner_wedge(state, index, offer);
    state->tree.roots[index] = (root){offer->distance, offered_corner(offer), offer->parent, .base = 0};
    if (sides & TO_LEVEL) {
        offers->count += follow_level_ray(state, &rays, &offers->items[offers->count]);
    }
    if (sides & FROM_UPRIGHT) {
        offers->count += follow_upright_ray(state, &rays, &offers->items[offers->count]);
    }
    return rays;
}

/* It uses the first half's schedule for all rows. The base's wedges end before any corner starts, so the cells that the
 * base sees are never written. False if it gives up, as it also does on coming to more corners than there are. */
static bool cast_depth_first(bmpway_field *field, watch *progress) {
    angle_state *state = field->state;
    schedule *plan = &state->halves[0];
    offer_list *offers = stacked_offers(plan);
    const canvas map = canvas_of(field, plan);
    for (size_t rows = 0; (plan->wedges.count || offers->count) && watch_allows(progress, 0, rows);) {
        runner run;
        if (plan->wedges.count) {
            run = as_runner(wedge_at(&plan->wedges, --plan->wedges.count));
            if (run.rays.depth < 0 && !advance_runner(&map.floor, plan, &run, DEPTH_FIRST)) {
                continue;
            }
        } else if (plan->next_root < map.tree.first_corner[2] && LIST_RESERVE(offers, offers->count + 1)) {
            page_in_owners(state);
            run = as_runner(start_newest_corner(state, plan));
        } else {
            return false;
        }
        int32_t first_depth = run.rays.depth;
        run_result result = run_rows(field, &map, plan, &run, LONGEST_RUN, DEPTH_FIRST);
        if (result == RUN_DISPUTED) {
            return false;
        }
        if (result == RUN_PAUSED) {
            add_wedge(plan, run.rays);
        }
        rows = (size_t)(run.rays.depth - first_depth) / 2;
    }
    return true;
}

#endif
