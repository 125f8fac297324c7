/* The readings of one mask: each width of passage, each limit on cracks, and each guess at the walls. */
#include "picture/reading.h"

#include "picture/masks.h"
#include "picture/trial.h"
#include "picture/walls.h"

#include <stdlib.h>
#include <string.h>

/* An exact picture gets the last alone. */
static const crack_limits CRACKS[] = {{0.15, 0.35, false}, {0.45, 0.45, true}, {0, 0, false}};

#define AS_GOOD 0.85
#define LEAST_ADDED_FILL 0.65
#define POCKET_DEPTH 8         /* pitches */
#define LEAST_SPECKLED_WIDTH 5 /* pixels; between narrower passages, a lone pixel is a wall */

void reading_release(reading *each) {
    plane_release(&each->walls);
    plane_release(&each->outside);
}

void readings_release(reading_list *readings) {
    for (size_t i = 0; i < readings->count; i++) {
        reading_release(&readings->items[i]);
    }
    free(readings->items);
    *readings = (reading_list){0};
}

static evidence measure_outline(const sheet *page, const outline *shape) {
    evidence seen = no_evidence();
    double round = (double)MAX(plane_count(&shape->rim), 1);
    seen.signs[SIGN_DEPTH] = 4 * (double)shape->area / round / page->layout.pitch;
    seen.signs[SIGN_PAGE_SHARE] = (double)shape->area / (double)box_area(page->layout.page);
    return seen;
}

/* One guess at the walls, and what goes with it. */
typedef struct {
    const sheet *page;
    const piece_list *pieces;
    const maze_clues *clues;
    plane walls;
    outline shape;
} wall_guess;

/* Adds the reading whose floor is the largest `part_count` parts of the inside, unless it is plainly wrong. */
static bool try_parts(const wall_guess *guess, size_t part_count, reading_list *readings) {
    const sheet *page = guess->page;
    reading result = {.layout = page->layout, .seen = measure_outline(page, &guess->shape)};
    if (score(&result.seen) < DOUBTFUL_SCORE) {
        return true;
    }
    maze_floor floor = {0};
    bool is_done =
        page->is_large
            ? find_floor_quickly(&guess->shape, (int32_t)(POCKET_DEPTH * page->layout.pitch), &floor)
            : find_floor(&guess->shape, (int64_t)(page->layout.width * page->layout.width), part_count, &floor);
    result.walls = guess->walls;
    is_done = is_done && try_floor(page, guess->pieces, &guess->shape, &floor, guess->clues, &result);
    result.walls = (plane){0};
    result.outside = floor.outside;
    floor.outside = (plane){0};
    maze_floor_release(&floor);
    bool is_kept =
        is_done && result.score >= DOUBTFUL_SCORE && (part_count == 1 || (result.has_ends && result.length == 0));
    is_done = is_kept ? plane_copy(&result.walls, &guess->walls) && LIST_PUSH(readings, result) : is_done;
    if (!is_kept || !is_done) {
        reading_release(&result);
    }
    return is_done;
}

/* A maze with no solution has its ends in two parts. That is believed only where no crack was closed. */
static bool try_walls(wall_guess *guess, crack_limits limits, reading_list *readings) {
    size_t count = readings->count;
    if (guess->clues->is_exact && walls_join_edge(&guess->page->layout, &guess->walls)) {
        return true;
    }
    if (!outline_make(&guess->walls, guess->page->layout.sweep_radius, &guess->shape) ||
        !try_parts(guess, 1, readings)) {
        return false;
    }
    bool is_solved = readings->count > count && readings->items[count].length > 0;
    return is_solved || limits.crack > 0 || guess->page->is_large || try_parts(guess, 2, readings);
}

/* A guess that left out a bare stretch of the outer wall can look flawless. It gives way to one that is as
 * good, has more rooms, and has no fewer openings, as a frame would. */
