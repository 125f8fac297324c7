#include "picture/picture.h"

#include "base/fail.h"
#include "map/create.h"
#include "picture/cells.h"
#include "picture/finish.h"
#include "picture/hall.h"
#include "picture/own_ends.h"
#include "picture/plan/plan.h"
#include "picture/propose.h"

#include <stdlib.h>

/* All that is held while a picture is read. */
typedef struct {
    const bmpway_load_options *options;
    bmpway_map *map;
    pixel_extras extras;
    plane *colours; /* for each colour of the options, its pixels */
    plane named;    /* all of those */
    proposals all;
    maze_choice choice;
    reading hall;
    hue pair[2]; /* of the marks that are the ends, on a map that is no maze */
    bool has_pair;
    plane barrier, outside;
} picture_work;

static bool find_colours(picture_work *work) {
    const bmpway_load_options *options = work->options;
    if (!options->colour_count) {
        return true;
    }
    const original *picture = &work->map->picture;
    work->colours = calloc(options->colour_count, sizeof *work->colours);
    bool is_done = work->colours && plane_make(&work->named, picture->width, picture->height);
    for (size_t i = 0; is_done && i < options->colour_count; i++) {
        is_done = find_named_colour(picture, options->colours[i], work->extras.lossy, &work->colours[i]);
        if (is_done) {
            plane_add(&work->named, &work->colours[i]);
        }
    }
    return is_done;
}

static void take_mask(picture_work *work, size_t index) {
    ink_mask *mask = &work->all.masks.items[index];
    work->barrier = mask->ink;
    mask->ink = (plane){0};
    if (mask->about.text[0]) {
        notes_add(&work->map->notes, "%s", mask->about.text);
    }
}

static bool take_maze(picture_work *work, const reading *chosen) {
    bmpway_map *map = work->map;
    take_mask(work, chosen->mask);
    map->is_drawn_maze = true;
    map->passage_width = chosen->layout.width * chosen->layout.pool.step * work->all.view.scale / map->picture.cell;
    return apply_reading(chosen, &work->all.clues, &work->barrier, &work->outside);
}

/* Mostly barrier; or much of it, with none at the edge. */
static bool looks_inverted(const plane *ink) {
    int64_t inked = 0, sampled = 0, inked_edge = 0;
    for (int32_t y = 0; y < ink->height; y += sample_step(ink->height), sampled += ink->width) {
        inked += words_count(plane_row(ink, y), ink->stride);
        inked_edge += row_bit(plane_row(ink, y), 0) + row_bit(plane_row(ink, y), ink->width - 1);
    }
    return 3 * inked > 2 * sampled || (5 * inked > 2 * sampled && 5 * inked_edge < sampled / ink->width);
}

/* Marks are floor where they may be ends: as a pair, by name, or under a given point. */
static void lift_plain_marks(picture_work *work) {
    const maze_clues *clues = &work->all.clues;
    for (const mark *spot = clues->marks.items; spot < clues->marks.items + clues->marks.count; spot++) {
        bool is_end = (work->has_pair && (spot->colour == work->pair[0] || spot->colour == work->pair[1])) ||
                      (work->named.words && plane_share(&work->named, spot->bounds) > 0);
        for (int i = 0; i < clues->given_count; i++) {
            is_end |= box_holds(spot->bounds, cell_box(clues->given[i])) && is_plain_mark(spot, clues->is_flat);
        }
        if (is_end) {
            paint_mark(&work->barrier, spot, 0, false);
        }
    }
}

static bool take_plain_map(picture_work *work) {
    bool is_doubted = work->choice.best != NULL;
    if (work->all.view.scale > 1) {
        work->choice.best = NULL;
        if (!propose_usual(&work->all)) {
            return false;
        }
    }
    take_mask(work, 0);
    work->has_pair = find_hue_pair(&work->all.clues.marks, work->all.clues.is_flat, work->pair);
    lift_plain_marks(work);
    work->has_pair &= !is_doubted || work->all.clues.is_flat;
    work->map->looks_inverted = looks_inverted(&work->barrier);
    return work->options->outside != BMPWAY_OUTSIDE_BLOCK ||
           (read_hall(&work->barrier, &work->hall) &&
            apply_reading(&work->hall, &(maze_clues){.is_exact = true}, &work->barrier, &work->outside));
}

static bool keep_colours(const picture_work *work) {
    bmpway_map *map = work->map;
    plane cells = {0};
    bool is_done = true;
    for (size_t i = 0; is_done && i < work->options->colour_count; i++) {
        is_done = pool_plane(&work->colours[i], (pooling){map->picture.cell, 0}, &cells);
        if (is_done) {
            plane_remove(&cells, &work->barrier);
            is_done = LIST_PUSH(&map->colours, (colour_region){.colour = work->options->colours[i]}) &&
                      plane_list(&cells, &map->colours.items[i].cells);
        }
    }
    plane_release(&cells);
    return is_done;
}

