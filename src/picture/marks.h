/* Marks: compact patches of a hue that is rare in the picture. */
#ifndef BMPWAY_PICTURE_MARKS_H
#define BMPWAY_PICTURE_MARKS_H

#include "picture/hues.h"

enum { MOST_MARKS_OF_A_HUE = 4, MOST_MARKS = MOST_MARKS_OF_A_HUE * HUE_COUNT };

/* With less of its hue, a mark is dim. */
enum { PLAIN_STRENGTH = 48 };

/* The marks of one hue. */
typedef struct {
    size_t count;
    double share; /* of all that the picture has of the hue */
} hue_census;

typedef struct {
    hue colour;
    int strength; /* the amount of that hue */
    hue_census peers;
    box bounds;
    int64_t area;
    span_list blot;
} mark;

/* Start it zeroed. */
typedef struct {
    mark items[MOST_MARKS];
    size_t count;
} mark_list;

/* False if there is no memory. */
bool find_marks(const original *picture, mark_list *marks);
void marks_release(mark_list *marks);

/* Whether it is a mark even where no maze bears it out: strong, and of a hue that the picture has little else of, or
 * nothing else if its colours are flat. */
bool is_plain_mark(const mark *spot, bool is_flat);

/* Sets or clears the mark's pixels, and those within `rim` of them. */
void paint_mark(plane *bits, const mark *spot, int32_t rim, bool value);

/* Of two marks, the start is the one whose hue has the lower rank: green, red, blue, and then any other. */
int start_rank(hue colour);

const char *hue_name(hue colour);

#endif
