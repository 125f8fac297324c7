/* A loaded map: what it holds, and where its cells lie in the world. */
#include "map/map.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

void bmpway_map_destroy(bmpway_map *map) {
    if (!map) {
        return;
    }
    for (size_t i = 0; i < map->colours.count; i++) {
        free(map->colours.items[i].cells.items);
    }
    for (size_t i = 0; i < map->openings.count; i++) {
        free(map->openings.items[i].items);
    }
    free(map->colours.items);
    free(map->openings.items);
    free(map->candidates.items);
    original_release(&map->picture);
    free(map->start.items);
    free(map->goal.items);
    plane_release(&map->outside);
    plane_release(&map->edited);
    bmpway_grid_destroy(map->grid);
    plane_release(&map->water);
    free(map->image_path);
    free(map->name);
    free(map);
}

bmpway_map_kind bmpway_map_kind_of(const bmpway_map *map) {
    return map->kind;
}

const bmpway_grid *bmpway_map_grid(const bmpway_map *map) {
    return map->grid;
}

bmpway_region bmpway_map_start(const bmpway_map *map) {
    return cell_list_region(&map->start);
}

bmpway_region bmpway_map_goal(const bmpway_map *map) {
    return cell_list_region(&map->goal);
}

bmpway_region bmpway_map_colour(const bmpway_map *map, uint32_t colour) {
    for (size_t i = 0; i < map->colours.count; i++) {
        if (map->colours.items[i].colour == colour) {
            return cell_list_region(&map->colours.items[i].cells);
        }
    }
    return (bmpway_region){0};
}

size_t bmpway_map_opening_count(const bmpway_map *map) {
    return map->openings.count;
}

bmpway_region bmpway_map_opening(const bmpway_map *map, size_t index) {
    return index < map->openings.count ? cell_list_region(&map->openings.items[index]) : (bmpway_region){0};
}

size_t bmpway_map_candidate_count(const bmpway_map *map) {
    return map->candidates.count;
}

const bmpway_candidate *bmpway_map_candidate(const bmpway_map *map, size_t index) {
    return index < map->candidates.count ? &map->candidates.items[index] : NULL;
}

double bmpway_map_passage_width(const bmpway_map *map) {
    return map->passage_width;
}

bool bmpway_map_is_outside(const bmpway_map *map, bmpway_point cell) {
    return plane_get(&map->outside, cell);
}

cell_text text_of_cell(const bmpway_map *map, bmpway_point cell) {
    cell_text written;
    if (map->rows_first) {
        snprintf(written.text, sizeof written.text, "(%d, %d)", cell.y, cell.x);
    } else {
        snprintf(written.text, sizeof written.text, "%d,%d", cell.x, cell.y);
    }
    return written;
}

const char *bmpway_map_notes(const bmpway_map *map) {
    return map->notes.text;
}

bmpway_setting bmpway_map_note_setting(const bmpway_map *map, size_t line) {
    return note_setting(&map->notes, line);
}

const char *bmpway_map_image_path(const bmpway_map *map) {
    return map->image_path;
}

double bmpway_map_resolution(const bmpway_map *map) {
    return map->resolution;
}

bool bmpway_map_to_world(const bmpway_map *map, bmpway_point cell, bmpway_position *position) {
    if (map->kind != BMPWAY_MAP_ROS) {
        return false;
    }
    double across = (cell.x + 0.5) * map->resolution;
    double up = (bmpway_grid_height(map->grid) - 0.5 - cell.y) * map->resolution;
    *position = (bmpway_position){map->origin.x + across * cos(map->yaw) - up * sin(map->yaw),
                                  map->origin.y + across * sin(map->yaw) + up * cos(map->yaw)};
    return true;
}

/* A position on the line between two cells belongs to the upper or right one, whichever way its division rounds. */
static int32_t whole_cells(double metres, double resolution) {
    return (int32_t)fmax(-FARTHEST_COORDINATE, fmin(floor(metres / resolution + 1e-9), FARTHEST_COORDINATE));
}

bool bmpway_map_from_world(const bmpway_map *map, bmpway_position position, bmpway_point *cell) {
    if (map->kind != BMPWAY_MAP_ROS) {
        return false;
    }
    double east = position.x - map->origin.x;
    double north = position.y - map->origin.y;
    cell->x = whole_cells(east * cos(map->yaw) + north * sin(map->yaw), map->resolution);
    cell->y =
        bmpway_grid_height(map->grid) - 1 - whole_cells(north * cos(map->yaw) - east * sin(map->yaw), map->resolution);
    return true;
}
