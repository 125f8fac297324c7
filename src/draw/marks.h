/* The marks on a map, which differ in shape and not in colour alone. */
#ifndef BMPWAY_DRAW_MARKS_H
#define BMPWAY_DRAW_MARKS_H

#include "draw/scene.h"

typedef enum {
    MARK_START,     /* a ring */
    MARK_TARGET,    /* a diamond */
    MARK_MISSED,    /* a cross: a target with no route */
    MARK_BOTTLENECK /* a wide ring round a place that is too narrow for the wide walker */
} mark_kind;

typedef struct {
    double radius;  /* pixels */
    bool is_hollow; /* so that it hides none of the cells at its middle */
    paint_limit limit;
} mark_style;

void add_mark(shape_list *shapes, mark_kind kind, spot middle, pen colour, mark_style style);

/* Where the bases of the place whose first base is `first` end. */
size_t place_end(const bmpway_answer *answer, size_t first);

/* Gives a panel all its marks. */
void add_marks(scene *picture, panel *content);

#endif
