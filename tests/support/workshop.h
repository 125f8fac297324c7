/* A current folder of the test's own, and shell commands that run in it. */
#ifndef BMPWAY_TESTS_WORKSHOP_H
#define BMPWAY_TESTS_WORKSHOP_H

#include <stddef.h>
#include <sys/types.h>

/* Moves into a folder that holds only a link to samples/, and is removed when the test's process ends. */
void enter_workshop(void);

/* The entries of the current folder, hidden ones too, other than that link. */
int count_files(void);

/* A file's content with a NUL after it, which lasts until the next call. `size` may be NULL. */
const char *file_content(const char *path, size_t *size);

void expect_content(const char *path, const char *text);

/* The streams last until the next command. */
typedef struct {
    int status; /* 128 + N after signal N */
    const char *out, *err;
} outcome;

/* Starts `sh -c`, with the command under test as `bmpway`. Standard output goes to `out`, or is kept if that is -1. */
pid_t start_shell(const char *script, int out);
outcome finish_shell(pid_t shell);

/* Runs a script, and fails the test unless it ends in `status` and says `words` on standard error. */
outcome expect_run(const char *script, int status, const char *words);

#endif
