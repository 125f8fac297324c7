/* The module itself. It has no state. */
#include "python/binding.h"

static struct PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "bmpway._engine"};

PyMODINIT_FUNC PyInit__engine(void);

PyMODINIT_FUNC PyInit__engine(void) {
    PyMethodDef *const tables[] = {grid_functions,  field_functions, route_functions,
                                   table_functions, maze_functions,  picture_functions};
    PyObject *module = PyModule_Create(&definition);
    bool is_whole = module && PyModule_AddStringConstant(module, "VERSION", bmpway_version()) == 0 &&
                    PyModule_AddIntMacro(module, BMPWAY_MOVES_ANY) == 0 &&
                    PyModule_AddIntMacro(module, BMPWAY_MOVES_AUTO) == 0 &&
                    PyModule_AddIntMacro(module, BMPWAY_AUTO_THRESHOLD) == 0 &&
                    PyModule_AddIntMacro(module, BMPWAY_MAX_SIDE) == 0 &&
                    PyModule_AddIntMacro(module, BMPWAY_MAX_TABLE_ENTRIES) == 0;
    for (size_t i = 0; is_whole && i < sizeof tables / sizeof(PyMethodDef *); i++) {
        is_whole = PyModule_AddFunctions(module, tables[i]) == 0;
    }
    if (!is_whole) {
        Py_CLEAR(module);
    }
    return module;
}
