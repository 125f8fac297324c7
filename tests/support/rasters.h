/* Small random .npy and TIFF files of numbers, each with the values that it holds. */
#ifndef BMPWAY_TESTS_RASTERS_H
#define BMPWAY_TESTS_RASTERS_H

#include "support/specimens.h"

#include <stdbool.h>

/* NaN where the file marks a cell as having no data. */
typedef double raster_values[SPECIMEN_SIDE][SPECIMEN_SIDE];

/* The numbers run through both formats, ten number types, both byte orders, and rows, columns, strips and tiles. */
enum { RASTER_KINDS = 2 * 10 * 2 * 2 };
void raster_specimen(specimen *made, int number, raster_values values);

/* A TIFF of one row of two pixels, as GDAL writes it: `kind` is 'i' or 'f', with 8 bytes a sample. Each pixel is a
 * value and then, unless `no_data` is given, its alpha. */
void two_pixel_tiff(specimen *made, char kind, const char *no_data, const double *samples);

void append_npy_header(specimen *made, int version, const char *type, bool is_by_columns, const char *shape);

#endif
