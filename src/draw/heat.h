/* The ink of each cell: its heat where the wave came, and otherwise the reason why it did not. */
#ifndef BMPWAY_DRAW_HEAT_H
#define BMPWAY_DRAW_HEAT_H

#include "draw/ink.h"
#include "query/answer.h"

/* One colour scale for all the fields of an answer. */
typedef struct {
    double farthest; /* the distance that has the last shade */
    double contours; /* the depth of a band; 0 for none */
} heat_scale;

heat_scale heat_scale_of(const bmpway_answer *answer, double contours);

uint8_t heat_ink(const heat_scale *scale, double distance);

/* A field, and which inks it needs other than heat. */
typedef struct {
    const bmpway_field *field; /* NULL for a bare map, whose floor is INK_PAPER */
    const bmpway_grid *grid;
    const plane *closed;
    heat_scale scale;
    int32_t width, height;
    bool has_barrier, has_unreached, has_narrow;
    bool hatches_outside;
    bool is_fine; /* barrier and floor change places every few cells */
} heatmap;

heatmap bare_heatmap(const bmpway_answer *answer);
heatmap heatmap_of(const bmpway_answer *answer, const answer_panel *source, heat_scale scale);

/* The inks of `count` rows from `top`, `stride` bytes apart. */
void heatmap_rows(const heatmap *heat, int32_t top, int32_t count, uint8_t *inks, size_t stride);

#endif
