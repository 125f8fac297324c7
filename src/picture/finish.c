#include "picture/finish.h"

#include "picture/masks.h"

/* Pooled walls, and the scraps of floor that closing cracks has cut off. */
static bool solid_walls(const reading *chosen, plane *walls) {
    piece_list parts = {0};
    bool is_done = plane_copy(walls, &chosen->walls);
    if (is_done) {
        plane_add(walls, &chosen->outside);
        plane_invert(walls);
        is_done = pieces_find_by_sides(walls, &parts) && plane_copy(walls, &chosen->walls);
    }
    for (size_t i = 0; is_done && i < parts.count; i++) {
        parts.items[i].is_chosen = (double)parts.items[i].area < chosen->layout.width * chosen->layout.width / 3;
    }
    if (is_done) {
        mask_paint(walls, &parts, true);
    }
    pieces_release(&parts);
    return is_done;
}

/* The reading's walls are thinned back to the ink. What is left beside the ink is a thin line across each crack, so the
 * pixels keep the picture's shapes and yet have the reading's connections. */
static bool close_cracks(const reading *chosen, plane *ink) {
    pooling pool = chosen->layout.pool;
    plane cells = {0}, walls = {0};
    bool is_done = solid_walls(chosen, &cells) && unpool_plane(&cells, pool, plane_box(ink), &walls) &&
                   mask_thin(&walls, ink, (int32_t)(chosen->layout.width + 2) * pool.step);
    if (is_done) {
        plane_add(ink, &walls);
    }
    plane_release(&cells);
    plane_release(&walls);
    return is_done;
}

/* Pooling thickened the outer wall, and the outside gets that strip back. */
static bool find_outside(const reading *chosen, const plane *ink, plane *outside) {
    pooling pool = chosen->layout.pool;
    plane room = {0};
    bool is_done = unpool_plane(&chosen->outside, pool, plane_box(ink), outside) &&
                   (pool.step == 1 || unpool_plane(&chosen->walls, pool, plane_box(ink), &room));
    if (is_done && pool.step > 1) {
        plane_remove(&room, ink);
        plane_add(&room, outside);
        is_done = mask_spread(outside, &room, 2 * pool.step);
    }
    if (is_done) {
        plane_remove(outside, ink);
    }
    plane_release(&room);
    return is_done;
}

/* A figure touches no wall, but a wall may pass through the corner of its box. */
static void lift_figure(const reading *chosen, box figure, plane *ink) {
    for (int32_t y = figure.top; y < figure.bottom; y++) {
        for (bmpway_point cell = {figure.left, y}; cell.x < figure.right; cell.x++) {
            if (!plane_get(&chosen->walls, cell)) {
                plane_fill(ink, unpooled_box(chosen->layout.pool, cell_box(cell)), false);
            }
        }
    }
}

static void lift_figures(const reading *chosen, const maze_clues *clues, plane *ink) {
    const place_list *places = &chosen->places;
    for (int i = 0; i < places->count; i++) {
        box figure = places->items[i].figure;
        bool is_end = (i == places->start || i == places->goal) && !is_opening(&places->items[i]);
        for (int j = 0; j < clues->given_count; j++) {
            is_end |= box_holds(figure, cell_box(cell_of_pixel(&chosen->layout, clues->given[j])));
        }
        if (is_end) {
            lift_figure(chosen, figure, ink);
        }
    }
}

bool apply_reading(const reading *chosen, const maze_clues *clues, plane *ink, plane *outside) {
    for (size_t i = 0; i < chosen->layout.mark_count; i++) {
        paint_mark(ink, chosen->layout.marks[i].spot, chosen->layout.marks[i].rim, false);
    }
    lift_figures(chosen, clues, ink);
    return (clues->is_exact || close_cracks(chosen, ink)) && find_outside(chosen, ink, outside);
}
