/* Building a field, and copying it out as arrays. */
#include "python/binding.h"

/* The field is wrapped before it is built, so that it counts as a user of its grid all the while. */
static PyObject *empty_field(PyObject *grid_capsule, handle *grid) {
    bmpway_field *field = grid->spare;
    grid->spare = NULL;
    bmpway_error error;
    if (!field && bmpway_field_create(grid->object, &field, &error) != BMPWAY_OK) {
        return raise_error(&error);
    }
    return wrap(HANDLE_FIELD, field, grid_capsule);
}

static PyObject *spread(PyObject *capsule, bmpway_search search, bmpway_region target, bool is_widest) {
    if (!capsule) {
        return NULL;
    }
    bmpway_field *field = unwrap(capsule, HANDLE_FIELD)->object;
    bmpway_error error;
    unlocked work;
    search.targets = &target;
    search.target_count = target.count > 0;
    search.progress = unlock(&work);
    bmpway_status status = is_widest ? bmpway_field_build_widest(field, &search, target, &error)
                                     : bmpway_field_build(field, &search, &error);
    relock(&work);
    if (status != BMPWAY_OK) {
        Py_DECREF(capsule);
        return raise_error(&error);
    }
    bmpway_rules rules = bmpway_field_rules(field);
    return Py_BuildValue("Nd", capsule, rules.true_width > 0 ? rules.true_width : rules.width);
}

static PyObject *build_field(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *capsule = NULL, *built = NULL;
    Py_buffer source_pairs = {0}, target_pairs = {0};
    bmpway_search search = bmpway_default_search();
    bmpway_region sources = {0}, target = {0};
    int is_widest = 0;
    handle *grid = NULL;
    if (PyArg_ParseTuple(arguments, "Oy*y*O&pi", &capsule, &source_pairs, &target_pairs, parse_rules, &search.rules,
                         &is_widest, &search.threads) &&
        (grid = unwrap(capsule, HANDLE_GRID)) && take_points(&source_pairs, grid->object, "source", &sources) &&
        take_points(&target_pairs, grid->object, "target", &target)) {
        search.bases = sources.cells;
        search.base_count = sources.count;
        built = spread(empty_field(capsule, grid), search, target, is_widest);
    }
    release_points(sources);
    release_points(target);
    PyBuffer_Release(&source_pairs);
    PyBuffer_Release(&target_pairs);
    return built;
}

typedef enum { DISTANCES, DIRECTIONS, HEADINGS, NEAREST } array_kind;

/* Each pair is written over directions that were read already, as the row is expanded from its end. */
static void copy_directions(const bmpway_field *field, int32_t y, size_t width, int8_t *pairs) {
    bmpway_field_direction_row(field, y, (uint8_t *)pairs);
    for (size_t x = width; x-- > 0;) {
        bmpway_point step = bmpway_neighbour((bmpway_point){0, 0}, (bmpway_direction)pairs[x]);
        pairs[2 * x] = (int8_t)step.y;
        pairs[2 * x + 1] = (int8_t)step.x;
    }
}

static void copy_headings(const bmpway_field *field, int32_t y, size_t width, float *pairs) {
    bmpway_field_heading_row(field, y, pairs);
    for (size_t x = 0; x < width; x++) {
        float across = pairs[2 * x];
        pairs[2 * x] = pairs[2 * x + 1];
        pairs[2 * x + 1] = across;
    }
}

static bmpway_status copy_array(const bmpway_field *field, array_kind kind, void *array, bmpway_error *error) {
    const bmpway_grid *grid = bmpway_field_grid(field);
    size_t width = (size_t)bmpway_grid_width(grid);
    if (kind == NEAREST) {
        return bmpway_field_nearest_bases(field, array, error);
    }
    for (int32_t y = 0; y < bmpway_grid_height(grid); y++) {
        size_t first = (size_t)y * width;
        if (kind == DISTANCES) {
            bmpway_field_distance_row(field, y, (double *)array + first);
        } else if (kind == DIRECTIONS) {
            copy_directions(field, y, width, (int8_t *)array + 2 * first);
        } else {
            copy_headings(field, y, width, (float *)array + 2 * first);
        }
    }
    return BMPWAY_OK;
}

static PyObject *fill_array(PyObject *arguments, array_kind kind, size_t cell_size) {
    PyObject *capsule = NULL, *result = NULL;
    Py_buffer array = {0};
    const handle *field = PyArg_ParseTuple(arguments, "Ow*", &capsule, &array) ? unwrap(capsule, HANDLE_FIELD) : NULL;
    const bmpway_grid *grid = field ? bmpway_field_grid(field->object) : NULL;
    if (field && check_size(&array, (size_t)bmpway_grid_width(grid) * (size_t)bmpway_grid_height(grid), cell_size)) {
        bmpway_error error;
        unlocked work;
        unlock(&work);
        bmpway_status status = copy_array(field->object, kind, array.buf, &error);
        relock(&work);
        result = status == BMPWAY_OK ? Py_NewRef(Py_None) : raise_error(&error);
    }
    PyBuffer_Release(&array);
    return result;
}

static PyObject *fill_distances(PyObject *Py_UNUSED(module), PyObject *arguments) {
    return fill_array(arguments, DISTANCES, sizeof(double));
}

static PyObject *fill_directions(PyObject *Py_UNUSED(module), PyObject *arguments) {
    return fill_array(arguments, DIRECTIONS, sizeof(int8_t[2]));
}

static PyObject *fill_headings(PyObject *Py_UNUSED(module), PyObject *arguments) {
    return fill_array(arguments, HEADINGS, sizeof(float[2]));
}

static PyObject *fill_nearest(PyObject *Py_UNUSED(module), PyObject *arguments) {
    return fill_array(arguments, NEAREST, sizeof(int32_t));
}

PyMethodDef field_functions[] = {
    {"build_field", build_field, METH_VARARGS, NULL},         {"fill_distances", fill_distances, METH_VARARGS, NULL},
    {"fill_directions", fill_directions, METH_VARARGS, NULL}, {"fill_headings", fill_headings, METH_VARARGS, NULL},
    {"fill_nearest", fill_nearest, METH_VARARGS, NULL},       {0},
};
