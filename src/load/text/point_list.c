/* A list of points, one a line. A header that names the columns x and y says where they are. Without one, a line holds
 * two numbers side by side, and any labels. Titles above the points, comments and empty rows are passed over. */
#include "load/text/places.h"
#include "load/text/table.h"

enum { HEADER_LINES = 50 };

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

/* ---- The header ---- */

typedef enum { UNNAMED, NAMED_AMONG_WORDS, NAMED } naming;

/* "x", "x (m)" and "x_px" are named x; "pos_x" and "X coordinate" only among other words. */
static naming naming_of(span field, const char *name, bool *is_metres) {
    bool has_name = false;
    bool has_other_words = false;
    *is_metres = false;
    for (span word; !span_is_empty(word = span_next_word(&field, "_-./()[]"));) {
        bool is_name = span_is(word, name);
        bool is_metre = span_is(word, "m") || span_is(word, "metres") || span_is(word, "meters");
        has_name |= is_name;
        *is_metres |= is_metre;
        has_other_words |= !is_name && !is_metre && !span_is(word, "px");
    }
    return !has_name ? UNNAMED : has_other_words ? NAMED_AMONG_WORDS : NAMED;
}

/* The first column so named, since cells come before their metres; or else the only one with that word. */
static bool find_column(const table_row *row, const char *name, size_t *column, bool *is_metres) {
    size_t candidates = 0;
    for (size_t i = 0; i < row->count; i++) {
        bool has_metres = false;
        naming found = naming_of(row->fields[i], name, &has_metres);
        if (found != UNNAMED) {
            *column = i;
            *is_metres = has_metres;
            candidates++;
        }
        if (found == NAMED) {
            return true;
        }
    }
    return candidates == 1;
}

static bool find_columns(const table_row *row, table_header *header) {
    static const char *const names[][2] = {{"x", "y"}, {"column", "row"}, {"col", "row"}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        bool y_is_metres = false;
        if (find_column(row, names[i][0], &header->x, &header->is_metres) &&
            find_column(row, names[i][1], &header->y, &y_is_metres) && header->x != header->y &&
            y_is_metres == header->is_metres) {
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

/* In a comment, as NumPy writes it, a header is the two names alone, since more may be prose. A first column
 * that is called # makes no comment. */
static bool read_header(span line, table_header *header) {
    bool is_comment = span_take(&line, "# ") || span_take(&line, "#");
    table_row row;
    for (const char *delimiter = DELIMITERS; *delimiter; delimiter++) {
        table_header found = {.delimiter = *delimiter};
        if (split_row(line, found.delimiter, &row) && find_columns(&row, &found) && count_numbers(&row, 0) < 2) {
            found.count = row.count;
            *header = found;
            return !is_comment || row.count == 2 || (found.delimiter != BY_WORDS && line.begin[0] == found.delimiter);
        }
    }
    return false;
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
    span label = span_next_word(&line, PUNCTUATION ":");
    return span_is(label, "total") || span_is(label, "totals") || span_is(label, "sum");
}

/* Gives NULL or what was expected. Under a header of more than x and y, only its own delimiter finds the columns. */
static const char *read_point(const list_reader *reader, span line, bmpway_place *place) {
    const table_header *header = reader->has_header ? &reader->header : NULL;
    if (is_total(line)) {
        return "a point, and no row of totals";
    }
    for (const char *delimiter = DELIMITERS; *delimiter; delimiter++) {
        if (header && header->count > 2 && *delimiter != header->delimiter) {
            continue;
        }
        coordinate pair[2];
        pair_search found = find_pair(line, *delimiter, header, pair);
        if (found == ONE_PAIR) {
            return place_from_pair(reader, pair, *delimiter, place);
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
    for (const char *delimiter = DELIMITERS; *delimiter; delimiter++) {
        if (split_row(line, *delimiter, &row) && count_numbers(&row, 0) > (*delimiter == BY_WORDS)) {
            return false;
        }
    }
    span first = span_next_word(&line, PUNCTUATION);
    return !span_take_decimal(&first, &(decimal){0});
}

static bool holds_no_point(list_reader *reader, span line) {
    span rest = line;
    bool is_empty = span_is_empty(span_next_word(&rest, PUNCTUATION "-:"));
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

/* ---- The list ---- */

/* Words with no delimiter may be a title, such as "Exits (x, y)", so the next line must bear them out. */
static bool starts_table(line_reader ahead, span line, table_header *header) {
    coordinate pair[2];
    return read_header(line, header) &&
           (header->count == 2 || header->delimiter != BY_WORDS ||
            (next_record(&ahead, &line) && find_pair(line, BY_WORDS, header, pair) == ONE_PAIR));
}

/* Leaves the lines after the header, if there is one near the top and above the first bare point. */
static void find_header(list_reader *reader) {
    line_reader ahead = *reader->lines;
    span line;
    for (size_t i = 0; i < HEADER_LINES && next_record(&ahead, &line) && read_place(line, &(bmpway_place){0}); i++) {
        table_header header;
        if (starts_table(ahead, span_trim(line), &header)) {
            reader->has_header = true;
            reader->header = header;
            *reader->lines = ahead;
            return;
        }
    }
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
