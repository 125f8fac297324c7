/* The pieces of a plane: the connected components of its set cells. */
#ifndef BMPWAY_BASE_PIECES_H
#define BMPWAY_BASE_PIECES_H

#include "base/runs.h"

typedef struct {
    box bounds;
    int64_t area;
    int64_t span_count;

    /* For the caller's use. */
    bool is_chosen; /* false at first */
    box framed;
} piece;

/* Start it zeroed. */
typedef struct {
    piece *items; /* in the reading order of their first cells */
    size_t count, capacity;
    span_list spans; /* in reading order */
    size_t *owners;  /* for each span, the index of its piece */
} piece_list;

/* Groups the cells that touch at a side or a corner. False if there is no memory. */
bool pieces_find(const plane *bits, piece_list *pieces);

/* The same for those that touch at a side. */
bool pieces_find_by_sides(const plane *bits, piece_list *pieces);

void pieces_release(piece_list *pieces);

static inline piece *piece_of_span(const piece_list *pieces, size_t index) {
    return &pieces->items[pieces->owners[index]];
}

/* The index of the piece that holds a set cell. */
size_t piece_at(const piece_list *pieces, bmpway_point cell);

/* About how many spans pieces_find would have to keep, from a sample of the rows. */
int64_t estimate_spans(const plane *bits);

#endif
