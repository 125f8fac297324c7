/* The options that are lengths. They may be in metres, so they are read once the map and its scale are known. */
#include "cli/job.h"
#include "cli/stop.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Thousands of routes through one large maze can have more points than any memory holds. Beyond one for each cell,
 * this many are kept for printing, and for a picture alone. */
enum { MOST_PRINTED_POINTS = 1 << 28, MOST_DRAWN_POINTS = 1 << 24 };

/* No two cells of a map are farther apart. */
#define LONGEST_REACH (2.0 * BMPWAY_MAX_SIDE)

typedef enum { UNIT_NONE, UNIT_METRES, UNIT_CELLS } unit;

typedef struct {
    const char *name, *text; /* of the option, and its value */
    double number;
    unit unit;
} measure;

static measure read_measure(const job *run, option_id id) {
    measure value = {.name = option_table[id].name, .text = run->line.values[id]};
    char *end = NULL;
    value.number = strtod(value.text, &end);
    const char *suffix = end + strspn(end, " ");
    value.unit = strcmp(suffix, "m") == 0 ? UNIT_METRES : strcmp(suffix, "px") == 0 ? UNIT_CELLS : UNIT_NONE;
    if (end == value.text || !(value.number >= 0 && isfinite(value.number)) || (*suffix && value.unit == UNIT_NONE)) {
        const char *words = option_table[id].words;
        refuse("--%s cannot be '%s'; give a number of 0 or more: cells as 12 or 2.5px, or metres as 0.9m%s%s",
               value.name, value.text, words ? "; or " : "", words ? words : "");
    }
    return value;
}

static double in_cells(measure value, double resolution) {
    bool has_fraction = strchr(value.text, '.') || value.number != floor(value.number);
    if (value.unit == UNIT_NONE && resolution > 0 && has_fraction && value.number > 0) {
        refuse("--%s %s could be metres or cells on a map with a scale; write %sm or %spx", value.name, value.text,
               value.text, value.text);
    }
    if (value.unit == UNIT_METRES && resolution == 0) {
        refuse("--%s %s is in metres, but the map has no scale; add --resolution METRES_PER_CELL, or give it in cells",
               value.name, value.text);
    }
    /* 0.9 / 0.03 is not quite 30 in binary, and less so if the resolution was once a float. */
    double cells = value.unit == UNIT_METRES ? value.number / resolution : value.number;
    return fabs(cells - round(cells)) <= 1e-6 * cells ? round(cells) : cells;
}

/* A size of the walker, or of the room round it. */
static double read_size(const job *run, option_id id, double most) {
    if (!is_given(run, id)) {
        return 0;
    }
    measure value = read_measure(run, id);
    double cells = in_cells(value, bmpway_map_resolution(run->map));
    if (cells > most) {
        refuse("--%s %s is %g cells, past the limit of %.0f", value.name, value.text, cells, most);
    }
    return cells;
}

/* A distance in the field, which may be a cost. */
static double read_distance(const job *run, option_id id, double usual) {
    if (!is_given(run, id)) {
        return usual;
    }
    measure value = read_measure(run, id);
    if (!measures_costs(run)) {
        return in_cells(value, bmpway_map_resolution(run->map));
    }
    if (value.unit != UNIT_NONE) {
        refuse("with --costs or --clearance, --%s is a cost; leave out the unit", value.name);
    }
    return value.number;
}

/* With 4 or 8 moves, the library rounds a width up to whole cells. */
static void read_width(job *run) {
    bmpway_rules *rules = &run->request.rules;
    if (run->request.widest || !is_given(run, OPTION_WIDTH)) {
        rules->width = run->request.compare && !run->request.widest ? 2 : 1;
        return;
    }
    double cells = read_size(run, OPTION_WIDTH, BMPWAY_MAX_SIDE);
    bool is_any_angle = rules->moves == BMPWAY_MOVES_ANY || (rules->moves == BMPWAY_MOVES_AUTO && run->load.plan);
    bool is_whole = cells == floor(cells);
    if (cells == 0 || (!is_whole && !is_any_angle && read_measure(run, OPTION_WIDTH).unit == UNIT_NONE)) {
        refuse("--width cannot be '%s'; give a whole number from 1 to %d, metres as 0.9m, or max",
               run->line.values[OPTION_WIDTH], BMPWAY_MAX_SIDE);
    }
    rules->width = (int32_t)ceil(cells);
    rules->true_width = is_whole || cells < 1 ? 0 : cells;
}

void read_lengths(job *run) {
    bmpway_rules *rules = &run->request.rules;
    read_width(run);
    rules->radius = read_size(run, OPTION_RADIUS, LONGEST_REACH);
    rules->clearance = read_size(run, OPTION_CLEARANCE, LONGEST_REACH);
    rules->max_distance = read_distance(run, OPTION_MAX_DISTANCE, rules->max_distance);
    run->picture.contours = read_distance(run, OPTION_CONTOURS, run->picture.contours);

    const bmpway_grid *grid = bmpway_map_grid(run->map);
    size_t cells = (size_t)bmpway_grid_width(grid) * (size_t)bmpway_grid_height(grid);
    run->request.most_points = cells + (run->report.paths ? MOST_PRINTED_POINTS : MOST_DRAWN_POINTS);
}