static bool is_part_of(const reading *part, const reading *whole) {
    double room = part->layout.width * part->layout.pitch * part->layout.pool.step * part->layout.pool.step;
    double added_outline = whole->area / whole->seen.signs[SIGN_FILL] * part->seen.signs[SIGN_FILL] - part->area;
    bool adds_rooms = whole->area - part->area >= LEAST_ADDED_FILL * added_outline; /* a cartoon adds mostly itself */
    return adds_rooms && whole->score >= AS_GOOD * part->score &&
           whole->area > part->area + fmax(room, part->area / 64) &&
           count_openings(&whole->places) >= MAX(count_openings(&part->places), 1);
}

static void drop_partial(reading_list *readings, size_t first) {
    reading *items = readings->items;
    for (size_t i = readings->count; i-- > first;) {
        bool is_partial = false;
        for (size_t j = first; j < readings->count; j++) {
            is_partial |= is_part_of(&items[i], &items[j]);
        }
        if (is_partial) {
            reading_release(&items[i]);
            memmove(&items[i], &items[i + 1], (--readings->count - i) * sizeof *items);
        }
    }
}

static bool try_cracks(const sheet *page, crack_limits limits, const maze_clues *clues, reading_list *readings) {
    wall_guesses guesses = {0};
    size_t first = readings->count;
    bool is_done = start_guesses(page, limits, &guesses);
    for (int i = 0; is_done && i < guesses.guess_count; i++) {
        wall_guess guess = {.page = page, .pieces = &guesses.pieces, .clues = clues};
        is_done = guess_walls(page, limits, &guesses, i, &guess.walls) &&
                  (!guess.walls.words || try_walls(&guess, limits, readings));
        plane_release(&guess.walls);
        outline_release(&guess.shape);
    }
    pieces_release(&guesses.pieces);
    drop_partial(readings, first);
    return is_done;
}

static bool has_flawless(const reading_list *readings, size_t first) {
    bool has_any = false;
    for (size_t i = first; i < readings->count; i++) {
        has_any |= reading_is_flawless(&readings->items[i]);
    }
    return has_any;
}

/* It stops at a flawless reading, and also if closing the wider cracks has given no reading at all. */
static bool try_size(const plane *ink, passage_size size, const maze_clues *clues, reading_list *readings) {
    sheet page = {0};
    bool is_done = sheet_make(ink, size, &clues->marks, clues->is_exact || clues->is_flat, &page), is_settled = false;
    size_t first = readings->count;
    for (size_t i = clues->is_exact || !page.survey.gaps.count ? COUNT_OF(CRACKS) - 1 : 0;
         is_done && !is_settled && i < COUNT_OF(CRACKS); i++) {
        is_done = try_cracks(&page, CRACKS[i], clues, readings);
        is_settled = has_flawless(readings, first) || (readings->count == first && CRACKS[i].crack == CRACKS[i].join);
    }
    sheet_release(&page);
    return is_done;
}

bool add_readings(const plane *ink, const maze_clues *clues, reading_list *readings) {
    plane clean = {0};
    if (has_specks(ink) && !mask_despeckle(ink, &clean)) {
        plane_release(&clean);
        return false;
    }
    passage_size sizes[MOST_SIZES];
    int count = measure_passages(clean.words ? &clean : ink, sizes);
    if (clean.words && count && sizes[0].width < LEAST_SPECKLED_WIDTH) {
        plane_release(&clean);
        count = measure_passages(ink, sizes);
    }
    const plane *walls = clean.words ? &clean : ink;
    bool is_done = true;
    size_t first = readings->count;
    for (int i = 0; is_done && i < count && !has_flawless(readings, first); i++) {
        bool is_scatter =
            (clues->is_exact || sizes[i].width < FINE_WIDTH) && 3 * sizes[i].wall >= sizes[i].width && is_rubble(walls);
        is_done = is_scatter || try_size(walls, sizes[i], clues, readings);
    }
    plane_release(&clean);
    return is_done;
}
