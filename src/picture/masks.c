#include "picture/masks.h"

#include <stdlib.h>
#include <string.h>

void mask_keep(plane *bits, const plane *other) {
    for (size_t i = 0, count = bits->stride * (size_t)bits->height; i < count; i++) {
        bits->words[i] &= other->words[i];
    }
}

/* Three rows of a plane, each with a clear word before and after it, so that loops over them need no tests. */
typedef struct {
    uint64_t *above, *at, *below;
    block memory;
} window;

static bool window_open(window *rows, const plane *bits) {
    uint64_t *words = block_zeroed(&rows->memory, 3 * (bits->stride + 2), sizeof *words);
    if (!words) {
        return false;
    }
    rows->above = words + 1;
    rows->at = rows->above + bits->stride + 2;
    rows->below = rows->at + bits->stride + 2;
    memcpy(rows->below, bits->words, bits->stride * sizeof *words);
    return true;
}

/* Moves on to row y. The rows are copies, so the caller may overwrite row y of the plane. */
static void window_advance(window *rows, const plane *bits, int32_t y) {
    uint64_t *spare = rows->above;
    rows->above = rows->at;
    rows->at = rows->below;
    rows->below = spare;
    if (y + 1 < bits->height) {
        memcpy(spare, plane_row(bits, y + 1), bits->stride * sizeof *spare);
    } else {
        memset(spare, 0, bits->stride * sizeof *spare);
    }
}

static inline uint64_t east_of(const uint64_t *word) {
    return word[0] >> 1 | word[1] << 63;
}

static inline uint64_t west_of(const uint64_t *word) {
    return word[0] << 1 | word[-1] >> 63;
}

static bool grow_once(plane *bits, bool takes_corners, window *rows) {
    if (!window_open(rows, bits)) {
        return false;
    }
    uint64_t corners = takes_corners ? UINT64_MAX : 0;
    for (int32_t y = 0; y < bits->height; y++) {
        window_advance(rows, bits, y);
        const uint64_t *above = rows->above, *at = rows->at, *below = rows->below;
        uint64_t *restrict row = plane_row(bits, y);
        for (size_t i = 0, stride = bits->stride; i < stride; i++) {
            uint64_t diagonal = east_of(above + i) | west_of(above + i) | east_of(below + i) | west_of(below + i);
            row[i] = at[i] | above[i] | below[i] | east_of(at + i) | west_of(at + i) | (diagonal & corners);
        }
        row[bits->stride - 1] &= row_last_mask(bits->width);
    }
    return true;
}

bool mask_grow(plane *bits, int32_t radius) {
    window rows = {0};
    bool is_done = true;
    for (int32_t step = 0; is_done && step < radius; step++) {
        is_done = grow_once(bits, step % 2 == 0, &rows);
    }
    block_release(&rows.memory);
    return is_done;
}

bool mask_shrink(plane *bits, int32_t radius) {
    plane_invert(bits);
    bool is_done = mask_grow(bits, radius);
    plane_invert(bits);
    return is_done;
}

bool mask_spread(plane *bits, const plane *room, int32_t steps) {
    window rows = {0};
    bool is_done = true;
    for (int32_t step = 0; is_done && step < steps; step++) {
        is_done = grow_once(bits, false, &rows);
        mask_keep(bits, room);
    }
    block_release(&rows.memory);
    return is_done;
}

/* The eight neighbours of each cell of word i, clockwise from the east. */
static inline void read_ring(const window *rows, size_t i, uint64_t ring[8]) {
    ring[0] = east_of(rows->at + i);
    ring[1] = east_of(rows->below + i);
    ring[2] = rows->below[i];
    ring[3] = west_of(rows->below + i);
    ring[4] = west_of(rows->at + i);
    ring[5] = west_of(rows->above + i);
    ring[6] = rows->above[i];
    ring[7] = east_of(rows->above + i);
}

bool mask_despeckle(const plane *bits, plane *clean) {
    window rows = {0};
    bool is_done = plane_make(clean, bits->width, bits->height) && window_open(&rows, bits);
    for (int32_t y = 0; is_done && y < bits->height; y++) {
        window_advance(&rows, bits, y);
        uint64_t *restrict row = plane_row(clean, y);
        for (size_t i = 0, stride = bits->stride; i < stride; i++) {
            uint64_t ring[8], one = 0, two = 0;
            read_ring(&rows, i, ring);
            for (int j = 0; j < 8; j++) {
                two |= one & ring[j];
                one |= ring[j];
            }
            row[i] = rows.at[i] & two;
        }
    }
    block_release(&rows.memory);
    return is_done;
}

