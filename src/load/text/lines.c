#include "load/text/lines.h"

#include "load/source.h"

#include <iconv.h>
#include <stdarg.h>

static bool is_utf16(const source *file) {
    return source_has(file, 0, "\xFF\xFE", 2) || source_has(file, 0, "\xFE\xFF", 2);
}

static bmpway_status convert_utf16(const source *file, block *memory, span *text, bmpway_error *error) {
    size_t room = file->size / 2 * 3;
    char *converted = block_reserve(memory, room, 1);
    if (!converted) {
        return FAIL_NO_MEMORY(error);
    }
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1) {
        return FAIL(error, BMPWAY_IO, "this system cannot convert %s from UTF-16; save it as UTF-8", file->name);
    }
    char *unread = (char *)file->bytes;
    size_t left = file->size;
    text->begin = converted;
    iconv(converter, &unread, &left, &converted, &room);
    iconv_close(converter);
    text->end = converted;
    return left ? FAIL(error, BMPWAY_BAD_INPUT, "%s is damaged UTF-16 text; save it as UTF-8", file->name) : BMPWAY_OK;
}

static bmpway_status open_lines(const source *file, block *memory, line_reader *lines, bmpway_error *error) {
    span text = {(const char *)file->bytes, (const char *)file->bytes + file->size};
    if (is_utf16(file)) {
        TRY(convert_utf16(file, memory, &text, error));
    }
    span_take(&text, BYTE_ORDER_MARK);
    text.end -= !span_is_empty(text) && text.end[-1] == '\x1A'; /* the end of a DOS file */
    text = span_trim_end(text);
    *lines = (line_reader){file->name, text, .newline = span_holds(text, '\n') ? '\n' : '\r'};
    line_reader ahead = *lines;
    for (span line; lines_next(&ahead, &line) && span_is_empty(line);) {
        *lines = ahead;
    }
    return BMPWAY_OK;
}

bmpway_status lines_parse(const source *file, lines_parser *parse, void *user, bmpway_error *error) {
    block memory = {0};
    line_reader lines;
    bmpway_status status = open_lines(file, &memory, &lines, error);
    if (status == BMPWAY_OK) {
        status = parse(&lines, user, error);
    }
    block_release(&memory);
    return status;
}

/* Text has no zero bytes, unless it is UTF-16. */
static bmpway_status check_text_head(const source *head, bmpway_error *error) {
    if (!is_utf16(head) && memchr(head->bytes, 0, head->size)) {
        return FAIL(error, BMPWAY_BAD_INPUT, "%s is not text; save it as UTF-8", head->name);
    }
    return BMPWAY_OK;
}

bmpway_status lines_parse_file(const char *path, lines_parser *parse, void *user, bmpway_error *error) {
    opened_source opened;
    TRY(source_open(path, check_text_head, &opened, error));
    bmpway_status status = lines_parse(&opened.file, parse, user, error);
    source_close(&opened);
    return status;
}

bool lines_next(line_reader *lines, span *line) {
    if (span_is_empty(lines->rest)) {
        *line = lines->rest;
        return false;
    }
    *line = span_trim_end(span_split(&lines->rest, lines->newline));
    lines->number++;
    return true;
}

bool lines_next_filled(line_reader *lines, span *line) {
    while (lines_next(lines, line)) {
        if (!span_is_empty(*line)) {
            return true;
        }
    }
    return false;
}

bool lines_start_with(line_reader lines, const char *word) {
    span text = span_trim(lines.rest);
    return span_take(&text, word) && (span_is_empty(text) || is_space(*text.begin));
}

void lines_set_error(const line_reader *lines, bmpway_error *error, const char *format, ...) {
    char cause[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    error_set(error, BMPWAY_BAD_INPUT, BMPWAY_SETTING_NONE, "%s, line %zu: %s", lines->name, MAX(lines->number, 1),
              cause);
}

bmpway_status lines_check_size(const line_reader *lines, int64_t width, int64_t height, bmpway_error *error) {
    if (width < 1 || height < 1) {
        return FAIL_AT_LINE(lines, error, "expected at least one row and one column");
    }
    return source_check_size(&(source){.name = lines->name}, width, height, error);
}
