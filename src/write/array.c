/* One value for each cell, as a NumPy file or as a CSV table with a line for each row of the map. */
#include "base/fail.h"
#include "query/answer.h"
#include "write/destination.h"
#include "write/npy.h"
#include "write/output.h"
#include "write/printer.h"

#include <bmpway/io.h>
#include <stdlib.h>

enum { BATCH_CELLS = 1 << 15 };

typedef struct {
    const char *type; /* as NumPy names it */
    size_t values;    /* a cell */
    size_t cell_size;
} array_layout;

static const array_layout layouts[] = {
    [BMPWAY_ARRAY_DISTANCES] = {"<f8", 1, sizeof(double)},
    [BMPWAY_ARRAY_DIRECTIONS] = {"|i1", 2, 2 * sizeof(int8_t)},
    [BMPWAY_ARRAY_NEAREST] = {"<i4", 1, sizeof(int32_t)},
    [BMPWAY_ARRAY_HEADINGS] = {"<f4", 2, 2 * sizeof(float)},
};

typedef struct {
    const bmpway_answer *answer;
    const bmpway_field *field;
    bmpway_array kind;
    int32_t width, height;
    int32_t batch_height; /* rows that are read at a time */
    void *batch;
    int32_t *nearest_bases; /* for every cell; only for that kind of array */
} array_source;

/* The directions are read into the second half of the row, and are overtaken only once they are used. */
static void read_steps(const array_source *array, int32_t y, int8_t *steps) {
    uint8_t *directions = (uint8_t *)steps + array->width;
    bmpway_field_direction_row(array->field, y, directions);
    for (int32_t x = 0; x < array->width; x++) {
        bmpway_point step = bmpway_neighbour((bmpway_point){0, 0}, directions[x]);
        *steps++ = (int8_t)step.x;
        *steps++ = (int8_t)step.y;
    }
}

static void read_places(const array_source *array, int32_t y, int32_t *places) {
    const int32_t *bases = array->nearest_bases + (size_t)y * (size_t)array->width;
    for (int32_t x = 0; x < array->width; x++) {
        places[x] = bases[x] < 0 ? -1 : array->answer->base_places[bases[x]];
    }
}

static void read_row(const array_source *array, int32_t y, void *row) {
    if (array->kind == BMPWAY_ARRAY_DISTANCES) {
        bmpway_field_distance_row(array->field, y, row);
    } else if (array->kind == BMPWAY_ARRAY_DIRECTIONS) {
        read_steps(array, y, row);
    } else if (array->kind == BMPWAY_ARRAY_HEADINGS) {
        bmpway_field_heading_row(array->field, y, row);
    } else {
        read_places(array, y, row);
    }
}

static bmpway_status write_npy(FILE *stream, const void *content, bmpway_error *error) {
    (void)error;
    const array_source *array = content;
    size_t row_size = (size_t)array->width * layouts[array->kind].cell_size;
    write_npy_header(stream, layouts[array->kind].type, (size_t)array->height, (size_t)array->width,
                     layouts[array->kind].values);
    for (int32_t y = 0; y < array->height && !ferror(stream);) {
        size_t rows = (size_t)MIN(array->batch_height, array->height - y);
        for (size_t i = 0; i < rows; i++) {
            read_row(array, y++, (char *)array->batch + i * row_size);
        }
        fwrite(array->batch, row_size, rows, stream);
    }
    return BMPWAY_OK;
}

static double value_in_row(const array_source *array, size_t i) {
    if (array->kind == BMPWAY_ARRAY_DISTANCES) {
        return ((const double *)array->batch)[i];
    }
    if (array->kind == BMPWAY_ARRAY_HEADINGS) {
        return ((const float *)array->batch)[i];
    }
    return array->kind == BMPWAY_ARRAY_NEAREST ? ((const int32_t *)array->batch)[i] : ((const int8_t *)array->batch)[i];
}

static bmpway_status write_csv(FILE *stream, const void *content, bmpway_error *error) {
    const array_source *array = content;
    size_t columns = (size_t)array->width * layouts[array->kind].values;
    printer out;
    if (!printer_open(&out, stream, 0)) {
        return FAIL_NO_MEMORY(error);
    }
    for (int32_t y = 0; y < array->height && !ferror(stream); y++) {
        read_row(array, y, array->batch);
        char *at = out.at;
        for (size_t i = 0; i < columns; i++) {
            at = put_decimal(printer_room(&out, at), value_in_row(array, i));
            *at++ = i + 1 < columns ? ',' : '\n';
        }
        out.at = at;
    }
    printer_close(&out);
    return BMPWAY_OK;
}

bmpway_status bmpway_check_array(const char *path, bmpway_error *error) {
    if (has_extension(path, ".npy") || has_extension(path, ".csv") || is_stream(path)) {
        return BMPWAY_OK;
    }
    return FAIL(error, BMPWAY_INVALID, "cannot tell a format from the name %s; end it in .npy or .csv", path);
}

static bmpway_status prepare(array_source *array, bmpway_error *error) {
    array->width = bmpway_grid_width(array->answer->map->grid);
    array->height = bmpway_grid_height(array->answer->map->grid);
    array->batch_height = MAX(1, BATCH_CELLS / array->width);
    array->batch = calloc((size_t)array->batch_height * (size_t)array->width, layouts[array->kind].cell_size);
    return array->batch ? BMPWAY_OK : FAIL_NO_MEMORY(error);
}

bmpway_status bmpway_write_array(const bmpway_answer *answer, bmpway_array array, const char *path,
                                 bmpway_error *error) {
    array_source values = {.answer = answer, .field = bmpway_answer_field(answer), .kind = array};
    if ((size_t)array >= COUNT_OF(layouts)) {
        return FAIL(error, BMPWAY_INVALID, "an array holds distances, directions, nearest bases or headings");
    }
    if (!values.field || !answer->is_whole) {
        return FAIL(error, BMPWAY_INVALID, "an array needs the whole field; set whole_field in the request");
    }
    TRY(bmpway_check_array(path, error));
    TRY(prepare(&values, error));
    block nearest = {0};
    bmpway_status status = BMPWAY_OK;
    if (array == BMPWAY_ARRAY_NEAREST) {
        status = find_nearest_bases(values.field, &nearest, error);
        values.nearest_bases = nearest.bytes;
    }
    if (status == BMPWAY_OK) {
        status = write_file(path, has_extension(path, ".csv") ? write_csv : write_npy, &values, error);
    }
    block_release(&nearest);
    free(values.batch);
    return status;
}
