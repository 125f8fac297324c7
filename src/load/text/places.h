/* Places as users write them: one in an argument, or many in a list. */
#ifndef BMPWAY_LOAD_TEXT_PLACES_H
#define BMPWAY_LOAD_TEXT_PLACES_H

#include "load/text/lines.h"

typedef struct {
    decimal number;
    bool is_metres;
} coordinate;

/* Whether it is a number, with or without "m". */
bool read_coordinate(span text, coordinate *value);

/* Gives NULL or, if the two make no point, what was expected of them. */
const char *place_from_coordinates(coordinate x, coordinate y, bmpway_place *place);

/* Whether it is a colour, an edge or "farthest". */
bool place_from_name(span text, bmpway_place *place);

/* Reads a name or two coordinates, with nothing else. Gives NULL or what was expected. */
const char *read_place(span text, bmpway_place *place);

/* Appends each point of a list to the bmpway_places at `places`. */
lines_parser read_point_list;

#endif
