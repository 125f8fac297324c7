/* Writes the tests' specimen pictures into a folder, as seeds for the fuzzers. */
#include "support/rasters.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **arguments) {
    static specimen made;
    static raster_values values;
    for (int number = 0; count == 2 && number < SPECIMEN_KINDS + RASTER_KINDS; number++) {
        if (number < SPECIMEN_KINDS) {
            specimen_make(&made, number);
        } else {
            raster_specimen(&made, number - SPECIMEN_KINDS, values);
        }
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s/specimen-%d", arguments[1], number);
        FILE *file = fopen(path, "wb");
        if (!file || fwrite(made.bytes, 1, made.size, file) != made.size || fclose(file) != 0) {
            perror(path);
            return EXIT_FAILURE;
        }
    }
    return count == 2 ? EXIT_SUCCESS : EXIT_FAILURE;
}
