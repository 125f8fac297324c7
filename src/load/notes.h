/* Lines of text that tell the user what was decided on their behalf. */
#ifndef BMPWAY_LOAD_NOTES_H
#define BMPWAY_LOAD_NOTES_H

/* Start it zeroed. Each line ends in a newline. */
typedef struct {
    char text[4096];
} notes;

/* Adds a line, if all of it fits. */
void notes_add(notes *lines, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
