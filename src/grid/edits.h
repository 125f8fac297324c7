/* Where a map has been edited, so that what was made from it can be brought up to date in just those places.
 * Each tile keeps the revision of its last edit, so any number of readers can each ask from a revision of their own. */
#ifndef BMPWAY_GRID_EDITS_H
#define BMPWAY_GRID_EDITS_H

#include "base/box.h"

/* For a row of tiles: the last edit to any of them, and the last one that counts for all. */
typedef struct {
    uint64_t any, all;
} band_revisions;

typedef struct {
    box map;
    uint64_t everywhere; /* the last edit that counts for the whole map */
    band_revisions *bands;
    uint64_t *tiles; /* row by row */
    block band_memory, tile_memory;
} edit_log;

typedef struct {
    box *items;
    size_t count, capacity;
} edited_areas;

/* `edits` starts zeroed. */
bool edits_make(edit_log *edits, box map);
void edits_release(edit_log *edits);

/* Records that `cells` changed, and with them the edges of the cells round them. Revisions must rise. */
void edits_note(edit_log *edits, box cells, uint64_t revision);

/* Appends boxes of whole tiles, cut off at the map's edge, that hold all that changed after `revision`. False if that
 * is the whole map, or if there is no memory. */
bool edits_since(const edit_log *edits, uint64_t revision, edited_areas *areas);

#endif
