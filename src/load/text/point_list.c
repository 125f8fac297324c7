/* A list of points, one a line. A header says which columns are x and y. Without one, a line holds two numbers side by
 * side, and perhaps labels. A line is skipped or taken only where that is certain, and otherwise the list is refused.
 */
#include "load/text/point_list.h"

#include "load/text/list_header.h"

enum { HEADER_LINES = 50 };

/* What one line holds. */
typedef struct {
    coordinate x, y;
    length_unit unit; /* from a column for that */
    span name;
    char delimiter;
    size_t field_count;
    bool has_label;
} list_row;

typedef struct {
    line_reader *lines;
    const place_list *list;
    bmpway_error *error;
    bool has_header;
    list_header header;
    size_t count;   /* of the places so far */
    list_row first; /* the first point, once `first_line` is set */
    size_t first_line;
    span title; /* the last one above the points, on `title_line` */
    size_t title_line;
    length_unit declared_unit; /* by a title or a comment */
} list_reader;

static bmpway_status refuse_line(const list_reader *reader, size_t number, span line, const char *expected) {
    line_reader place = {.name = reader->lines->name, .number = number};
    return FAIL_AT_LINE(&place, reader->error, "expected %s, but found %s", expected, span_quote(line).text);
}

/* ---- One row ---- */

typedef enum { NO_PAIR, ONE_PAIR, TOO_MANY_FIELDS } pair_search;

/* With no column for it, the name is the first label; between spaces, all the words before the numbers. */
static span name_in(const table_row *row, const list_header *header, char delimiter, size_t x) {
    if (header && header->name != NO_COLUMN) {
        return header->name < row->count ? row->fields[header->name] : span_of("");
    }
    if (!header && delimiter == BY_WORDS && x > 0) {
        return (span){row->fields[0].begin, row->fields[x - 1].end};
    }
    for (size_t i = 0; i < row->count; i++) {
        if (!span_is_empty(row->fields[i]) && !read_coordinate(row->fields[i], &(coordinate){0})) {
            return row->fields[i];
        }
    }
    return span_of("");
}

/* In a table of several columns, a field too many means that some of the others are out of place. */
static bool has_too_many_fields(const table_row *row, const list_header *header, size_t y) {
    for (size_t i = header ? header->count : 0; header && header->count > 2 && i < row->count; i++) {
        if (!span_is_empty(row->fields[i])) {
            return true;
        }
    }
    return count_coordinates(row, header ? header->count : y + 1) > 0;
}

static pair_search find_pair(span line, char delimiter, const list_header *header, list_row *found) {
    table_row row;
    if (!split_row(line, delimiter, &row)) {
        return NO_PAIR;
    }
    size_t x = header ? header->x : 0;
    while (!header && x < row.count && !read_coordinate(row.fields[x], &found->x)) {
        x++;
    }
    size_t y = header ? header->y : x + 1;
    if (MAX(x, y) >= row.count || !read_coordinate(row.fields[x], &found->x) ||
        !read_coordinate(row.fields[y], &found->y)) {
        return NO_PAIR;
    }
    found->name = name_in(&row, header, delimiter, x);
    found->unit =
        header && header->unit_column < row.count ? unit_in_prose(row.fields[header->unit_column]) : UNIT_NONE;
    found->delimiter = delimiter;
    found->field_count = row.count;
    found->has_label = !span_is_empty(found->name);
    return has_too_many_fields(&row, header, y) ? TOO_MANY_FIELDS : ONE_PAIR;
}

/* Under a header of more than x and y, only its own delimiter finds the columns. */
static pair_search read_row(const list_reader *reader, span line, list_row *row) {
    const list_header *header = reader->has_header ? &reader->header : NULL;
    pair_search found = NO_PAIR;
    for (const char *delimiter = DELIMITERS; *delimiter && found == NO_PAIR; delimiter++) {
        if (!header || header->count == 2 || *delimiter == header->delimiter) {
            found = find_pair(line, *delimiter, header, row);
        }
    }
    return found;
}

/* Whether it could be a thousand and more, as in 1,000; or in 1.000 where semicolons suggest decimal commas. */
static bool may_be_grouped(coordinate value, char delimiter) {
    const decimal *number = &value.number;
    return value.unit != UNIT_METRES && number->decimals == 3 && number->digits > 3 &&
           (number->mark == ',' || delimiter == ';');
}

static bool is_total(span line) {
    span label = span_next_word(&line, PUNCTUATION ":");
    return span_is(label, "total") || span_is(label, "totals") || span_is(label, "sum") || span_is(label, "average");
}

