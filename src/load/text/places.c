#include "load/text/places.h"

#include <math.h>
#include <stdlib.h>

bool read_coordinate(span text, coordinate *value) {
    if (!span_take_decimal(&text, &value->number)) {
        return false;
    }
    text = span_trim(text);
    value->unit = span_is_empty(text)   ? UNIT_NONE
                  : span_is(text, "m")  ? UNIT_METRES
                  : span_is(text, "px") ? UNIT_CELLS
                                        : UNIT_OTHER;
    return value->unit != UNIT_OTHER;
}

size_t count_coordinates(const table_row *row, size_t first) {
    size_t count = 0;
    for (size_t i = first; i < row->count; i++) {
        count += read_coordinate(row->fields[i], &(coordinate){0});
    }
    return count;
}

static bool is_whole(double value) {
    return fabs(value - round(value)) <= 1e-6 * fmin(fabs(value), 1e4);
}

bool are_whole(coordinate x, coordinate y) {
    return is_whole(x.number.value) && is_whole(y.number.value);
}

const char *place_from_coordinates(coordinate x, coordinate y, bmpway_place *place) {
    bmpway_position at = {x.number.value, y.number.value};
    if (x.unit != y.unit) {
        return "one unit after both numbers, or none";
    }
    if (x.unit == UNIT_METRES) {
        *place = (bmpway_place){.kind = BMPWAY_PLACE_WORLD, .world = at};
        return NULL;
    }
    if (!are_whole(x, y)) {
        return "whole cells, as in 12,7, or metres, as in 1.5m,-2m";
    }
    if (MAX(fabs(at.x), fabs(at.y)) > FARTHEST_COORDINATE) {
        return "cells within the limit of 1,000,000,000 from 0,0";
    }
    bool may_be_metres = x.unit == UNIT_NONE && (x.number.mark || y.number.mark);
    *place = (bmpway_place){.kind = may_be_metres ? BMPWAY_PLACE_DECIMAL : BMPWAY_PLACE_CELL,
                            .cell = {(int32_t)round(at.x), (int32_t)round(at.y)}};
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

static char *copy_name(span name) {
    char *copy = calloc(span_length(name) + 1, 1);
    for (char *end = copy; copy && !span_is_empty(name); name.begin++) {
        *end++ = *name.begin;
        name.begin += span_starts_with(name, span_of("\"\""));
    }
    return copy;
}

/* The names stop after the last place that has one. */
static bool add_name(bmpway_names *names, size_t index, span name) {
    if (!LIST_RESERVE(names, index + 1)) {
        return false;
    }
    while (names->count < index) {
        names->items[names->count++] = NULL;
    }
    names->items[index] = copy_name(name);
    names->count = index + 1;
    return names->items[index] != NULL;
}

bmpway_status place_list_add(const place_list *list, bmpway_place place, span name, bmpway_error *error) {
    bool has_memory = !list->names || span_is_empty(name) || add_name(list->names, list->places->count, name);
    return has_memory && LIST_PUSH(list->places, place) ? BMPWAY_OK : FAIL_NO_MEMORY(error);
}
