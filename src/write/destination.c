#include "write/destination.h"

#include "base/fail.h"
#include "base/memory.h"
#include "write/failure.h"

#include <bmpway/io.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

static bool is_device_or_pipe(const struct stat *status) {
    return !S_ISREG(status->st_mode) && !S_ISDIR(status->st_mode);
}

static int descriptor_named(const char *path) {
    static const char *const folders[] = {"/dev/fd/", "/proc/self/fd/"};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        size_t length = strlen(folders[i]);
        size_t digits = strncmp(path, folders[i], length) == 0 ? strspn(path + length, "0123456789") : 0;
        if (digits > 0 && digits < 9 && !path[length + digits]) {
            return (int)strtol(path + length, NULL, 10);
        }
    }
    return !strcmp(path, "/dev/stdout") ? STDOUT_FILENO : !strcmp(path, "/dev/stderr") ? STDERR_FILENO : -1;
}

bool is_stream(const char *path) {
    struct stat status;
    return descriptor_named(path) >= 0 || (stat(path, &status) == 0 && is_device_or_pipe(&status));
}

/* The length of a path up to and including its last slash. */
static size_t folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash - path) + 1 : 0;
}

/* These give 0, or an errno value. */
static int follow_links(const char *path, destination *place) {
    char link[PATH_MAX];
    for (int followed = 0; followed < MOST_LINKS; followed++) {
        size_t kept = followed == 0 || path[0] == '/' ? 0 : folder_length(place->path);
        if (kept + strlen(path) >= sizeof place->path) {
            return ENAMETOOLONG;
        }
        memcpy(place->path + kept, path, strlen(path) + 1);
        ssize_t length = readlink(place->path, link, sizeof link - 1);
        if (length < 0) {
            return 0;
        }
        link[length] = '\0';
        path = link;
    }
    return ELOOP;
}

static int examine(const char *path, destination *place) {
    if (place->descriptor >= 0) {
        place->exists = fstat(place->descriptor, &place->status) == 0;
        return place->exists ? 0 : errno;
    }
    place->exists = stat(path, &place->status) == 0;
    if (place->exists ? access(path, W_OK) != 0 : errno != ENOENT || !path[0]) {
        return errno;
    }
    if (place->exists && !S_ISREG(place->status.st_mode)) {
        return S_ISDIR(place->status.st_mode) ? EISDIR : 0;
    }
    int cause = follow_links(path, place);
    if (cause) {
        return cause;
    }
    snprintf(place->folder, sizeof place->folder, "%.*s.", (int)folder_length(place->path), place->path);
    bool is_open = access(place->folder, W_OK) == 0 && (place->exists || stat(place->folder, &place->status) == 0);
    return is_open ? 0 : errno;
}

bmpway_status find_destination(const char *path, destination *place, bmpway_error *error) {
    *place = (destination){.descriptor = descriptor_named(path)};
    int cause = examine(path, place);
    return cause ? fail_to_write(path, cause, error) : BMPWAY_OK;
}

static bool is_same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino && !is_device_or_pipe(a);
}

/* Outputs to one descriptor follow each other, as in a pipe. */
static bool is_same_destination(const destination *a, const destination *b) {
    return (a->descriptor < 0 || a->descriptor != b->descriptor) && is_same_file(&a->status, &b->status) &&
           (a->exists || strcmp(a->path + folder_length(a->path), b->path + folder_length(b->path)) == 0);
}

static bool is_standard(const char *path) {
    return strcmp(path, "-") == 0;
}

static const char *output_name(const char *path) {
    return is_standard(path) ? "standard output" : path;
}

static bmpway_status find_output(const char *path, destination *place, bmpway_error *error) {
    if (!is_standard(path)) {
        return find_destination(path, place, error);
    }
    *place = (destination){.descriptor = STDOUT_FILENO};
    int cause = examine(path, place);
    return cause ? fail_to_write(output_name(path), cause, error) : BMPWAY_OK;
}

static bool holds_input(const destination *place, const char *input) {
    struct stat status;
    bool exists = (is_standard(input) ? fstat(STDIN_FILENO, &status) : stat(input, &status)) == 0;
    return exists && place->exists && is_same_file(&place->status, &status);
}

bmpway_status bmpway_check_outputs(const char *const *outputs, size_t output_count, const char *const *inputs,
                                   size_t input_count, bmpway_error *error) {
    destination place;
    destination earlier;
    for (size_t i = 0; i < output_count; i++) {
        TRY(find_output(outputs[i], &place, error));
        for (size_t j = 0; j < input_count; j++) {
            if (holds_input(&place, inputs[j])) {
                return FAIL(error, BMPWAY_INVALID, "writing %s would overwrite the input %s; name another file",
                            output_name(outputs[i]), inputs[j]);
            }
        }
        for (size_t j = 0; j < i; j++) {
            TRY(find_output(outputs[j], &earlier, error));
            if (is_same_destination(&place, &earlier)) {
                return FAIL(error, BMPWAY_INVALID, "the outputs %s and %s are one file; give each a name of its own",
                            output_name(outputs[j]), output_name(outputs[i]));
            }
        }
    }
    return BMPWAY_OK;
}