/* Gives NULL or what was expected. */
static const char *place_from_row(const list_reader *reader, span line, list_row row, bmpway_place *place) {
    length_unit unit = MAX(row.unit, reader->header.unit);
    row.x.unit = row.x.unit != UNIT_NONE ? row.x.unit : unit;
    row.y.unit = row.y.unit != UNIT_NONE ? row.y.unit : unit;
    if (unit == UNIT_OTHER) {
        return "cells or metres, with px or m as their unit";
    }
    if (is_total(line)) {
        return "a point, and no row of totals";
    }
    if (row.x.unit == UNIT_NONE && reader->declared_unit >= UNIT_METRES) {
        return "a header such as x_m,y_m or x_px,y_px, since a line above names a unit";
    }
    if (may_be_grouped(row.x, row.delimiter) || may_be_grouped(row.y, row.delimiter)) {
        return "whole cells with no thousands separator";
    }
    if (row.x.unit == UNIT_NONE && row.y.unit == UNIT_NONE && !are_whole(row.x, row.y)) {
        return "whole cells, or metres under a header such as x_m,y_m";
    }
    return place_from_coordinates(row.x, row.y, place);
}

/* ---- Lists with no header ---- */

/* Prose with two numbers in it reads like a labelled point, but not like the points round it. */
static bool are_alike(const list_row *a, const list_row *b) {
    if (a->has_label && b->has_label) {
        return a->delimiter == b->delimiter;
    }
    return a->has_label == b->has_label || (a->delimiter == b->delimiter && MIN(a->field_count, b->field_count) > 2);
}

/* A title with a word above each column is a header, whose columns could be in any order and unit. */
static bool heads_columns(span title, const list_row *first) {
    table_row row;
    size_t filled = 0;
    split_row(title, first->delimiter, &row);
    for (size_t i = 0; i < row.count; i++) {
        filled += !span_is_empty(row.fields[i]);
    }
    return first->delimiter == BY_WORDS ? filled == first->field_count : filled >= 2;
}

static bmpway_status check_headless_row(list_reader *reader, span line, const list_row *row) {
    if (reader->first_line) {
        char expected[96];
        snprintf(expected, sizeof expected, "a point in the form of line %zu, or a # before a remark",
                 reader->first_line);
        return are_alike(&reader->first, row) ? BMPWAY_OK : refuse_line(reader, reader->lines->number, line, expected);
    }
    reader->first = *row;
    reader->first_line = reader->lines->number;
    if (reader->title_line && heads_columns(reader->title, row)) {
        return refuse_line(reader, reader->title_line, reader->title,
                           "a header that names x and y, or a # before a title");
    }
    return BMPWAY_OK;
}

/* A line that starts with a number, holds two, or has a column of one may be a mistyped point. */
static bool is_title(span line) {
    table_row row;
    for (const char *delimiter = DELIMITERS; *delimiter; delimiter++) {
        if (split_row(line, *delimiter, &row) && count_coordinates(&row, 0) > (*delimiter == BY_WORDS)) {
            return false;
        }
    }
    span first = span_next_word(&line, PUNCTUATION);
    return !span_take_decimal(&first, &(decimal){0});
}

/* ---- Lines ---- */

static bmpway_status add_place(list_reader *reader, bmpway_place place, span name) {
    reader->count++;
    return place_list_add(reader->list, place, name, reader->error);
}

static bmpway_status take_point(list_reader *reader, span line, const list_row *row) {
    bmpway_place place;
    const char *expected = place_from_row(reader, line, *row, &place);
    TRY(expected ? refuse_line(reader, reader->lines->number, line, expected) : BMPWAY_OK);
    TRY(reader->has_header ? BMPWAY_OK : check_headless_row(reader, line, row));
    return add_place(reader, place, row->name);
}

/* Once the columns are settled, a comment may only repeat their order and unit. */
static bmpway_status take_header(list_reader *reader, span line, const list_header *header) {
    if (header->unit == UNIT_OTHER) {
        return refuse_line(reader, reader->lines->number, line, "x and y both in cells, or both in metres as x_m,y_m");
    }
    if (reader->has_header ? span_starts_with(span_trim(line), span_of("#")) : reader->count > 0) {
        const list_header *settled = &reader->header;
        bool agrees = (header->x > header->y) == (settled->x > settled->y) &&
                      (header->unit == UNIT_NONE || header->unit == settled->unit);
        return agrees ? BMPWAY_OK
                      : refuse_line(reader, reader->lines->number, line,
                                    "a point, since a header belongs above the points");
    }
    reader->has_header = true;
    reader->header = *header;
    reader->declared_unit = MAX(reader->declared_unit, header->unit);
    return BMPWAY_OK;
}

