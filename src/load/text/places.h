/* One place as users write it, and the lists that places go into. */
#ifndef BMPWAY_LOAD_TEXT_PLACES_H
#define BMPWAY_LOAD_TEXT_PLACES_H

#include "load/text/table.h"

/* In this order, so that of two units the greater is the one that must not be overlooked. */
typedef enum { UNIT_NONE, UNIT_CELLS, UNIT_METRES, UNIT_OTHER } length_unit;

typedef struct {
    decimal number;
    length_unit unit;
} coordinate;

/* Whether it is a number, perhaps with "m" or "px". */
bool read_coordinate(span text, coordinate *value);

/* How many fields from the `first` on are such. */
size_t count_coordinates(const table_row *row, size_t first);

/* Whether both are whole numbers, but for rounding. */
bool are_whole(coordinate x, coordinate y);

/* Gives NULL or, if the two make no point, what was expected of them. */
const char *place_from_coordinates(coordinate x, coordinate y, bmpway_place *place);

/* Whether it is a colour, an edge or "farthest". */
bool place_from_name(span text, bmpway_place *place);

/* Reads a name or two coordinates, with nothing else. Gives NULL or what was expected. */
const char *read_place(span text, bmpway_place *place);

typedef struct {
    bmpway_places *places;
    bmpway_names *names; /* may be NULL */
} place_list;

/* `name` is a table's field, in which a quote is doubled, or empty for none. */
bmpway_status place_list_add(const place_list *list, bmpway_place place, span name, bmpway_error *error);

#endif
