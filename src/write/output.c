/* A file is drafted beside its destination, and takes its place in one step once it is whole.
 *
 * Where the file system allows, the draft has no name until then, so that even a kill leaves nothing behind. For as
 * long as a draft does have a name, the signals that end a process are held back. */
#include "write/output.h"

#include "base/fail.h"
#include "write/attributes.h"
#include "write/destination.h"
#include "write/failure.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { NAMING_ATTEMPTS = 1000, NEW_FILE_MODE = 0666 };

typedef struct {
    const destination *place;
    int descriptor;
    char name[PATH_MAX + 64]; /* empty while it has none */
} draft;

bool has_extension(const char *path, const char *extension) {
    size_t length = strlen(path);
    size_t ending = strlen(extension);
    return length >= ending && strcasecmp(path + length - ending, extension) == 0;
}

static void hold_ending_signals(void) {
    sigset_t ending;
    sigemptyset(&ending);
    sigaddset(&ending, SIGHUP);
    sigaddset(&ending, SIGINT);
    sigaddset(&ending, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &ending, NULL);
}

/* A nameless file can only be given a name by way of /proc. */
static int open_nameless(const char *folder) {
#ifdef O_TMPFILE
    if (access("/proc/self/fd", X_OK) == 0) {
        return open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, NEW_FILE_MODE);
    }
#endif
    (void)folder;
    return -1;
}

static bool link_as(int descriptor, const char *path) {
    char link[32];
    snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
    return linkat(AT_FDCWD, link, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
}

static bool take_name(draft *file) {
    if (file->descriptor >= 0) {
        return link_as(file->descriptor, file->name);
    }
    file->descriptor = open(file->name, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, NEW_FILE_MODE);
    return file->descriptor >= 0;
}

/* Gives the draft an unused name, and opens it if it is not open yet. */
static bool name_draft(draft *file) {
    hold_ending_signals();
    errno = EEXIST;
    for (int attempt = 0; attempt < NAMING_ATTEMPTS && errno == EEXIST; attempt++) {
        snprintf(file->name, sizeof file->name, "%s/.bmpway-%ld-%d", file->place->folder, (long)getpid(), attempt);
        if (take_name(file)) {
            return true;
        }
    }
    file->name[0] = '\0';
    return false;
}

static bool publish(draft *file) {
    bool is_nameless = !file->name[0];
    if (is_nameless && !file->place->exists && link_as(file->descriptor, file->place->path)) {
        return true;
    }
    return (!is_nameless || name_draft(file)) && rename(file->name, file->place->path) == 0;
}

/* Takes over `descriptor`, which may be the -1 of a call that has just failed. */
static bmpway_status fill(int descriptor, const char *path, content_writer writer, const void *content,
                          bmpway_error *error) {
    FILE *stream = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    if (!stream) {
        bmpway_status status = fail_to_write(path, errno, error);
        if (descriptor >= 0) {
            close(descriptor);
        }
        return status;
    }
    errno = 0;
    bmpway_status status = writer(stream, content, error);
    bool has_failed = ferror(stream);
    has_failed |= fclose(stream) != 0;
    return has_failed ? fail_to_write(path, errno, error) : status;
}

static bmpway_status write_draft(draft *file, const char *path, content_writer writer, const void *content,
                                 bmpway_error *error) {
    if (file->descriptor < 0 && !name_draft(file)) {
        return fail_to_write(path, errno, error);
    }
    if (file->place->exists && !inherit_attributes(file->descriptor, file->place->path, &file->place->status)) {
        return fail_to_write(path, errno, error);
    }
    /* Some file systems report a failed write only on closing, so a duplicate is closed before the draft counts. */
    TRY(fill(fcntl(file->descriptor, F_DUPFD_CLOEXEC, 0), path, writer, content, error));
    return publish(file) ? BMPWAY_OK : fail_to_write(path, errno, error);
}

bmpway_status write_file(const char *path, content_writer writer, const void *content, bmpway_error *error) {
    destination place;
    TRY(find_destination(path, &place, error));
    if (place.descriptor >= 0) {
        return fill(fcntl(place.descriptor, F_DUPFD_CLOEXEC, 0), path, writer, content, error);
    }
    if (is_stream(path)) {
        return fill(open(path, O_WRONLY | O_CLOEXEC | O_NOCTTY), path, writer, content, error);
    }
    sigset_t held_before;
    pthread_sigmask(SIG_BLOCK, NULL, &held_before);
    draft file = {.place = &place, .descriptor = open_nameless(place.folder)};
    bmpway_status status = write_draft(&file, path, writer, content, error);
    if (status != BMPWAY_OK && file.name[0]) {
        unlink(file.name);
    }
    if (file.descriptor >= 0) {
        close(file.descriptor);
    }
    pthread_sigmask(SIG_SETMASK, &held_before, NULL);
    return status;
}
