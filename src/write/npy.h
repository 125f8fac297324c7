/* The start of a NumPy file. */
#ifndef BMPWAY_WRITE_NPY_H
#define BMPWAY_WRITE_NPY_H

#include <stdio.h>

/* For rows of `type`, as NumPy names it. With more than one value a cell, the array has a third dimension. */
void write_npy_header(FILE *stream, const char *type, size_t rows, size_t columns, size_t values_a_cell);

#endif
