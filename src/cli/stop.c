#include "cli/stop.h"

#include "cli/progress.h"
#include "cli/say.h"

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

void refuse(const char *format, ...) {
    progress_stop();
    va_list arguments;
    va_start(arguments, format);
    fputs("bmpway: ", stderr);
    say_list(format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_REFUSED);
}

void tell_error(const bmpway_error *error) {
    progress_stop();
    say("bmpway: %s", error->message);
    end_line(error->setting);
}

void require(bmpway_status status, const bmpway_error *error) {
    if (status != BMPWAY_OK) {
        tell_error(error);
        exit(EXIT_REFUSED);
    }
}

void *require_memory(void *allocation) {
    if (!allocation) {
        refuse("out of memory; free some, and try again");
    }
    return allocation;
}

/* It dies of the same signal, so that a shell's loop stops too. */
static void report_interrupt(int number) {
    static const char message[] = "\nbmpway: interrupted; each file is either whole or as it was before\n";
    (void)!write(STDERR_FILENO, message, sizeof message - 1);
    raise(number);
}

void handle_signals(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    struct sigaction inherited;
    if (sigaction(SIGINT, NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN) {
        sigaction(SIGINT, &(struct sigaction){.sa_handler = report_interrupt, .sa_flags = (int)SA_RESETHAND}, NULL);
    }
}
