#include "write/npy.h"

enum { HEADER_SIZE = 128 };

void write_npy_header(FILE *stream, const char *type, size_t rows, size_t columns, size_t values_a_cell) {
    static const unsigned char opening[] = {0x93, 'N', 'U', 'M', 'P', 'Y', 1, 0, HEADER_SIZE - 10, 0};
    fwrite(opening, 1, sizeof opening, stream);
    int length = fprintf(stream, "{'descr': '%s', 'fortran_order': False, 'shape': (%zu, %zu", type, rows, columns);
    length += values_a_cell > 1 ? fprintf(stream, ", %zu", values_a_cell) : 0;
    fprintf(stream, "%-*s\n", HEADER_SIZE - (int)sizeof opening - length - 1, "), }");
}
