/* The table of lengths between points. */
#include "python/binding.h"

static PyObject *measure(handle *grid, bmpway_pairs pairs, bmpway_region sources, bmpway_region targets,
                         double *lengths) {
    bmpway_region *places = malloc((sources.count + targets.count + 1) * sizeof *places);
    if (!places) {
        return PyErr_NoMemory();
    }
    for (size_t i = 0; i < sources.count + targets.count; i++) {
        places[i] = (bmpway_region){i < sources.count ? &sources.cells[i] : &targets.cells[i - sources.count], 1};
    }
    pairs.sources = places;
    pairs.source_count = sources.count;
    pairs.targets = places + sources.count;
    pairs.target_count = targets.count;
    bmpway_error error;
    unlocked work;
    grid->users++;
    pairs.progress = unlock(&work);
    bmpway_status status = bmpway_grid_measure_table(grid->object, &pairs, lengths, &error);
    relock(&work);
    grid->users--;
    free(places);
    return status == BMPWAY_OK ? Py_NewRef(Py_None) : raise_error(&error);
}

static PyObject *fill_table(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *capsule = NULL, *result = NULL;
    Py_buffer source_pairs = {0}, target_pairs = {0}, lengths = {0};
    bmpway_region sources = {0}, targets = {0};
    bmpway_pairs pairs = bmpway_default_pairs();
    handle *grid = NULL;
    if (PyArg_ParseTuple(arguments, "Oy*y*O&iw*", &capsule, &source_pairs, &target_pairs, parse_rules, &pairs.rules,
                         &pairs.threads, &lengths) &&
        (grid = unwrap(capsule, HANDLE_GRID)) && take_points(&source_pairs, grid->object, "source", &sources) &&
        take_points(&target_pairs, grid->object, "target", &targets) &&
        check_size(&lengths, sources.count * targets.count, sizeof(double))) {
        result = measure(grid, pairs, sources, targets, lengths.buf);
    }
    release_points(sources);
    release_points(targets);
    PyBuffer_Release(&source_pairs);
    PyBuffer_Release(&target_pairs);
    PyBuffer_Release(&lengths);
    return result;
}

PyMethodDef table_functions[] = {
    {"fill_table", fill_table, METH_VARARGS, NULL},
    {0},
};
