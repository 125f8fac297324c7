#include "picture/own_ends.h"

#include "base/sight.h"

#include <stdio.h>
#include <stdlib.h>

/* The map's cells that have any of these pixels. */
static box cells_of(const map_frame *frame, box pixels) {
    box area = box_overlap(box_from_view(frame->view, pixels), frame->view->size);
    return pooled_box((pooling){frame->map->picture.cell, 0}, area);
}

static bmpway_point free_cell_near(const map_frame *frame, box pixels) {
    bmpway_point cell = box_middle(cells_of(frame, pixels));
    bmpway_grid_nearest_free(frame->map->grid, cell, &cell);
    return cell;
}

static bmpway_point cell_of_place(const map_frame *frame, const reading *chosen, const place *where) {
    return free_cell_near(frame, unpooled_box(chosen->layout.pool, cell_box(where->cell)));
}

static bool is_threshold(const map_frame *frame, bmpway_point cell) {
    bool touches = false;
    for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
        bmpway_point next = bmpway_neighbour(cell, side);
        touches |= !plane_contains(frame->free_cells, next) || plane_get(frame->outside, next);
    }
    return touches && plane_get(frame->free_cells, cell) && !plane_get(frame->outside, cell);
}

static bool list_opening(const map_frame *frame, const reading *chosen, const place *where, cell_list *cells) {
    box area = cells_of(frame, unpooled_box(chosen->layout.pool, where->mouth));
    for (int32_t y = area.top; y < area.bottom; y++) {
        for (bmpway_point cell = {area.left, y}; cell.x < area.right; cell.x++) {
            if (is_threshold(frame, cell) && !LIST_PUSH(cells, cell)) {
                return false;
            }
        }
    }
    return cells->count || LIST_PUSH(cells, cell_of_place(frame, chosen, where));
}

bool keep_openings(const map_frame *frame, const reading *chosen) {
    bmpway_map *map = frame->map;
    for (const place *where = chosen->places.items; where < chosen->places.items + chosen->places.count; where++) {
        if (is_opening(where) && !(LIST_PUSH(&map->openings, (cell_list){0}) &&
                                   list_opening(frame, chosen, where, &map->openings.items[map->openings.count - 1]))) {
            return false;
        }
    }
    return true;
}

/* Adds the mark's free cells; if there is a `viewpoint`, only those that no wall hides from it. */
static bool list_mark(const map_frame *frame, const mark *spot, const bmpway_point *viewpoint, cell_list *cells) {
    plane blot = {0};
    bool is_done = plane_make(&blot, frame->free_cells->width, frame->free_cells->height);
    for (size_t i = 0; is_done && i < spot->blot.count; i++) {
        plane_fill(&blot, cells_of(frame, span_box(spot->blot.items[i])), true);
    }
    size_t first = cells->count, kept = first;
    is_done = is_done && plane_list(&blot, cells);
    for (size_t i = first; is_done && i < cells->count; i++) {
        bmpway_point cell = cells->items[kept] = cells->items[i];
        kept += plane_get(frame->free_cells, cell) &&
                (!viewpoint || plane_in_sight(frame->free_cells, false, *viewpoint, cell));
    }
    cells->count = kept;
    plane_release(&blot);
    return is_done;
}

static bool has_two_marks(const place_list *places) {
    return places->goal != NO_PLACE && places->items[places->start].spot && places->items[places->goal].spot;
}

/* A lone mark in the margin may be an ornament. One that cannot be seen from its opening may be part of a cartoon,
 * unless every pixel is meant. */
static bool list_end(const map_frame *frame, const reading *chosen, const place *where, cell_list *cells) {
    bmpway_point cell = cell_of_place(frame, chosen, where);
    bmpway_point middle = where->spot && is_opening(where) ? free_cell_near(frame, where->spot->bounds) : cell;
    bool is_used = where->spot && (!where->is_spot_outside || has_two_marks(&chosen->places));
    if (is_used &&
        (!is_opening(where) || chosen->layout.width < FINE_WIDTH ||
         plane_in_sight(frame->free_cells, false, middle, cell)) &&
        !list_mark(frame, where->spot, &middle, cells)) {
        return false;
    }
    return cells->count || (is_opening(where) ? list_opening(frame, chosen, where, cells) : LIST_PUSH(cells, cell));
}

typedef struct {
    char text[40];
} phrase;

static phrase describe(bmpway_candidate_kind kind, const mark *spot) {
    phrase said;
    snprintf(said.text, sizeof said.text, "%s%s%s", spot ? hue_name(spot->colour) : "", spot ? " " : "",
             spot || kind == BMPWAY_CANDIDATE_MARK ? "mark"
             : kind == BMPWAY_CANDIDATE_OPENING    ? "opening"
                                                   : "chamber");
    return said;
}

static void note_ends(bmpway_map *map, phrase start, phrase goal) {
    bmpway_point from = middle_of(cell_list_region(&map->start)), to = middle_of(cell_list_region(&map->goal));
    notes_add(&map->ends, "the start is the %s at %d,%d, and the goal is the %s at %d,%d", start.text, from.x, from.y,
              goal.text, to.x, to.y);
}

