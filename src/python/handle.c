/* Capsules that own the library's objects, and keep alive what those refer to. */
#include "python/binding.h"

static const char *const capsule_names[] = {
    [HANDLE_GRID] = "bmpway.grid",   [HANDLE_FIELD] = "bmpway.field", [HANDLE_FINDER] = "bmpway.finder",
    [HANDLE_ROUTE] = "bmpway.route", [HANDLE_MAP] = "bmpway.map",     [HANDLE_ANSWER] = "bmpway.answer",
};

static handle *handle_of(PyObject *capsule) {
    return PyCapsule_GetPointer(capsule, PyCapsule_GetName(capsule));
}

static void destroy_object(const handle *held) {
    switch (held->kind) {
    case HANDLE_GRID:
        bmpway_field_destroy(held->spare);
        bmpway_grid_destroy(held->object);
        break;
    case HANDLE_FIELD:
        bmpway_field_destroy(handle_of(held->parent)->spare);
        handle_of(held->parent)->spare = held->object;
        break;
    case HANDLE_FINDER:
        bmpway_finder_destroy(held->object);
        break;
    case HANDLE_ROUTE:
        bmpway_route_destroy(held->object);
        break;
    case HANDLE_MAP:
        bmpway_map_destroy(held->object);
        break;
    case HANDLE_ANSWER:
        bmpway_answer_destroy(held->object);
        break;
    }
}

static void destroy_capsule(PyObject *capsule) {
    handle *held = handle_of(capsule);
    destroy_object(held);
    if (held->parent) {
        handle_of(held->parent)->users--;
        Py_DECREF(held->parent);
    }
    free(held);
}

PyObject *wrap(handle_kind kind, void *object, PyObject *parent) {
    handle made = {.kind = kind, .object = object, .parent = parent};
    handle *held = malloc(sizeof *held);
    PyObject *capsule = held ? PyCapsule_New(held, capsule_names[kind], destroy_capsule) : PyErr_NoMemory();
    if (!held || !capsule) {
        destroy_object(&made);
        free(held);
        return NULL;
    }
    *held = made;
    if (parent) {
        handle_of(parent)->users++;
        Py_INCREF(parent);
    }
    return capsule;
}

handle *unwrap(PyObject *capsule, handle_kind kind) {
    return PyCapsule_GetPointer(capsule, capsule_names[kind]);
}
