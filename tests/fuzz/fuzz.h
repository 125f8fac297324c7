/* What the fuzz targets share. Beyond what the sanitizers catch, each aborts if a parser breaks its contract. */
#ifndef BMPWAY_TESTS_FUZZ_H
#define BMPWAY_TESTS_FUZZ_H

#include "load/codec/tones.h"
#include "load/text/lines.h"

#include <assert.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* A refusal is of the input, and says so. */
static inline void check_outcome(bmpway_status status, const bmpway_error *error) {
    assert(status == BMPWAY_OK || status == BMPWAY_BAD_INPUT || status == BMPWAY_LIMIT);
    assert(status == BMPWAY_OK || (error->status == status && strstr(error->message, "input")));
}

/* ---- Text ---- */

static inline int fuzz_lines(const uint8_t *bytes, size_t size, lines_parser *parse, void *user) {
    bmpway_error error;
    check_outcome(lines_parse(&(source){bytes, size, "input"}, parse, user, &error), &error);
    return 0;
}

typedef struct {
    bool (*is)(line_reader lines);
    bmpway_status (*load)(line_reader lines, bmpway_map *map, bmpway_error *error);
} text_format;

static inline bmpway_status load_text_map(line_reader *lines, void *user, bmpway_error *error) {
    const text_format *format = user;
    bmpway_map *map = calloc(1, sizeof *map);
    assert(map);
    bmpway_status status = format->is(*lines) ? format->load(*lines, map, error) : BMPWAY_OK;
    for (size_t i = 0; status == BMPWAY_OK && i < map->start.count + map->goal.count; i++) {
        assert(bmpway_grid_is_free(map->grid,
                                   i < map->start.count ? map->start.items[i] : map->goal.items[i - map->start.count]));
    }
    bmpway_map_destroy(map);
    return status;
}

/* ---- Pictures ---- */

/* Larger pictures would only slow the search down. */
enum { FUZZED_SIDE = 300 };

typedef struct {
    size_t row_size;
    int32_t rows_left;
    bool has_row[FUZZED_SIDE];
    uint8_t row[4 * FUZZED_SIDE];
} row_counter;

static inline bmpway_status count_from(void *user, const picture_header *header, bmpway_error *error) {
    static const size_t bits[] = {[PIXELS_BITS] = 1, [PIXELS_INDEXED] = 8, [PIXELS_RGB] = 24, [PIXELS_RGBA] = 32};
    row_counter *counter = user;
    assert(header->width > 0 && header->height > 0 && header->orientation >= 1 && header->orientation <= 8);
    counter->row_size = ((size_t)header->width * bits[header->layout] + 7) / 8;
    counter->rows_left = header->height;
    return MAX(header->width, header->height) <= FUZZED_SIDE ? BMPWAY_OK : FAIL(error, BMPWAY_LIMIT, "large input");
}

static inline bmpway_status count_row(void *user, int32_t y, const uint8_t *pixels, bmpway_error *error) {
    (void)error;
    row_counter *counter = user;
    assert(!counter->has_row[y]);
    counter->has_row[y] = true;
    counter->rows_left--;
    memcpy(counter->row, pixels, counter->row_size);
    return BMPWAY_OK;
}

/* Takes only input that starts with one of the bytes in `first`. */
static inline int fuzz_picture(const uint8_t *bytes, size_t size, const char *first) {
    if (size == 0 || !is_one_of((char)bytes[0], first)) {
        return 0;
    }
    row_counter counter = {0};
    bmpway_error error;
    bmpway_status status = (size % 2 ? decode_picture : decode_distinct_tones)(
        &(source){bytes, size, "input"}, &(row_sink){count_from, count_row, &counter}, &error);
    check_outcome(status, &error);
    assert(status != BMPWAY_OK || counter.rows_left == 0);
    return 0;
}

#endif
