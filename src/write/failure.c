#include "write/failure.h"

#include "base/fail.h"

#include <errno.h>
#include <string.h>

static const char *fix_for(int cause) {
    switch (cause) {
    case ENOENT:
    case ENOTDIR:
        return "make its folder first, or name another";
    case ENOSPC:
    case EDQUOT:
        return "free some space, or write it elsewhere";
    case EFBIG:
        return "raise the limit on file sizes, or write it elsewhere";
    case EPIPE:
        return "the program that was reading has ended; send the output to a file to keep all of it";
    case EISDIR:
        return "name a file in that folder";
    default:
        return "write it elsewhere";
    }
}

bmpway_status fail_to_write(const char *name, int cause, bmpway_error *error) {
    if (cause == ENOMEM) {
        return FAIL_NO_MEMORY(error);
    }
    return FAIL(error, BMPWAY_IO, "cannot write %s: %s; %s", name, strerror(cause ? cause : EIO), fix_for(cause));
}
