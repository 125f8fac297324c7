/* The header of a list of points: which columns hold x, y and the name, and in what unit. */
#ifndef BMPWAY_LOAD_TEXT_LIST_HEADER_H
#define BMPWAY_LOAD_TEXT_LIST_HEADER_H

#include "load/text/places.h"
#include "load/text/table.h"

#define NO_COLUMN SIZE_MAX

typedef struct {
    char delimiter;
    size_t x, y, name, count;
    length_unit unit;
    size_t unit_column; /* where each row may give its own */
} list_header;

/* Whether the line names x and y, perhaps after a #. `below` is the lines after it. */
bool read_list_header(span line, line_reader below, list_header *header);

/* The unit that a title or a comment gives for what follows, as in "Exits, in mm". */
length_unit unit_in_prose(span line);

#endif
