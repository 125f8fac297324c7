#include "write/attributes.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#if defined(__linux__)
#include <errno.h>
#include <sys/xattr.h>

#define ACL_NAME "system.posix_acl_access"

/* Linux's limit, both for a value and for the list of names. */
enum { ATTRIBUTE_LIMIT = 64 << 10 };

/* The kernel's own attributes vouch for the old content, or give it privileges. */
static bool belongs_to_content(const char *name) {
    return !strcmp(name, "security.capability") || !strcmp(name, "security.ima") || !strcmp(name, "security.evm");
}

static bool copy_extended(int descriptor, const char *path) {
    fremovexattr(descriptor, ACL_NAME); /* the one that the folder gives a new file */
    char *names = malloc((size_t)2 * ATTRIBUTE_LIMIT);
    if (!names) {
        errno = ENOMEM;
        return false;
    }
    char *value = names + ATTRIBUTE_LIMIT;
    ssize_t length = listxattr(path, names, ATTRIBUTE_LIMIT);
    bool keeps_acl = true;
    for (ssize_t at = 0; at < length && keeps_acl; at += (ssize_t)strlen(names + at) + 1) {
        const char *name = names + at;
        ssize_t size = belongs_to_content(name) ? -1 : getxattr(path, name, value, ATTRIBUTE_LIMIT);
        keeps_acl =
            (size >= 0 && fsetxattr(descriptor, name, value, (size_t)size, 0) == 0) || strcmp(name, ACL_NAME) != 0;
    }
    free(names);
    return keeps_acl;
}

#elif defined(__APPLE__)
#include <copyfile.h>
#include <fcntl.h>

static bool copy_extended(int descriptor, const char *path) {
    int earlier = open(path, O_RDONLY | O_CLOEXEC);
    if (earlier >= 0) {
        fcopyfile(earlier, descriptor, NULL, COPYFILE_ACL | COPYFILE_XATTR);
        close(earlier);
    }
    return true;
}

#else

static bool copy_extended(int descriptor, const char *path) {
    (void)descriptor, (void)path;
    return true;
}

#endif

/* Only root can give a file away, and some file systems have no permissions; neither is a reason to fail. */
bool inherit_attributes(int descriptor, const char *path, const struct stat *earlier) {
    if (fchown(descriptor, earlier->st_uid, earlier->st_gid) != 0) {
        (void)!fchown(descriptor, (uid_t)-1, earlier->st_gid);
    }
    fchmod(descriptor, earlier->st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    return copy_extended(descriptor, path);
}
