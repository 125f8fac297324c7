#include "cli/options.h"

#include <stdio.h>
#include <string.h>

#define REGION_WORDS "red green blue top bottom left right"

const char command_purpose[] = "find shortest routes through a map";

const char command_description[] = "MAP is a maze picture, a floor plan, a text maze, a ROS map, a .npy array, or -\n"
                                   "for standard input. Routes go to standard output, one X,Y a line, and a\n"
                                   "heatmap with the routes on it to NAME.route.png.\n";

const glossary_entry examples[] = {
    {"maze.jpg", "find the ends, and the way"},
    {"maze.png --from 0,0 --to 29,29", "between two cells"},
    {"maze.png --from 0,0 --to 29,29 --compare", "beside a way two cells wide"},
    {"maze.png --from 0,0", "the heatmap alone"},
    {NULL, NULL},
};

const glossary_entry point_forms[] = {
    {"12,7", "that cell: X to the right and Y down, from 0,0"},
    {"1.5m,-2m", "a position in the world of a ROS map"},
    {"red, green, blue, #rrggbb", "every pixel of that colour, as one region"},
    {"top, bottom, left, right", "the free cells on that edge, as one region"},
    {"@FILE", "each point in the file, one a line"},
    {"farthest", "as a target: the most distant cell inside"},
    {NULL, NULL},
};

const glossary_entry area_forms[] = {
    {"2,3:10,20", "between two corners, in cells or metres"},
    {"red, green, blue, #rrggbb", "every pixel of that colour"},
    {"FILE", "the dark pixels of a picture of the map's size"},
    {NULL, NULL},
};

const glossary_entry exit_statuses[] = {
    {"0", "every route that was asked for exists"},
    {"1", "some route does not; everything else is written"},
    {"2", "bad usage or input, a limit, or a failed write"},
    {NULL, NULL},
};

const char *const group_titles[GROUP_COUNT] = {
    [GROUP_POINTS] = "Where to go",  [GROUP_RULES] = "Rules of movement",     [GROUP_MAP] = "Reading the map",
    [GROUP_PICTURE] = "The picture", [GROUP_DATA] = "Coordinates and arrays", [GROUP_ABOUT] = "About the command",
};

