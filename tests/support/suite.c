#include "support/suite.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* Only to end a test that hangs; no test is about speed. */
enum { TIMEOUT_SECONDS = 300 };

int suite_run(const char *name, const suite_entry *entries, size_t count) {
    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    for (size_t i = 0; i < count; i++) {
        tcase_add_loop_test(tests, entries[i].test, 0, entries[i].runs ? entries[i].runs : 1);
    }
    Suite *suite = suite_create(name);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

void suite_fail(const char *file, int line, const char *format, ...) {
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    ck_abort_msg("%s:%d: %s", file, line, message);
    abort();
}
