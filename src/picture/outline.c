#include "picture/outline.h"

#include "picture/masks.h"

#include <stdlib.h>

/* The octagon's middle can go wherever the walls, grown by the octagon, are not. */
bool sweep_outside(const plane *walls, int32_t radius, plane *swept) {
    piece_list clear = {0};
    bool is_done = plane_copy(swept, walls) && mask_grow(swept, radius);
    if (is_done) {
        plane_invert(swept);
        is_done = pieces_find_by_sides(swept, &clear);
    }
    if (is_done) {
        clear.items[0].is_chosen = true;
        plane_fill(swept, plane_box(swept), false);
        mask_paint(swept, &clear, true);
    }
    pieces_release(&clear);
    return is_done && mask_grow(swept, radius);
}

bool outline_make(const plane *walls, int32_t radius, outline *shape) {
    if (!sweep_outside(walls, radius, &shape->swept) || !plane_copy(&shape->inside, &shape->swept) ||
        !plane_copy(&shape->rim, &shape->swept)) {
        return false;
    }
    plane_invert(&shape->inside);
    if (!mask_spread(&shape->rim, &shape->inside, 1)) {
        return false;
    }
    shape->bounds = plane_bounds(&shape->rim);
    shape->area = plane_count(&shape->inside);
    plane_remove(&shape->inside, walls);
    return true;
}

void outline_release(outline *shape) {
    plane_release(&shape->swept);
    plane_release(&shape->rim);
    plane_release(&shape->inside);
}

/* `parts` holds every pocket, and `floor->cells` none. */
static bool find_mouths(const outline *shape, piece_list *parts, maze_floor *floor) {
    if (!plane_copy(&floor->outside, &shape->rim)) {
        return false;
    }
    mask_keep(&floor->outside, &floor->cells);
    if (!pieces_find(&floor->outside, &floor->mouths) || !plane_copy(&floor->outside, &shape->swept)) {
        return false;
    }
    choose_touched(parts, &shape->rim);
    mask_paint(&floor->outside, parts, true);
    plane_remove(&floor->outside, &floor->cells);
    return true;
}

/* Makes the floor the inside less the chosen parts. */
static bool drop_chosen(const outline *shape, piece_list *parts, maze_floor *floor) {
    if (!plane_copy(&floor->cells, &shape->inside)) {
        return false;
    }
    mask_paint(&floor->cells, parts, false);
    return find_mouths(shape, parts, floor);
}

bool find_floor(const outline *shape, int64_t least_area, size_t most_parts, maze_floor *floor) {
    piece_list parts = {0};
    bool is_done = pieces_find_by_sides(&shape->inside, &parts);
    for (size_t i = 0; is_done && i < parts.count; i++) {
        parts.items[i].is_chosen = true;
    }
    for (size_t kept = 0; is_done && kept < most_parts; kept++) {
        piece *largest = NULL;
        for (piece *part = parts.items; part < parts.items + parts.count; part++) {
            largest = part->is_chosen && part->area >= (largest ? largest->area + 1 : least_area) ? part : largest;
        }
        if (!largest) {
            break;
        }
        largest->is_chosen = false;
    }
    is_done = is_done && drop_chosen(shape, &parts, floor);
    pieces_release(&parts);
    return is_done;
}

/* Only the parts that touch the rim are followed. A part that is still growing after `depth` steps is floor. */
bool find_floor_quickly(const outline *shape, int32_t depth, maze_floor *floor) {
    cell_list seeds = {0};
    piece_list parts = {0};
    plane *near = &floor->outside;
    bool is_done = plane_copy(near, &shape->rim);
    if (is_done) {
        mask_keep(near, &shape->inside);
        is_done = plane_list(near, &seeds);
    }
    for (size_t i = 0; is_done && i < seeds.count; i++) {
        plane_fill(near, box_grown(cell_box(seeds.items[i]), depth), true);
    }
    if (is_done) {
        mask_keep(near, &shape->inside);
        is_done = pieces_find_by_sides(near, &parts);
    }
    if (is_done) {
        choose_touched(&parts, &shape->rim);
    }
    for (size_t i = 0; is_done && i < parts.count; i++) {
        parts.items[i].is_chosen &= box_extent(parts.items[i].bounds) <= depth;
    }
    is_done = is_done && drop_chosen(shape, &parts, floor);
    free(seeds.items);
    pieces_release(&parts);
    return is_done;
}

void maze_floor_release(maze_floor *floor) {
    plane_release(&floor->cells);
    plane_release(&floor->outside);
    pieces_release(&floor->mouths);
}
