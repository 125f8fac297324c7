/* From the options to what the library takes: load options, a request, and the options of the outputs. */
#include "cli/job.h"
#include "cli/progress.h"
#include "cli/stop.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool is_plain_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static _Noreturn void refuse_point(given_option option, const bmpway_error *error) {
    const char *name = option_table[option.id].name;
    if (is_plain_file(option.value)) {
        refuse("%s is a file; for the points in it, write --%s @%s", option.value, name, option.value);
    }
    refuse("--%s: %s", name, error->message);
}

static void read_points(job *run) {
    for (size_t i = 0; i < run->line.given_count; i++) {
        given_option option = run->line.given[i];
        bmpway_places *places = option.id == OPTION_FROM ? &run->request.from : &run->request.to;
        bmpway_names *names = option.id == OPTION_FROM ? &run->from_names : &run->to_names;
        bmpway_error error;
        if (takes_point(option.id) && bmpway_places_add_named(places, is_given(run, OPTION_TABLE) ? names : NULL,
                                                              option.value, &error) != BMPWAY_OK) {
            refuse_point(option, &error);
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

static bmpway_region given_cells(const bmpway_places *places) {
    bmpway_point *cells = require_memory(calloc(places->count + 1, sizeof *cells));
    size_t count = 0;
    for (size_t i = 0; i < places->count; i++) {
        if (places->items[i].kind == BMPWAY_PLACE_CELL || places->items[i].kind == BMPWAY_PLACE_DECIMAL) {
            cells[count++] = places->items[i].cell;
        }
    }
    return (bmpway_region){cells, count};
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
    load->resolution = metres_value(line, OPTION_RESOLUTION, BMPWAY_LEAST_RESOLUTION, BMPWAY_MAX_RESOLUTION, 0);
    load->plan = is_given(run, OPTION_PLAN);
    if (!value_is(line, OPTION_PLAN, "")) {
        load->wall_thickness = whole_value(line, OPTION_PLAN, 1, BMPWAY_MAX_SIDE, 0);
    }
    load->from = given_cells(&run->request.from);
    load->to = given_cells(&run->request.to);
    load->find_ends = !run->request.from.count && !is_given(run, OPTION_SCENARIO) && !run->is_grid_only;

    size_t most_colours = run->request.from.count + run->request.to.count + line->given_count;
    run->colours = require_memory(calloc(most_colours + 1, sizeof *run->colours));
    load->colours = run->colours;
    collect_colours(run, &run->request.from);
    collect_colours(run, &run->request.to);
    for (size_t i = 0; i < line->given_count; i++) {
        given_option option = line->given[i];
        load->colour_count +=
            takes_area(option.id) && bmpway_area_colour(option.value, &run->colours[load->colour_count]);
    }
}

/* The map's name without its folder and extension. Standard input and pipes have no name to go by. */
static char *usual_picture_path(const char *map) {
    bool is_named = strcmp(map, "-") != 0 && strcmp(map, "/dev/stdin") != 0 && is_plain_file(map);
    const char *slash = strrchr(map, '/');
    const char *name = !is_named ? "bmpway" : slash ? slash + 1 : map;
    const char *dot = strrchr(name + 1, '.');
    char *path = NULL;
    int length = asprintf(&path, "%.*s.route.png", (int)(dot ? (size_t)(dot - name) : strlen(name)), name);
    return require_memory(length < 0 ? NULL : path);
}

/* A value such as 0.03, 30m or 1:100 is meant as the map's scale. */
static int32_t read_picture_scale(const arguments *line, int32_t usual) {
    const char *value = line->values[OPTION_SCALE];
    if (value && (strpbrk(value, "m:/") || strncmp(value, "0.", 2) == 0 || strncmp(value, "0,", 2) == 0)) {
        refuse("--scale cannot be '%s', as it is the picture's pixels a cell; give metres a cell as --resolution",
               value);
    }
    return whole_value(line, OPTION_SCALE, 1, BMPWAY_MAX_SIDE, usual);
}

static void read_output_options(job *run) {
    const arguments *line = &run->line;
    bool asks_for_more = is_given(run, OPTION_FROM) || is_given(run, OPTION_TO) || is_given(run, OPTION_SCENARIO) ||
                         is_given(run, OPTION_OUTPUT) || is_given(run, OPTION_SHOW) || is_given(run, OPTION_TABLE) ||
                         writes_array(run);
    run->is_grid_only = is_given(run, OPTION_SAVE_GRID) && !asks_for_more;
    if (is_given(run, OPTION_OUTPUT)) {
        run->picture_path = require_memory(strdup(line->values[OPTION_OUTPUT]));
    } else if (!run->is_grid_only && !is_given(run, OPTION_NO_IMAGE) && !is_given(run, OPTION_SCENARIO) &&
               !is_given(run, OPTION_TABLE)) {
        run->picture_path = usual_picture_path(map_path(run));
    }
    run->picture = bmpway_default_picture_options();
    run->picture.scale = read_picture_scale(line, run->picture.scale);
    run->picture.legend = !is_given(run, OPTION_NO_LEGEND);
    run->picture.palette = line->values[OPTION_PALETTE];
    run->picture.draw = (bmpway_draw)choice_value(line, OPTION_DRAW, BMPWAY_DRAW_AUTO);
    run->picture.arrows = is_given(run, OPTION_ARROWS);
    run->report.format = (bmpway_format)choice_value(line, OPTION_FORMAT, BMPWAY_FORMAT_TEXT);
    run->report.paths = !is_given(run, OPTION_NO_PATH) && !is_given(run, OPTION_SCENARIO);
}

static void read_request(job *run) {
    bmpway_request *request = &run->request;
    bool draws = run->picture_path || is_given(run, OPTION_SHOW);
    static const int32_t moves[] = {4, 8, BMPWAY_MOVES_ANY, BMPWAY_MOVES_AUTO};
    request->rules.moves = moves[choice_value(&run->line, OPTION_MOVES, 3)];
    request->rules.cut_corners = is_given(run, OPTION_CUT_CORNERS);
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
