/* A sheet: a reduced copy of some ink, on which passages are about ten cells wide, with a clear margin round it. */
#ifndef BMPWAY_PICTURE_SHEET_H
#define BMPWAY_PICTURE_SHEET_H

#include "base/gaps.h"
#include "picture/marks.h"
#include "picture/passages.h"
#include "picture/reshape.h"

#define FINE_WIDTH 2.5 /* pixels: with narrower passages, every pixel is meant */

/* A mark that has been taken off the ink. */
typedef struct {
    const mark *spot;
    int32_t rim; /* pixels of outline that went with it */
} lifted_mark;

/* What outlasts the sheet's planes. Lengths are in its cells. */
typedef struct {
    pooling pool;
    box page; /* the cells that show the picture */
    double width, wall, pitch;
    int32_t sweep_radius; /* of a shape that is too large for an opening, and small enough to follow bays */
    lifted_mark marks[MOST_MARKS];
    size_t mark_count;
} sheet_layout;

/* Start it zeroed. */
typedef struct {
    sheet_layout layout;
    bool is_fine;
    bool is_large; /* too large to solve on trial, so it is judged by its shape alone */
    plane ink;     /* without marks, figures and specks */
    plane figures; /* letters, dots, arrows and icons */
    struct {
        box *items;
        size_t count, capacity;
    } figure_boxes;
    size_t block_count; /* the other pieces of half a passage or more, before pooling joins any */
    gap_survey survey;
} sheet;

/* `size` is in pixels. A clean picture, of flat colours, is worth less work. False if there is no memory. */
bool sheet_make(const plane *ink, passage_size size, const mark_list *marks, bool is_clean, sheet *page);
void sheet_release(sheet *page);

/* As a share of the passages' width. */
double gap_share(const sheet_layout *layout, const floor_gap *bottleneck);

/* The cell that shows a pixel, or the nearest to it. */
bmpway_point cell_of_pixel(const sheet_layout *layout, bmpway_point pixel);

#endif