/* By the marks' hues; or else the way in; or else the one nearer to the top left. */
static bool comes_first(const map_frame *frame, const reading *chosen, const place *one, const place *other) {
    if (one->spot && other->spot && start_rank(one->spot->colour) != start_rank(other->spot->colour)) {
        return start_rank(one->spot->colour) < start_rank(other->spot->colour);
    }
    bmpway_point a = cell_of_place(frame, chosen, one), b = cell_of_place(frame, chosen, other);
    return is_opening(one) != is_opening(other) ? is_opening(one)
           : a.x + a.y != b.x + b.y             ? a.x + a.y < b.x + b.y
                                                : a.y < b.y;
}

bool keep_maze_ends(const map_frame *frame, maze_choice choice) {
    const place_list *places = &choice.best->places;
    bmpway_map *map = frame->map;
    if (choice.is_disputed || places->start == NO_PLACE) {
        return keep_candidates(frame, choice.best, NULL);
    }
    const place *start = &places->items[places->start];
    if (places->goal == NO_PLACE) {
        return list_end(frame, choice.best, start, &map->start) && keep_candidates(frame, choice.best, NULL);
    }
    const place *goal = &places->items[places->goal];
    if (!comes_first(frame, choice.best, start, goal)) {
        goal = start;
        start = &places->items[places->goal];
    }
    if (!list_end(frame, choice.best, start, &map->start) || !list_end(frame, choice.best, goal, &map->goal)) {
        return false;
    }
    bool are_marks = has_two_marks(places);
    note_ends(map, describe(place_kind(start), are_marks || !start->is_spot_outside ? start->spot : NULL),
              describe(place_kind(goal), are_marks || !goal->is_spot_outside ? goal->spot : NULL));
    return true;
}

bool find_hue_pair(const mark_list *marks, bool is_flat, hue pair[2]) {
    static const hue HUES[] = {HUE_GREEN, HUE_RED, HUE_BLUE};
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(HUES) && count < 2; i++) {
        bool has_any = false;
        for (size_t j = 0; j < marks->count; j++) {
            const mark *spot = &marks->items[j];
            has_any |= spot->colour == HUES[i] && is_plain_mark(spot, is_flat);
        }
        pair[count] = HUES[i];
        count += has_any;
    }
    return count == 2;
}

bool keep_marked_ends(const map_frame *frame, const mark_list *marks, const hue pair[2]) {
    bmpway_map *map = frame->map;
    for (const mark *spot = marks->items; spot < marks->items + marks->count; spot++) {
        if ((spot->colour == pair[0] || spot->colour == pair[1]) &&
            !list_mark(frame, spot, NULL, spot->colour == pair[0] ? &map->start : &map->goal)) {
            return false;
        }
    }
    if (!map->start.count || !map->goal.count) { /* large cells can swallow a mark */
        map->start.count = map->goal.count = 0;
        return keep_candidates(frame, NULL, marks);
    }
    note_ends(map, describe(BMPWAY_CANDIDATE_MARK, &(mark){.colour = pair[0]}),
              describe(BMPWAY_CANDIDATE_MARK, &(mark){.colour = pair[1]}));
    return true;
}

enum { MOST_CANDIDATES = 16 };

typedef struct {
    char text[MOST_CANDIDATES * 48];
    size_t length;
} candidate_text;

static bool add_candidate(bmpway_map *map, bmpway_candidate found, const mark *spot, candidate_text *list) {
    if (map->candidates.count == MOST_CANDIDATES) {
        return true;
    }
    list->length += (size_t)snprintf(list->text + list->length, sizeof list->text - list->length, "%s(%zu) %d,%d, %s",
                                     list->length ? "; " : "", map->candidates.count + 1, found.cell.x, found.cell.y,
                                     describe(found.kind, spot).text);
    return LIST_PUSH(&map->candidates, found);
}

bool keep_candidates(const map_frame *frame, const reading *doubted, const mark_list *marks) {
    bmpway_map *map = frame->map;
    candidate_text list = {0};
    bool is_done = true;
    for (int i = 0; is_done && doubted && i < doubted->places.count; i++) {
        const place *where = &doubted->places.items[i];
        bmpway_candidate found = {cell_of_place(frame, doubted, where), place_kind(where)};
        is_done = add_candidate(map, found, is_opening(where) ? NULL : where->spot, &list);
    }
    for (size_t i = 0; is_done && !doubted && i < marks->count; i++) {
        bmpway_candidate found = {free_cell_near(frame, marks->items[i].bounds), BMPWAY_CANDIDATE_MARK};
        is_done = add_candidate(map, found, &marks->items[i], &list);
    }
    if (!list.length) {
        notes_add(&map->ends, "the picture has no pair of marks, and no openings in an outer wall");
    } else if (map->start.count) {
        notes_add(&map->ends, "found one opening for the start, and no goal; the candidates are %s", list.text);
    } else {
        notes_add(&map->ends, "cannot tell the start and the goal; the candidates are %s", list.text);
    }
    return is_done;
}
