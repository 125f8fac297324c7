#include "picture/plan/panes.h"

#include "picture/plan/measures.h"

static bool is_wall(const pane_search *search, int32_t x, int32_t y) {
    return plane_get(&search->plan->walls, seen_at(search, x, y));
}

/* Close enough to meet each wall. */
static int32_t row_step(const drawing *plan) {
    return in_pixels(plan, ERASED_SHARE);
}

/* The rows of the wall in column x, up to `most` on each side of the search's. */
static box wall_section(const pane_search *search, int32_t x, int32_t most) {
    box section = {x, search->y, x + 1, search->y};
    while (search->y - section.top < most && is_wall(search, x, section.top - 1)) {
        section.top--;
    }
    while (section.bottom - search->y < most && is_wall(search, x, section.bottom)) {
        section.bottom++;
    }
    return section;
}

/* A wall must end on at least one side. Stairs, whose treads also span from wall to wall, have no such end. */
static bool is_pane(pane_search *search, int32_t begin, int32_t end) {
    const drawing *plan = search->plan;
    int32_t inset = in_pixels(plan, JAMB_INSET),
            most = MAX((int32_t)(2 * plan->usual), in_pixels(plan, MOST_JAMB_DEPTH));
    box left = wall_section(search, begin - inset, most), right = wall_section(search, end - 1 + inset, most);
    bool has_end = (box_height(left) < most && is_wall(search, begin - 1 - box_height(left) / 2, search->y)) ||
                   (box_height(right) < most && is_wall(search, end + box_height(right) / 2, search->y));
    search->pane = (box){begin, MAX(left.top, right.top), end, MIN(left.bottom, right.bottom)};
    return has_end && !box_is_empty(search->pane);
}

static bool next_pane_in_row(pane_search *search, int32_t width) {
    int32_t least = in_pixels(search->plan, LEAST_GAP);
    for (int32_t x = search->x; x < width; x++) {
        if (is_wall(search, x, search->y)) {
            int32_t begin = search->x;
            search->x = x + 1;
            if (begin > 0 && x - begin >= least && is_pane(search, begin, x)) {
                return true;
            }
        }
    }
    return false;
}

bool next_pane(pane_search *search) {
    for (;;) {
        bmpway_point size = seen_at(search, search->plan->walls.width, search->plan->walls.height);
        for (; search->y < size.y; search->y += row_step(search->plan), search->x = 0) {
            if (next_pane_in_row(search, size.x)) {
                return true;
            }
        }
        if (search->is_transposed) {
            return false;
        }
        *search = (pane_search){.plan = search->plan, .is_transposed = true};
    }
}

doorway pane_doorway(const pane_search *search) {
    box pane = search->pane;
    int32_t middle = box_middle(pane).y;
    bmpway_point left = seen_at(search, pane.left, middle), right = seen_at(search, pane.right - 1, middle);
    return (doorway){{centre_of(left), centre_of(right)}, box_height(pane)};
}

int count_doors(const drawing *plan, const plane *ink) {
    int count = 0;
    for (pane_search search = {.plan = plan}; next_pane(&search);) {
        bool is_new = search.y - search.pane.top < row_step(plan);
        bool is_wide = box_width(search.pane) >= LEAST_DOOR_RATIO * plan->usual;
        count += is_new && is_wide && has_door_swing((swing_search){ink, plan->thinnest, true}, pane_doorway(&search));
    }
    return count;
}
