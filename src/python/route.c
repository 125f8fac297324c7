/* Routes: traced in a field, reshaped, and found by a finder. */
#include "python/binding.h"

/* A capsule and the route's description, or None if there is no route. */
static PyObject *deliver_route(bmpway_status status, bmpway_route *route, const bmpway_error *error) {
    if (status != BMPWAY_OK) {
        return status == BMPWAY_NO_ROUTE ? Py_NewRef(Py_None) : raise_error(error);
    }
    PyObject *capsule = wrap(HANDLE_ROUTE, route, NULL);
    return capsule ? Py_BuildValue("NN", capsule, describe_route(route)) : NULL;
}

/* The cell of the target that the wave reached first or, if it reached none, any. */
static bmpway_point first_reached(const bmpway_field *field, bmpway_region target) {
    bmpway_point closest = target.cells[0];
    for (size_t i = 1; i < target.count; i++) {
        if (bmpway_field_distance(field, target.cells[i]) < bmpway_field_distance(field, closest)) {
            closest = target.cells[i];
        }
    }
    return closest;
}

static PyObject *trace_route(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *capsule = NULL, *traced = NULL;
    Py_buffer pairs = {0};
    bmpway_region target = {0};
    const handle *field = PyArg_ParseTuple(arguments, "Oy*", &capsule, &pairs) ? unwrap(capsule, HANDLE_FIELD) : NULL;
    if (field && take_points(&pairs, bmpway_field_grid(field->object), "target", &target)) {
        bmpway_route *route = NULL;
        bmpway_error error;
        unlocked work;
        unlock(&work);
        bmpway_status status =
            target.count ? bmpway_route_trace(field->object, first_reached(field->object, target), &route, &error)
                         : BMPWAY_NO_ROUTE;
        relock(&work);
        traced = deliver_route(status, route, &error);
    }
    release_points(target);
    PyBuffer_Release(&pairs);
    return traced;
}

typedef bmpway_status reshaping(const bmpway_field *, const bmpway_route *, bmpway_route **, bmpway_error *);

static PyObject *reshape_route(PyObject *arguments, reshaping *reshape) {
    PyObject *field_capsule = NULL, *route_capsule = NULL;
    if (!PyArg_ParseTuple(arguments, "OO", &field_capsule, &route_capsule)) {
        return NULL;
    }
    const handle *field = unwrap(field_capsule, HANDLE_FIELD);
    const handle *route = field ? unwrap(route_capsule, HANDLE_ROUTE) : NULL;
    if (!route) {
        return NULL;
    }
    bmpway_route *reshaped = NULL;
    bmpway_error error;
    unlocked work;
    unlock(&work);
    bmpway_status status = reshape(field->object, route->object, &reshaped, &error);
    relock(&work);
    return deliver_route(status, reshaped, &error);
}

static PyObject *centre_route(PyObject *Py_UNUSED(module), PyObject *arguments) {
    return reshape_route(arguments, bmpway_route_centre);
}

static PyObject *smooth_route(PyObject *Py_UNUSED(module), PyObject *arguments) {
    return reshape_route(arguments, bmpway_route_smooth);
}

static PyObject *make_finder(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *capsule = NULL;
    bmpway_rules rules;
    handle *grid =
        PyArg_ParseTuple(arguments, "OO&", &capsule, parse_rules, &rules) ? unwrap(capsule, HANDLE_GRID) : NULL;
    if (!grid) {
        return NULL;
    }
    bmpway_finder *finder = NULL;
    bmpway_error error;
    unlocked work;
    grid->users++;
    unlock(&work);
    bmpway_status status = bmpway_finder_create(grid->object, &rules, &finder, &error);
    relock(&work);
    grid->users--;
    return status == BMPWAY_OK ? wrap(HANDLE_FINDER, finder, capsule) : raise_error(&error);
}

/* No other thread may have the finder. */
static PyObject *find_route(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *capsule = NULL, *found = NULL;
    Py_buffer source_pair = {0}, target_pair = {0};
    bmpway_region source = {0}, target = {0};
    bool is_parsed = PyArg_ParseTuple(arguments, "Oy*y*", &capsule, &source_pair, &target_pair) &&
                     check_size(&source_pair, 2, sizeof(int64_t)) && check_size(&target_pair, 2, sizeof(int64_t));
    const handle *finder = is_parsed ? unwrap(capsule, HANDLE_FINDER) : NULL;
    const bmpway_grid *grid = finder ? unwrap(finder->parent, HANDLE_GRID)->object : NULL;
    if (finder && take_points(&source_pair, grid, "source", &source) &&
        take_points(&target_pair, grid, "target", &target)) {
        bmpway_route *route = NULL;
        bmpway_error error;
        unlocked work;
        unlock(&work);
        bmpway_status status = bmpway_finder_find(finder->object, *source.cells, *target.cells, NULL, &route, &error);
        relock(&work);
        found = deliver_route(status, route, &error);
    }
    release_points(source);
    release_points(target);
    PyBuffer_Release(&source_pair);
    PyBuffer_Release(&target_pair);
    return found;
}

PyMethodDef route_functions[] = {
    {"trace_route", trace_route, METH_VARARGS, NULL},   {"centre_route", centre_route, METH_VARARGS, NULL},
    {"smooth_route", smooth_route, METH_VARARGS, NULL}, {"make_finder", make_finder, METH_VARARGS, NULL},
    {"find_route", find_route, METH_VARARGS, NULL},     {0},
};
