/* Lines of text that tell the user what was decided on their behalf. */
#ifndef BMPWAY_BASE_NOTES_H
#define BMPWAY_BASE_NOTES_H

#include "base/system.h"

#include <bmpway/bmpway.h>

enum { MOST_NOTES = 64 };

/* Start it zeroed. */
typedef struct {
    char text[4096]; /* each line ends in a newline, and holds no other */
    bmpway_setting settings[MOST_NOTES];
    size_t count;
} notes;

/* Adds a line, if all of it fits. */
void notes_about(notes *lines, bmpway_setting setting, const char *format, ...) PRINTF_LIKE(3, 4);

#define notes_add(lines, ...) notes_about(lines, BMPWAY_SETTING_NONE, __VA_ARGS__)

static inline bmpway_setting note_setting(const notes *lines, size_t line) {
    return line < lines->count ? lines->settings[line] : BMPWAY_SETTING_NONE;
}

/* Whether some line is about this setting. */
static inline bool notes_name(const notes *lines, bmpway_setting setting) {
    for (size_t line = 0; line < lines->count; line++) {
        if (lines->settings[line] == setting) {
            return true;
        }
    }
    return false;
}

#endif
