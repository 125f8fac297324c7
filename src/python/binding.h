/* The extension module bmpway._engine: the C library's calls, for the classes in bmpway/ to use.
 *
 * Objects of the library travel as capsules, and arrays through the buffer protocol, so NumPy's headers are not
 * needed. Points are (row, column) on the Python side of each call. A function that fails has set an exception. */
#ifndef BMPWAY_PYTHON_BINDING_H
#define BMPWAY_PYTHON_BINDING_H

#define PY_SSIZE_T_CLEAN
#define Py_LIMITED_API 0x030B0000
#include <Python.h>
#include <bmpway/answers.h>
#include <stdlib.h>
#include <string.h>

/* ---- handle.c ---- */

typedef enum { HANDLE_GRID, HANDLE_FIELD, HANDLE_FINDER, HANDLE_ROUTE, HANDLE_MAP, HANDLE_ANSWER } handle_kind;

/* What a capsule holds. Only a thread that has the GIL touches it. */
typedef struct handle {
    handle_kind kind;
    void *object;
    PyObject *parent; /* the capsule that has to outlive it, or NULL */

    /* Of a grid. While anything uses it, an edit goes to a copy. */
    size_t users;
    bmpway_field *spare; /* the last field that was dropped, whose memory the next one takes */
} handle;

/* Takes the object over, also on failure. */
PyObject *wrap(handle_kind kind, void *object, PyObject *parent);

/* NULL if it is no capsule of that kind. */
handle *unwrap(PyObject *capsule, handle_kind kind);

/* ---- convert.c ---- */

/* Raises what suits the status, and gives NULL. */
PyObject *raise_error(const bmpway_error *error);

/* For the format "O&": a tuple of moves, width, true width, radius, greatest distance, clearance and corner cutting. */
int parse_rules(PyObject *tuple, void *rules);

/* Reads pairs of int64, which must lie on the grid and, if `role` is not NULL, be free. The caller frees the cells. */
bool take_points(const Py_buffer *pairs, const bmpway_grid *grid, const char *role, bmpway_region *points);
void release_points(bmpway_region points);

/* Whether a buffer holds just so many items of that size. */
bool check_size(const Py_buffer *buffer, size_t count, size_t item_size);

/* A route's length, the distance walked, and the bytes of its points and of its line. None for NULL. */
PyObject *describe_route(const bmpway_route *route);

/* ---- unlocked.c ---- */

/* A stretch of work without the GIL. */
typedef struct {
    PyThreadState *thread;
    double last_look; /* for Ctrl-C, in seconds */
} unlocked;

/* The progress cancels the work once a signal handler has raised an exception. */
bmpway_progress unlock(unlocked *work);
void relock(unlocked *work);

/* ---- The module's functions, by file. _engine.pyi gives their arguments. ---- */

extern PyMethodDef grid_functions[], field_functions[], route_functions[], table_functions[], maze_functions[],
    picture_functions[];

#endif
