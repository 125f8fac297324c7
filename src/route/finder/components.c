#include "route/finder/components.h"

#include <string.h>

/* A window reaches this many cells beyond the two ends. */
enum { WINDOW_MARGIN = 32 };

void components_find(component_map *components) {
    if (!components->pieces.count &&
        !(components->cuts_corners ? pieces_find : pieces_find_by_sides)(components->open, &components->pieces)) {
        pieces_release(&components->pieces);
    }
}

/* The window must begin at a word's first cell, and end at its last or at the map's edge. */
static bool are_connected_within(const component_map *whole, box window, bmpway_point from, bmpway_point to) {
    plane part = {0};
    if (!plane_make(&part, box_width(window), box_height(window))) {
        return false;
    }
    for (int32_t y = 0; y < part.height; y++) {
        memcpy(plane_row(&part, y), plane_row(whole->open, window.top + y) + window.left / 64,
               part.stride * sizeof *part.words);
    }
    component_map local = {.open = &part, .cuts_corners = whole->cuts_corners};
    components_find(&local);
    bool are_connected =
        local.pieces.count && may_be_connected(&local, (bmpway_point){from.x - window.left, from.y - window.top},
                                               (bmpway_point){to.x - window.left, to.y - window.top});
    pieces_release(&local.pieces);
    plane_release(&part);
    return are_connected;
}

void components_find_for(component_map *components, bmpway_point from, bmpway_point to) {
    if (components->pieces.count || !may_be_connected(components, from, to)) {
        return;
    }
    box map = plane_box(components->open);
    box near = box_grown(box_union(cell_box(from), cell_box(to)), WINDOW_MARGIN);
    box window = box_overlap(map, (box){near.left & ~63, near.top, (near.right + 63) & ~63, near.bottom});
    components->cells_read += box_area(window);
    if (components->cells_read > box_area(map) / 4 || !are_connected_within(components, window, from, to)) {
        components_find(components);
    }
}
