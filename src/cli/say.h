/* Lines on standard error that may hold a user's text, or come from the library. */
#ifndef BMPWAY_CLI_SAY_H
#define BMPWAY_CLI_SAY_H

#include <bmpway/bmpway.h>
#include <stdarg.h>

/* Prints text with a question mark for each control character, which a terminal would obey. */
void say(const char *format, ...) __attribute__((format(printf, 1, 2)));
void say_list(const char *format, va_list arguments) __attribute__((format(printf, 1, 0)));

/* Ends a line with the option for the setting, if there is one. */
void end_line(bmpway_setting setting);

#endif
