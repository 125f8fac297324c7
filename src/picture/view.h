/* A view: the picture as it is read, which may be reduced and turned. False means no memory. */
#ifndef BMPWAY_PICTURE_VIEW_H
#define BMPWAY_PICTURE_VIEW_H

#include "map/original.h"
#include "picture/rows.h"

/* Start it zeroed. */
typedef struct {
    const original *picture; /* the user's own, or `copy` */
    original copy;
    box size;            /* of the user's picture */
    int32_t scale;       /* its pixels along the side of one of the view's */
    picture_header turn; /* from the reduced picture to the view */
} picture_view;

/* The picture as it is. */
void view_plainly(const original *picture, picture_view *view);

/* Reduces a large picture unless it `is_clean`, and turns it so that all its eight orientations give one view. */
bool view_for_reading(const original *picture, bool is_clean, picture_view *view);

void view_release(picture_view *view);

/* From the user's picture to the view. The pixel may be off the picture. */
bmpway_point pixel_to_view(const picture_view *view, bmpway_point pixel);

/* And back. The plane is replaced, unless it was never made. */
box box_from_view(const picture_view *view, box area);
bool plane_from_view(const picture_view *view, plane *bits);

#endif
