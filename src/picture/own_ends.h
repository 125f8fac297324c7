/* A picture's openings, ends and candidates, as cells of its map. Whatever returns bool is false if there is no memory.
 */
#ifndef BMPWAY_PICTURE_OWN_ENDS_H
#define BMPWAY_PICTURE_OWN_ENDS_H

#include "map/map.h"
#include "picture/choose.h"
#include "picture/view.h"

/* The map has its grid. */
typedef struct {
    bmpway_map *map;
    const plane *free_cells, *outside;
    const picture_view *view; /* whose pixels marks and readings count */
} map_frame;

bool keep_openings(const map_frame *frame, const reading *chosen);

/* Of a drawn maze. Where they cannot be told, it lists the candidates. */
bool keep_maze_ends(const map_frame *frame, maze_choice choice);

/* On any other map the ends are marks of two hues among green, red and blue. Returns whether there are such. */
bool find_hue_pair(const mark_list *marks, bool is_flat, hue pair[2]);
bool keep_marked_ends(const map_frame *frame, const mark_list *marks, const hue pair[2]);

/* Lists the places of `doubted`, or if that is NULL the marks. */
bool keep_candidates(const map_frame *frame, const reading *doubted, const mark_list *marks);

#endif