const option_entry option_table[OPTION_COUNT] = {
    [OPTION_FROM] = {GROUP_POINTS, "from", "POINT", "start at X,Y, a colour, an edge or @FILE; repeatable",
                     .words = REGION_WORDS, .is_common = true},
    [OPTION_TO] = {GROUP_POINTS, "to", "POINT", "a target, likewise, or farthest; each gets a route",
                   .words = REGION_WORDS " farthest", .is_common = true},
    [OPTION_SNAP] = {GROUP_POINTS, "snap", .help = "move each point to the nearest usable cell", .is_common = true},
    [OPTION_SCENARIO] = {GROUP_POINTS, "scenario", "FILE", .help = "answer each query of a Moving AI scenario file"},

    [OPTION_WIDTH] = {GROUP_RULES, "width", "N", "use no passage narrower than N; max finds the widest", .words = "max",
                      .is_common = true},
    [OPTION_COMPARE] = {GROUP_RULES, "compare", .help = "the standard route beside the wide one (2 by default)",
                        .is_common = true},
    [OPTION_MOVES] = {GROUP_RULES, "moves", "N", "4 (default), 8, or any (default with metres or --plan)",
                      .words = "4 8 any", .is_common = true},
    [OPTION_CUT_CORNERS] = {GROUP_RULES, "cut-corners", .help = "8 moves, with diagonal steps past barriers' corners"},
    [OPTION_RADIUS] = {GROUP_RULES, "radius", "R", .help = "a round body: keep farther than R from every barrier"},
    [OPTION_CLEARANCE] = {GROUP_RULES, "clearance", "D", .help = "prefer to keep D from barriers, beyond the radius"},
    [OPTION_COSTS] = {GROUP_RULES, "costs", "FILE", .help = "each cell's cost (grey, TIFF or .npy); 0 is a barrier"},
    [OPTION_MAX_DISTANCE] = {GROUP_RULES, "max-distance", "D", .help = "reach no cell that is farther than D"},
    [OPTION_SMOOTH] = {GROUP_RULES, "smooth", .help = "give waypoints, with straight lines between them"},
    [OPTION_CENTRE] = {GROUP_RULES, "centre", .help = "keep to the middle of the passages"},
    [OPTION_CENTER] = {GROUP_RULES, "center", .help = "the same as --centre"},

    [OPTION_PLAN] = {GROUP_MAP, "plan", .help = "a floor plan: only its walls (N pixels thick) count",
                     .is_common = true, .optional_value = "N"},
    [OPTION_OPEN] = {GROUP_MAP, "open", "AREA", .help = "free these cells after reading; repeatable"},
    [OPTION_BLOCK] = {GROUP_MAP, "block", "AREA", .help = "close these cells, likewise; both work in order"},
    [OPTION_THRESHOLD] = {GROUP_MAP, "threshold", "N", "barrier below brightness N (0 to 256); default auto",
                          .words = "auto"},
    [OPTION_INVERT] = {GROUP_MAP, "invert", .help = "light pixels are barrier"},
    [OPTION_OUTSIDE] = {GROUP_MAP, "outside", "WORD", "routes round a maze's outside: auto, allow or block",
                        .words = "auto allow block"},
    [OPTION_CELL] = {GROUP_MAP, "cell", "N", .help = "take each block of N by N pixels as one cell"},
    [OPTION_RESOLUTION] = {GROUP_MAP, "resolution", "M", .help = "metres a cell; lengths can then be given as 0.9m",
                           .is_common = true},
    [OPTION_UNKNOWN] = {GROUP_MAP, "unknown", "WORD", "a ROS map's unknown cells: barrier (default) or free",
                        .words = "barrier free"},

    [OPTION_OUTPUT] = {GROUP_PICTURE, "output", "FILE", "the picture: .png, .bmp, .jpg, .tga; or a page, .html",
                       .letter = 'o', .is_common = true},
    [OPTION_NO_IMAGE] = {GROUP_PICTURE, "no-image", .help = "write no picture, and stop at the last target"},
    [OPTION_DRAW] = {GROUP_PICTURE, "draw", "WORD", "auto, over (your picture), route (alone on it) or map",
                     .words = "auto over route map"},
    [OPTION_SHOW] = {GROUP_PICTURE, "show", .help = "draw the picture in the terminal too", .is_common = true},
    [OPTION_SCALE] = {GROUP_PICTURE, "scale", "N", .help = "the picture's pixels a cell; by default, enough to read"},
    [OPTION_NO_LEGEND] = {GROUP_PICTURE, "no-legend", .help = "draw the map alone, with no legend or margin"},
    [OPTION_PALETTE] = {GROUP_PICTURE, "palette", "NAME", "the heatmap: lagoon (default), ember, ice or sand",
                        .words = "lagoon ember ice sand"},
    [OPTION_CONTOURS] = {GROUP_PICTURE, "contours", "D", .help = "draw bands of equal distance, D apart"},
    [OPTION_ARROWS] = {GROUP_PICTURE, "arrows", .help = "draw the direction toward the start"},

    [OPTION_FORMAT] = {GROUP_DATA, "format", "WORD", "print routes as text (default), csv or json",
                       .words = "text csv json", .is_common = true},
    [OPTION_NO_PATH] = {GROUP_DATA, "no-path", .help = "print ends and lengths, without the coordinates"},
    [OPTION_DISTANCES] = {GROUP_DATA, "distances", "FILE", .help = "write each cell's distance, as .npy or .csv"},
    [OPTION_DIRECTIONS] = {GROUP_DATA, "directions", "FILE",
                           .help = "write each cell's step toward the start, likewise"},
    [OPTION_HEADINGS] = {GROUP_DATA, "headings", "FILE", .help = "write that direction as a unit vector, likewise"},
    [OPTION_NEAREST] = {GROUP_DATA, "nearest", "FILE",
                        .help = "write the index of each cell's nearest start, likewise"},
    [OPTION_TABLE] = {GROUP_DATA, "table", "FILE", .help = "write only the length from each start to each target"},
    [OPTION_SAVE_GRID] = {GROUP_DATA, "save-grid", "FILE", .help = "write the map as it was understood, as a PNG"},
    [OPTION_TIMING] = {GROUP_DATA, "timing", .help = "report the seconds of loading, searching and writing"},

    [OPTION_HELP] = {GROUP_ABOUT, "help", .help = "show the common options", .letter = 'h'},
    [OPTION_HELP_ALL] = {GROUP_ABOUT, "help-all", .help = "show every option, and every form of point",
                         .is_common = true},
    [OPTION_VERSION] = {GROUP_ABOUT, "version", .help = "show the version", .letter = 'V'},
};

bool opens_group(option_id id) {
    return id == 0 || option_table[id].group != option_table[id - 1].group;
}

static bool takes(option_id id, const char *value) {
    return option_table[id].value && strcmp(option_table[id].value, value) == 0;
}

bool takes_file(option_id id) {
    return takes(id, "FILE");
}

bool takes_point(option_id id) {
    return takes(id, "POINT");
}

bool takes_area(option_id id) {
    return takes(id, "AREA");
}

option_label label_option(option_id id) {
    const option_entry *option = &option_table[id];
    const char letter[] = {'-', option->letter, ',', ' ', '\0'};
    option_label label;
    const char *form = option->value ? "%s--%s %s" : option->optional_value ? "%s--%s[=%s]" : "%s--%s";
    snprintf(label.text, sizeof label.text, form, option->letter ? letter : "", option->name,
             option->value ? option->value : option->optional_value);
    return label;
}
