#include "base/notes.h"

#include "base/controls.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void notes_about(notes *lines, bmpway_setting setting, const char *format, ...) {
    size_t used = strlen(lines->text);
    size_t room = sizeof lines->text - used;
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(lines->text + used, room, format, arguments);
    va_end(arguments);
    if (length < room - 1 && lines->count < MOST_NOTES) {
        hide_controls(lines->text + used);
        lines->settings[lines->count++] = setting;
        used += length;
        lines->text[used++] = '\n';
    }
    lines->text[used] = '\0';
}
