/* The ends of a gap are corners of cells, so its middle lies on a level line that runs along the rows' sides or
 * through their centres. On each such line, the lower envelope (base/parabolas.h) tells which barrier is nearest to
 * each point. A gap's middle is where two barriers on opposite sides are both nearest, and a disc's centre is where
 * the nearest barrier changes. Lengths are in half cells here, so all is exact in whole numbers. */
#include "base/gaps.h"

#include "base/geometry.h"
#include "base/parabolas.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    gap_survey *survey;
    column_barriers columns;
    int32_t width;
    int32_t line;       /* half cells below the plane's top */
    int32_t *up, *down; /* for each column from -1 to `width`: from the line to a barrier's square; 0 alongside one */
    int32_t *heights;   /* for each column's left side: the least of the four beside it */
    uint32_t *ridge[3]; /* for each column of the last three rows: the greatest squared diameter found in that cell */
    parabola *envelope;
    bool is_short_of_memory;
    block memory;
} surveyor;

static bool start(surveyor *work, const plane *free_cells) {
    size_t count = (size_t)free_cells->width + 2;
    work->envelope = block_zeroed(&work->memory, count, sizeof(parabola) + 6 * sizeof(int32_t));
    if (!work->envelope) {
        return false;
    }
    work->up = (int32_t *)(work->envelope + count) + 1;
    work->down = work->up + count;
    work->heights = work->down + count;
    for (size_t i = 0; i < COUNT_OF(work->ridge); i++) {
        work->ridge[i] = (uint32_t *)work->heights + (i + 1) * count;
    }
    return columns_start(&work->columns, free_cells, true);
}

/* Fills `lengths` with how far the line is from the squares in `rows`, which lie above it if `sign` is -1. */
static void measure_columns(const surveyor *work, int32_t *restrict lengths, const int32_t *rows, int32_t sign) {
    for (int32_t x = -1, width = work->width, line = work->line; x <= width; x++) {
        lengths[x] = MAX(sign * (2 * rows[x] + 1 - line) - 1, 0);
    }
}

static int32_t height_of(const surveyor *work, int32_t x) {
    return MIN(work->up[x], work->down[x]);
}

/* The barrier in column x that is `height` from the line: above it if `sign` is -1. */
static bmpway_point barrier_at(const surveyor *work, int32_t x, int32_t height, int32_t sign) {
    return (bmpway_point){x, (work->line + sign * height) / 2 - (sign < 0)};
}

/* Whether a third barrier is right behind an upright gap of one or two cells, as in the tip of a slanted room's corner.
 * Then the gap leads nowhere, or only to a narrower one. `a` is west or north of `b`. */
static bool is_notch(const plane *free_cells, bmpway_point a, bmpway_point b) {
    bmpway_direction along = b.x > a.x ? BMPWAY_EAST : BMPWAY_SOUTH;
    for (bmpway_point cell = bmpway_neighbour(a, along); !is_same_cell(cell, b); cell = bmpway_neighbour(cell, along)) {
        if (!plane_get(free_cells, bmpway_neighbour(cell, (bmpway_direction)(along ^ 1))) ||
            !plane_get(free_cells, bmpway_neighbour(cell, (bmpway_direction)(along ^ 3)))) {
            return true;
        }
    }
    return false;
}

static void add_gap(surveyor *work, bmpway_point a, bmpway_point b, int32_t across, int32_t down) {
    if (across + down <= 2 && (a.x == b.x || a.y == b.y) && is_notch(work->columns.free_cells, a, b)) {
        return;
    }
    work->is_short_of_memory |=
        !LIST_PUSH(&work->survey->gaps, (floor_gap){a, b, (uint32_t)squared_length(across, down)});
}

/* An upright gap has two lanes of cells beside it, and each of its ends has a barrier in one lane or both. Chooses a
 * lane, 0 or 1, for each end: the same if it can. False in the middle of a corridor, where all four are barriers. */
static bool choose_lanes(const bool first_end[2], const bool second_end[2], int32_t lanes[2]) {
    bool is_shared[2] = {first_end[0] && second_end[0], first_end[1] && second_end[1]};
    lanes[0] = is_shared[1] || !first_end[0];
    lanes[1] = is_shared[1] || !second_end[0];
    return !(is_shared[0] && is_shared[1]);
}

/* Looks for a gap between neighbours on the envelope that are equally far from the line. */
static void look_across(surveyor *work, int32_t left, int32_t right, int32_t height) {
    if (height_of(work, left) == height || height_of(work, right - 1) == height) {
        return; /* the barriers do not face each other */
    }
    bool west[2] = {work->up[left - 1] == height, work->down[left - 1] == height};
    bool east[2] = {work->up[right] == height, work->down[right] == height};
    int32_t lanes[2] = {!(west[0] && east[1]), west[0] && east[1]};
    if (height ? west[lanes[0]] && east[lanes[1]] : choose_lanes(west, east, lanes)) {
        add_gap(work, barrier_at(work, left - 1, height, 2 * lanes[0] - 1),
                barrier_at(work, right, height, 2 * lanes[1] - 1), right - left, height);
    }
}

static int64_t squared_distance(const parabola *barrier, int32_t half_x) {
    return squared_length(half_x - 2 * barrier->x, barrier->height);
}

