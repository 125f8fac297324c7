/* A list of points, one a line. A header that names the columns x and y says where they are. Without one, a line holds
 * two numbers side by side, and any labels. Titles above the points, comments and empty rows are passed over. */
#include "load/text/places.h"

enum { COLUMN_LIMIT = 256, HEADER_LINES = 50, RECORD_LINES = 16 };

/* The ways to part a line, in the order they are tried. A comma comes late, since it can be a decimal mark too. */
enum { BY_WORDS = ' ' };
static const char delimiters[] = {';', '\t', '|', ',', BY_WORDS};

typedef struct {
    span fields[COLUMN_LIMIT];
    size_t count;
} table_row;

typedef struct {
    char delimiter;
    size_t x, y, count;
    bool is_metres;
} table_header;

typedef struct {
    line_reader *lines;
    bool has_header;
    table_header header;
    bmpway_places *places;
    size_t first; /* of the places that this list adds */
    bmpway_error *error;
} list_reader;

/* ---- Fields ---- */

static bool has_open_quote(span text) {
    bool is_open = false;
    for (const char *at = text.begin; (at = memchr(at, '"', (size_t)(text.end - at))); at++) {
        bool is_doubled = is_open && at + 1 < text.end && at[1] == '"';
        is_open = is_doubled || (!is_open && (at == text.begin || is_one_of(at[-1], ",;\t")));
        at += is_doubled;
    }
    return is_open;
}

/* The next line that is not blank, with those that a quoted field runs on to. */
static bool next_record(line_reader *lines, span *record) {
    if (!lines_next_filled(lines, record)) {
        return false;
    }
    line_reader ahead = *lines;
    span joined = *record;
    span line;
    for (size_t i = 1; has_open_quote(joined); i++) {
        if (i == RECORD_LINES || !lines_next(&ahead, &line)) {
            return true;
        }
        joined.end = line.end;
    }
    *lines = ahead;
    *record = joined;
    return true;
}

static span next_field(span *line, char delimiter) {
    span field = {line->begin, line->begin};
    bool is_quoted = false;
    for (; field.end < line->end && (is_quoted || *field.end != delimiter); field.end++) {
        bool is_quote = *field.end == '"';
        is_quoted ^= is_quote && (is_quoted || field.end == field.begin || is_one_of(field.end[-1], "\" "));
    }
    line->begin = field.end + (field.end < line->end);
    field = span_trim(field);
    bool is_enclosed = span_length(field) >= 2 && is_one_of(*field.begin, "\"'") && field.end[-1] == *field.begin;
    return is_enclosed ? span_trim((span){field.begin + 1, field.end - 1}) : field;
}

/* False if the line does not part that way. */
static bool split_row(span line, char delimiter, table_row *row) {
    row->count = 0;
    if (delimiter != BY_WORDS && !span_holds(line, delimiter)) {
        return false;
    }
    while (!span_is_empty(line) && row->count < COLUMN_LIMIT) {
        span field =
            delimiter == BY_WORDS ? span_next_word(&line, POINT_PUNCTUATION "|") : next_field(&line, delimiter);
        if (delimiter == BY_WORDS && (span_is_empty(field) || *field.begin == '#')) {
            break;
        }
        row->fields[row->count++] = field;
    }
    return true;
}

/* ---- The header ---- */

/* Whether a field is `name`, alone or with a unit, as in "x (m)" or "x_px". */
static bool names_column(span field, const char *name, bool *is_metres) {
    if (!span_is(span_next_word(&field, "_([/"), name)) {
        return false;
    }
    span unit = span_next_word(&field, "_()[]/");
    *is_metres = span_is(unit, "m") || span_is(unit, "metres") || span_is(unit, "meters");
    return *is_metres || span_is_empty(unit) || span_is(unit, "px") || span_is(unit, "pixels") ||
           span_is(unit, "cells");
}

/* Of several such columns the first counts, so cells come before the metres that may follow them. */
static bool find_column(const table_row *row, const char *name, size_t *column, bool *is_metres) {
    for (*column = 0; *column < row->count; ++*column) {
        if (names_column(row->fields[*column], name, is_metres)) {
            return true;
        }
    }
    return false;
}

static bool find_columns(const table_row *row, table_header *header) {
    static const char *const names[][2] = {{"x", "y"}, {"column", "row"}, {"col", "row"}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        bool y_is_metres = false;
        if (find_column(row, names[i][0], &header->x, &header->is_metres) &&
            find_column(row, names[i][1], &header->y, &y_is_metres) && y_is_metres == header->is_metres) {
            return true;
        }
    }
    return false;
}

static size_t count_numbers(const table_row *row, size_t first) {
    size_t count = 0;
    for (size_t i = first; i < row->count; i++) {
        count += read_coordinate(row->fields[i], &(coordinate){0});
    }
    return count;
}

/* In a comment, as NumPy writes it, a header is the two names alone; anything longer may be prose. */
static bool read_header(span line, table_header *header) {
    bool is_comment = span_take(&line, "# ") || span_take(&line, "#");
    table_row row;
    for (size_t i = 0; i < COUNT_OF(delimiters); i++) {
        table_header found = {.delimiter = delimiters[i]};
        if (split_row(line, found.delimiter, &row) && find_columns(&row, &found) && count_numbers(&row, 0) < 2) {
            found.count = row.count;
            bool is_header =
                !is_comment || row.count == 2 || (found.delimiter != BY_WORDS && line.begin[0] == found.delimiter);
            *header = is_header ? found : *header;
            return is_header;
        }
    }
    return false;
}

