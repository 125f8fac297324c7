/* Union-find over the runs of each row and those of the row above. A set's root is its first run. */
#include "base/pieces.h"

#include <stdlib.h>

/* A run begins and ends where a cell differs from the one before it. */
static bool list_spans(const plane *bits, span_list *spans) {
    for (int32_t y = 0; y < bits->height; y++) {
        if (!LIST_RESERVE(spans, spans->count + (size_t)bits->width / 2 + 1)) {
            return false;
        }
        const uint64_t *row = plane_row(bits, y);
        span *next = spans->items + spans->count;
        uint64_t carry = 0;
        for (size_t i = 0; i < bits->stride; carry = row[i++] >> 63) {
            uint64_t before = row[i] << 1 | carry;
            span *open = next - carry;
            for (uint64_t begins = row[i] & ~before; begins; begins &= begins - 1) {
                *next++ = (span){y, (int32_t)(64 * i) + __builtin_ctzll(begins), bits->width};
            }
            for (uint64_t ends = before & ~row[i]; ends; ends &= ends - 1) {
                open++->end = (int32_t)(64 * i) + __builtin_ctzll(ends);
            }
        }
        spans->count = (size_t)(next - spans->items);
    }
    return true;
}

static size_t find_root(size_t *parents, size_t index) {
    while (parents[index] != index) {
        parents[index] = parents[parents[index]];
        index = parents[index];
    }
    return index;
}

/* Runs are joined if they share at least `overlap` columns. With 0, a corner is enough. */
static void join_spans(const span_list *spans, int32_t overlap, size_t *parents) {
    const span *runs = spans->items;
    size_t above = 0;
    for (size_t i = 0; i < spans->count; i++) {
        size_t root = parents[i] = i;
        while (runs[above].y < runs[i].y - 1 ||
               (runs[above].y < runs[i].y && runs[above].end < runs[i].begin + overlap)) {
            above++;
        }
        for (size_t j = above; runs[j].y < runs[i].y && runs[j].begin + overlap <= runs[i].end; j++) {
            size_t other = find_root(parents, j);
            parents[MAX(root, other)] = MIN(root, other);
            root = MIN(root, other);
        }
    }
}

static bool find_pieces(const plane *bits, int32_t overlap, piece_list *pieces) {
    if (!list_spans(bits, &pieces->spans)) {
        return false;
    }
    size_t *owners = pieces->owners = calloc(pieces->spans.count + 1, sizeof *owners);
    if (!owners) {
        return false;
    }
    join_spans(&pieces->spans, overlap, owners);
    for (size_t i = 0; i < pieces->spans.count; i++) {
        bool is_root = owners[i] == i;
        owners[i] = is_root ? pieces->count : owners[owners[i]]; /* a parent comes first, so it has its piece */
        if (is_root && !LIST_PUSH(pieces, (piece){.bounds = NO_BOX})) {
            return false;
        }
        span run = pieces->spans.items[i];
        piece *owner = piece_of_span(pieces, i);
        owner->bounds = box_union(owner->bounds, span_box(run));
        owner->area += run.end - run.begin;
        owner->span_count++;
    }
    return true;
}

bool pieces_find(const plane *bits, piece_list *pieces) {
    return find_pieces(bits, 0, pieces);
}

bool pieces_find_by_sides(const plane *bits, piece_list *pieces) {
    return find_pieces(bits, 1, pieces);
}

size_t piece_at(const piece_list *pieces, bmpway_point cell) {
    size_t first = 0;
    for (size_t count = pieces->spans.count; count > 1; count -= count / 2) {
        span middle = pieces->spans.items[first + count / 2];
        bool is_later = (middle.y > cell.y) | ((middle.y == cell.y) & (middle.begin > cell.x));
        first += is_later ? 0 : count / 2;
    }
    return pieces->owners[first];
}

void pieces_release(piece_list *pieces) {
    free(pieces->items);
    free(pieces->spans.items);
    free(pieces->owners);
    *pieces = (piece_list){0};
}

int64_t estimate_spans(const plane *bits) {
    int32_t step = sample_step(bits->height);
    int64_t count = 0;
    for (int32_t y = step / 2; y < bits->height; y += step) {
        for (size_t i = 0; i < bits->stride; i++) {
            count += count_bits(plane_word(bits, i, y) & ~plane_word_west(bits, i, y));
        }
    }
    return count * step;
}
