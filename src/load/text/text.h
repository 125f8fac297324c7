/* The maps that are text. Each `is_` function looks only at the start, and each `load_` fills in a zeroed map. */
#ifndef BMPWAY_LOAD_TEXT_TEXT_H
#define BMPWAY_LOAD_TEXT_TEXT_H

#include "load/text/lines.h"

bool is_room_file(line_reader lines);
bmpway_status load_room_file(line_reader lines, bmpway_map *map, bmpway_error *error);

bool is_micromouse(line_reader lines);
bmpway_status load_micromouse(line_reader lines, bmpway_map *map, bmpway_error *error);

bool is_character_grid(line_reader lines);
bmpway_status load_character_grid(line_reader lines, bmpway_map *map, bmpway_error *error);

bool is_moving_ai(line_reader lines);
bmpway_status load_moving_ai(line_reader lines, bmpway_map *map, bmpway_error *error);

bool is_scenario(line_reader lines);

/* Leaves `scenario` empty on failure. */
bmpway_status read_scenario(line_reader lines, const bmpway_grid *grid, bmpway_scenario *scenario, bmpway_error *error);

bool is_ros_map(line_reader lines);
bmpway_status load_ros_map(line_reader lines, bool unknown_is_free, bmpway_map *map, bmpway_error *error);

/* Adds the cell to the map's start if `mark` is S, and to its goal if it is G or E. */
static inline bmpway_status add_marked_end(bmpway_map *map, char mark, bmpway_point cell, bmpway_error *error) {
    cell_list *end = mark == 'S' ? &map->start : mark == 'G' || mark == 'E' ? &map->goal : NULL;
    return !end || LIST_PUSH(end, cell) ? BMPWAY_OK : FAIL_NO_MEMORY(error);
}

#endif