static void note_unit(list_reader *reader, span line) {
    reader->declared_unit = reader->count ? reader->declared_unit : MAX(reader->declared_unit, unit_in_prose(line));
}

/* A spreadsheet writes #N/A, #REF! or their like in any language where a formula has failed. */
static bool is_failed_formula(span field) {
    bool has_capital = false;
    bool is_code = span_take(&field, "#");
    for (; is_code && !span_is_empty(field); field.begin++) {
        has_capital |= *field.begin >= 'A' && *field.begin <= 'Z';
        is_code = !is_space(*field.begin) && (*field.begin < 'a' || *field.begin > 'z');
    }
    return is_code && has_capital;
}

static bool is_failed_row(span line) {
    table_row row;
    for (const char *delimiter = DELIMITERS; *delimiter != BY_WORDS; delimiter++) {
        if (split_row(line, *delimiter, &row) && row.count >= 2 && is_failed_formula(row.fields[0]) &&
            (is_failed_formula(row.fields[1]) || read_coordinate(row.fields[1], &(coordinate){0}))) {
            return true;
        }
    }
    return false;
}

/* "#2,8,4" may be the point called #2, or one that was commented out. */
static bmpway_status skip_comment(list_reader *reader, span line, pair_search found) {
    if (found == ONE_PAIR && !span_starts_with(line, span_of("# "))) {
        return refuse_line(reader, reader->lines->number, line,
                           "quotes round a name that starts with #, or a space after a comment's #");
    }
    if (!span_starts_with(line, span_of("# ")) && is_failed_row(line)) {
        return refuse_line(reader, reader->lines->number, line, "a point in place of a spreadsheet's error");
    }
    note_unit(reader, line);
    return BMPWAY_OK;
}

static bmpway_status read_line(list_reader *reader, span line) {
    bmpway_place place;
    list_header header;
    list_row row;
    span text = span_trim(line);
    if (place_from_name(text, &place)) {
        return add_place(reader, place, span_of(""));
    }
    pair_search found = read_row(reader, line, &row);
    if (found == NO_PAIR && read_list_header(line, *reader->lines, &header)) {
        return take_header(reader, line, &header);
    }
    if (span_starts_with(text, span_of("#"))) {
        return skip_comment(reader, text, found);
    }
    if (found == ONE_PAIR) {
        return take_point(reader, line, &row);
    }
    if (span_is_empty(span_next_word(&text, PUNCTUATION "-:"))) {
        return BMPWAY_OK;
    }
    if (!reader->has_header && !reader->count && is_title(line)) {
        reader->title = line;
        reader->title_line = reader->lines->number;
        note_unit(reader, line);
        return BMPWAY_OK;
    }
    return refuse_line(reader, reader->lines->number, line,
                       found == TOO_MANY_FIELDS ? "two numbers, or a header that names every column, x and y among them"
                       : reader->has_header     ? "numbers in the columns x and y"
                                                : "a point, as in 12,7 or 1.5m,-2m");
}

/* Whether a row of the table stands above its header, which is on line `number`, as after sorting the file. */
static bool has_row_above(line_reader lines, size_t number, const list_header *header) {
    list_row row;
    for (span line; next_record(&lines, &line) && lines.number < number;) {
        if (find_pair(line, header->delimiter, header, &row) == ONE_PAIR && row.field_count == header->count) {
            return true;
        }
    }
    return false;
}

/* What stands above a header is a title, unless it is a point or the header is a comment. */
static void skip_to_header(list_reader *reader) {
    list_reader ahead = *reader;
    line_reader lines = *reader->lines;
    line_reader before = lines;
    span line;
    for (size_t i = 0; i < HEADER_LINES && next_record(&lines, &line) && read_place(line, &(bmpway_place){0}); i++) {
        if (read_list_header(line, lines, &ahead.header) && !span_starts_with(span_trim(line), span_of("# "))) {
            reader->declared_unit = ahead.declared_unit;
            *reader->lines = has_row_above(*reader->lines, lines.number, &ahead.header) ? *reader->lines : before;
            return;
        }
        note_unit(&ahead, line);
        before = lines;
    }
}

bmpway_status read_point_list(line_reader *lines, void *list, bmpway_error *error) {
    list_reader reader = {.lines = lines, .list = list, .error = error};
    skip_to_header(&reader);
    for (span line; next_record(lines, &line);) {
        TRY(read_line(&reader, line));
    }
    if (!reader.count) {
        return FAIL(error, BMPWAY_BAD_INPUT, "%s holds no points; write one a line, as in 12,7", lines->name);
    }
    return BMPWAY_OK;
}