/* The cells whose set neighbours are one group, with a clear cell at a side: Yokoi's connectivity number is 1. */
static inline uint64_t simple_cells(const uint64_t ring[8]) {
    uint64_t one = 0, two = 0;
    for (int side = 0; side < 8; side += 2) {
        uint64_t begins = ~ring[side] & (ring[side + 1] | ring[(side + 2) % 8]);
        two |= one & begins;
        one |= begins;
    }
    return one & ~two;
}

/* Simple cells can go all at once only if they face the same way: those with a clear cell at `side`. Returns whether
 * any went. */
static bool peel_row(const window *rows, const uint64_t *core, int side, size_t stride, uint64_t *restrict row) {
    uint64_t any = 0, faces[8] = {0};
    faces[side] = UINT64_MAX;
    for (size_t i = 0; i < stride; i++) {
        uint64_t ring[8];
        read_ring(rows, i, ring);
        uint64_t covered = (ring[0] & faces[0]) | (ring[2] & faces[2]) | (ring[4] & faces[4]) | (ring[6] & faces[6]);
        uint64_t spare = rows->at[i] & ~core[i] & ~covered & simple_cells(ring);
        row[i] &= ~spare;
        any |= spare;
    }
    return any != 0;
}

/* A row can change only if it or a neighbour has within the last four turns. `changes` has the last turn for each. */
static bool peel_side(plane *bits, const plane *core, int32_t turn, int32_t *changes, window *rows) {
    bool has_changed = false;
    for (int32_t y = 0; y < bits->height; y++) {
        window_advance(rows, bits, y);
        int32_t last = MAX(changes[y], MAX(changes[MAX(y - 1, 0)], changes[MIN(y + 1, bits->height - 1)]));
        if (turn <= last + 4 && peel_row(rows, plane_row(core, y), turn % 4 * 2, bits->stride, plane_row(bits, y))) {
            changes[y] = turn;
            has_changed = true;
        }
    }
    return has_changed;
}

bool mask_thin(plane *bits, const plane *core, int32_t layers) {
    window rows = {0};
    int32_t *changes = calloc((size_t)bits->height, sizeof *changes);
    bool is_done = changes != NULL;
    for (int32_t turn = 0, idle = 0; is_done && turn < 4 * layers && idle < 4; turn++) {
        is_done = window_open(&rows, bits);
        idle = is_done && peel_side(bits, core, turn, changes, &rows) ? 0 : idle + 1;
    }
    free(changes);
    block_release(&rows.memory);
    return is_done;
}

double edge_share(const plane *bits, box area) {
    const box edges[] = {{area.left, area.top, area.right, area.top + 1},
                         {area.left, area.bottom - 1, area.right, area.bottom},
                         {area.left, area.top, area.left + 1, area.bottom},
                         {area.right - 1, area.top, area.right, area.bottom}};
    double sum = 0;
    for (size_t i = 0; i < COUNT_OF(edges); i++) {
        sum += plane_share(bits, edges[i]);
    }
    return sum / 4;
}

void mask_paint(plane *bits, const piece_list *pieces, bool value) {
    for (size_t i = 0; i < pieces->spans.count; i++) {
        span run = pieces->spans.items[i];
        if (piece_of_span(pieces, i)->is_chosen) {
            row_fill(plane_row(bits, run.y), run.begin, run.end, value);
        }
    }
}

void choose_touched(piece_list *pieces, const plane *bits) {
    for (size_t i = 0; i < pieces->count; i++) {
        pieces->items[i].is_chosen = false;
    }
    for (size_t i = 0; i < pieces->spans.count; i++) {
        span run = pieces->spans.items[i];
        piece_of_span(pieces, i)->is_chosen |= row_find(plane_row(bits, run.y), run.begin, run.end, true) < run.end;
    }
}

bool mask_keep_touching(plane *bits, const plane *seeds) {
    piece_list pieces = {0};
    bool is_done = pieces_find(bits, &pieces);
    if (is_done) {
        choose_touched(&pieces, seeds);
        plane_fill(bits, plane_box(bits), false);
        mask_paint(bits, &pieces, true);
    }
    pieces_release(&pieces);
    return is_done;
}
