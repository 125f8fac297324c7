#include "cli/say.h"

#include <stdio.h>

static const char *const setting_options[] = {
    [BMPWAY_SETTING_ENDS] = "--from X,Y --to X,Y",
    [BMPWAY_SETTING_TARGETS] = "--to",
    [BMPWAY_SETTING_SNAP] = "--snap",
    [BMPWAY_SETTING_SCENARIO] = "--scenario",
    [BMPWAY_SETTING_MOVES] = "--moves",
    [BMPWAY_SETTING_CUT_CORNERS] = "--cut-corners",
    [BMPWAY_SETTING_WIDTH] = "--width",
    [BMPWAY_SETTING_WIDEST] = "--width max",
    [BMPWAY_SETTING_RADIUS] = "--radius",
    [BMPWAY_SETTING_CLEARANCE] = "--clearance",
    [BMPWAY_SETTING_COSTS] = "--costs",
    [BMPWAY_SETTING_MAX_DISTANCE] = "--max-distance",
    [BMPWAY_SETTING_SMOOTH] = "--smooth",
    [BMPWAY_SETTING_CENTRE] = "--centre",
    [BMPWAY_SETTING_THRESHOLD] = "--threshold",
    [BMPWAY_SETTING_INVERT] = "--invert",
    [BMPWAY_SETTING_CELL] = "--cell",
    [BMPWAY_SETTING_OUTSIDE] = "--outside",
    [BMPWAY_SETTING_OUTSIDE_ALLOW] = "--outside allow",
    [BMPWAY_SETTING_RESOLUTION] = "--resolution",
    [BMPWAY_SETTING_UNKNOWN_IS_FREE] = "--unknown free",
    [BMPWAY_SETTING_PLAN] = "--plan",
    [BMPWAY_SETTING_AREAS] = "--open, --block",
    [BMPWAY_SETTING_OUTPUT] = "-o",
    [BMPWAY_SETTING_DRAW] = "--draw",
    [BMPWAY_SETTING_SCALE] = "--scale",
    [BMPWAY_SETTING_PALETTE] = "--palette",
    [BMPWAY_SETTING_CONTOURS] = "--contours",
    [BMPWAY_SETTING_SAVE_GRID] = "--save-grid",
};

/* The bytes of the control character that `text` starts with: one of ASCII's, or U+0080 to U+009F in UTF-8. */
static size_t control_length(const unsigned char *text) {
    return text[0] < ' ' || text[0] == 0x7F ? 1 : text[0] == 0xC2 && text[1] >= 0x80 && text[1] < 0xA0 ? 2 : 0;
}

void say_list(const char *format, va_list arguments) {
    unsigned char text[8192];
    vsnprintf((char *)text, sizeof text, format, arguments);
    size_t length = 0;
    for (size_t at = 0; text[at];) {
        size_t hidden = control_length(text + at);
        text[length++] = hidden ? '?' : text[at];
        at += hidden ? hidden : 1;
    }
    fwrite(text, 1, length, stderr);
}

void say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say_list(format, arguments);
    va_end(arguments);
}

void end_line(bmpway_setting setting) {
    if (setting < sizeof setting_options / sizeof *setting_options && setting_options[setting]) {
        fprintf(stderr, " (see %s)", setting_options[setting]);
    }
    fputc('\n', stderr);
}
