/* Maps of one character a cell: plain character grids, and Moving AI maps. */
#include "load/text/text.h"

#include <inttypes.h>

enum { WORD_CELLS = 64 };

/* Each alphabet has its characters repeated to fill the arrays, so that a row is compared by vectors. */
typedef struct {
    char free[5], barrier[4];
    char case_shift; /* taken off a lower-case letter */
    const char *expected;
} alphabet;

static const alphabet plain = {
    {'.', ' ', 'S', 'G', 'E'}, {'#', '#', '#', '#'}, 0, "# for a barrier, . or a space for a free cell, S, G or E"};
static const alphabet moving_ai = {{'.', 'G', 'S', '.', '.'}, {'@', 'O', 'T', 'W'}, 'a' - 'A', "one of . G S @ O T W"};

static char in_case(const alphabet *signs, char sign) {
    return (char)(sign >= 'a' && sign <= 'z' ? sign - signs->case_shift : sign);
}

static bool is_free(const alphabet *signs, char sign) {
    const char *set = signs->free;
    return (sign == set[0]) | (sign == set[1]) | (sign == set[2]) | (sign == set[3]) | (sign == set[4]);
}

static bool is_known(const alphabet *signs, char sign) {
    const char *set = signs->barrier;
    return is_free(signs, sign) | (sign == set[0]) | (sign == set[1]) | (sign == set[2]) | (sign == set[3]);
}

/* Rows on their way into a grid. */
typedef struct {
    line_reader lines;
    const alphabet *signs;
    bool pads_with_floor; /* a short row, and otherwise with barrier */
    bmpway_grid *grid;
    uint64_t *bits;
    uint8_t *flags;
    bmpway_error *error;
} row_reader;

static bmpway_status read_row(row_reader *reader, span line, int32_t y) {
    const alphabet signs = *reader->signs;
    int32_t width = bmpway_grid_width(reader->grid);
    uint8_t *flags = reader->flags;
    uint8_t has_unknown = 0;
    for (size_t x = 0; x < span_length(line); x++) {
        char sign = in_case(&signs, line.begin[x]);
        flags[x] = is_free(&signs, sign);
        has_unknown |= !is_known(&signs, sign);
    }
    for (const char *at = line.begin; has_unknown && at < line.end; at++) {
        if (!is_known(&signs, in_case(&signs, *at))) {
            return FAIL_AT_LINE(&reader->lines, reader->error, "expected %s, but found %s in column %td",
                                signs.expected, span_quote_first((span){at, line.end}).text, at - line.begin + 1);
        }
    }
    memset(flags + span_length(line), reader->pads_with_floor, (size_t)width - span_length(line));
    row_pack(reader->bits, flags, width, 1);
    return bmpway_grid_set_row(reader->grid, y, reader->bits, reader->error);
}

/* The lines have been measured: there are `height` of them, and none is longer than `width`. */
static bmpway_status read_grid(line_reader lines, const alphabet *signs, int64_t width, int64_t height,
                               bmpway_grid **grid, bmpway_error *error) {
    TRY(bmpway_grid_create((int32_t)width, (int32_t)height, grid, error));
    size_t words = BMPWAY_ROW_WORDS(width);
    block memory = {0};
    uint64_t *bits = block_reserve(&memory, words, sizeof *bits + WORD_CELLS);
    if (!bits) {
        return FAIL_NO_MEMORY(error);
    }
    bool spaces_are_floor = signs == &plain && !span_holds(lines.rest, '.');
    row_reader reader = {lines, signs, spaces_are_floor, *grid, bits, (uint8_t *)(bits + words), error};
    bmpway_status status = BMPWAY_OK;
    span line;
    for (int32_t y = 0; status == BMPWAY_OK && lines_next(&reader.lines, &line); y++) {
        status = read_row(&reader, line, y);
    }
    block_release(&memory);
    return status;
}

/* ---- Character grids ---- */

/* A stray character in the first line is then refused by its column, but a line of prose is no grid. */
bool is_character_grid(line_reader lines) {
    span line;
    lines_next(&lines, &line);
    size_t known = 0;
    for (const char *at = line.begin; at < line.end; at++) {
        known += is_known(&plain, *at);
    }
    return 2 * known > span_length(line) || span_take(&line, "#");
}

