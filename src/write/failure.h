/* The message for a write that failed. */
#ifndef BMPWAY_WRITE_FAILURE_H
#define BMPWAY_WRITE_FAILURE_H

#include <bmpway/bmpway.h>

/* Reports the errno value `cause`, and how to fix it. */
bmpway_status fail_to_write(const char *name, int cause, bmpway_error *error);

#endif
