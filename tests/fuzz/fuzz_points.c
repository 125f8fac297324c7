/* Lists of points, and the start of the input as an argument that names no file. */
#include "fuzz/fuzz.h"
#include "load/text/places.h"
#include "load/text/point_list.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    bmpway_places places = {0};
    bmpway_names names = {0};
    fuzz_lines(bytes, size, read_point_list, &(place_list){&places, &names});
    assert(names.count <= places.count);
    bmpway_names_clear(&names);
    char argument[64] = " ";
    memcpy(argument + 1, bytes, MIN(size, sizeof argument - 2));
    bmpway_places_add(&places, argument, NULL);
    bmpway_places_clear(&places);
    return 0;
}
