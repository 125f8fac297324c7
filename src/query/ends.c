/* From places as users name them to free cells: points, regions, and the map's own start and goal. */
#include "base/fail.h"
#include "map/place.h"
#include "query/snap.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Where the cells of one end go, and what it is called in messages. */
typedef struct {
    cell_list *cells;
    const char *role;
    snapped_points *snapped;
} end_list;

static bmpway_status add_if_free(const query *work, bmpway_point cell, cell_list *cells, bmpway_error *error) {
    bool is_free = bmpway_grid_is_free(work->terrain, cell);
    return !is_free || LIST_PUSH(cells, cell) ? BMPWAY_OK : FAIL_NO_MEMORY(error);
}

static bmpway_status add_region(const query *work, bmpway_region region, end_list end, bmpway_error *error) {
    size_t before = end.cells->count;
    for (size_t i = 0; i < region.count; i++) {
        TRY(add_if_free(work, region.cells[i], end.cells, error));
    }
    if (end.cells->count == before) {
        return FAIL(error, BMPWAY_BLOCKED, "the %s at %d,%d is blocked or has no cost, and so is a barrier", end.role,
                    middle_cell(region).x, middle_cell(region).y);
    }
    return BMPWAY_OK;
}

static bmpway_status add_colour(const query *work, uint32_t colour, end_list end, bmpway_error *error) {
    bmpway_region region = bmpway_map_colour(work->map, colour);
    if (region.count) {
        return add_region(work, region, end, error);
    }
    char code[16];
    snprintf(code, sizeof code, "#%06x", (unsigned)colour);
    const char *name = colour == BMPWAY_RED ? "red" : colour == BMPWAY_GREEN ? "green" : code;
    return FAIL(error, BMPWAY_INVALID, "nothing on the map is %s; name another colour for the %s, or give it as X,Y",
                colour == BMPWAY_BLUE ? "blue" : name, end.role);
}

static bmpway_status add_edge(const query *work, bmpway_direction edge, end_list end, bmpway_error *error) {
    static const char *const names[] = {"right", "bottom", "left", "top"};
    if ((size_t)edge >= COUNT_OF(names)) {
        return FAIL(error, BMPWAY_INVALID, "an edge is to the east, south, west or north");
    }
    const bmpway_grid *grid = work->map->grid;
    bmpway_point cell = {edge == BMPWAY_EAST ? bmpway_grid_width(grid) - 1 : 0,
                         edge == BMPWAY_SOUTH ? bmpway_grid_height(grid) - 1 : 0};
    bmpway_direction along = edge == BMPWAY_EAST || edge == BMPWAY_WEST ? BMPWAY_SOUTH : BMPWAY_EAST;
    size_t before = end.cells->count;
    for (; bmpway_grid_contains(grid, cell); cell = bmpway_neighbour(cell, along)) {
        TRY(add_if_free(work, cell, end.cells, error));
    }
    if (end.cells->count == before) {
        return FAIL(error, BMPWAY_BLOCKED,
                    "the whole %s edge is barrier; name another edge for the %s, or give it as X,Y", names[edge],
                    end.role);
    }
    return BMPWAY_OK;
}

static size_t count_blocked(const bmpway_grid *grid, const bmpway_places *places) {
    size_t blocked = 0;
    for (size_t i = 0; i < places->count; i++) {
        const bmpway_place *place = &places->items[i];
        blocked += place->kind == BMPWAY_PLACE_CELL && bmpway_grid_contains(grid, place->cell) &&
                   !bmpway_grid_is_free(grid, place->cell);
    }
    return blocked;
}

/* One point on a barrier is a slip of the hand. Several, and none on the floor, suggest more than that. */
static bool suggests_inverting(const query *work) {
    const bmpway_request *request = work->request;
    size_t blocked = count_blocked(work->map->grid, &request->from) + count_blocked(work->map->grid, &request->to);
    return work->map->kind == BMPWAY_MAP_PICTURE &&
           (work->map->looks_inverted || (blocked > 1 && blocked == request->from.count + request->to.count));
}

