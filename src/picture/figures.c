/* A small loose piece of ink may be a figure, or a wall that stands free or was broken off by a threshold. A wall is
 * drawn with the same pen as the others, and bends no more often than the passages do. So a figure is what is fatter,
 * finer or more intricate than that. */
#include "picture/figures.h"

#include "picture/masks.h"

#include <stdlib.h>

/* In passages. */
#define LARGEST_FIGURE 3.5
#define LEAST_FIGURE 0.25 /* at its narrowest */
#define THICK_WALL 0.25   /* beside a thinner wall, a finer stroke cannot be told from a faint one */
#define TILE_WALL 0.6     /* a thicker wall may be of tiles, whose joints make it intricate */

/* In walls. */
#define FAT_RADIUS 0.75 /* where two walls cross, a disc of 0.71 fits */
#define LEAST_DOT 1.7
#define FINE_RADIUS 0.3
#define FINE_STROKE 0.65 /* a piece's area for its length */

#define ROUGHNESS 1.08 /* by which a ragged edge lengthens a wall's outline */

typedef struct {
    int64_t outline; /* half the length of its edge; 0 unless it has the size of a figure */
    bool is_fine;    /* no part is as thick as a wall */
} figure_shape;

static bool has_figure_size(const piece *part, passage_size size) {
    return box_extent(part->bounds) <= LARGEST_FIGURE * size.width &&
           MIN(box_width(part->bounds), box_height(part->bounds)) >= fmax(LEAST_FIGURE * size.width, 3);
}

/* Counts the left and the upper edges. Returns whether any piece has the size of a figure. */
static bool measure_outlines(const plane *ink, passage_size size, const piece_list *pieces, figure_shape *shapes) {
    bool has_any = false;
    for (size_t i = 0; i < pieces->spans.count; i++) {
        if (has_figure_size(piece_of_span(pieces, i), size)) {
            span run = pieces->spans.items[i];
            int64_t edges = 1;
            for (bmpway_point above = {run.begin, run.y - 1}; above.x < run.end; above.x++) {
                edges += !plane_get(ink, above);
            }
            shapes[pieces->owners[i]].outline += edges;
            has_any = true;
        }
    }
    return has_any;
}

/* Chooses the pieces into which an octagon of this radius fits. */
static bool choose_thick(const plane *ink, int32_t radius, piece_list *pieces) {
    plane cores = {0};
    bool is_done = plane_copy(&cores, ink) && mask_shrink(&cores, radius);
    if (is_done) {
        choose_touched(pieces, &cores);
    }
    plane_release(&cores);
    return is_done;
}

/* A small one may be too round for the octagon. */
static bool is_dot(const piece *part, passage_size size) {
    return MIN(box_width(part->bounds), box_height(part->bounds)) >= LEAST_DOT * size.wall &&
           3 * part->area >= 2 * box_area(part->bounds);
}

static bool is_fine(const piece *part, figure_shape shape, passage_size size) {
    return size.wall >= THICK_WALL * size.width &&
           (shape.is_fine || (double)part->area < FINE_STROKE * size.wall * box_extent(part->bounds));
}

/* Its strokes are longer than all the walls that its box has room for. */
static bool is_intricate(const piece *part, figure_shape shape, passage_size size) {
    double longest = ROUGHNESS * (box_width(part->bounds) + box_height(part->bounds)) +
                     (double)box_area(part->bounds) / (size.width + size.wall);
    return size.wall < TILE_WALL * size.width && (double)shape.outline > longest;
}

static bool judge_shapes(const plane *ink, passage_size size, piece_list *pieces, figure_shape *shapes) {
    if (!choose_thick(ink, (int32_t)(FINE_RADIUS * size.wall), pieces)) {
        return false;
    }
    for (size_t i = 0; i < pieces->count; i++) {
        shapes[i].is_fine = !pieces->items[i].is_chosen;
    }
    if (!choose_thick(ink, (int32_t)ceil(FAT_RADIUS * size.wall), pieces)) {
        return false;
    }
    for (size_t i = 0; i < pieces->count; i++) {
        piece *part = &pieces->items[i];
        bool is_fat = part->is_chosen || is_dot(part, size);
        part->is_chosen =
            shapes[i].outline && (is_fat || is_fine(part, shapes[i], size) || is_intricate(part, shapes[i], size));
    }
    return true;
}

bool choose_figures(const plane *ink, passage_size size, piece_list *pieces) {
    figure_shape *shapes = calloc(pieces->count + 1, sizeof *shapes);
    bool is_done = shapes && (!measure_outlines(ink, size, pieces, shapes) || judge_shapes(ink, size, pieces, shapes));
    free(shapes);
    return is_done;
}
