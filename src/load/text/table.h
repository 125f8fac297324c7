/* Rows and fields of a table, as spreadsheets save them and as people type them. */
#ifndef BMPWAY_LOAD_TEXT_TABLE_H
#define BMPWAY_LOAD_TEXT_TABLE_H

#include "load/text/lines.h"

/* What may stand between and round the words of a typed row, beside white space. */
#define PUNCTUATION ",;|()[]\"'"

/* The ways to split a row, in the order they are tried. A comma comes late, since it can be a decimal mark too. */
#define DELIMITERS ";\t, "
enum { BY_WORDS = ' ', COLUMN_LIMIT = 256 };

typedef struct {
    span fields[COLUMN_LIMIT];
    size_t count;
} table_row;

/* The next line that is not blank, with those that a quoted field runs on to. */
bool next_record(line_reader *lines, span *record);

/* The fields are trimmed and lose their quotes; BY_WORDS stops at a comment. False if the line lacks the delimiter. */
bool split_row(span line, char delimiter, table_row *row);

#endif
