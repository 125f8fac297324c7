#include "picture/own_ends.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NEAR_PITCHES = 8 }; /* a mark in the margin is no farther from an opening than this many passages */

static const char *const HUE_NAMES[] = {[HUE_RED] = "red", [HUE_GREEN] = "green", [HUE_BLUE] = "blue"};

static bmpway_point middle_of_list(const cell_list *cells) {
    return middle_of(cell_list_region(cells));
}

/* Far out in a drawn maze's margin, a spot of colour is part of a logo or of the room. */
static bool belongs_to_maze(const spot_list *spots, const maze_verdict *maze, const bmpway_map *map) {
    bool belongs = !maze->is_drawn;
    for (size_t i = 0; i < spots->count; i++) {
        box near = box_grown(spots->bounds[i], NEAR_PITCHES * maze->pitch);
        belongs |= !plane_get(&map->outside, box_middle(spots->bounds[i]));
        for (size_t j = 0; j < map->openings.count; j++) {
            belongs |= box_holds(near, cell_box(middle_of_list(&map->openings.items[j])));
        }
    }
    return belongs;
}

/* Under --cell, a mark may be left with no free cell. */
static bool take_marks(const picture_marks *marks, bmpway_map *map) {
    if (!plane_list(&marks->pixels[marks->start], &map->start) ||
        !plane_list(&marks->pixels[marks->goal], &map->goal)) {
        return false;
    }
    if (!map->start.count || !map->goal.count) {
        map->start.count = map->goal.count = 0;
        return true;
    }
    bmpway_point from = middle_of_list(&map->start), to = middle_of_list(&map->goal);
    notes_add(&map->ends, "found a %s mark at %d,%d for the start and a %s one at %d,%d for the goal",
              HUE_NAMES[marks->start], from.x, from.y, HUE_NAMES[marks->goal], to.x, to.y);
    return true;
}

static bool copy_cells(const cell_list *cells, cell_list *copy) {
    if (!LIST_RESERVE(copy, cells->count)) {
        return false;
    }
    memcpy(copy->items, cells->items, cells->count * sizeof *cells->items);
    copy->count = cells->count;
    return true;
}

/* The start is the one nearer to the top left. */
static bool take_openings(bmpway_map *map) {
    const cell_list *openings = map->openings.items;
    bmpway_point middles[] = {middle_of_list(&openings[0]), middle_of_list(&openings[1])};
    size_t first = middles[1].x + middles[1].y < middles[0].x + middles[0].y;
    notes_add(&map->ends, "found two openings in the outer wall: the start at %d,%d and the goal at %d,%d",
              middles[first].x, middles[first].y, middles[!first].x, middles[!first].y);
    return copy_cells(&openings[first], &map->start) && copy_cells(&openings[!first], &map->goal);
}

typedef struct {
    char text[800];
    size_t length;
} candidate_list;

static void add_candidate(candidate_list *list, bmpway_point cell, const char *colour) {
    size_t room = sizeof list->text - list->length;
    int length = snprintf(list->text + list->length, room, "%s%d,%d (%s%s)", list->length ? "; " : "", cell.x, cell.y,
                          colour ? colour : "opening", colour ? " spot" : "");
    list->length += MIN((size_t)length, room - 1);
}

/* A lone opening is the start, should the user name the goal. */
static bool list_candidates(const picture_marks *marks, bmpway_map *map) {
    candidate_list list = {0};
    for (size_t i = 0; i < map->openings.count; i++) {
        bmpway_point cell = middle_of_list(&map->openings.items[i]);
        add_candidate(&list, cell, NULL);
        if (!LIST_PUSH(&map->candidates, (bmpway_candidate){cell, BMPWAY_CANDIDATE_OPENING})) {
            return false;
        }
    }
    for (hue each = HUE_RED; each < HUE_COUNT; each++) {
        for (size_t i = 0; i < marks->spots[each].count; i++) {
            bmpway_point cell;
            if (bmpway_grid_nearest_free(map->grid, box_middle(marks->spots[each].bounds[i]), &cell)) {
                add_candidate(&list, cell, HUE_NAMES[each]);
                if (!LIST_PUSH(&map->candidates, (bmpway_candidate){cell, BMPWAY_CANDIDATE_MARK})) {
                    return false;
                }
            }
        }
    }
    if (!list.length) {
        notes_add(&map->ends, "the picture has no pair of coloured marks, and no openings in an outer wall");
    } else if (map->openings.count == 1) {
        notes_add(&map->ends, "found one opening for the start, and no marked goal: %s", list.text);
    } else {
        notes_add(&map->ends, "cannot tell the start and the goal; the candidates are %s", list.text);
    }
    return map->openings.count != 1 || copy_cells(&map->openings.items[0], &map->start);
}

/* Two gaps within one passage of each other are a wall that is broken there. */
static bool has_two_clear_openings(const maze_verdict *maze, const bmpway_map *map) {
    if (map->openings.count != 2 || maze->has_cracks) {
        return false;
    }
    bmpway_point one = middle_of_list(&map->openings.items[0]), other = middle_of_list(&map->openings.items[1]);
    return box_extent(box_union(cell_box(one), cell_box(other))) > 3 * maze->pitch / 4;
}

bool choose_own_ends(const picture_marks *marks, const maze_verdict *maze, bmpway_map *map) {
    if (marks->start != HUE_NONE && belongs_to_maze(&marks->spots[marks->start], maze, map) &&
        belongs_to_maze(&marks->spots[marks->goal], maze, map) && !take_marks(marks, map)) {
        return false;
    }
    if (map->start.count) {
        return true;
    }
    return has_two_clear_openings(maze, map) ? take_openings(map) : list_candidates(marks, map);
}
