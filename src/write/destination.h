/* Where a path leads, and whether a file can be put there. */
#ifndef BMPWAY_WRITE_DESTINATION_H
#define BMPWAY_WRITE_DESTINATION_H

#include <bmpway/io.h>
#include <limits.h>
#include <sys/stat.h>

typedef struct {
    char path[PATH_MAX]; /* past any symbolic links, even ones that lead to no file yet */
    char folder[PATH_MAX];
    int descriptor; /* that the path stands for, as /dev/stdout does; or -1 */
    bool exists;
    struct stat status; /* of the file or, until there is one, of its folder */
} destination;

/* Fails for a folder, a protected file, and a folder that is missing or protected. */
bmpway_status find_destination(const char *path, destination *place, bmpway_error *error);

/* Whether the path is a device, a pipe or an open descriptor. These are written in place, and their names say
 * nothing of a format. */
bool is_stream(const char *path);

#endif
