/* Room files: an entrance, an exit, a size, and then every door of every room as a number. */
#include "load/text/text.h"

#include <inttypes.h>

/* Beside white space, what a spreadsheet puts between numbers. */
#define SEPARATORS ",;\""

/* The first number is looked for only so far, since every row of a character grid can look like a comment. */
enum { HEAD_BYTES = 4096 };

typedef struct {
    line_reader lines;
    span line; /* what is left of it */
    bmpway_error *error;
} room_reader;

/* A line of the head: a row and a column from 1, or the numbers of rows and columns. */
typedef struct {
    int64_t row, column;
    line_reader place;
} number_pair;

/* Empty at the end of the file. A word that starts with # starts a comment. */
static span next_word(room_reader *reader) {
    span word = span_next_word(&reader->line, SEPARATORS);
    while (span_is_empty(word) || *word.begin == '#') {
        if (!lines_next(&reader->lines, &reader->line)) {
            return reader->line;
        }
        word = span_next_word(&reader->line, SEPARATORS);
    }
    return word;
}

/* The same, with a short cut for nearly every word of a large file: one digit, with spaces round it. */
static inline span next_digit(room_reader *reader) {
    const char *at = reader->line.begin;
    while (at < reader->line.end && *at == ' ') {
        at++;
    }
    if (reader->line.end - at < 2 || !is_digit(at[0]) || at[1] != ' ') {
        return next_word(reader);
    }
    reader->line.begin = at + 2;
    return (span){at, at + 1};
}

static quotation quote_word(span word) {
    return span_is_empty(word) ? (quotation){"the end of the file"} : span_quote(word);
}

bool is_room_file(line_reader lines) {
    lines.rest.end = lines.rest.begin + MIN(span_length(lines.rest), HEAD_BYTES);
    span word = next_word(&(room_reader){lines, span_of(""), NULL});
    return !span_is_empty(word) && is_digit(*word.begin);
}

/* What follows a pair on its line is a remark, unless it is more numbers and nothing else. */
static bool is_remark(span text) {
    int64_t number = 0;
    size_t count = 0;
    span word = span_next_word(&text, SEPARATORS);
    for (; span_to_count(word, &number); word = span_next_word(&text, SEPARATORS)) {
        count++;
    }
    return count < 2 || !span_is_empty(word);
}

static bmpway_status read_pair(room_reader *reader, const char *meaning, number_pair *pair) {
    span word = next_word(reader);
    if (span_to_count(word, &pair->row)) {
        word = next_word(reader);
        span digits = {word.begin, word.begin};
        while (digits.end < word.end && is_digit(*digits.end)) {
            digits.end++;
        }
        if (span_to_count(digits, &pair->column) && (digits.end == word.end || *digits.end != '.')) {
            pair->place = reader->lines;
            reader->line.begin = is_remark((span){digits.end, reader->line.end}) ? reader->line.end : digits.end;
            return BMPWAY_OK;
        }
    }
    return FAIL_AT_LINE(&reader->lines, reader->error, "expected a room file's %s as two whole numbers, but found %s",
                        meaning, quote_word(word).text);
}

static bmpway_status add_end(cell_list *end, const char *name, const number_pair *room, const number_pair *size,
                             bmpway_error *error) {
    if (room->row < 1 || room->row > size->row || room->column < 1 || room->column > size->column) {
        return FAIL_AT_LINE(&room->place, error,
                            "expected a room file's %s in rows 1 to %" PRId64 " and columns 1 to %" PRId64
                            ", but found row %" PRId64 ", column %" PRId64,
                            name, size->row, size->column, room->row, room->column);
    }
    bmpway_point cell = {(int32_t)room->column - 1, (int32_t)room->row - 1};
    return LIST_PUSH(end, cell) ? BMPWAY_OK : FAIL_NO_MEMORY(error);
}

/* With no grid, it only checks. */
static bmpway_status read_door(room_reader *reader, bmpway_grid *grid, bmpway_point room, bmpway_direction side) {
    static const char *const sides[] = {"right", "bottom", "left", "top"};
    span word = next_digit(reader);
    if (span_length(word) != 1 || (*word.begin != '0' && *word.begin != '1')) {
        return FAIL_AT_LINE(
            &reader->lines, reader->error,
            "expected 1 (door) or 0 (wall) for the %s side of the room in row %d, column %d, but found %s", sides[side],
            room.y + 1, room.x + 1, quote_word(word).text);
    }
    return grid && *word.begin == '0' ? bmpway_grid_set_door(grid, room, side, false, reader->error) : BMPWAY_OK;
}