static bmpway_status find_ends(line_reader lines, bmpway_map *map, bmpway_error *error) {
    span line;
    for (int32_t y = 0; lines_next(&lines, &line); y++) {
        for (const char *mark = "SGE"; *mark; mark++) {
            for (const char *at = line.begin; (at = memchr(at, *mark, (size_t)(line.end - at))); at++) {
                TRY(add_marked_end(map, *mark, (bmpway_point){(int32_t)(at - line.begin), y}, error));
            }
        }
    }
    return BMPWAY_OK;
}

bmpway_status load_character_grid(line_reader lines, bmpway_map *map, bmpway_error *error) {
    line_reader ahead = lines;
    int64_t width = 0;
    int64_t height = 0;
    for (span line; lines_next(&ahead, &line); height++) {
        width = MAX(width, (int64_t)span_length(line));
    }
    TRY(lines_check_size(&ahead, width, height, error));
    TRY(read_grid(lines, &plain, width, height, &map->grid, error));
    return find_ends(lines, map, error);
}

/* ---- Moving AI ---- */

bool is_moving_ai(line_reader lines) {
    return lines_start_with(lines, "type");
}

static bmpway_status expect_words(line_reader *lines, const char *first, const char *second, bmpway_error *error) {
    span line;
    lines_next_filled(lines, &line);
    span rest = line;
    if (!span_is(span_next_word(&rest, ""), first) || !span_is(span_trim(rest), second)) {
        return FAIL_AT_LINE(lines, error, "expected \"%s%s%s\", but found %s", first, *second ? " " : "", second,
                            span_quote(line).text);
    }
    return BMPWAY_OK;
}

/* The two lines may come in either order. */
static bmpway_status read_size(line_reader *lines, int64_t *width, int64_t *height, bmpway_error *error) {
    *width = *height = -1;
    while (*width < 0 || *height < 0) {
        span line;
        lines_next_filled(lines, &line);
        span rest = line;
        span key = span_next_word(&rest, "");
        int64_t *side = span_is(key, "width") ? width : span_is(key, "height") ? height : NULL;
        if (!side || *side >= 0 || !span_to_count(span_trim(rest), side)) {
            return FAIL_AT_LINE(lines, error,
                                "expected \"height\" and \"width\", each with a whole number, but found %s",
                                span_quote(line).text);
        }
    }
    return lines_check_size(lines, *width, *height, error);
}

static bmpway_status measure_rows(line_reader lines, int64_t width, int64_t height, bmpway_error *error) {
    int64_t rows = 0;
    for (span line; lines_next(&lines, &line); rows++) {
        if (rows == height) {
            return FAIL_AT_LINE(&lines, error, "expected the file to end after %" PRId64 " rows", height);
        }
        if (span_length(line) != (size_t)width) {
            return FAIL_AT_LINE(&lines, error, "expected a row of %" PRId64 " cells, but found %zu", width,
                                span_length(line));
        }
    }
    if (rows < height) {
        return FAIL_AT_LINE(&lines, error, "expected %" PRId64 " rows, but the file ends after %" PRId64, height, rows);
    }
    return BMPWAY_OK;
}

static bmpway_status find_water(line_reader lines, bmpway_map *map, bmpway_error *error) {
    if (!span_holds(lines.rest, 'W') && !span_holds(lines.rest, 'w')) {
        return BMPWAY_OK;
    }
    if (!plane_make(&map->water, bmpway_grid_width(map->grid), bmpway_grid_height(map->grid))) {
        return FAIL_NO_MEMORY(error);
    }
    span line;
    for (int32_t y = 0; lines_next(&lines, &line); y++) {
        for (int32_t x = 0; x < map->water.width; x++) {
            plane_put(&map->water, (bmpway_point){x, y}, in_case(&moving_ai, line.begin[x]) == 'W');
        }
    }
    return BMPWAY_OK;
}

bmpway_status load_moving_ai(line_reader lines, bmpway_map *map, bmpway_error *error) {
    int64_t width = 0;
    int64_t height = 0;
    TRY(expect_words(&lines, "type", "octile", error));
    TRY(read_size(&lines, &width, &height, error));
    TRY(expect_words(&lines, "map", "", error));
    TRY(measure_rows(lines, width, height, error));
    TRY(read_grid(lines, &moving_ai, width, height, &map->grid, error));
    return find_water(lines, map, error);
}
