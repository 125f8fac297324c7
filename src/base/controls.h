/* Control characters, which users' text must not bring to a terminal. */
#ifndef BMPWAY_BASE_CONTROLS_H
#define BMPWAY_BASE_CONTROLS_H

#include <stddef.h>

/* The bytes of the control character that `text` starts with, or 0: one of ASCII's, or U+0080 to U+009F in UTF-8. */
static inline size_t control_length(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    return bytes[0] < ' ' || bytes[0] == 0x7F ? 1 : bytes[0] == 0xC2 && bytes[1] >= 0x80 && bytes[1] < 0xA0 ? 2 : 0;
}

/* Makes the text one line, with a question mark for each byte of any other control character. */
static inline void hide_controls(char *text) {
    for (; *text; text++) {
        size_t length = control_length(text);
        for (size_t i = 0; i < length; i++) {
            text[i] = text[i] == '\n' ? ' ' : '?';
        }
    }
}

#endif
