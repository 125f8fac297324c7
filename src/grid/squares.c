#include "grid/squares.h"

#include "base/morphology.h"

/* Sets in `slides` the free squares whose western neighbour is free too. */
static void find_slides(plane *slides, const plane *corners) {
    for (int32_t y = 0; y < corners->height; y++) {
        for (size_t i = 0; i < corners->stride; i++) {
            plane_row(slides, y)[i] = plane_word(corners, i, y) & plane_word_west(corners, i, y);
        }
    }
}

bool squares_find(squares *result, const plane *free_cells, int32_t side) {
    side = MIN(side, MIN(free_cells->width, free_cells->height) + 1); /* any larger square fits nowhere either */
    result->side = side;

    plane *corners = &result->spans; /* the free squares themselves, until they are dilated */
    if (!plane_copy(corners, free_cells) || !plane_make(&result->slides, corners->width, corners->height)) {
        return false;
    }
    plane_erode_rows(corners, side);
    plane_erode_columns(corners, side);
    find_slides(&result->slides, corners);
    plane_dilate_columns(&result->slides, side);
    plane_dilate_columns(&result->spans, side - 1);

    if (!plane_copy(&result->blocks, &result->spans)) {
        return false;
    }
    plane_dilate_rows(&result->blocks, side - 1);

    if (!plane_copy(&result->covered, &result->blocks)) {
        return false;
    }
    plane_dilate_rows(&result->covered, 2);
    plane_dilate_columns(&result->covered, 2);
    return true;
}

void squares_release(squares *result) {
    plane_release(&result->spans);
    plane_release(&result->slides);
    plane_release(&result->blocks);
    plane_release(&result->covered);
}
