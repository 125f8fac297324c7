#include "load/text/table.h"

/* A quote that is still open after so many lines is taken for a stray one. */
enum { RECORD_LINES = 16 };

static bool has_open_quote(span text) {
    bool is_open = false;
    for (const char *at = text.begin; (at = memchr(at, '"', (size_t)(text.end - at))); at++) {
        bool is_doubled = is_open && at + 1 < text.end && at[1] == '"';
        is_open = is_doubled || (!is_open && (at == text.begin || is_one_of(at[-1], ",;\t")));
        at += is_doubled;
    }
    return is_open;
}

bool next_record(line_reader *lines, span *record) {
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

bool split_row(span line, char delimiter, table_row *row) {
    row->count = 0;
    if (delimiter != BY_WORDS && !span_holds(line, delimiter)) {
        return false;
    }
    while (!span_is_empty(line) && row->count < COLUMN_LIMIT) {
        span field = delimiter == BY_WORDS ? span_next_word(&line, PUNCTUATION) : next_field(&line, delimiter);
        if (delimiter == BY_WORDS && (span_is_empty(field) || *field.begin == '#')) {
            break;
        }
        row->fields[row->count++] = field;
    }
    return true;
}
