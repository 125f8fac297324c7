/* What a file has besides its content. */
#ifndef BMPWAY_WRITE_ATTRIBUTES_H
#define BMPWAY_WRITE_ATTRIBUTES_H

#include <stdbool.h>
#include <sys/stat.h>

/* Gives the open file the owner, permissions, ACL and extended attributes of the one at `path`, as far as the user
 * may. False, with errno set, only if its ACL was lost, which could let others in. */
bool inherit_attributes(int descriptor, const char *path, const struct stat *earlier);

#endif
