/* One run of the command, and its steps in order. A step that fails ends the command. */
#ifndef BMPWAY_CLI_JOB_H
#define BMPWAY_CLI_JOB_H

#include "cli/arguments.h"

#include <bmpway/io.h>

typedef struct {
    arguments line;
    bool is_grid_only;  /* there is nothing to do but --save-grid */
    char *picture_path; /* NULL for no picture */

    uint32_t *colours; /* that the points and the areas name */
    bmpway_names from_names, to_names;
    bmpway_load_options load;
    bmpway_request request;
    bmpway_picture_options picture;
    bmpway_report_options report;

    bmpway_map *map;
    bmpway_scenario scenario;
    bmpway_answer *answer; /* NULL if `is_grid_only` */
} job;

static inline bool is_given(const job *run, option_id id) {
    return run->line.values[id] != NULL;
}

/* With no MAP, the costs are the map. NULL with neither. */
static inline const char *map_path(const job *run) {
    return run->line.map ? run->line.map : run->line.values[OPTION_COSTS];
}

/* Whether lengths are costs, and so are neither cells nor metres. */
static inline bool measures_costs(const job *run) {
    return is_given(run, OPTION_COSTS) || run->request.rules.clearance > 0;
}

static inline bool prints_routes(const job *run) {
    return !run->is_grid_only && !is_given(run, OPTION_TABLE);
}

/* The options that write an array of the field. */
bool is_array_option(option_id id);
bool writes_array(const job *run);

/* Refuses options that contradict each other. */
void check_combination(const job *run);

/* Reads every option that can be understood without the map. */
void read_settings(job *run);

/* Reads the lengths, which may be in the metres of the map. */
void read_lengths(job *run);

/* The caller frees `items`. */
typedef struct {
    const char **items;
    size_t count;
} path_list;

path_list list_output_files(const job *run);

/* Refuses, before the search, any output that could not be written or would overwrite an input. */
void check_files(const job *run);

/* The words of this command that read the map, quoted for a shell; NULL if they could not read it again. */
char *page_command(const job *run);

bmpway_status write_picture(const job *run, bmpway_error *error);
bmpway_status write_files(const job *run, bmpway_error *error);

/* Writes the files, and prints the routes. */
void deliver(const job *run);

/* Tells the user on standard error what was found and written. */
void summarise(const job *run);

typedef struct {
    size_t missing, traced, untraced; /* routes; the untraced ones exist, but have no path */
    size_t points;
} route_tally;

route_tally tally_routes(const job *run);

#endif