/* Looks for a vertical gap along the side of a column that is within the envelope. */
static void look_up_and_down(surveyor *work, const parabola *here) {
    int32_t x = here->x;
    int32_t height = here->height;
    bool north[2] = {work->up[x - 1] == height, work->up[x] == height};
    bool south[2] = {work->down[x - 1] == height, work->down[x] == height};
    int32_t lanes[2];
    if ((north[0] || north[1]) && (south[0] || south[1]) && choose_lanes(north, south, lanes) &&
        MIN(squared_distance(here - 1, 2 * x), squared_distance(here + 1, 2 * x)) >= squared_length(0, height)) {
        add_gap(work, barrier_at(work, x - 1 + lanes[0], height, -1), barrier_at(work, x - 1 + lanes[1], height, 1), 0,
                height);
    }
}

/* Notes the discs on either side of where one parabola of the envelope gives way to the next. */
static void note_ridge(surveyor *work, const parabola *left, const parabola *end) {
    const parabola *right = left + 1;
    int64_t rise = right->at_zero - left->at_zero;
    int64_t run = 4 * (int64_t)(right->x - left->x);
    if (rise < run * 2 * left->x || rise > run * 2 * right->x) {
        return; /* the distance only rises here, or only falls */
    }
    for (int32_t half_x = (int32_t)(rise / run), last = MIN(half_x + 1, 2 * work->width - 1); half_x <= last;
         half_x++) {
        const parabola *lowest = left;
        while (lowest > work->envelope && squared_distance(lowest - 1, half_x) < squared_distance(lowest, half_x)) {
            lowest--;
        }
        while (lowest + 1 < end && squared_distance(lowest + 1, half_x) < squared_distance(lowest, half_x)) {
            lowest++;
        }
        int64_t square = MIN(squared_distance(lowest, half_x), squared_length(0, height_of(work, half_x / 2)));
        uint32_t *greatest = &work->ridge[2][half_x / 2];
        *greatest = MAX(*greatest, (uint32_t)square);
    }
}

static void survey_line(surveyor *work) {
    int32_t *restrict heights = work->heights;
    for (int32_t x = 0, width = work->width; x <= width; x++) {
        heights[x] = MIN(height_of(work, x - 1), height_of(work, x));
    }
    const parabola *end = work->envelope + lower_envelope(heights, 0, work->width, 2, BEYOND_MAP, work->envelope);
    for (const parabola *here = work->envelope; here + 1 < end; here++) {
        if (here->height) {
            look_up_and_down(work, here);
        }
        bool is_level = here[1].height == here->height;
        if (is_level && here[1].x == here->x + 1 && height_of(work, here->x) == here->height) {
            continue; /* along one barrier's side */
        }
        if (is_level) {
            look_across(work, here->x, here[1].x, here->height);
        }
        note_ridge(work, here, end);
    }
}

/* Lists the discs of row y, the middle one of the three, that no neighbour beats. Of equals the first wins. */
static void finish_row(surveyor *work, int32_t y) {
    uint32_t *before = work->ridge[0];
    const uint32_t *row = work->ridge[1];
    const uint32_t *after = work->ridge[2];
    for (int32_t x = 0; x < work->width; x++) {
        if (row[x] && row[x] > MAX(before[x], row[x - 1]) && row[x] >= MAX(after[x], row[x + 1])) {
            work->is_short_of_memory |= !LIST_PUSH(&work->survey->discs, (floor_disc){{x, y}, row[x]});
        }
    }
    work->ridge[0] = work->ridge[1];
    work->ridge[1] = work->ridge[2];
    work->ridge[2] = memset(before, 0, (size_t)work->width * sizeof *before);
}

bool gaps_find(gap_survey *survey, const plane *free_cells) {
    survey->gaps.count = survey->discs.count = 0;
    surveyor work = {.survey = survey, .width = free_cells->width};
    work.is_short_of_memory = !start(&work, free_cells);
    for (work.line = 0; !work.is_short_of_memory && work.line < 2 * free_cells->height; work.line++) {
        measure_columns(&work, work.up, work.columns.above, -1);
        if (work.line % 2 == 0) {
            columns_advance(&work.columns);
        }
        measure_columns(&work, work.down, work.columns.below, 1);
        survey_line(&work);
        if (work.line % 2) {
            finish_row(&work, work.line / 2 - 1);
        }
    }
    if (!work.is_short_of_memory) {
        finish_row(&work, free_cells->height - 1);
    }
    block_release(&work.columns.memory);
    block_release(&work.memory);
    return !work.is_short_of_memory;
}

void gaps_release(gap_survey *survey) {
    free(survey->gaps.items);
    free(survey->discs.items);
    *survey = (gap_survey){0};
}

int32_t gap_last_step(const floor_gap *bottleneck) {
    return MAX(abs(bottleneck->b.x - bottleneck->a.x), abs(bottleneck->b.y - bottleneck->a.y));
}

/* One coordinate of a step. The chain stays strictly between barriers that are two or more apart, where the gap's disc
 * leaves every cell free. */
static int32_t part_way(int32_t from, int32_t to, int32_t step, int32_t steps) {
    int32_t margin = abs(to - from) >= 2;
    int64_t cells = abs(to - from) + 1 - 2 * margin;
    int32_t offset = margin + (int32_t)(cells * (2 * step - 1) / (2 * (int64_t)(steps - 1)));
    return to > from ? from + offset : from - offset;
}

bmpway_point gap_cell(const floor_gap *bottleneck, int32_t step) {
    int32_t steps = gap_last_step(bottleneck);
    return (bmpway_point){part_way(bottleneck->a.x, bottleneck->b.x, step, steps),
                          part_way(bottleneck->a.y, bottleneck->b.y, step, steps)};
}

void gap_fill(plane *bits, const floor_gap *bottleneck, bool value) {
    for (int32_t step = gap_last_step(bottleneck) - 1; step > 0; step--) {
        plane_put(bits, gap_cell(bottleneck, step), value);
    }
}