static bool keep_ends(const picture_work *work, const map_frame *frame) {
    const mark_list *marks = &work->all.clues.marks;
    if (work->choice.is_maze) {
        return keep_maze_ends(frame, work->choice);
    }
    return work->has_pair ? keep_marked_ends(frame, marks, work->pair)
                          : keep_candidates(frame, work->choice.best, marks);
}

static bool closes_outside(const picture_work *work) {
    bool is_maze = work->choice.is_maze && ((work->choice.best->has_ends && work->all.clues.given_count != 1) ||
                                            work->map->openings.count >= 2);
    bool is_wanted =
        work->options->outside == BMPWAY_OUTSIDE_BLOCK || (work->options->outside == BMPWAY_OUTSIDE_AUTO && is_maze);
    return is_wanted && box_area(plane_bounds(&work->outside)) > 0;
}

static bool fill_map(picture_work *work) {
    bmpway_map *map = work->map;
    if (!plane_from_view(&work->all.view, &work->barrier) || !plane_from_view(&work->all.view, &work->outside)) {
        return false;
    }
    if (work->named.words) {
        plane_remove(&work->barrier, &work->named);
    }
    if (!gather_cells(&work->barrier, &work->outside, map->picture.cell) || !keep_colours(work)) {
        return false;
    }
    plane_invert(&work->barrier);
    map_frame frame = {map, &work->barrier, &work->outside, &work->all.view};
    if (grid_of_plane(frame.free_cells, &map->grid, NULL) != BMPWAY_OK ||
        !keep_openings(&frame, work->choice.is_maze ? work->choice.best : &work->hall) ||
        (work->options->find_ends && !keep_ends(work, &frame))) {
        return false;
    }
    if (closes_outside(work)) {
        map->outside = work->outside;
        work->outside = (plane){0};
    }
    return true;
}

/* A hand may slip onto a barrier once. If both points lie on one, the picture is not the plain map that it seems. */
static bool refutes_plain_map(const proposals *all) {
    const maze_clues *clues = &all->clues;
    return !clues->is_exact && !clues->is_flat && clues->given_count == 2 &&
           plane_get(&all->masks.items[0].ink, clues->given[0]) && plane_get(&all->masks.items[0].ink, clues->given[1]);
}

static bool read_map(picture_work *work) {
    work->all = (proposals){
        .picture = &work->map->picture, .extras = &work->extras, .options = work->options, .named = &work->named};
    if (!propose_readings(&work->all)) {
        return false;
    }
    work->choice = choose_reading(&work->all.readings);
    const reading *best = work->choice.best;
    work->choice.is_maze = best && (work->choice.is_maze || (best->length > 0 && refutes_plain_map(&work->all)));
    return (best && work->choice.is_maze ? take_maze(work, best) : take_plain_map(work)) && fill_map(work);
}

static bmpway_status read_plan_map(picture_work *work, bmpway_error *error) {
    bmpway_map *map = work->map;
    TRY(read_plan(work->options, map, &work->barrier, error));
    plane named_cells = {0};
    bool is_done = !work->named.words || pool_plane(&work->named, (pooling){map->picture.cell, 0}, &named_cells);
    if (is_done && work->named.words) {
        plane_remove(&work->barrier, &named_cells);
    }
    plane_release(&named_cells);
    if (!is_done || !keep_colours(work)) {
        return FAIL_NO_MEMORY(error);
    }
    plane_invert(&work->barrier);
    return grid_of_plane(&work->barrier, &map->grid, error);
}

static bmpway_status interpret(picture_work *work, bmpway_error *error) {
    work->map->picture.cell = MAX(work->options->cell, 1);
    if (!find_colours(work)) {
        return FAIL_NO_MEMORY(error);
    }
    if (work->options->plan) {
        return read_plan_map(work, error);
    }
    return read_map(work) ? BMPWAY_OK : FAIL_NO_MEMORY(error);
}

bmpway_status read_picture(const row_source *pixels, const bmpway_load_options *options, bmpway_map *map,
                           bmpway_error *error) {
    picture_work work = {.options = options, .map = map};
    bmpway_status status = read_pixels(pixels, &map->picture, &work.extras, error);
    if (status == BMPWAY_OK) {
        status = interpret(&work, error);
    }
    for (size_t i = 0; work.colours && i < options->colour_count; i++) {
        plane_release(&work.colours[i]);
    }
    free(work.colours);
    plane_release(&work.named);
    plane_release(&work.extras.opaque);
    proposals_release(&work.all);
    reading_release(&work.hall);
    plane_release(&work.barrier);
    plane_release(&work.outside);
    return status;
}
