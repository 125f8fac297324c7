/* The command's options, examples and points. The parser, --help, the man page, the shell completions and the
 * manual's tables are all made from these. */
#ifndef BMPWAY_CLI_OPTIONS_H
#define BMPWAY_CLI_OPTIONS_H

#include <stdbool.h>

typedef enum {
    OPTION_FROM,
    OPTION_TO,
    OPTION_SNAP,
    OPTION_SCENARIO,
    OPTION_WIDTH,
    OPTION_COMPARE,
    OPTION_MOVES,
    OPTION_CUT_CORNERS,
    OPTION_RADIUS,
    OPTION_CLEARANCE,
    OPTION_COSTS,
    OPTION_MAX_DISTANCE,
    OPTION_SMOOTH,
    OPTION_CENTRE,
    OPTION_CENTER,
    OPTION_PLAN,
    OPTION_OPEN,
    OPTION_BLOCK,
    OPTION_THRESHOLD,
    OPTION_INVERT,
    OPTION_OUTSIDE,
    OPTION_CELL,
    OPTION_RESOLUTION,
    OPTION_UNKNOWN,
    OPTION_OUTPUT,
    OPTION_NO_IMAGE,
    OPTION_DRAW,
    OPTION_SHOW,
    OPTION_SCALE,
    OPTION_NO_LEGEND,
    OPTION_PALETTE,
    OPTION_CONTOURS,
    OPTION_ARROWS,
    OPTION_FORMAT,
    OPTION_NO_PATH,
    OPTION_DISTANCES,
    OPTION_DIRECTIONS,
    OPTION_HEADINGS,
    OPTION_NEAREST,
    OPTION_TABLE,
    OPTION_SAVE_GRID,
    OPTION_TIMING,
    OPTION_HELP,
    OPTION_HELP_ALL,
    OPTION_VERSION,
    OPTION_COUNT
} option_id;

typedef enum { GROUP_POINTS, GROUP_RULES, GROUP_MAP, GROUP_PICTURE, GROUP_DATA, GROUP_ABOUT, GROUP_COUNT } option_group;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the order is that in which the table reads well. */
typedef struct {
    option_group group;
    const char *name;
    const char *value; /* what its value is called; NULL if it takes none */
    const char *help;
    const char *words; /* that the value may be, between spaces; in the order of their enum, if they have one */
    char letter;
    bool is_common;             /* the short help shows it */
    const char *optional_value; /* what a value is called that may follow an "=" */
} option_entry;

/* A line of a table with two columns. Each table ends with a NULL term. */
typedef struct {
    const char *term, *meaning;
} glossary_entry;

extern const option_entry option_table[OPTION_COUNT];
extern const char *const group_titles[GROUP_COUNT];
extern const glossary_entry examples[], point_forms[], area_forms[], exit_statuses[];
extern const char command_purpose[], command_description[];

/* Whether the option is the first of its group. */
bool opens_group(option_id id);

bool takes_file(option_id id);
bool takes_point(option_id id);
bool takes_area(option_id id);

/* An option as help shows it, such as "-o, --output FILE". */
typedef struct {
    char text[48];
} option_label;

option_label label_option(option_id id);

#endif
