/* Each test file is a program of its own, and ends with SUITE(its tests). */
#ifndef BMPWAY_TESTS_SUITE_H
#define BMPWAY_TESTS_SUITE_H

#include <bmpway/bmpway.h>
#include <check.h>

/* A test, to be run with `_i` from 0 to `runs` - 1; once if `runs` is left out. */
typedef struct {
    const TTest *test;
    int runs;
} suite_entry;

int suite_run(const char *name, const suite_entry *entries, size_t count);

#define SUITE(...)                                                                                                     \
    int main(void) {                                                                                                   \
        const suite_entry entries[] = {__VA_ARGS__};                                                                   \
        return suite_run(__FILE__, entries, sizeof entries / sizeof *entries);                                         \
    }

/* Fails the test here and now. Unlike Check's own, it is known to static analysis not to return. */
_Noreturn void suite_fail(const char *file, int line, const char *format, ...) __attribute__((format(printf, 3, 4)));

/* An assertion that costs nothing while it holds, for loops over cells. Check's own writes to a pipe each time. */
#define EXPECT(condition, ...) ((condition) ? (void)0 : suite_fail(__FILE__, __LINE__, __VA_ARGS__))

#define EXPECT_OK(call) EXPECT((call) == BMPWAY_OK, "%s failed", #call)

#endif