static bmpway_status read_marker(room_reader *reader, bmpway_point room) {
    span word = next_digit(reader);
    if (span_length(word) != 1 || *word.begin != '8') {
        return FAIL_AT_LINE(&reader->lines, reader->error,
                            "expected the marker 8 for the room in row %d, column %d, but found %s", room.y + 1,
                            room.x + 1, quote_word(word).text);
    }
    return BMPWAY_OK;
}

static bmpway_status read_doors(room_reader *reader, bmpway_grid *grid, int32_t rows, int32_t columns) {
    for (int32_t x = 0; x < columns; x++) {
        TRY(read_door(reader, grid, (bmpway_point){x, 0}, BMPWAY_NORTH));
    }
    for (int32_t y = 0; y < rows; y++) {
        TRY(read_door(reader, grid, (bmpway_point){0, y}, BMPWAY_WEST));
        for (int32_t x = 0; x < columns; x++) {
            TRY(read_marker(reader, (bmpway_point){x, y}));
            TRY(read_door(reader, grid, (bmpway_point){x, y}, BMPWAY_EAST));
        }
        for (int32_t x = 0; x < columns; x++) {
            TRY(read_door(reader, grid, (bmpway_point){x, y}, BMPWAY_SOUTH));
        }
    }
    span word = next_word(reader);
    if (!span_is_empty(word)) {
        return FAIL_AT_LINE(&reader->lines, reader->error, "expected the file to end after %d rows, but found %s", rows,
                            span_quote(word).text);
    }
    return BMPWAY_OK;
}

static bmpway_status read_rooms(line_reader lines, bmpway_map *map, bmpway_error *error) {
    room_reader reader = {lines, span_of(""), error};
    number_pair entrance, way_out, size;
    TRY(read_pair(&reader, "entrance (row, column)", &entrance));
    TRY(read_pair(&reader, "exit (row, column)", &way_out));
    TRY(read_pair(&reader, "size (rows, columns)", &size));
    TRY(lines_check_size(&size.place, size.column, size.row, error));
    TRY(add_end(&map->start, "entrance", &entrance, &size, error));
    TRY(add_end(&map->goal, "exit", &way_out, &size, error));

    /* A file too short for its size is read with no grid, only to find where it goes wrong. */
    if (span_length(lines.rest) >= (size_t)(size.row * size.column)) {
        TRY(bmpway_grid_create((int32_t)size.column, (int32_t)size.row, &map->grid, error));
    }
    return read_doors(&reader, map->grid, (int32_t)size.row, (int32_t)size.column);
}

/* A line's numbers, or the digits of a line that is one run of them. 0 if it holds anything else. */
static size_t count_columns(span line) {
    size_t count = 0;
    int64_t digits = 0;
    if (span_to_count(line, &digits)) {
        return span_length(line);
    }
    for (span word; !span_is_empty(word = span_next_word(&line, SEPARATORS)); count++) {
        if (!span_to_decimal(word, &(decimal){0}) && !span_is(word, "nan") && !span_is(word, "inf")) {
            return 0;
        }
    }
    return count;
}

/* Whether all its lines have the same three columns or more, as a spreadsheet or np.savetxt writes a raster. */
static bool is_table_of_numbers(line_reader lines) {
    span line;
    size_t rows = 1, columns = lines_next_filled(&lines, &line) ? count_columns(line) : 0;
    for (; lines_next_filled(&lines, &line); rows++) {
        if (count_columns(line) != columns) {
            return false;
        }
    }
    return rows > 1 && columns > 2;
}

bmpway_status load_room_file(line_reader lines, bmpway_map *map, bmpway_error *error) {
    bmpway_status status = read_rooms(lines, map, error);
    if (status == BMPWAY_BAD_INPUT && is_table_of_numbers(lines)) {
        return FAIL(error, status,
                    "%s is a table of numbers, and no room file; save it as .npy with 0 for a barrier, or write # for "
                    "a barrier and . for a free cell",
                    lines.name);
    }
    return status;
}
