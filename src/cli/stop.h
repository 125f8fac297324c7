/* The ways in which the command ends early. */
#ifndef BMPWAY_CLI_STOP_H
#define BMPWAY_CLI_STOP_H

#include <bmpway/bmpway.h>

enum { EXIT_DONE = 0, EXIT_NO_ROUTE = 1, EXIT_REFUSED = 2 };

/* Prints the one message of a failed run, and exits. */
_Noreturn void refuse(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Prints the library's message, with the option that it is about. */
void tell_error(const bmpway_error *error);

/* Refuses with that message, unless `status` is BMPWAY_OK. */
void require(bmpway_status status, const bmpway_error *error);

/* Refuses if an allocation failed, and otherwise gives it back. */
void *require_memory(void *allocation);

/* Turns a closed pipe and a file past its size limit into failed writes, and has an interrupt say what became of the
 * files before it ends the command. */
void handle_signals(void);

#endif
