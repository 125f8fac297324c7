/* Places from an argument, which is one place or names a list. */
#include "load/text/places.h"
#include "load/text/point_list.h"

#include <stdlib.h>

static void drop_names_from(bmpway_names *names, size_t count) {
    while (names && names->count > count) {
        free(names->items[--names->count]);
    }
}

bmpway_status bmpway_places_add_named(bmpway_places *places, bmpway_names *names, const char *text,
                                      bmpway_error *error) {
    place_list list = {places, names};
    if (text[0] == '@' && text[1]) {
        size_t count = places->count;
        bmpway_status status = lines_parse_file(text + 1, read_point_list, &list, error);
        if (status != BMPWAY_OK) {
            places->count = count;
            drop_names_from(names, count);
        }
        return status;
    }
    bmpway_place place;
    const char *expected = read_place(span_trim(span_of(text)), &place);
    if (expected) {
        return FAIL(error, BMPWAY_INVALID, "%s is not a point: expected %s",
                    *text ? span_quote(span_of(text)).text : "\"\"", expected);
    }
    return place_list_add(&list, place, span_of(""), error);
}

bmpway_status bmpway_places_add(bmpway_places *places, const char *text, bmpway_error *error) {
    return bmpway_places_add_named(places, NULL, text, error);
}

void bmpway_places_clear(bmpway_places *places) {
    free(places->items);
    *places = (bmpway_places){0};
}

void bmpway_names_clear(bmpway_names *names) {
    drop_names_from(names, 0);
    free(names->items);
    *names = (bmpway_names){0};
}
