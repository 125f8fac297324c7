/* A field in a few large dots, for a terminal. Each dot stands for a square of cells. */
#ifndef BMPWAY_DRAW_SKETCH_H
#define BMPWAY_DRAW_SKETCH_H

#include "draw/heat.h"

/* In rising order of importance: a dot shows the greatest of those that fall on it. */
typedef enum { SIGN_NONE, SIGN_APPROACH, SIGN_ROUTE, SIGN_START, SIGN_MISSED, SIGN_TARGET, SIGN_COUNT } sign;

typedef struct {
    rgb colour;
    uint8_t ink; /* the barrier's if most of the cells are barrier, and otherwise that of one of the others */
    sign sign;
} dot;

typedef struct {
    dot *dots; /* row by row; the caller frees them */
    int32_t width, height;
    int32_t step; /* cells along the side of a dot; in a maze of rooms, blocks */
} sketch;

/* The size of the finest sketch of a map within so many dots, with no dots yet. */
sketch plan_sketch(const bmpway_map *map, int32_t most_width, int32_t most_height);

/* Gives a planned sketch its dots. False if there is no memory. */
bool make_sketch(sketch *made, const bmpway_answer *answer, const answer_panel *source, heat_scale scale,
                 const rgb colours[INK_COUNT]);

#endif
