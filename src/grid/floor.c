#include "grid/floor.h"

#include "base/morphology.h"
#include "base/pieces.h"

#include <string.h>

/* A width that was printed, or worked out from metres, still passes the gap that it came from. */
#define WIDTH_TOLERANCE 1e-6

/* In cells. Up to here, eroding whole words is quicker than a distance transform. */
enum { MOST_ERODED_RADIUS = 64 };

/* The greatest whole number whose root is no more than `length`. */
static int64_t whole_square(double length) {
    int64_t square = (int64_t)(length * length) + 1;
    while (sqrt((double)square) > length) {
        square--;
    }
    return square;
}

static bool keep_by_distance(plane *open, const plane *free_cells, double radius, distance_sweep *sweep) {
    bool has_memory = plane_make(open, free_cells->width, free_cells->height) &&
                      distance_sweep_start(sweep, free_cells, false, radius);
    int64_t closed = whole_square(MIN(radius, 2.0 * BMPWAY_MAX_SIDE));
    for (int32_t y = 0; has_memory && y < open->height; y++) {
        distance_sweep_next(sweep);
        for (int32_t first = 0; first < open->width; first += 64) {
            uint64_t word = 0;
            for (int32_t i = 0; i < MIN(open->width - first, 64); i++) {
                word |= (uint64_t)(closed - sweep->squares[first + i]) >> 63 << i;
            }
            plane_row(open, y)[first / 64] = word;
        }
    }
    return has_memory;
}

static bool keep_beyond_radius(plane *open, const plane *free_cells, double radius, distance_sweep *sweep) {
    if (radius > MOST_ERODED_RADIUS) {
        return keep_by_distance(open, free_cells, radius, sweep);
    }
    bool has_memory = plane_copy(open, free_cells);
    if (has_memory) {
        plane_erode_disc(open, free_cells, (int32_t)whole_square(radius));
    }
    return has_memory;
}

/* Closes each narrower gap by its chain of cells, so that any wave can obey it, and then each part of the floor that
 * holds no disc of that diameter. */
static bool keep_wide_parts(plane *open, const gap_survey *survey, double width) {
    double least = width * (1 - WIDTH_TOLERANCE);
    for (size_t i = 0; i < survey->gaps.count; i++) {
        if (survey->gaps.items[i].squared_width < least * least) {
            gap_fill(open, &survey->gaps.items[i], false);
        }
    }
    piece_list parts = {0};
    bool has_memory = pieces_find_by_sides(open, &parts);
    for (size_t i = 0; has_memory && i < survey->discs.count; i++) {
        floor_disc room = survey->discs.items[i];
        if (room.squared_diameter >= least * least && plane_get(open, room.cell)) {
            parts.items[piece_at(&parts, room.cell)].is_chosen = true;
        }
    }
    for (size_t i = 0; has_memory && i < parts.spans.count; i++) {
        if (!piece_of_span(&parts, i)->is_chosen) {
            plane_fill(open, span_box(parts.spans.items[i]), false);
        }
    }
    pieces_release(&parts);
    return has_memory;
}

/* So that the first edit of a game allocates nothing. Pages that no edit uses cost nothing either. */
static bool reserve_for_edits(open_floor *floor) {
    size_t words = floor->round.stride * (size_t)floor->round.height;
    return block_reserve(&floor->near_free.memory, words, sizeof(uint64_t)) &&
           block_reserve(&floor->near_round.memory, words, sizeof(uint64_t));
}

static bool find_body(open_floor *floor, const bmpway_grid *grid, double radius) {
    if (floor->body && floor->revision == grid->revision && floor->radius == radius) {
        return true;
    }
    floor->body = NULL;
    floor->has_survey = false;
    if (radius >= 1 &&
        !(keep_beyond_radius(&floor->round, &grid->free, radius, &floor->sweep) && reserve_for_edits(floor))) {
        return false;
    }
    floor->body = radius >= 1 ? &floor->round : &grid->free;
    floor->revision = grid->revision;
    floor->radius = radius;
    return true;
}

/* Works on a copy of the whole words round the area, as far as a barrier could matter. */
static bool update_area(open_floor *floor, const plane *free_cells, box area) {
    box window = box_overlap(box_grown(area, floor_margin(floor)), plane_box(free_cells));
    size_t first_word = (size_t)window.left / 64;
    int32_t width = MIN((int32_t)BMPWAY_ROW_WORDS(window.right) * 64, free_cells->width) - (int32_t)first_word * 64;
    if (!plane_make(&floor->near_free, width, box_height(window))) {
        return false;
    }
    for (int32_t y = window.top; y < window.bottom; y++) {
        memcpy(plane_row(&floor->near_free, y - window.top), plane_row(free_cells, y) + first_word,
               floor->near_free.stride * sizeof(uint64_t));
    }
    if (!keep_beyond_radius(&floor->near_round, &floor->near_free, floor->radius, &floor->sweep)) {
        return false;
    }
    for (bmpway_point cell = {area.left, area.top}; cell.y < area.bottom; cell.y++) {
        const uint64_t *open = plane_row(&floor->near_round, cell.y - window.top);
        for (cell.x = area.left; cell.x < area.right; cell.x++) {
            plane_put(&floor->round, cell, row_bit(open, cell.x - (int32_t)first_word * 64));
        }
    }
    return true;
}

bool floor_update(open_floor *floor, const bmpway_grid *grid, const edited_areas *areas) {
    for (size_t i = 0; floor->body == &floor->round && i < areas->count; i++) {
        if (!update_area(floor, &grid->free, areas->items[i])) {
            return false;
        }
    }
    floor->has_survey &= floor->revision == grid->revision;
    floor->revision = grid->revision;
    return true;
}

const gap_survey *floor_survey(open_floor *floor) {
    floor->has_survey = floor->has_survey || gaps_find(&floor->survey, floor->body);
    return floor->has_survey ? &floor->survey : NULL;
}

const plane *floor_find(open_floor *floor, const bmpway_grid *grid, const bmpway_rules *rules) {
    double width = true_width_of(rules);
    if (!find_body(floor, grid, rules->radius) || width <= 1 + WIDTH_TOLERANCE) {
        return floor->body;
    }
    bool has_memory = floor_survey(floor) && plane_copy(&floor->wide, floor->body) &&
                      keep_wide_parts(&floor->wide, &floor->survey, width);
    return has_memory ? &floor->wide : NULL;
}

void floor_release(open_floor *floor) {
    gaps_release(&floor->survey);
    plane_release(&floor->round);
    plane_release(&floor->wide);
    plane_release(&floor->near_free);
    plane_release(&floor->near_round);
    distance_sweep_release(&floor->sweep);
}
