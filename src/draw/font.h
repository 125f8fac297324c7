/* Text, in a font of strokes that is sharp at any size. It has the characters that the legend uses. */
#ifndef BMPWAY_DRAW_FONT_H
#define BMPWAY_DRAW_FONT_H

#include "draw/shapes.h"

typedef enum { TEXT_PLAIN, TEXT_BOLD, TEXT_MUTED } text_weight;

typedef struct {
    int32_t size; /* pixels: the height of a capital */
    text_weight weight;
} text_style;

int32_t text_width(const char *text, text_style style);

void add_text(shape_list *shapes, int32_t left, int32_t baseline, const char *text, text_style style);

#endif
