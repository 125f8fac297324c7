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
    bmpway_request request;   /* the last that was given, even if it failed; its places lie in one array of its own */
    plane closed;             /* the part of the outside that was closed; never made if there is none */
    bmpway_grid *closed_grid; /* the map's grid less those cells, or else its water; or NULL */

    answer_panel panels[MOST_PANELS]; /* one, or both in a comparison */
    size_t panel_count;               /* a panel past these may keep the field of an earlier request */
    size_t target_count;              /* and so the results in each panel */
    bool is_borrowed;                 /* the field and the paths are a program's own */
    bool is_whole;                    /* the waves did not stop at the last target */

    cell_list bases;      /* every cell that the wave started from */
    int32_t *base_places; /* for each of them, the index of its place; a region's cells follow one another */

    bmpway_table table; /* has no rows unless one was asked for; it shows the two arrays below */
    double *table_lengths;
    bmpway_point *table_cells;

    notes notes;
};

/* Makes the answer empty. It keeps its fields and their grid for the next request. */
void answer_clear(bmpway_answer *answer);
void answer_drop_fields(bmpway_answer *answer);
void release_result(bmpway_result *result);

/* Gives the answer its panels, with zeroed results. */
bmpway_status answer_make_panels(bmpway_answer *answer, size_t panel_count, size_t target_count, bmpway_error *error);

/* Gives each panel a field on `grid`: the one that it kept, if that is on it. */
bmpway_status answer_make_fields(bmpway_answer *answer, const bmpway_grid *grid, bmpway_error *error);

static inline bool is_comparison(const bmpway_answer *answer) {
    return answer->panel_count == MOST_PANELS;
}

/* Ends the making of an answer: gives it to `result` if `status` is BMPWAY_OK, and otherwise destroys it. */
bmpway_status answer_deliver(bmpway_answer *answer, bmpway_status status, bmpway_answer **result);

/* Whether lengths are costs, and so are neither cells nor metres. */
static inline bool measures_costs(const bmpway_map *map, const bmpway_rules *rules) {
    return bmpway_grid_has_costs(map->grid) || rules->clearance > 0;
}

/* Fills `indices` with what bmpway_field_nearest_bases gives. */
bmpway_status find_nearest_bases(const bmpway_field *field, block *indices, bmpway_error *error);

#endif
