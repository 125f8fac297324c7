/* The files of a run: which they are, whether the outputs are safe to write, and writing them. */
#include "cli/job.h"
#include "cli/stop.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const option_id array_options[] = {
    [BMPWAY_ARRAY_DISTANCES] = OPTION_DISTANCES,
    [BMPWAY_ARRAY_DIRECTIONS] = OPTION_DIRECTIONS,
    [BMPWAY_ARRAY_NEAREST] = OPTION_NEAREST,
    [BMPWAY_ARRAY_HEADINGS] = OPTION_HEADINGS,
};

enum { ARRAY_COUNT = sizeof array_options / sizeof *array_options };

bool is_array_option(option_id id) {
    bool is_array = false;
    for (size_t i = 0; i < ARRAY_COUNT; i++) {
        is_array |= array_options[i] == id;
    }
    return is_array;
}

bool writes_array(const job *run) {
    bool writes = false;
    for (size_t i = 0; i < ARRAY_COUNT; i++) {
        writes |= is_given(run, array_options[i]);
    }
    return writes;
}

static void add_path(path_list *paths, const char *path) {
    if (path) {
        paths->items[paths->count++] = path;
    }
}

static path_list list_inputs(const job *run) {
    path_list inputs = {require_memory(calloc(run->line.given_count + 2, sizeof *inputs.items)), 0};
    add_path(&inputs, run->line.map);
    add_path(&inputs, bmpway_map_image_path(run->map));
    add_path(&inputs, run->line.values[OPTION_COSTS]);
    add_path(&inputs, run->line.values[OPTION_SCENARIO]);
    for (size_t i = 0; i < run->line.given_count; i++) {
        given_option option = run->line.given[i];
        add_path(&inputs, takes_point(option.id) && option.value[0] == '@' ? option.value + 1 : NULL);
        add_path(&inputs, takes_area(option.id) ? option.value : NULL);
    }
    return inputs;
}

path_list list_output_files(const job *run) {
    path_list outputs = {require_memory(calloc(OPTION_COUNT, sizeof *outputs.items)), 0};
    add_path(&outputs, run->picture_path);
    add_path(&outputs, run->line.values[OPTION_SAVE_GRID]);
    add_path(&outputs, run->line.values[OPTION_TABLE]);
    for (bmpway_array array = 0; (int)array < ARRAY_COUNT; array++) {
        add_path(&outputs, run->line.values[array_options[array]]);
    }
    return outputs;
}

/* The user did not choose the default picture's name, so whatever else stands under it is not written to. */
static void check_default_picture(const job *run) {
    static const char remedy[] = "-o FILE names the picture, and --no-image leaves it out";
    const char *const picture = run->picture_path;
    struct stat status;
    bmpway_error error;
    if (!picture || is_given(run, OPTION_OUTPUT)) {
        return;
    }
    if (lstat(picture, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode)) {
        refuse("%s is a symbolic link or a special file, so the picture is not written there (%s)", picture, remedy);
    }
    if (bmpway_check_outputs(&picture, 1, NULL, 0, &error) != BMPWAY_OK) {
        refuse("%s (%s)", error.message, remedy);
    }
}

void check_files(const job *run) {
    bmpway_error error;
    const char *table = run->line.values[OPTION_TABLE];
    require(table ? bmpway_check_array(table, &error) : BMPWAY_OK, &error);
    for (bmpway_array array = 0; (int)array < ARRAY_COUNT; array++) {
        const char *path = run->line.values[array_options[array]];
        require(path ? bmpway_check_array(path, &error) : BMPWAY_OK, &error);
    }
    check_default_picture(run);
    path_list outputs = list_output_files(run);
    add_path(&outputs, prints_routes(run) ? "-" : NULL);
    path_list inputs = list_inputs(run);
    bmpway_status status = bmpway_check_outputs(outputs.items, outputs.count, inputs.items, inputs.count, &error);
    free(inputs.items);
    free(outputs.items);
    require(status, &error);
    if (run->picture_path) {
        require(bmpway_check_picture(run->map, &run->request, &run->picture, run->picture_path, &error), &error);
    }
}

bmpway_status write_picture(const job *run, bmpway_error *error) {
    check_default_picture(run); /* again, since the search may have taken long */
    return bmpway_write_picture(run->answer, &run->picture, run->picture_path, error);
}

bmpway_status write_files(const job *run, bmpway_error *error) {
    const char *grid_path = run->line.values[OPTION_SAVE_GRID];
    bmpway_status status = grid_path ? bmpway_write_grid(run->map, grid_path, error) : BMPWAY_OK;
    if (status == BMPWAY_OK && run->picture_path) {
        status = write_picture(run, error);
    }
    const char *table_path = run->line.values[OPTION_TABLE];
    if (status == BMPWAY_OK && table_path) {
        const bmpway_names *columns = run->request.to.count ? &run->to_names : &run->from_names;
        status = bmpway_write_table(bmpway_answer_table(run->answer), &run->from_names, columns, table_path, error);
    }
    for (bmpway_array array = 0; (int)array < ARRAY_COUNT && status == BMPWAY_OK; array++) {
        const char *path = run->line.values[array_options[array]];
        status = path ? bmpway_write_array(run->answer, array, path, error) : BMPWAY_OK;
    }
    return status;
}
