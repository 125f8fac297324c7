/* Errors, rules, points and routes, between Python's forms and the library's. */
#include "python/binding.h"

PyObject *raise_error(const bmpway_error *error) {
    if (error->status != BMPWAY_CANCELLED) { /* then a signal handler has raised already */
        PyErr_SetString(error->status == BMPWAY_NO_MEMORY ? PyExc_MemoryError : PyExc_ValueError, error->message);
    }
    return NULL;
}

int parse_rules(PyObject *tuple, void *rules) {
    bmpway_rules parsed = bmpway_default_rules();
    int cuts_corners = 0;
    if (!PyArg_ParseTuple(tuple, "iiddddp", &parsed.moves, &parsed.width, &parsed.true_width, &parsed.radius,
                          &parsed.max_distance, &parsed.clearance, &cuts_corners)) {
        return 0;
    }
    parsed.cut_corners = cuts_corners;
    *(bmpway_rules *)rules = parsed;
    return 1;
}

static bool take_point(const int64_t pair[2], const bmpway_grid *grid, const char *role, bmpway_point *cell) {
    long long row = pair[0], column = pair[1];
    if (row < 0 || row >= bmpway_grid_height(grid) || column < 0 || column >= bmpway_grid_width(grid)) {
        PyErr_Format(PyExc_ValueError, "(%lld, %lld) is outside the grid of shape (%d, %d); a point is (row, column)",
                     row, column, bmpway_grid_height(grid), bmpway_grid_width(grid));
        return false;
    }
    *cell = (bmpway_point){(int32_t)column, (int32_t)row};
    if (!role || bmpway_grid_is_free(grid, *cell)) {
        return true;
    }
    bmpway_point nearest;
    if (bmpway_grid_nearest_free(grid, *cell, &nearest)) {
        PyErr_Format(PyExc_ValueError, "the %s (%lld, %lld) is a barrier; the nearest free cell is (%d, %d)", role, row,
                     column, nearest.y, nearest.x);
    } else {
        PyErr_SetString(PyExc_ValueError, "every cell of the grid is a barrier");
    }
    return false;
}

bool take_points(const Py_buffer *pairs, const bmpway_grid *grid, const char *role, bmpway_region *points) {
    size_t count = (size_t)pairs->len / sizeof(int64_t[2]);
    bmpway_point *cells = malloc((count + 1) * sizeof *cells);
    *points = (bmpway_region){cells, count};
    if (!cells) {
        PyErr_NoMemory();
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        if (!take_point((const int64_t *)pairs->buf + 2 * i, grid, role, &cells[i])) {
            return false;
        }
    }
    return true;
}

void release_points(bmpway_region points) {
    free((void *)points.cells);
}

bool check_size(const Py_buffer *buffer, size_t count, size_t item_size) {
    if ((size_t)buffer->len != count * item_size) {
        PyErr_SetString(PyExc_ValueError, "an array has the wrong size");
        return false;
    }
    return true;
}

PyObject *describe_route(const bmpway_route *route) {
    if (!route) {
        Py_RETURN_NONE;
    }
    return Py_BuildValue("ddy#y#", bmpway_route_length(route), bmpway_route_walked(route), bmpway_route_points(route),
                         (Py_ssize_t)(bmpway_route_count(route) * sizeof(bmpway_point)), bmpway_route_line(route),
                         (Py_ssize_t)(bmpway_route_line_count(route) * sizeof(bmpway_vertex)));
}
