#include "load/text/places.h"

#include "load/text/table.h"

#include <math.h>
#include <stdlib.h>

bool read_coordinate(span text, coordinate *value) {
    if (!span_take_decimal(&text, &value->number)) {
        return false;
    }
    value->is_metres = !span_is_empty(text);
    return !value->is_metres || span_is(span_trim(text), "m");
}

const char *place_from_coordinates(coordinate x, coordinate y, bmpway_place *place) {
    bmpway_position at = {x.number.value, y.number.value};
    if (x.is_metres != y.is_metres) {
        return "m after both numbers or after neither";
    }
    if (x.is_metres) {
        *place = (bmpway_place){.kind = BMPWAY_PLACE_WORLD, .world = at};
        return NULL;
    }
    if (at.x != floor(at.x) || at.y != floor(at.y)) {
        return "whole cells, as in 12,7, or metres, as in 1.5m,-2m";
    }
    if (MAX(fabs(at.x), fabs(at.y)) > FARTHEST_COORDINATE) {
        return "cells within the limit of 1,000,000,000 from 0,0";
    }
    *place = (bmpway_place){.kind = BMPWAY_PLACE_CELL, .cell = {(int32_t)at.x, (int32_t)at.y}};
    return NULL;
}

static bool read_hex_colour(span text, bmpway_place *place) {
    char digits[sizeof "rrggbb"] = {0};
    if (!span_take(&text, "#") || span_length(text) != sizeof digits - 1) {
        return false;
    }
    memcpy(digits, text.begin, sizeof digits - 1);
    *place = (bmpway_place){.kind = BMPWAY_PLACE_COLOUR, .colour = (uint32_t)strtoul(digits, NULL, 16)};
    return strspn(digits, "0123456789abcdefABCDEF") == sizeof digits - 1;
}

bool place_from_name(span text, bmpway_place *place) {
    static const struct {
        const char *name;
        bmpway_place place;
    } names[] = {
        {"red", {BMPWAY_PLACE_COLOUR, .colour = BMPWAY_RED}},
        {"green", {BMPWAY_PLACE_COLOUR, .colour = BMPWAY_GREEN}},
        {"blue", {BMPWAY_PLACE_COLOUR, .colour = BMPWAY_BLUE}},
        {"top", {BMPWAY_PLACE_EDGE, .edge = BMPWAY_NORTH}},
        {"bottom", {BMPWAY_PLACE_EDGE, .edge = BMPWAY_SOUTH}},
        {"left", {BMPWAY_PLACE_EDGE, .edge = BMPWAY_WEST}},
        {"right", {BMPWAY_PLACE_EDGE, .edge = BMPWAY_EAST}},
        {"farthest", {.kind = BMPWAY_PLACE_FARTHEST}},
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (span_is(text, names[i].name)) {
            *place = names[i].place;
            return true;
        }
    }
    return read_hex_colour(text, place);
}

const char *read_place(span text, bmpway_place *place) {
    if (place_from_name(text, place)) {
        return NULL;
    }
    coordinate x, y;
    if (read_coordinate(span_next_word(&text, PUNCTUATION), &x) &&
        read_coordinate(span_next_word(&text, PUNCTUATION), &y) && span_is_empty(span_next_word(&text, PUNCTUATION))) {
        return place_from_coordinates(x, y, place);
    }
    return "X,Y as in 12,7 or 1.5m,-2m; red, green, blue or #rrggbb; top, bottom, left or right; farthest; or @FILE";
}

bmpway_status bmpway_places_add(bmpway_places *places, const char *text, bmpway_error *error) {
    if (text[0] == '@' && text[1]) {
        size_t count = places->count;
        bmpway_status status = lines_parse_file(text + 1, read_point_list, places, error);
        places->count = status == BMPWAY_OK ? places->count : count;
        return status;
    }
    bmpway_place place;
    const char *expected = read_place(span_trim(span_of(text)), &place);
    if (expected) {
        return FAIL(error, BMPWAY_INVALID, "%s is not a point: expected %s",
                    *text ? span_quote(span_of(text)).text : "\"\"", expected);
    }
    return LIST_PUSH(places, place) ? BMPWAY_OK : FAIL_NO_MEMORY(error);
}

void bmpway_places_clear(bmpway_places *places) {
    free(places->items);
    *places = (bmpway_places){0};
}
