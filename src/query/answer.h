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

    cell_list bases;      /* every cell that the wave started from */
    int32_t *base_places; /* for each of them, the index of its place; a region's cells follow one another */

    bmpway_result *results;
    size_t result_count;

    notes notes;
};

#endif
