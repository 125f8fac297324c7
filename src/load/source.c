/* A file is copied and never mapped, since reading a mapped file that another program shortens ends the process. */
#include "load/source.h"

#include "base/fail.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FIRST_READ = 64 << 10, HEAD_SIZE = 2 << 20, LARGE_FILE = 64 << 20, PIPE_LIMIT = 1 << 30 };

static bmpway_status refuse_reading(const char *name, bmpway_error *error) {
    int cause = errno;
    if (cause == ENOMEM) {
        return FAIL_NO_MEMORY(error);
    }
    const char *fix = cause == EISDIR ? "; name a file in it" : cause == ENOENT ? "; check the path" : "";
    return FAIL(error, BMPWAY_IO, "cannot read %s: %s%s", name, strerror(cause), fix);
}

static bool move_to_larger(opened_source *opened, size_t capacity) {
    block larger = {0};
    if (!block_reserve(&larger, capacity, 1)) {
        return false;
    }
    if (opened->file.size) {
        memcpy(larger.bytes, opened->memory.bytes, opened->file.size);
    }
    block_release(&opened->memory);
    opened->memory = larger;
    opened->file.bytes = larger.bytes;
    return true;
}

/* Reads until the source holds `size` bytes or the file ends. */
static bmpway_status read_up_to(int descriptor, size_t size, opened_source *opened, bmpway_error *error) {
    source *file = &opened->file;
    if (size > opened->memory.size && !move_to_larger(opened, size)) {
        return FAIL_NO_MEMORY(error);
    }
    for (ssize_t count = 1; count != 0 && file->size < size; file->size += (size_t)MAX(count, 0)) {
        count = read(descriptor, (char *)opened->memory.bytes + file->size, MIN(size - file->size, PIPE_LIMIT));
        if (count < 0 && errno == EAGAIN) {
            poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, -1);
        } else if (count < 0 && errno != EINTR) {
            return refuse_reading(file->name, error);
        }
    }
    return BMPWAY_OK;
}

static bmpway_status read_stream(int descriptor, opened_source *opened, bmpway_error *error) {
    for (size_t size = FIRST_READ; opened->file.size <= PIPE_LIMIT; size *= 4) {
        TRY(read_up_to(descriptor, size + 1, opened, error));
        if (opened->file.size <= size) {
            return BMPWAY_OK;
        }
    }
    return FAIL(error, BMPWAY_LIMIT, "%s is past the limit of 1 GiB for a pipe or a device; save it as a file first",
                opened->file.name);
}

static bmpway_status get_content(int descriptor, head_check *check, opened_source *opened, bmpway_error *error) {
    struct stat before;
    struct stat after;
    if (fstat(descriptor, &before) != 0) {
        return refuse_reading(opened->file.name, error);
    }
    if (!S_ISREG(before.st_mode) || before.st_size == 0) {
        return read_stream(descriptor, opened, error);
    }
    if (before.st_size > LARGE_FILE) {
        TRY(read_up_to(descriptor, HEAD_SIZE, opened, error));
        TRY(check(&opened->file, error));
    }
    TRY(read_up_to(descriptor, (size_t)before.st_size, opened, error));
    if (fstat(descriptor, &after) == 0 && after.st_size != before.st_size) {
        return FAIL(error, BMPWAY_IO, "%s changed while it was read; try again once it is written", opened->file.name);
    }
    return BMPWAY_OK;
}

const char *source_name(const char *path) {
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

bmpway_status source_open(const char *path, head_check *check, opened_source *opened, bmpway_error *error) {
    bool is_standard_input = strcmp(path, "-") == 0;
    *opened = (opened_source){.file.name = source_name(path)};
    int descriptor = is_standard_input ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return refuse_reading(path, error);
    }
    bmpway_status status = get_content(descriptor, check, opened, error);
    if (!is_standard_input) {
        close(descriptor);
    }
    if (status != BMPWAY_OK) {
        source_close(opened);
    }
    return status;
}

void source_close(opened_source *opened) {
    block_release(&opened->memory);
    *opened = (opened_source){0};
}

bool source_has(const source *file, size_t offset, const char *magic, size_t length) {
    return file->size >= offset + length && memcmp(file->bytes + offset, magic, length) == 0;
}

bmpway_status source_check_size(const source *file, int64_t width, int64_t height, bmpway_error *error) {
    bmpway_error cause;
    bmpway_status status = check_map_size(width, height, &cause);
    if (status == BMPWAY_OK) {
        return BMPWAY_OK;
    }
    return FAIL(error, status == BMPWAY_LIMIT ? BMPWAY_LIMIT : BMPWAY_BAD_INPUT, "%s: %s", file->name, cause.message);
}
