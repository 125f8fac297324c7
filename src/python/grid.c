/* Making a grid from arrays, and reading and editing its cells. */
#include "python/binding.h"

#include <float.h>

/* Both of these take two dimensions with any strides. */

static void copy_free_row(const Py_buffer *cells, int32_t y, uint64_t *bits) {
    const char *first = (const char *)cells->buf + y * cells->strides[0];
    memset(bits, 0, BMPWAY_ROW_WORDS(cells->shape[1]) * sizeof *bits);
    for (Py_ssize_t x = 0; x < cells->shape[1]; x++) {
        bits[x / 64] |= (uint64_t)(first[x * cells->strides[1]] != 0) << x % 64;
    }
}

/* What is no cost becomes 0, a barrier. False if a cost has no float near it. */
static bool copy_cost_row(const Py_buffer *costs, int32_t y, float *restrict row) {
    const char *first = (const char *)costs->buf + y * costs->strides[0];
    Py_ssize_t step = costs->strides[1], width = costs->shape[1];
    if (costs->itemsize == sizeof(float) && step == sizeof(float)) {
        memcpy(row, first, (size_t)width * sizeof *row);
        for (Py_ssize_t x = 0; x < width; x++) {
            row[x] = row[x] > 0 && row[x] <= FLT_MAX ? row[x] : 0;
        }
        return true;
    }
    bool fits = true;
    for (Py_ssize_t x = 0; x < width; x++) {
        const void *item = first + x * step;
        double cost = costs->itemsize == sizeof(float) ? *(const float *)item : *(const double *)item;
        bool is_cost = cost > 0 && cost <= DBL_MAX, is_float = cost >= FLT_TRUE_MIN && cost <= FLT_MAX;
        fits &= is_cost == is_float;
        row[x] = is_float ? (float)cost : 0;
    }
    return fits;
}

static bmpway_status fill_grid(const Py_buffer *cells, const Py_buffer *costs, void *row, bmpway_grid **grid,
                               bmpway_error *error) {
    const Py_ssize_t *shape = cells ? cells->shape : costs->shape;
    int32_t height = (int32_t)shape[0], width = (int32_t)shape[1];
    bool is_packed = cells && cells->strides[1] == 1 && cells->strides[0] >= width;
    bmpway_status status =
        is_packed ? bmpway_grid_from_bytes(width, height, cells->buf, (size_t)cells->strides[0], grid, error)
                  : bmpway_grid_create(width, height, grid, error);
    for (int32_t y = 0; cells && !is_packed && y < height && status == BMPWAY_OK; y++) {
        copy_free_row(cells, y, row);
        status = bmpway_grid_set_row(*grid, y, row, error);
    }
    for (int32_t y = 0; costs && y < height && status == BMPWAY_OK; y++) {
        if (!copy_cost_row(costs, y, row)) {
            *error = (bmpway_error){.status = BMPWAY_LIMIT,
                                    .message = "a cost is beyond the range of float32; scale the costs"};
            return BMPWAY_LIMIT;
        }
        status = bmpway_grid_set_cost_row(*grid, y, row, error);
    }
    return status;
}

static PyObject *grid_of_buffers(const Py_buffer *cells, const Py_buffer *costs) {
    if (!cells && !costs) {
        PyErr_SetString(PyExc_TypeError, "a grid needs free cells, costs or both");
        return NULL;
    }
    void *row = malloc(((size_t)(cells ? cells : costs)->shape[1] + 2) * sizeof(float));
    if (!row) {
        return PyErr_NoMemory();
    }
    bmpway_grid *grid = NULL;
    bmpway_error error;
    unlocked work;
    unlock(&work);
    bmpway_status status = fill_grid(cells, costs, row, &grid, &error);
    relock(&work);
    free(row);
    if (status != BMPWAY_OK) {
        bmpway_grid_destroy(grid);
        return raise_error(&error);
    }
    return wrap(HANDLE_GRID, grid, NULL);
}

static PyObject *make_grid(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *cells_array = NULL, *costs_array = NULL, *grid = NULL;
    Py_buffer cells = {0}, costs = {0};
    if (PyArg_ParseTuple(arguments, "OO", &cells_array, &costs_array) &&
        (cells_array == Py_None || PyObject_GetBuffer(cells_array, &cells, PyBUF_STRIDES) == 0) &&
        (costs_array == Py_None || PyObject_GetBuffer(costs_array, &costs, PyBUF_STRIDES) == 0)) {
        grid = grid_of_buffers(cells.shape ? &cells : NULL, costs.shape ? &costs : NULL);
    }
    PyBuffer_Release(&cells);
    PyBuffer_Release(&costs);
    return grid;
}

typedef struct {
    PyObject *capsule;
    handle *grid;
    Py_buffer rows, columns, values; /* int32, int32 and bool, one of each for a cell */
} selection;

static bool parse_selection(PyObject *arguments, const char *format, selection *cells) {
    return PyArg_ParseTuple(arguments, format, &cells->capsule, &cells->rows, &cells->columns, &cells->values) &&
           (cells->grid = unwrap(cells->capsule, HANDLE_GRID)) &&
           check_size(&cells->rows, (size_t)cells->values.len, sizeof(int32_t)) &&
           check_size(&cells->columns, (size_t)cells->values.len, sizeof(int32_t));
}

static bmpway_point selected_cell(const selection *cells, Py_ssize_t index) {
    return (bmpway_point){((const int32_t *)cells->columns.buf)[index], ((const int32_t *)cells->rows.buf)[index]};
}

static PyObject *release_selection(selection *cells, PyObject *result) {
    PyBuffer_Release(&cells->rows);
    PyBuffer_Release(&cells->columns);
    PyBuffer_Release(&cells->values);
    return result;
}

static PyObject *read_cells(PyObject *Py_UNUSED(module), PyObject *arguments) {
    selection cells = {0};
    if (!parse_selection(arguments, "Oy*y*w*", &cells)) {
        return release_selection(&cells, NULL);
    }
    for (Py_ssize_t i = 0; i < cells.values.len; i++) {
        ((bool *)cells.values.buf)[i] = bmpway_grid_is_free(cells.grid->object, selected_cell(&cells, i));
    }
    return release_selection(&cells, Py_NewRef(Py_None));
}

/* It keeps the GIL, so no search can start on a grid that is being edited. */
static PyObject *edit_cells(PyObject *Py_UNUSED(module), PyObject *arguments) {
    selection cells = {0};
    if (!parse_selection(arguments, "Oy*y*y*", &cells)) {
        return release_selection(&cells, NULL);
    }
    bmpway_grid *grid = cells.grid->object;
    bmpway_error error;
    if (cells.grid->users && bmpway_grid_copy(grid, &grid, &error) != BMPWAY_OK) {
        return release_selection(&cells, raise_error(&error));
    }
    for (Py_ssize_t i = 0; i < cells.values.len; i++) {
        bmpway_grid_set_free(grid, selected_cell(&cells, i), ((const uint8_t *)cells.values.buf)[i], NULL);
    }
    return release_selection(&cells, cells.grid->users ? wrap(HANDLE_GRID, grid, NULL) : Py_NewRef(cells.capsule));
}

PyMethodDef grid_functions[] = {
    {"make_grid", make_grid, METH_VARARGS, NULL},
    {"read_cells", read_cells, METH_VARARGS, NULL},
    {"edit_cells", edit_cells, METH_VARARGS, NULL},
    {0},
};
