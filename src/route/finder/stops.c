#include "route/finder/stops.h"

#include "grid/tiling.h"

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

static void transpose(const stop_lines *columns, const stop_lines *rows) {
    for (size_t top = 0; top < rows->count; top += 64) {
        for (size_t left = 0; left < columns->count; left += 64) {
            uint64_t words[64];
            for (size_t y = 0; y < 64; y++) {
                words[y] = top + y < rows->count ? stop_word_at(rows, top + y, left / 64)->stops : UINT64_MAX;
            }
            transpose_square(words);
            for (size_t x = 0; x < MIN(64, columns->count - left); x++) {
                stop_word_at(columns, left + x, top / 64)->stops = words[x];
            }
        }
    }
}

static void join_words(const stop_lines *lines, size_t length) {
    size_t last = BMPWAY_ROW_WORDS(length) - 1;
    for (size_t line = 0; line < lines->count; line++) {
        stop_word_at(lines, line, 0)->before = -1;
        stop_word_at(lines, line, last)->after = 64;
    }
    for (size_t i = 0, j = last; i < last; i++, j--) {
        for (size_t line = 0; line < lines->count; line++) {
            const stop_word *early = stop_word_at(lines, line, i);
            const stop_word *late = stop_word_at(lines, line, j);
            stop_word_at(lines, line, i + 1)->before =
                (early->stops ? 63 - __builtin_clzll(early->stops) : early->before) - 64;
            stop_word_at(lines, line, j - 1)->after = (late->stops ? __builtin_ctzll(late->stops) : late->after) + 64;
        }
    }
}

bool stops_find(stop_map *stops, const plane *open) {
    size_t width = (size_t)open->width;
    size_t height = (size_t)open->height;
    size_t row_words = BMPWAY_ROW_WORDS(width) * height;
    size_t all_words = row_words + BMPWAY_ROW_WORDS(height) * width;
    stop_word *words = block_reserve(&stops->memory, 2 * all_words, sizeof *words);
    if (!words) {
        return false;
    }
    for (int is_falling = 0; is_falling < 2; is_falling++, words += all_words) {
        stop_lines rows = stops->rows[is_falling] = (stop_lines){words, height};
        stop_lines columns = stops->columns[is_falling] = (stop_lines){words + row_words, width};
        for (int32_t y = 0; y < open->height; y++) {
            for (size_t i = 0; i < open->stride; i++) {
                stop_word_at(&rows, (size_t)y, i)->stops =
                    subgoals_passed(open, i, y, is_falling) | ~plane_row(open, y)[i];
            }
        }
        transpose(&columns, &rows);
        join_words(&rows, width);
        join_words(&columns, height);
    }
    return true;
}

void stops_release(stop_map *stops) {
    block_release(&stops->memory);
}
