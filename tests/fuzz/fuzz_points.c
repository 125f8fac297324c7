/* Lists of points, and the start of the input as an argument that names no file. */
#include "fuzz/fuzz.h"
#include "load/text/places.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    bmpway_places places = {0};
    fuzz_lines(bytes, size, read_point_list, &places);
    char argument[64] = " ";
    memcpy(argument + 1, bytes, MIN(size, sizeof argument - 2));
    bmpway_places_add(&places, argument, NULL);
    bmpway_places_clear(&places);
    return 0;
}
