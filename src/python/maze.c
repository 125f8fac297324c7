/* Reading a maze's picture, and answering on it. */
#include "python/binding.h"

/* A point is given as None, or as a row and a column. */
static int parse_end(PyObject *pair, void *end) {
    bmpway_place *place = end;
    *place = (bmpway_place){.kind = pair == Py_None ? BMPWAY_PLACE_FARTHEST : BMPWAY_PLACE_CELL};
    return pair == Py_None || PyArg_ParseTuple(pair, "ii", &place->cell.y, &place->cell.x);
}

static size_t count_given(const bmpway_place *end) {
    return end->kind == BMPWAY_PLACE_CELL;
}

static PyObject *read_pixels(const Py_buffer *image, const bmpway_load_options *options) {
    bmpway_pixels pixels = {
        .width = (int32_t)image->shape[1],
        .height = (int32_t)image->shape[0],
        .channels = (int32_t)image->shape[2],
        .bytes = image->buf,
        .stride = (size_t)(image->shape[1] * image->shape[2]),
    };
    bmpway_map *map = NULL;
    bmpway_error error;
    unlocked work;
    unlock(&work);
    bmpway_status status = bmpway_map_from_pixels(&pixels, options, &map, &error);
    relock(&work);
    return status == BMPWAY_OK ? wrap(HANDLE_MAP, map, NULL) : raise_error(&error);
}

static PyObject *read_map(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *array = NULL;
    bmpway_load_options options = bmpway_default_load_options();
    bmpway_place start, goal;
    int inverts = 0, outside = 0, is_plan = 0;
    Py_buffer image;
    if (!PyArg_ParseTuple(arguments, "OO&O&ipip", &array, parse_end, &start, parse_end, &goal, &options.threshold,
                          &inverts, &outside, &is_plan) ||
        PyObject_GetBuffer(array, &image, PyBUF_ND) != 0) {
        return NULL;
    }
    options.invert = inverts;
    options.outside = (bmpway_outside)outside;
    options.plan = is_plan;
    options.rows_first = true;
    options.from = (bmpway_region){&start.cell, count_given(&start)};
    options.to = (bmpway_region){&goal.cell, count_given(&goal)};
    options.find_ends = !options.from.count;
    PyObject *map = read_pixels(&image, &options);
    PyBuffer_Release(&image);
    return map;
}

static PyObject *map_grid(PyObject *Py_UNUSED(module), PyObject *capsule) {
    const handle *map = unwrap(capsule, HANDLE_MAP);
    if (!map) {
        return NULL;
    }
    bmpway_grid *copy = NULL;
    bmpway_error error;
    bmpway_status status = bmpway_grid_copy(bmpway_map_grid(map->object), &copy, &error);
    return status == BMPWAY_OK ? wrap(HANDLE_GRID, copy, NULL) : raise_error(&error);
}

static PyObject *map_candidate(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *capsule = NULL;
    Py_ssize_t index = 0;
    const handle *map = PyArg_ParseTuple(arguments, "On", &capsule, &index) ? unwrap(capsule, HANDLE_MAP) : NULL;
    if (!map) {
        return NULL;
    }
    const bmpway_candidate *candidate = bmpway_map_candidate(map->object, (size_t)index);
    return candidate ? Py_BuildValue("ii", candidate->cell.y, candidate->cell.x) : Py_NewRef(Py_None);
}

/* The answer and, if the ends are known, its width, route and waypoints. Otherwise the answer is the survey. */
static PyObject *answer_map(PyObject *capsule, const bmpway_map *map, bmpway_request *request) {
    bmpway_answer *answer = NULL;
    bmpway_error error;
    unlocked work;
    request->progress = unlock(&work);
    bmpway_status status = bmpway_solve(map, request, &answer, &error);
    if (status == BMPWAY_INVALID && error.setting == BMPWAY_SETTING_ENDS) {
        status = bmpway_survey(map, &answer, &error);
    }
    relock(&work);
    PyObject *wrapped = status == BMPWAY_OK ? wrap(HANDLE_ANSWER, answer, capsule) : raise_error(&error);
    if (!wrapped) {
        return NULL;
    }
    const bmpway_result *result = bmpway_answer_result(answer, 0);
    if (!result) {
        return Py_BuildValue("NO", wrapped, Py_None);
    }
    return Py_BuildValue("N(dNN)", wrapped, result->true_width, describe_route(result->path),
                         describe_route(result->waypoints));
}

static PyObject *solve_map(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *capsule = NULL;
    bmpway_request request = bmpway_default_request();
    bmpway_place start, goal;
    int is_widest = 0, smooths = 0, centres = 0;
    if (!PyArg_ParseTuple(arguments, "OO&O&O&ppp", &capsule, parse_end, &start, parse_end, &goal, parse_rules,
                          &request.rules, &is_widest, &smooths, &centres)) {
        return NULL;
    }
    request.from = (bmpway_places){.items = &start, .count = count_given(&start)};
    request.to = (bmpway_places){.items = &goal, .count = count_given(&goal)};
    request.snap = true;
    request.widest = is_widest;
    request.smooth = smooths;
    request.centre = centres;
    const handle *map = unwrap(capsule, HANDLE_MAP);
    return map ? answer_map(capsule, map->object, &request) : NULL;
}

PyMethodDef maze_functions[] = {
    {"read_map", read_map, METH_VARARGS, NULL},
    {"map_grid", map_grid, METH_O, NULL},
    {"map_candidate", map_candidate, METH_VARARGS, NULL},
    {"solve_map", solve_map, METH_VARARGS, NULL},
    {0},
};
