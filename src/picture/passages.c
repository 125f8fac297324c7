#include "picture/passages.h"

#include <stdlib.h>

enum {
    SAMPLES = 1500,
    LEAST_VOTES = 15,
    MOST_WALKED = 300000, /* the chords together: open ground gets fewer samples */
    SPECK_SHARE = 50,
    RUBBLE_SHARE = 24 /* in random scatter a fourth of all corners are diagonal contacts, at even density */
};

#define DIAGONAL 1.4142135623730951
#define RUNNER_UP 0.6
#define NEARLY_SAME 1.25
#define ALIKE 1.5 /* widths within this factor are one kind of passage */

/* Any regular sample could keep to a lattice's walls. These points, of the R2 sequence, are even however many are
 * taken. */
static bmpway_point sample_point(box bounds, uint32_t index) {
    uint64_t across = (uint32_t)(index * UINT32_C(0xC13FA9A9)), down = (uint32_t)(index * UINT32_C(0x91E10DA5));
    return (bmpway_point){bounds.left + (int32_t)(across * (uint64_t)box_width(bounds) >> 32),
                          bounds.top + (int32_t)(down * (uint64_t)box_height(bounds) >> 32)};
}

/* The free cells beyond `cell` before a wall; more than `most` if there is none that near. */
static int32_t steps_to_wall(const plane *walls, bmpway_point cell, bmpway_direction along, int32_t most) {
    for (int32_t steps = 0; steps <= most; steps++) {
        bmpway_point next = bmpway_neighbour(cell, along);
        if (!plane_contains(walls, next)) {
            break;
        }
        if (plane_get(walls, next) || (along > BMPWAY_NORTH && plane_get(walls, (bmpway_point){next.x, cell.y}) &&
                                       plane_get(walls, (bmpway_point){cell.x, next.y}))) {
            return steps;
        }
        cell = next;
    }
    return most + 1;
}

typedef struct {
    double length; /* 0 if there is none */
    bmpway_direction along;
    int32_t ahead; /* free cells beyond the one that it goes through */
} chord;

static chord shortest_chord(const plane *walls, bmpway_point cell, double limit) {
    static const bmpway_direction DIRECTIONS[] = {BMPWAY_EAST, BMPWAY_SOUTH, BMPWAY_SOUTH_EAST, BMPWAY_SOUTH_WEST};
    chord best = {0};
    for (size_t i = 0; i < COUNT_OF(DIRECTIONS); i++) {
        double unit = i < 2 ? 1 : DIAGONAL;
        int32_t most = (int32_t)(limit / unit) - 1, ahead = steps_to_wall(walls, cell, DIRECTIONS[i], most);
        int32_t steps = ahead + steps_to_wall(walls, cell, (bmpway_direction)(DIRECTIONS[i] ^ 2), most - ahead);
        if (ahead <= most && steps <= most) {
            best = (chord){(steps + 1) * unit, DIRECTIONS[i], ahead};
            limit = best.length;
        }
    }
    return best;
}

double width_at(const plane *walls, bmpway_point cell, double limit) {
    return shortest_chord(walls, cell, limit).length;
}

/* Of the wall at a chord's end, up to twice the chord. */
static double thickness_beyond(const plane *walls, bmpway_point cell, chord across) {
    for (int32_t step = 0; step <= across.ahead; step++) {
        cell = bmpway_neighbour(cell, across.along);
    }
    int32_t steps = 1;
    for (cell = bmpway_neighbour(cell, across.along); steps < 2 * across.length && plane_get(walls, cell); steps++) {
        cell = bmpway_neighbour(cell, across.along);
    }
    return steps * (across.along > BMPWAY_NORTH ? DIAGONAL : 1);
}

static int by_width(const void *one, const void *other) {
    const passage_size *a = one, *b = other;
    return a->width != b->width ? (a->width > b->width) - (a->width < b->width)
                                : (a->wall > b->wall) - (a->wall < b->wall);
}

/* The median of the walls, found by counting, since the votes are in order of width. */
static double median_wall(const passage_size *votes, size_t count) {
    double low = 1, high = 2 * DIAGONAL * votes[count - 1].width + 1;
    while (high - low > 0.05) {
        double middle = (low + high) / 2;
        size_t below = 0;
        for (size_t i = 0; i < count; i++) {
            below += votes[i].wall <= middle;
        }
        *(2 * below >= count ? &high : &low) = middle;
    }
    return high;
}

/* The band of these votes that makes the most rooms. Their median could be that of the crossings, or of a margin. */
static double peak_width(const passage_size *votes, size_t count) {
    double peak = 0, most = 0;
    for (size_t first = 0, end = 0; first < count; first++) {
        while (end < count && votes[end].width <= NEARLY_SAME * votes[first].width + 0.5) {
            end++;
        }
        double width = votes[(first + end) / 2].width, weight = (double)(end - first) / (width * width);
        peak = weight > most ? width : peak;
        most = fmax(most, weight);
    }
    return peak;
}