static bmpway_status refuse_point(const query *work, bmpway_point cell, const char *role, bmpway_error *error) {
    bmpway_point nearest;
    if (!bmpway_grid_nearest_free(work->terrain, cell, &nearest)) {
        bool is_picture = work->map->kind == BMPWAY_MAP_PICTURE;
        return FAIL_ABOUT(error, BMPWAY_BLOCKED, is_picture ? BMPWAY_SETTING_INVERT : BMPWAY_SETTING_NONE,
                          "every cell of the map is a barrier; %s",
                          is_picture ? INVERT_HINT : "there is nowhere to walk");
    }
    char name[sizeof(cell_name) + 16];
    snprintf(name, sizeof name, "the %s %s", role, name_cell(work->map, cell).text);
    const bmpway_grid *grid = work->map->grid;
    int32_t width = bmpway_grid_width(grid);
    int32_t height = bmpway_grid_height(grid);
    if (!bmpway_grid_contains(grid, cell)) {
        const char *units = work->map->kind == BMPWAY_MAP_ROS ? " (metres need their unit, as in 1m,2m)" : "";
        return FAIL_ABOUT(error, BMPWAY_OUTSIDE, BMPWAY_SETTING_SNAP,
                          "%s is outside the %dx%d map, whose X,Y run from 0,0 at the top left to %d,%d%s; "
                          "the nearest free cell is %s, and snapping moves it there",
                          name, width, height, width - 1, height - 1, units, name_cell(work->map, nearest).text);
    }
    bool inverts = suggests_inverting(work);
    return FAIL_ABOUT(error, BMPWAY_BLOCKED, inverts ? BMPWAY_SETTING_INVERT : BMPWAY_SETTING_SNAP,
                      "%s %s; the nearest free cell is %s, and snapping moves it there%s", name,
                      bmpway_grid_cost(grid, cell) == 0 ? "has no cost above 0, and so is a barrier" : "is a barrier",
                      name_cell(work->map, nearest).text, inverts ? "; " INVERT_HINT : "");
}

static bmpway_status add_point(query *work, bmpway_point cell, end_list end, bmpway_error *error) {
    cell = next_snapped(work, end.snapped, cell, end.role);
    if (is_other_terrain(work, cell) && end.cells != &work->target_cells && !work->has_separate_starts) {
        return FAIL(error, BMPWAY_INVALID,
                    "a wave runs on land or in water, and the start %s is not of the same kind as the first; give "
                    "starts of one kind",
                    name_cell(work->map, cell).text);
    }
    if (!is_other_terrain(work, cell) && !bmpway_grid_is_free(work->terrain, cell)) {
        return refuse_point(work, cell, end.role, error);
    }
    return LIST_PUSH(end.cells, cell) ? BMPWAY_OK : FAIL_NO_MEMORY(error);
}

static bmpway_status add_place(query *work, const bmpway_place *place, end_list end, bmpway_error *error) {
    bmpway_point cell;
    switch (place->kind) {
    case BMPWAY_PLACE_CELL:
    case BMPWAY_PLACE_DECIMAL:
    case BMPWAY_PLACE_WORLD:
        TRY(cell_of_point(work->map, place, end.role, &cell, error));
        return add_point(work, cell, end, error);
    case BMPWAY_PLACE_COLOUR:
        return add_colour(work, place->colour, end, error);
    case BMPWAY_PLACE_EDGE:
        return add_edge(work, place->edge, end, error);
    default:
        if (place->kind != BMPWAY_PLACE_FARTHEST || end.cells != &work->target_cells) {
            return FAIL(error, BMPWAY_INVALID, "`farthest` can only be a target; give the start as X,Y");
        }
        work->wants_farthest = true;
        return BMPWAY_OK;
    }
}

