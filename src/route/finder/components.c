#include "route/finder/components.h"

#include <string.h>

/* A window reaches this many cells beyond an end. All windows together take at most one part in so many of the map. */
enum { WINDOW_MARGIN = 32, WINDOW_PARTS = 4 };

typedef enum { UNKNOWN, CONNECTED, APART } verdict;

void components_find(component_map *components) {
    if (!components->pieces.count &&
        !(components->cuts_corners ? pieces_find : pieces_find_by_sides)(components->open, &components->pieces)) {
        pieces_release(&components->pieces);
    }
}

/* Its rows are whole words of the map's. */
static box window_round(const plane *open, box cells) {
    box near = box_grown(cells, WINDOW_MARGIN);
    return box_overlap(plane_box(open), (box){near.left & ~63, near.top, (near.right + 63) & ~63, near.bottom});
}

static bool copy_window(const plane *open, box window, plane *part) {
    if (!plane_make(part, box_width(window), box_height(window))) {
        return false;
    }
    for (int32_t y = 0; y < part->height; y++) {
        memcpy(plane_row(part, y), plane_row(open, window.top + y) + window.left / 64,
               part->stride * sizeof *part->words);
    }
    return true;
}

/* `map` is the whole map's box. Like the two cells, it counts from the window's corner. */
static verdict judge_pieces(const component_map *local, box map, bmpway_point end, bmpway_point other) {
    if (may_be_connected(local, end, other)) {
        return CONNECTED;
    }
    box reached = local->pieces.items[piece_at(&local->pieces, end)].bounds;
    return box_holds(plane_box(local->open), box_overlap(map, box_grown(reached, 1))) ? APART : UNKNOWN;
}

/* Looks at a window round both ends if that is small, and otherwise round the first. */
static verdict judge_near(component_map *whole, bmpway_point end, bmpway_point other) {
    const plane *open = whole->open;
    int64_t cells_left = box_area(plane_box(open)) / WINDOW_PARTS - whole->cells_read;
    box window = window_round(open, box_union(cell_box(end), cell_box(other)));
    window = box_area(window) <= cells_left / 2 ? window : window_round(open, cell_box(end));
    plane part = {0};
    if (box_area(window) > cells_left || !copy_window(open, window, &part)) {
        return UNKNOWN;
    }
    whole->cells_read += box_area(window);
    component_map local = {.open = &part, .cuts_corners = whole->cuts_corners};
    components_find(&local);
    box map = {-window.left, -window.top, open->width - window.left, open->height - window.top};
    verdict found = local.pieces.count ? judge_pieces(&local, map, (bmpway_point){end.x + map.left, end.y + map.top},
                                                      (bmpway_point){other.x + map.left, other.y + map.top})
                                       : UNKNOWN;
    pieces_release(&local.pieces);
    plane_release(&part);
    return found;
}

bool components_connect(component_map *components, bmpway_point from, bmpway_point to) {
    if (!components->pieces.count && may_be_connected(components, from, to)) {
        verdict found = judge_near(components, to, from);
        found = found == UNKNOWN ? judge_near(components, from, to) : found;
        if (found != UNKNOWN) {
            return found == CONNECTED;
        }
        components_find(components);
    }
    return may_be_connected(components, from, to);
}
