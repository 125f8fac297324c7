/* From the options to what the library takes: load options, a request, and the options of the outputs. */
#include "cli/job.h"
#include "cli/progress.h"
#include "cli/stop.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Thousands of routes through one large maze can have more points than any memory holds. Beyond one for each cell,
 * this many are kept for printing, and for a picture alone. */
enum { MOST_PRINTED_POINTS = 1 << 28, MOST_DRAWN_POINTS = 1 << 24 };

static void read_points(job *run) {
    for (size_t i = 0; i < run->line.given_count; i++) {
        given_option option = run->line.given[i];
        bmpway_places *places = option.id == OPTION_FROM ? &run->request.from : &run->request.to;
        bmpway_error error;
        if (takes_point(option.id) && bmpway_places_add(places, option.value, &error) != BMPWAY_OK) {
            refuse("--%s: %s", option_table[option.id].name, error.message);
        }
    }
}

static void collect_colours(job *run, const bmpway_places *places) {
    for (size_t i = 0; i < places->count; i++) {
        if (places->items[i].kind == BMPWAY_PLACE_COLOUR) {
            run->colours[run->load.colour_count++] = places->items[i].colour;
        }
    }
}

static void read_load_options(job *run) {
    const arguments *line = &run->line;
    bmpway_load_options *load = &run->load;
    *load = bmpway_default_load_options();
    if (!value_is(line, OPTION_THRESHOLD, "auto")) {
        load->threshold = whole_value(line, OPTION_THRESHOLD, 0, 256, load->threshold);
    }
    load->invert = is_given(run, OPTION_INVERT);
    load->cell = whole_value(line, OPTION_CELL, 1, BMPWAY_MAX_SIDE, load->cell);
    load->outside = (bmpway_outside)choice_value(line, OPTION_OUTSIDE, (int)load->outside);
    load->unknown_is_free = choice_value(line, OPTION_UNKNOWN, 0) == 1;
    load->resolution = metres_value(line, OPTION_RESOLUTION, load->resolution);
    load->find_ends = !run->request.from.count && !is_given(run, OPTION_SCENARIO) && !run->is_grid_only;

    run->colours = require_memory(calloc(run->request.from.count + run->request.to.count + 1, sizeof *run->colours));
    load->colours = run->colours;
    collect_colours(run, &run->request.from);
    collect_colours(run, &run->request.to);
}

/* The map's name without its folder and extension. Standard input and pipes have no name to go by. */
static char *usual_picture_path(const char *map) {
    struct stat status;
    bool is_named =
        strcmp(map, "-") != 0 && strcmp(map, "/dev/stdin") != 0 && stat(map, &status) == 0 && S_ISREG(status.st_mode);
    const char *slash = strrchr(map, '/');
    const char *name = !is_named ? "bmpway" : slash ? slash + 1 : map;
    const char *dot = strrchr(name + 1, '.');
    char *path = NULL;
    int length = asprintf(&path, "%.*s.route.png", (int)(dot ? (size_t)(dot - name) : strlen(name)), name);
    return require_memory(length < 0 ? NULL : path);
}

static bool writes_array(const job *run) {
    return is_given(run, OPTION_DISTANCES) || is_given(run, OPTION_DIRECTIONS) || is_given(run, OPTION_NEAREST);
}

static void read_output_options(job *run) {
    const arguments *line = &run->line;
    bool asks_for_more = is_given(run, OPTION_FROM) || is_given(run, OPTION_TO) || is_given(run, OPTION_SCENARIO) ||
                         is_given(run, OPTION_OUTPUT) || is_given(run, OPTION_SHOW) || writes_array(run);
    run->is_grid_only = is_given(run, OPTION_SAVE_GRID) && !asks_for_more;
    if (is_given(run, OPTION_OUTPUT)) {
        run->picture_path = require_memory(strdup(line->values[OPTION_OUTPUT]));
    } else if (!run->is_grid_only && !is_given(run, OPTION_NO_IMAGE) && !is_given(run, OPTION_SCENARIO)) {
        run->picture_path = usual_picture_path(line->map);
    }
    run->picture = bmpway_default_picture_options();
    run->picture.scale = whole_value(line, OPTION_SCALE, 1, BMPWAY_MAX_SIDE, run->picture.scale);
    run->picture.legend = !is_given(run, OPTION_NO_LEGEND);
    run->picture.palette = line->values[OPTION_PALETTE];
    run->picture.arrows = is_given(run, OPTION_ARROWS);
    run->report.format = (bmpway_format)choice_value(line, OPTION_FORMAT, BMPWAY_FORMAT_TEXT);
    run->report.paths = !is_given(run, OPTION_NO_PATH) && !is_given(run, OPTION_SCENARIO);
}

static void read_request(job *run) {
    bmpway_request *request = &run->request;
    bool draws = run->picture_path || is_given(run, OPTION_SHOW);
    request->rules.moves = choice_value(&run->line, OPTION_MOVES, 0) ? 8 : 4;
    request->widest = value_is(&run->line, OPTION_WIDTH, "max");
    request->compare = is_given(run, OPTION_COMPARE);
    request->snap = is_given(run, OPTION_SNAP);
    request->smooth = is_given(run, OPTION_SMOOTH);
    request->centre = is_given(run, OPTION_CENTRE) || is_given(run, OPTION_CENTER);
    request->paths = draws || run->report.paths;
    request->whole_field = draws || writes_array(run);
    request->progress = progress_listener();
}

void read_settings(job *run) {
    run->request = bmpway_default_request();
    read_points(run);
    read_output_options(run);
    read_load_options(run);
    read_request(run);
}

static int32_t read_width(const job *run, double resolution) {
    if (run->request.widest) {
        return 1;
    }
    if (!is_in_metres(&run->line, OPTION_WIDTH)) {
        return whole_value(&run->line, OPTION_WIDTH, 1, BMPWAY_MAX_SIDE, run->request.compare ? 2 : 1);
    }
    double cells = ceil(length_value(&run->line, OPTION_WIDTH, resolution, 1));
    if (cells < 1 || cells > BMPWAY_MAX_SIDE) {
        refuse("--width %s is %g cells; give one from 1 to %d cells", run->line.values[OPTION_WIDTH], cells,
               BMPWAY_MAX_SIDE);
    }
    return (int32_t)cells;
}

/* A distance in the field, which is a cost on a map with costs. */
static double read_distance(const job *run, option_id id, double resolution, double usual) {
    if (is_given(run, OPTION_COSTS) && is_in_metres(&run->line, id)) {
        refuse("with --costs, --%s is a cost and not metres; leave out the m", option_table[id].name);
    }
    return length_value(&run->line, id, resolution, usual);
}

void read_lengths(job *run) {
    double resolution = bmpway_map_resolution(run->map);
    bmpway_rules *rules = &run->request.rules;
    rules->width = read_width(run, resolution);
    rules->radius = length_value(&run->line, OPTION_RADIUS, resolution, rules->radius);
    rules->max_distance = read_distance(run, OPTION_MAX_DISTANCE, resolution, rules->max_distance);
    run->picture.contours = read_distance(run, OPTION_CONTOURS, resolution, run->picture.contours);

    const bmpway_grid *grid = bmpway_map_grid(run->map);
    size_t cells = (size_t)bmpway_grid_width(grid) * (size_t)bmpway_grid_height(grid);
    run->request.most_points = cells + (run->report.paths ? MOST_PRINTED_POINTS : MOST_DRAWN_POINTS);
}
