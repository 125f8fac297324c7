/* Finding the corners, 64 cells at a time. */
#include "route/finder/corners.h"

#include "base/inline.h"
#include "grid/tiling.h"

/* The cells of word i with a barrier diagonally off them, in row `beside` and to the side that `aside` reads. */
static inline uint64_t corners_toward(const plane *open, size_t i, int32_t y, int32_t beside,
                                      uint64_t (*aside)(const plane *, size_t, int32_t)) {
    return plane_word(open, i, y) & plane_word(open, i, beside) & aside(open, i, y) & ~aside(open, i, beside);
}

static void mark_corners(corner_map *map) {
    const plane *open = map->open;
    for (int32_t y = 0; y < open->height; y++) {
        for (size_t i = 0; i < open->stride; i++) {
            size_t word = (size_t)y * open->stride + i;
            map->grazed[0].words[word] =
                corners_toward(open, i, y, y - 1, plane_word_west) | corners_toward(open, i, y, y + 1, plane_word_east);
            map->grazed[1].words[word] =
                corners_toward(open, i, y, y - 1, plane_word_east) | corners_toward(open, i, y, y + 1, plane_word_west);
            uint64_t corners = map->grazed[0].words[word] | map->grazed[1].words[word];
            map->corners.words[word] = corners;
            map->rows.words[word].stops = corners | ~open->words[word];
            map->ranks[word] = map->count;
            map->count += corners ? (uint32_t)__builtin_popcountll(corners) : 0;
        }
    }
}

/* Swaps the two off-diagonal quarters of 64x64 bits, then those of each quarter, and so on down to single bits. */
static void transpose_square(uint64_t words[64]) {
    uint64_t mask = UINT32_MAX;
    UNROLLED for (int half = 32; half; half /= 2) {
        for (int first = 0; first < 64; first += 2 * half) {
            for (int i = first; i < first + half; i++) {
                swap_masked(&words[i], &words[i + half], half, mask);
            }
        }
        mask ^= mask << half / 2;
    }
}

static void transpose(const stop_lines *columns, const stop_lines *rows, size_t width, size_t height) {
    for (size_t top = 0; top < height; top += 64) {
        for (size_t left = 0; left < width; left += 64) {
            uint64_t words[64];
            for (size_t y = 0; y < 64; y++) {
                words[y] = top + y < height ? rows->words[(top + y) * rows->stride + left / 64].stops : UINT64_MAX;
            }
            transpose_square(words);
            for (size_t x = 0; x < MIN(64, width - left); x++) {
                columns->words[(left + x) * columns->stride + top / 64].stops = words[x];
            }
        }
    }
}

static void join_words(const stop_lines *lines, int32_t count) {
    int32_t last = (int32_t)lines->stride - 1;
    for (stop_word *line = lines->words; count--; line += lines->stride) {
        for (int32_t i = 0, before = -1; i <= last; i++) {
            line[i].before = before;
            before = line[i].stops ? 64 * i + 63 - __builtin_clzll(line[i].stops) : before;
        }
        for (int32_t i = last, after = 64 * (last + 1); i >= 0; i--) {
            line[i].after = after;
            after = line[i].stops ? 64 * i + __builtin_ctzll(line[i].stops) : after;
        }
    }
}

static bool make_lines(stop_lines *lines, int32_t length, int32_t count) {
    lines->stride = BMPWAY_ROW_WORDS(length);
    lines->words = block_reserve(&lines->memory, lines->stride * (size_t)count, sizeof *lines->words);
    return lines->words;
}

bool corners_find(corner_map *map, const plane *open, bool has_diagonals) {
    map->open = open;
    map->has_diagonals = has_diagonals;
    map->ranks = block_reserve(&map->rank_memory, open->stride * (size_t)open->height, sizeof *map->ranks);
    if (!map->ranks || !plane_make(&map->corners, open->width, open->height) ||
        !plane_make(&map->grazed[0], open->width, open->height) ||
        !plane_make(&map->grazed[1], open->width, open->height) || !make_lines(&map->rows, open->width, open->height) ||
        !make_lines(&map->columns, open->height, open->width)) {
        return false;
    }
    mark_corners(map);
    transpose(&map->columns, &map->rows, (size_t)open->width, (size_t)open->height);
    join_words(&map->rows, open->height);
    join_words(&map->columns, open->width);
    return true;
}

void corners_release(corner_map *map) {
    plane_release(&map->corners);
    plane_release(&map->grazed[0]);
    plane_release(&map->grazed[1]);
    block_release(&map->rows.memory);
    block_release(&map->columns.memory);
    block_release(&map->rank_memory);
}
