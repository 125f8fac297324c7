/* What a query gives, for drawing and writing to read. */
#ifndef BMPWAY_QUERY_ANSWER_H
#define BMPWAY_QUERY_ANSWER_H

#include "load/map.h"

struct bmpway_answer {
    const bmpway_map *map;
    plane closed;             /* the part of the outside that was closed; never made if there is none */
    bmpway_grid *closed_grid; /* the map's grid less those cells, or NULL; the fields know which grid they are on */

    /* None for a scenario. In a comparison the standard field and the wide one, and result i is of field i % 2.
     * With the widest route to each of several targets, the field of the narrowest. */
    bmpway_field *fields[2];
    size_t field_count;
    bool is_whole; /* the waves did not stop at the last target */

    cell_list bases;      /* every cell that the wave started from */
    int32_t *base_places; /* for each of them, the index of its place; a region's cells follow one another */

    bmpway_result *results;
    size_t result_count;

    notes notes;
};

/* An empty answer, or NULL if there is no memory. */
bmpway_answer *answer_create(const bmpway_map *map);

bmpway_status answer_make_results(bmpway_answer *answer, size_t count, bmpway_error *error);

/* Ends the making of an answer: gives it to `result` if `status` is BMPWAY_OK, and otherwise destroys it. */
bmpway_status answer_deliver(bmpway_answer *answer, bmpway_status status, bmpway_answer **result);

/* The grid with its costs, if it has any, and with its outside still open. */
static inline const bmpway_grid *walked_grid(const bmpway_map *map) {
    return map->costed ? map->costed : map->grid;
}

/* Fills `indices` with what bmpway_field_nearest_bases gives. */
bmpway_status find_nearest_bases(const bmpway_field *field, block *indices, bmpway_error *error);

#endif