/* A picture's loader has said why it found no ends, and which candidates there are. */
static bmpway_status refuse_missing_ends(const bmpway_map *map, bmpway_error *error) {
    const char *why = map->ends.text[0] ? map->ends.text : "this map marks no start of its own\n";
    return FAIL_ABOUT(error, BMPWAY_INVALID, BMPWAY_SETTING_ENDS, "%.*s; give the ends%s", (int)strlen(why) - 1, why,
                      map->looks_inverted ? "; " INVERT_HINT : "");
}

/* Fills `regions` from the places or, if there are none, from the map's `own` region. */
static bmpway_status resolve_places(query *work, const bmpway_places *places, bmpway_region own, end_list end,
                                    bmpway_region *regions, size_t count, bmpway_error *error) {
    for (size_t i = 0; i < count; i++) {
        size_t first = end.cells->count;
        TRY(places->count ? add_place(work, &places->items[i], end, error) : add_region(work, own, end, error));
        regions[i].count = end.cells->count - first;
    }
    /* Only now has the list stopped moving. */
    for (size_t i = 0, first = 0; i < count; first += regions[i++].count) {
        regions[i].cells = regions[i].count ? &end.cells->items[first] : NULL;
    }
    return BMPWAY_OK;
}

static bmpway_status resolve_starts(query *work, snapped_points *snapped, bmpway_error *error) {
    bmpway_answer *answer = work->answer;
    TRY(resolve_places(work, &work->request->from, bmpway_map_start(work->map),
                       (end_list){&answer->bases, "start", snapped}, work->starts, work->start_count, error));
    answer->base_places = calloc(answer->bases.count, sizeof *answer->base_places);
    if (!answer->base_places) {
        return FAIL_NO_MEMORY(error);
    }
    for (size_t i = 0, base = 0; i < work->start_count; i++) {
        for (size_t cell = 0; cell < work->starts[i].count; cell++) {
            answer->base_places[base++] = (int32_t)i;
        }
    }
    return BMPWAY_OK;
}

static bmpway_status resolve_all_places(query *work, snapped_points *snapped, bmpway_error *error) {
    TRY(choose_terrain(work, error));
    TRY(work->request->snap ? snap_points(work, snapped, error) : BMPWAY_OK);
    TRY(resolve_starts(work, snapped, error));
    TRY(resolve_places(work, &work->request->to, bmpway_map_goal(work->map),
                       (end_list){&work->target_cells, "target", snapped}, work->targets, work->target_count, error));
    if (work->snapped_count > MOST_NOTED) {
        notes_add(&work->answer->notes, "moved %zu more points", work->snapped_count - MOST_NOTED);
    }
    return BMPWAY_OK;
}

bmpway_status resolve_ends(query *work, bmpway_error *error) {
    const bmpway_map *map = work->map;
    bool is_picture = map->kind == BMPWAY_MAP_PICTURE;
    bool uses_start = !work->request->from.count;
    bool uses_goal = !work->request->to.count && (uses_start || !is_picture);
    if (uses_start && (!map->start.count || (is_picture && uses_goal && !map->goal.count))) {
        return refuse_missing_ends(map, error);
    }
    if (uses_start && map->ends.text[0]) {
        notes_add(&work->answer->notes, "%.*s", (int)strlen(map->ends.text) - 1, map->ends.text);
    }
    work->target_count = uses_goal ? map->goal.count > 0 : work->request->to.count;
    work->start_count = uses_start ? 1 : work->request->from.count;
    work->starts = calloc(work->start_count + work->target_count, sizeof *work->starts);
    if (!work->starts) {
        return FAIL_NO_MEMORY(error);
    }
    work->targets = work->starts + work->start_count;
    snapped_points snapped = {0};
    bmpway_status status = resolve_all_places(work, &snapped, error);
    free(snapped.cells.items);
    return status;
}
