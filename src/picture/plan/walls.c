/* A wall is dark ink that a disc of 0.7 N fits in: a morphological opening. Door swings, furniture and most lettering
 * are thinner, and what is left of the rest is small, ragged and loose. */
#include "picture/plan/walls.h"

#include "base/morphology.h"
#include "picture/masks.h"
#include "picture/plan/doorway.h"
#include "picture/plan/measures.h"
#include "picture/plan/tones.h"

#include <stdlib.h>

bool keep_thick(const plane *dark, int32_t width, plane *thick) {
    int32_t radius = (width - 1) / 2, extra = width - 2 * radius;
    if (!plane_copy(thick, dark)) {
        return false;
    }
    plane_erode_rows(thick, extra);
    plane_erode_columns(thick, extra);
    if (!mask_shrink(thick, radius)) {
        return false;
    }
    plane_dilate_rows(thick, extra);
    plane_dilate_columns(thick, extra);
    if (!mask_grow(thick, radius)) {
        return false;
    }
    mask_keep(thick, dark);
    return mask_spread(thick, dark, (radius + 1) / 2);
}

/* A morphological closing. */
static bool close_gaps(plane *bits, int32_t radius) {
    return mask_grow(bits, radius) && mask_shrink(bits, radius);
}

/* The border of the sheet: an unbroken rectangle with little else to it, round a drawing that is not joined to
 * it. */
static bool is_frame(const plane *dark, const piece_list *pieces, size_t index) {
    const piece *each = &pieces->items[index];
    if (box_width(each->bounds) < FRAME_SHARE * dark->width || box_height(each->bounds) < FRAME_SHARE * dark->height) {
        return false;
    }
    box outer = box_grown(each->bounds, -1);
    box within = box_grown(outer, -MIN(box_width(outer), box_height(outer)) / 20);
    int64_t inner_area = 0;
    for (size_t i = 0; i < pieces->spans.count; i++) {
        inner_area += pieces->owners[i] == index ? box_area(box_overlap(within, span_box(pieces->spans.items[i]))) : 0;
    }
    double all_ink = plane_share(dark, outer) * (double)box_area(outer);
    return (double)inner_area < MOST_TITLE_SHARE * (double)each->area && edge_share(dark, outer) > FRAME_FILL &&
           all_ink > LEAST_FRAMED_INK * (double)each->area;
}

static bool drop_frames(plane *dark, plane *ink) {
    piece_list pieces = {0};
    bool is_done = pieces_find(dark, &pieces);
    for (size_t i = 0; is_done && i < pieces.count; i++) {
        pieces.items[i].is_chosen = is_frame(dark, &pieces, i);
    }
    if (is_done) {
        mask_paint(dark, &pieces, false);
        mask_paint(ink, &pieces, false);
    }
    pieces_release(&pieces);
    return is_done;
}

/* A small piece stays if it is made of full-sized blocks, as a pier is, or the corner between two doors. */
bool drop_symbols(const drawing *plan, plane *walls) {
    int32_t side = in_pixels(plan, MOST_DOOR_THICKNESS);
    piece_list pieces = {0};
    plane blocks = {0};
    overlap *solid = NULL;
    if (pieces_find(walls, &pieces) && plane_copy(&blocks, walls)) {
        plane_erode_rows(&blocks, side);
        plane_erode_columns(&blocks, side);
        plane_dilate_rows(&blocks, side);
        plane_dilate_columns(&blocks, side);
        solid = find_overlaps(&pieces, &blocks);
    }
    bool is_done = solid != NULL;
    for (size_t i = 0; is_done && i < pieces.count; i++) {
        piece *each = &pieces.items[i];
        each->is_chosen = box_extent(each->bounds) < in_pixels(plan, MOST_SYMBOL_SIZE) &&
                          (double)solid[i].area < LEAST_PIER_FILL * (double)each->area;
    }
    if (is_done) {
        mask_paint(walls, &pieces, false);
    }
    free(solid);
    plane_release(&blocks);
    pieces_release(&pieces);
    return is_done;
}

/* Dark floors and furniture. */
static bool drop_pale_patches(const drawing *plan, int palest_wall, plane *dark) {
    int32_t width = MAX(in_pixels(plan, LEAST_FURNITURE_WIDTH), (int32_t)(2 * plan->usual));
    plane pale = {0}, patches = {0};
    bool is_done = find_dark(&plan->wall_tones, MIN(palest_wall + LEAST_CONTRAST, UINT8_MAX), 1, &pale);
    if (is_done) {
        plane_invert(&pale);
        mask_keep(&pale, dark);
        is_done = keep_thick(&pale, width, &patches);
    }
    if (is_done) {
        plane_remove(dark, &patches);
    }
    plane_release(&pale);
    plane_release(&patches);
    return is_done;
}

bool find_filled_walls(drawing *plan, const wall_style *style) {
    int32_t fringe = in_pixels(plan, FRINGE);
    if (!find_ink_edges(&plan->tones, fringe, &plan->ink) ||
        !find_dark(&plan->wall_tones, style->threshold, fringe, &plan->dark) || !drop_frames(&plan->dark, &plan->ink) ||
        !drop_pale_patches(plan, style->palest, &plan->dark)) {
        return false;
    }
    plane_add(&plan->ink, &plan->dark);
    return keep_thick(&plan->dark, in_pixels(plan, ERASED_SHARE), &plan->walls) && drop_symbols(plan, &plan->walls) &&
           close_gaps(&plan->walls, in_pixels(plan, MOST_CRACK / 2));
}

/* Keeps the glazing that is joined, perhaps by way of piers, to a wall that is too long to be a letter. */
static bool keep_joined(drawing *plan, plane *near_walls) {
    plane long_walls = {0};
    piece_list pieces = {0};
    bool is_done = plane_copy(&long_walls, &plan->walls) && pieces_find(&long_walls, &pieces);
    if (is_done) {
        for (size_t i = 0; i < pieces.count; i++) {
            pieces.items[i].is_chosen = box_extent(pieces.items[i].bounds) < in_pixels(plan, 2 * MOST_SYMBOL_SIZE);
        }
        mask_paint(&long_walls, &pieces, false);
        plane_add(near_walls, &plan->glazing);
        is_done = mask_keep_touching(near_walls, &long_walls);
        mask_keep(&plan->glazing, near_walls);
    }
    plane_release(&long_walls);
    pieces_release(&pieces);
    return is_done;
}

/* A closing merges lines that are close, and they count if they then are as thick as a wall. The walls take no part, or
 * they would merge with any label beside them. */
bool find_glazing(drawing *plan) {
    int32_t radius = in_pixels(plan, GLAZING_REACH), fringe = in_pixels(plan, FRINGE);
    int32_t width = MAX(in_pixels(plan, ERASED_SHARE), (int32_t)(BLURRED_LINE * plan->factor.up / plan->factor.down));
    plane near_walls = {0}, lines = {0};
    bool is_done =
        plane_copy(&near_walls, &plan->walls) && mask_grow(&near_walls, fringe) && plane_copy(&lines, &plan->ink);
    if (is_done) {
        plane_remove(&lines, &near_walls);
    }
    is_done = is_done && close_gaps(&lines, radius) && keep_thick(&lines, width, &plan->glazing) &&
              mask_grow(&near_walls, fringe) && keep_joined(plan, &near_walls);
    plane_release(&near_walls);
    plane_release(&lines);
    return is_done;
}
