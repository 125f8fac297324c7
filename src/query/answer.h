/* What a query gives, for drawing and writing to read. */
#ifndef BMPWAY_QUERY_ANSWER_H
#define BMPWAY_QUERY_ANSWER_H

#include "map/map.h"

/* A field, and what came of each target in it. */
typedef struct {
    bmpway_field *field; /* NULL for a scenario; with the widest route to several targets, that of the narrowest */
    bmpway_result *results;
} answer_panel;

enum { STANDARD_PANEL, WIDE_PANEL, MOST_PANELS };

struct bmpway_answer {
    const bmpway_map *map;
    plane closed;             /* the part of the outside that was closed; never made if there is none */
    bmpway_grid *closed_grid; /* the map's grid less those cells, or NULL; the fields know which grid they are on */

    answer_panel panels[MOST_PANELS]; /* one, or both in a comparison */
    size_t panel_count;
    size_t target_count; /* and so the results in each panel */
    bool is_whole;       /* the waves did not stop at the last target */

    cell_list bases;      /* every cell that the wave started from */
    int32_t *base_places; /* for each of them, the index of its place; a region's cells follow one another */

    notes notes;
};

/* An empty answer, or NULL if there is no memory. */
bmpway_answer *answer_create(const bmpway_map *map);

/* Gives the answer its panels, with no field and zeroed results. */
bmpway_status answer_make_panels(bmpway_answer *answer, size_t panel_count, size_t target_count, bmpway_error *error);

static inline bool is_comparison(const bmpway_answer *answer) {
    return answer->panel_count == MOST_PANELS;
}

/* Ends the making of an answer: gives it to `result` if `status` is BMPWAY_OK, and otherwise destroys it. */
bmpway_status answer_deliver(bmpway_answer *answer, bmpway_status status, bmpway_answer **result);

/* The grid with its costs, if it has any, and with its outside still open. */
static inline const bmpway_grid *walked_grid(const bmpway_map *map) {
    return map->costed ? map->costed : map->grid;
}

/* Fills `indices` with what bmpway_field_nearest_bases gives. */
bmpway_status find_nearest_bases(const bmpway_field *field, block *indices, bmpway_error *error);

#endif
