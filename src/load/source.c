#include "load/source.h"

#include "base/fail.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    FIRST_READ = 64 << 10,
    PIPE_LIMIT = 1 << 30,

    /* A larger file is mapped, so that it can be refused from its header. A smaller one is copied, which is as quick
     * and is safe from another program that rewrites it. */
    COPY_LIMIT = 64 << 20
};

static bmpway_status refuse_reading(const char *name, bmpway_error *error) {
    int cause = errno;
    if (cause == ENOMEM) {
        return FAIL_NO_MEMORY(error);
    }
    const char *mend = cause == EISDIR ? "; name a file in it" : cause == ENOENT ? "; check the path" : "";
    return FAIL(error, BMPWAY_IO, "cannot read %s: %s%s", name, strerror(cause), mend);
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

static bmpway_status copy_content(int descriptor, size_t expected, opened_source *opened, bmpway_error *error) {
    source *file = &opened->file;
    while (file->size <= PIPE_LIMIT) {
        size_t capacity = MIN(MAX(expected, 4 * file->size), (size_t)PIPE_LIMIT) + 1;
        if (file->size == opened->memory.size && !move_to_larger(opened, capacity)) {
            return FAIL_NO_MEMORY(error);
        }
        ssize_t count = read(descriptor, (char *)opened->memory.bytes + file->size, opened->memory.size - file->size);
        if (count == 0) {
            return BMPWAY_OK;
        }
        if (count < 0 && errno != EINTR) {
            return refuse_reading(file->name, error);
        }
        file->size += (size_t)MAX(count, 0);
    }
    return FAIL(error, BMPWAY_LIMIT, "%s is past the limit of 1 GiB for a pipe or a device; save it as a file first",
                file->name);
}

static bmpway_status get_content(int descriptor, opened_source *opened, bmpway_error *error) {
    struct stat facts;
    if (fstat(descriptor, &facts) != 0) {
        return refuse_reading(opened->file.name, error);
    }
    size_t size = S_ISREG(facts.st_mode) ? (size_t)facts.st_size : FIRST_READ;
    if (size <= COPY_LIMIT || lseek(descriptor, 0, SEEK_CUR) != 0) {
        return copy_content(descriptor, size, opened, error);
    }
    void *mapping = mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (mapping == MAP_FAILED) {
        return refuse_reading(opened->file.name, error);
    }
    opened->file.bytes = opened->mapping = mapping;
    opened->file.size = size;
    return BMPWAY_OK;
}

bmpway_status source_open(const char *path, opened_source *opened, bmpway_error *error) {
    bool is_standard_input = strcmp(path, "-") == 0;
    *opened = (opened_source){.file.name = is_standard_input ? "standard input" : path};
    int descriptor = is_standard_input ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return refuse_reading(path, error);
    }
    bmpway_status status = get_content(descriptor, opened, error);
    if (!is_standard_input) {
        close(descriptor);
    }
    if (status != BMPWAY_OK) {
        source_close(opened);
    }
    return status;
}

void source_close(opened_source *opened) {
    if (opened->mapping) {
        munmap(opened->mapping, opened->file.size);
    }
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