static bool is_among(const passage_size *sizes, int count, double width) {
    bool is_near = false;
    for (int i = 0; i < count; i++) {
        is_near |= width <= ALIKE * sizes[i].width && sizes[i].width <= ALIKE * width;
    }
    return is_near;
}

/* Adds the commonest size that is not yet among `sizes`, and returns its weight. A vote stands for some area of floor.
 * Divided by its width, it stands for a length of passage. */
static double add_commonest(const passage_size *votes, size_t vote_count, bool is_by_length, double least,
                            passage_size *sizes, int *count) {
    size_t best_first = 0, best_count = 0;
    for (size_t first = 0, end = 0; first < vote_count; first++) {
        while (end < vote_count && votes[end].width <= ALIKE * votes[first].width + 0.5) {
            end++;
        }
        double width = votes[(first + end) / 2].width, weight = (double)(end - first) / (is_by_length ? width : 1);
        if (weight > least && end - first >= LEAST_VOTES && (!is_by_length || !is_among(sizes, *count, width))) {
            least = weight;
            best_first = first;
            best_count = end - first;
        }
    }
    const passage_size *alike = votes + best_first;
    double peak = peak_width(alike, best_count);
    if (best_count && !is_among(sizes, *count, peak)) {
        sizes[(*count)++] = (passage_size){peak, median_wall(alike, best_count)};
    }
    return least;
}

/* A quick test that passes over a blank margin. */
static bool is_between_walls(const plane *walls, bmpway_point cell) {
    const uint64_t *row = plane_row(walls, cell.y);
    return row_find_last(row, 0, cell.x, true) >= 0 && row_find(row, cell.x, walls->width, true) < walls->width;
}

int measure_passages(const plane *walls, passage_size sizes[MOST_SIZES]) {
    passage_size votes[SAMPLES];
    size_t count = 0;
    double limit = MIN(walls->width, walls->height) / 2.5;
    double walked = 0;
    for (uint32_t i = 0; i < SAMPLES && walked < MOST_WALKED; i++) {
        bmpway_point cell = sample_point(plane_box(walls), i);
        if (plane_get(walls, cell) || !is_between_walls(walls, cell)) {
            continue;
        }
        chord across = shortest_chord(walls, cell, limit);
        walked += across.length > 0 ? across.length : limit;
        if (across.length > 0) {
            votes[count++] = (passage_size){across.length, thickness_beyond(walls, cell, across)};
        }
    }
    qsort(votes, count, sizeof *votes, by_width);
    int found = 0;
    double most = add_commonest(votes, count, true, 0, sizes, &found);
    add_commonest(votes, count, false, 0, sizes, &found);
    add_commonest(votes, count, true, RUNNER_UP * most, sizes, &found);
    return found;
}

evenness measure_evenness(const plane *walls, const plane *floor, box bounds, double width) {
    double sampled = 0, near = 0, alike = 0;
    for (uint32_t i = 0; i < SAMPLES; i++) {
        bmpway_point cell = sample_point(bounds, i);
        if (plane_get(floor, cell)) {
            double own = width_at(walls, cell, 1.9 * width + 1);
            sampled++;
            near += own >= width / 2;
            alike += fabs(own - width) <= width / 5 + 0.5;
        }
    }
    return (evenness){near / fmax(sampled, 1), alike / fmax(sampled, 1)};
}

bool has_specks(const plane *walls) {
    int64_t runs = 0, lone = 0;
    for (int32_t y = 0; y < walls->height; y += sample_step(walls->height)) {
        for (size_t i = 0; i < walls->stride; i++) {
            uint64_t first = plane_word(walls, i, y) & ~plane_word_west(walls, i, y);
            runs += count_bits(first);
            lone += count_bits(
                first & ~(plane_word_east(walls, i, y) | plane_word(walls, i, y - 1) | plane_word(walls, i, y + 1)));
        }
    }
    return SPECK_SHARE * lone > runs;
}

bool is_rubble(const plane *walls) {
    int64_t contacts = 0, corners = 0;
    for (int32_t y = 0; y < walls->height; y += sample_step(walls->height / 4)) {
        for (size_t i = 0; i < walls->stride; i++) {
            uint64_t a = plane_word(walls, i, y), b = plane_word_east(walls, i, y);
            uint64_t c = plane_word(walls, i, y + 1), d = plane_word_east(walls, i, y + 1);
            contacts += count_bits((a ^ b) & (a ^ c) & ~(a ^ d));
            corners += count_bits(a ^ b ^ c ^ d);
        }
    }
    return RUBBLE_SHARE * contacts > corners;
}
