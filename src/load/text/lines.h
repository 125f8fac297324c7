/* A text file as numbered lines, however it was saved: UTF-8 or UTF-16, with LF, CR LF or CR. */
#ifndef BMPWAY_LOAD_TEXT_LINES_H
#define BMPWAY_LOAD_TEXT_LINES_H

#include "base/fail.h"
#include "load/source.h"
#include "load/text/span.h"

/* A copy reads on from the same place, so a parser can look ahead. */
typedef struct {
    const char *name;
    span rest;
    size_t number; /* of the last line that was read, from 1 */
    char newline;
} line_reader;

/* Is given the lines from the first that is not blank. They last until it returns. */
typedef bmpway_status lines_parser(line_reader *lines, void *user, bmpway_error *error);

bmpway_status lines_parse(const source *file, lines_parser *parse, void *user, bmpway_error *error);
bmpway_status lines_parse_file(const char *path, lines_parser *parse, void *user, bmpway_error *error);

/* The next line, without the white space at its end. False after the last line that is not blank. */
bool lines_next(line_reader *lines, span *line);

/* The same, passing over blank lines. */
bool lines_next_filled(line_reader *lines, span *line);

/* Whether the first word is `word`, in any letter case. */
bool lines_start_with(line_reader lines, const char *word);

/* Fills `error` with a message about the last line that was read. */
void lines_set_error(const line_reader *lines, bmpway_error *error, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#define FAIL_AT_LINE(lines, error, ...) (lines_set_error(lines, error, __VA_ARGS__), BMPWAY_BAD_INPUT)

/* Refuses a size that the last line gives, if it is empty or past the limits. */
bmpway_status lines_check_size(const line_reader *lines, int64_t width, int64_t height, bmpway_error *error);

#endif