/* Leaves the lines after the header, if there is one near the top. */
static void find_header(list_reader *reader) {
    line_reader ahead = *reader->lines;
    span line;
    for (size_t i = 0; i < HEADER_LINES && !reader->has_header && lines_next_filled(&ahead, &line); i++) {
        reader->has_header = read_header(span_trim(line), &reader->header);
    }
    if (reader->has_header) {
        *reader->lines = ahead;
    }
}

/* ---- Points ---- */

typedef enum { NO_PAIR, ONE_PAIR, TOO_MANY_NUMBERS } pair_search;

static pair_search find_pair(span line, char delimiter, const table_header *header, coordinate pair[2]) {
    table_row row;
    if (!split_row(line, delimiter, &row)) {
        return NO_PAIR;
    }
    size_t x = header ? header->x : 0;
    while (!header && x < row.count && !read_coordinate(row.fields[x], &pair[0])) {
        x++;
    }
    size_t y = header ? header->y : x + 1;
    if (MAX(x, y) >= row.count || !read_coordinate(row.fields[x], &pair[0]) ||
        !read_coordinate(row.fields[y], &pair[1])) {
        return NO_PAIR;
    }
    return count_numbers(&row, header ? header->count : y + 1) ? TOO_MANY_NUMBERS : ONE_PAIR;
}

/* Whether it could be a thousand and more, as in 1,000; or in 1.000 where semicolons suggest decimal commas. */
static bool may_be_grouped(coordinate value, char delimiter) {
    const decimal *number = &value.number;
    return !value.is_metres && number->decimals == 3 && number->digits > 3 && (number->mark == ',' || delimiter == ';');
}

static const char *place_from_pair(const list_reader *reader, coordinate pair[2], char delimiter, bmpway_place *place) {
    for (size_t i = 0; i < 2; i++) {
        pair[i].is_metres |= reader->header.is_metres;
        if (may_be_grouped(pair[i], delimiter)) {
            return "whole cells with no thousands separator";
        }
    }
    return place_from_coordinates(pair[0], pair[1], place);
}

static bool is_total(span line) {
    span label = span_next_word(&line, POINT_PUNCTUATION ":");
    return span_is(label, "total") || span_is(label, "totals") || span_is(label, "sum");
}

/* Gives NULL or what was expected. Under a header of more than x and y, only its own delimiter finds the columns. */
static const char *read_point(const list_reader *reader, span line, bmpway_place *place) {
    const table_header *header = reader->has_header ? &reader->header : NULL;
    if (is_total(line)) {
        return "a point, and no row of totals";
    }
    for (size_t i = 0; i < COUNT_OF(delimiters); i++) {
        if (header && header->count > 2 && delimiters[i] != header->delimiter) {
            continue;
        }
        coordinate pair[2];
        pair_search found = find_pair(line, delimiters[i], header, pair);
        if (found == ONE_PAIR) {
            return place_from_pair(reader, pair, delimiters[i], place);
        }
        if (found == TOO_MANY_NUMBERS) {
            return "two numbers, or a header that names every column, x and y among them";
        }
    }
    return header ? "numbers in the columns x and y" : "a point, as in 12,7 or 1.5m,-2m";
}

/* A line that starts with a number, holds two, or has a column of one may be a mistyped point. */
static bool is_title(span line) {
    table_row row;
    for (size_t i = 0; i < COUNT_OF(delimiters); i++) {
        if (split_row(line, delimiters[i], &row) && count_numbers(&row, 0) > (delimiters[i] == BY_WORDS)) {
            return false;
        }
    }
    span first = span_next_word(&line, POINT_PUNCTUATION);
    return !span_take_decimal(&first, &(decimal){0});
}

static bool holds_no_point(list_reader *reader, span line) {
    span rest = line;
    bool is_empty = span_is_empty(span_next_word(&rest, POINT_PUNCTUATION "|-:"));
    bool is_above_points = !reader->has_header && reader->places->count == reader->first;
    return is_empty || (is_above_points && is_title(line)) ||
           (reader->has_header && read_header(line, &reader->header));
}

static bool is_comment(const list_reader *reader, span line) {
    span text = span_trim(line);
    bool may_be_label = reader->has_header && MIN(reader->header.x, reader->header.y) > 0;
    return span_take(&text, "#") && !(may_be_label && !span_is_empty(text) && is_digit(*text.begin));
}

static bmpway_status read_line(list_reader *reader, span line) {
    bmpway_place place;
    if (!place_from_name(span_trim(line), &place)) {
        if (is_comment(reader, line)) {
            return BMPWAY_OK;
        }
        const char *expected = read_point(reader, line, &place);
        if (expected) {
            return holds_no_point(reader, line)
                       ? BMPWAY_OK
                       : FAIL_AT_LINE(reader->lines, reader->error, "expected %s, but found %s", expected,
                                      span_quote(line).text);
        }
    }
    return LIST_PUSH(reader->places, place) ? BMPWAY_OK : FAIL_NO_MEMORY(reader->error);
}

bmpway_status read_point_list(line_reader *lines, void *places, bmpway_error *error) {
    list_reader reader = {.lines = lines, .places = places, .error = error};
    reader.first = reader.places->count;
    find_header(&reader);
    for (span line; next_record(lines, &line);) {
        TRY(read_line(&reader, line));
    }
    if (reader.places->count == reader.first) {
        return FAIL(error, BMPWAY_BAD_INPUT, "%s holds no points; write one a line, as in 12,7", lines->name);
    }
    return BMPWAY_OK;
}
