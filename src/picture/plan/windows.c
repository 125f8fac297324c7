#include "picture/plan/windows.h"

#include "picture/masks.h"
#include "picture/plan/measures.h"
#include "picture/plan/panes.h"

#include <stdlib.h>

static bool has_swing(const drawing *plan, doorway gap) {
    return has_door_swing((swing_search){&plan->ink, plan->thinnest, false}, gap);
}

static int median_tone(const pane_search *from, span run) {
    double counts[UINT8_MAX + 1] = {0};
    for (int32_t x = run.begin; x < run.end; x++) {
        bmpway_point at = seen_at(from, x, run.y);
        counts[raster_row(&from->plan->tones, at.y)[at.x]]++;
    }
    return histogram_quantile(counts, UINT8_MAX + 1, 0.5);
}

typedef struct {
    int count;
    bool is_staggered; /* some line runs along one half alone, as the leaf of a sliding door does */
} pane_lines;

/* The lines along the pane, and up to `margin` beside it, are the dips in tone from row to row. */
static pane_lines find_pane_lines(const pane_search *from, int32_t margin) {
    box pane = from->pane;
    int32_t height = seen_at(from, from->plan->tones.width, from->plan->tones.height).y;
    pane_lines lines = {0};
    int extreme = 0;
    bool is_in_line = false;
    int32_t middle = box_middle(pane).x;
    for (int32_t y = MAX(pane.top - margin, 0); y < MIN(pane.bottom + margin, height); y++) {
        int left = median_tone(from, (span){y, pane.left, middle});
        int right = median_tone(from, (span){y, middle, pane.right}), tone = MAX(left, right);
        lines.is_staggered |= y >= pane.top && y < pane.bottom && abs(left - right) > 2 * LEAST_CONTRAST;
        if (is_in_line ? tone > extreme + LEAST_CONTRAST : tone < extreme - LEAST_CONTRAST) {
            lines.count += is_in_line;
            is_in_line = !is_in_line;
        }
        extreme = is_in_line ? MIN(extreme, tone) : MAX(extreme, tone);
    }
    return lines;
}

static void shut_if_window(drawing *plan, const pane_search *search) {
    int32_t inset = in_pixels(plan, JAMB_INSET);
    pane_lines lines = find_pane_lines(search, inset + 1);
    box pane = search->pane;
    box filled = box_union(cell_box(seen_at(search, pane.left - inset, pane.top)),
                           cell_box(seen_at(search, pane.right - 1 + inset, pane.bottom - 1)));
    if (lines.count >= WINDOW_LINES - 1) {
        plane_fill(&plan->glazing, filled, true);
    }
    if (lines.count >= WINDOW_LINES && !lines.is_staggered && !has_swing(plan, pane_doorway(search))) {
        plane_fill(&plan->windows, filled, true);
    }
}

bool shut_drawn_windows(drawing *plan) {
    if (!plane_make(&plan->windows, plan->walls.width, plan->walls.height)) {
        return false;
    }
    for (pane_search search = {.plan = plan}; next_pane(&search);) {
        shut_if_window(plan, &search);
    }
    plane_add(&plan->walls, &plan->windows);
    return true;
}

/* Each gap is a stretch of the outline from one wall to the next. */
static bool choose_windows(const drawing *plan, piece_list *gaps) {
    plane near_glazing = {0};
    bool is_done = plane_copy(&near_glazing, &plan->glazing) && mask_grow(&near_glazing, in_pixels(plan, 1));
    overlap *glazed = is_done ? find_overlaps(gaps, &near_glazing) : NULL;
    is_done = glazed != NULL;
    for (size_t i = 0; is_done && i < gaps->count; i++) {
        gaps->items[i].is_chosen = (double)glazed[i].area >= LEAST_GLAZED_SHARE * (double)gaps->items[i].area &&
                                   !has_swing(plan, (doorway){{glazed[i].ends[0], glazed[i].ends[1]}, 2 * plan->usual});
    }
    plane_release(&near_glazing);
    free(glazed);
    return is_done;
}

bool shut_outer_windows(drawing *plan) {
    piece_list gaps = {0};
    bool is_done =
        plane_copy(&plan->entrances, &plan->outside) && mask_grow(&plan->entrances, in_pixels(plan, JAMB_INSET));
    if (is_done) {
        plane_remove(&plan->entrances, &plan->outside);
        plane_remove(&plan->entrances, &plan->walls);
    }
    is_done = is_done && pieces_find(&plan->entrances, &gaps) && choose_windows(plan, &gaps);
    if (is_done) {
        mask_paint(&plan->walls, &gaps, true);
        mask_paint(&plan->windows, &gaps, true);
        mask_paint(&plan->entrances, &gaps, false);
    }
    pieces_release(&gaps);
    return is_done;
}
