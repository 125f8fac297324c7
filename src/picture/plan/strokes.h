/* The strokes of a drawing: dark bands of even width, in any direction. Whatever returns bool is false if there is no
 * memory. */
#ifndef BMPWAY_PICTURE_PLAN_STROKES_H
#define BMPWAY_PICTURE_PLAN_STROKES_H

#include "base/geometry.h"
#include "base/raster.h"

typedef struct {
    double width, length; /* pixels */
    double paired;        /* the share of its length where another band as wide runs close beside it */
    double twinned;       /* the same with a longer reach, but on one side alone, which leaves out tiles and stairs */
    double tone, floor_tone; /* along its middle, and on its darker side */
    bmpway_point middle;
} stroke;

typedef struct {
    stroke *items;
    size_t count, capacity;
} stroke_list;

/* Every `step`th row and column of a picture, each as a row. Start it zeroed. */
typedef struct {
    raster rows, columns;
    int32_t step;
    int32_t extent; /* the longer side of the ink's box */
} scan_lines;

bool scan_lines_make(scan_lines *lines, const raster *tones);
void scan_lines_release(scan_lines *lines);

/* Replaces `found` with the long strokes that the pixels below `threshold` make. */
bool find_long_strokes(const scan_lines *lines, int threshold, stroke_list *found);

#endif
