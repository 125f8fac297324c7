/* The picture of an answer, or of a field and its routes, as RGB pixels. */
#include "python/binding.h"

enum { CHANNELS = 3 };

/* A tuple of scale, legend, palette, contours, arrows and what to draw. */
static int parse_style(PyObject *tuple, void *style) {
    bmpway_picture_options options = bmpway_default_picture_options();
    int has_legend = 0, has_arrows = 0, draw = 0;
    if (!PyArg_ParseTuple(tuple, "ipzdpi", &options.scale, &has_legend, &options.palette, &options.contours,
                          &has_arrows, &draw)) {
        return 0;
    }
    options.legend = has_legend;
    options.arrows = has_arrows;
    options.draw = (bmpway_draw)draw;
    *(bmpway_picture_options *)style = options;
    return 1;
}

/* The height, the width and a bytearray. */
static PyObject *paint(const bmpway_answer *answer, const bmpway_picture_options *options) {
    bmpway_picture *picture = NULL;
    bmpway_error error;
    unlocked work;
    unlock(&work);
    bmpway_status status = bmpway_picture_create(answer, options, &picture, &error);
    relock(&work);
    if (status != BMPWAY_OK) {
        return raise_error(&error);
    }
    int32_t width = bmpway_picture_width(picture), height = bmpway_picture_height(picture);
    Py_ssize_t stride = (Py_ssize_t)width * CHANNELS;
    PyObject *bytes =
        stride <= PY_SSIZE_T_MAX / height ? PyByteArray_FromStringAndSize(NULL, stride * height) : PyErr_NoMemory();
    if (bytes) {
        uint8_t *pixels = (uint8_t *)PyByteArray_AsString(bytes);
        unlock(&work);
        status = bmpway_picture_paint(picture, 0, height, CHANNELS, pixels, (size_t)stride, &error);
        relock(&work);
    }
    bmpway_picture_destroy(picture);
    if (status != BMPWAY_OK) {
        Py_DECREF(bytes);
        return raise_error(&error);
    }
    return bytes ? Py_BuildValue("iiN", height, width, bytes) : NULL;
}

static PyObject *draw_answer(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *capsule = NULL;
    bmpway_picture_options options;
    bool is_parsed = PyArg_ParseTuple(arguments, "OO&", &capsule, parse_style, &options);
    const handle *answer = is_parsed ? unwrap(capsule, HANDLE_ANSWER) : NULL;
    return answer ? paint(answer->object, &options) : NULL;
}

static bool take_routes(PyObject *capsules, const bmpway_route **routes) {
    for (Py_ssize_t i = 0; i < PyTuple_Size(capsules); i++) {
        const handle *route = unwrap(PyTuple_GetItem(capsules, i), HANDLE_ROUTE);
        if (!route) {
            return false;
        }
        routes[i] = route->object;
    }
    return true;
}

static PyObject *paint_field(const bmpway_field *field, bmpway_region sources, PyObject *capsules,
                             const bmpway_picture_options *options) {
    size_t count = (size_t)PyTuple_Size(capsules);
    const bmpway_route **routes = calloc(count + 1, sizeof(const bmpway_route *));
    if (!routes) {
        return PyErr_NoMemory();
    }
    PyObject *painted = NULL;
    bmpway_map *map = NULL;
    bmpway_answer *answer = NULL;
    bmpway_error error;
    if (take_routes(capsules, routes)) {
        bmpway_load_options reading = bmpway_default_load_options();
        reading.rows_first = true;
        bool is_made = bmpway_map_from_grid(bmpway_field_grid(field), &reading, &map, &error) == BMPWAY_OK &&
                       bmpway_answer_from_field(map, field, sources, routes, count, &answer, &error) == BMPWAY_OK;
        painted = is_made ? paint(answer, options) : raise_error(&error);
    }
    bmpway_answer_destroy(answer);
    bmpway_map_destroy(map);
    free(routes);
    return painted;
}

static PyObject *draw_field(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *capsule = NULL, *routes = NULL, *painted = NULL;
    Py_buffer pairs = {0};
    bmpway_region sources = {0};
    bmpway_picture_options options;
    bool is_parsed =
        PyArg_ParseTuple(arguments, "Oy*O!O&", &capsule, &pairs, &PyTuple_Type, &routes, parse_style, &options);
    const handle *field = is_parsed ? unwrap(capsule, HANDLE_FIELD) : NULL;
    if (field && take_points(&pairs, bmpway_field_grid(field->object), "source", &sources)) {
        painted = paint_field(field->object, sources, routes, &options);
    }
    release_points(sources);
    PyBuffer_Release(&pairs);
    return painted;
}

PyMethodDef picture_functions[] = {
    {"draw_answer", draw_answer, METH_VARARGS, NULL},
    {"draw_field", draw_field, METH_VARARGS, NULL},
    {0},
};
