#include "picture/passages.h"

#include <stdlib.h>

enum {
    SAMPLED_POINTS = 1000,
    RUBBLE_SHARE = 24, /* in random scatter a fourth of all corners are diagonal contacts, at even density */
    THIN_WALL = 3      /* a passage this many times its walls' thickness is between lines, whose steps touch so too */
};

typedef struct {
    int64_t *gaps, *walls; /* how many there are of each length */
    int64_t gap_count, wall_count, line_count;
} run_counts;

static void count_line(const plane *walls, bmpway_point cell, bmpway_direction along, int32_t length,
                       run_counts *counts) {
    int64_t gaps_before = counts->gap_count;
    bool has_met_wall = false, is_wall = false;
    for (int32_t i = 0, begin = 0; i <= length; i++, cell = bmpway_neighbour(cell, along)) {
        if (plane_get(walls, cell) == is_wall) {
            continue;
        }
        if (is_wall) {
            counts->walls[i - begin]++;
            counts->wall_count++;
        } else if (has_met_wall) {
            counts->gaps[i - begin]++;
            counts->gap_count++;
        }
        has_met_wall = true;
        is_wall = !is_wall;
        begin = i;
    }
    counts->line_count += counts->gap_count > gaps_before;
}

/* Lines cross passages and walls more often than they run along them, so the usual length is below the
 * median. */
static int32_t usual_length(const int64_t *counts, int64_t total) {
    int32_t length = 0;
    for (int64_t below = 0; 10 * below < 3 * total;) {
        below += counts[++length];
    }
    return length;
}

/* The share of the runs that are within a fourth, or a cell, of `usual`. */
static double share_near(const int64_t *counts, int64_t total, int32_t usual, int32_t longest) {
    int64_t near = 0;
    int32_t slack = MAX(usual / 4, usual > 1);
    for (int32_t length = usual - slack; length <= MIN(usual + slack, longest); length++) {
        near += counts[length];
    }
    return (double)near / (double)MAX(total, 1);
}

/* Two rows have two corners for each lone cell in them, and at most one for each column of a line. */
static bool is_rubble(const plane *walls, box bounds, bool is_thick) {
    int64_t cells = 0, contacts = 0, corners = 0;
    for (int32_t y = bounds.top; y < bounds.bottom; y += sample_step(box_height(bounds) / 2)) {
        for (size_t i = (size_t)bounds.left / 64; i < BMPWAY_ROW_WORDS(bounds.right); i++) {
            uint64_t a = plane_word(walls, i, y), b = plane_word_east(walls, i, y);
            uint64_t c = plane_word(walls, i, y + 1), d = plane_word_east(walls, i, y + 1);
            cells += __builtin_popcountll(a | c);
            contacts += __builtin_popcountll((a ^ b) & (a ^ c) & ~(a ^ d));
            corners += __builtin_popcountll(a ^ b ^ c ^ d);
        }
    }
    return 2 * corners > 3 * cells || (is_thick && RUBBLE_SHARE * contacts > corners);
}

bool measure_passages(const plane *walls, box bounds, passage_measures *passages) {
    size_t lengths = (size_t)box_extent(bounds) + 1;
    run_counts counts = {.gaps = calloc(2 * lengths, sizeof *counts.gaps)};
    if (!counts.gaps) {
        return false;
    }
    counts.walls = counts.gaps + lengths;
    int32_t down = sample_step(box_height(bounds)), across = sample_step(box_width(bounds));
    for (int32_t y = bounds.top + down / 2; y < bounds.bottom; y += down) {
        count_line(walls, (bmpway_point){bounds.left, y}, BMPWAY_EAST, box_width(bounds), &counts);
    }
    for (int32_t x = bounds.left + across / 2; x < bounds.right; x += across) {
        count_line(walls, (bmpway_point){x, bounds.top}, BMPWAY_SOUTH, box_height(bounds), &counts);
    }
    int32_t width = usual_length(counts.gaps, counts.gap_count);
    int32_t thickness = usual_length(counts.walls, counts.wall_count);
    *passages = (passage_measures){.width = width,
                                   .pitch = width + MIN(thickness, 2 * width),
                                   .crossings = (double)counts.gap_count / (double)MAX(counts.line_count, 1),
                                   .evenness = share_near(counts.gaps, counts.gap_count, width, box_extent(bounds)),
                                   .is_rubble = is_rubble(walls, bounds, width <= THIN_WALL * thickness)};
    free(counts.gaps);
    return true;
}

static bool is_all_set(const plane *bits, box area) {
    bool is_set = box_holds(plane_box(bits), area);
    for (int32_t y = area.top; is_set && y < area.bottom; y++) {
        is_set = row_find(plane_row(bits, y), area.left, area.right, false) == area.right;
    }
    return is_set;
}

/* The points are spread by the golden ratio, since any regular sample could keep to a lattice's walls. */
double sampled_share(const plane *bits, box bounds, int32_t side) {
    int count = 0;
    for (uint32_t i = 0; i < SAMPLED_POINTS; i++) {
        uint64_t across = (uint32_t)(i * UINT32_C(0x9E3779B9));
        bmpway_point cell = {bounds.left + (int32_t)(across * (uint64_t)box_width(bounds) >> 32),
                             bounds.top + (int32_t)((int64_t)i * box_height(bounds) / SAMPLED_POINTS)};
        count += is_all_set(bits, box_grown(cell_box(cell), side / 2));
    }
    return (double)count / SAMPLED_POINTS;
}
