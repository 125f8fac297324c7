/* The command: load a map, answer the request, and write what was asked for. */
#include "cli/help.h"
#include "cli/job.h"
#include "cli/progress.h"
#include "cli/say.h"
#include "cli/stop.h"

#include <stdlib.h>

/* False if the command line asks for more than words about the command. */
static bool tell_about_command(const job *run) {
    if (is_given(run, OPTION_HELP_ALL)) {
        print_full_help();
    } else if (is_given(run, OPTION_HELP)) {
        print_short_help();
    } else if (is_given(run, OPTION_VERSION)) {
        printf("bmpway %s\n", bmpway_version());
    } else {
        return false;
    }
    if (fflush(stdout) != 0) {
        refuse("cannot write to standard output; send it elsewhere");
    }
    return true;
}

static void load(job *run) {
    const char *costs = run->line.values[OPTION_COSTS];
    const char *scenario = run->line.values[OPTION_SCENARIO];
    bmpway_error error;
    require((run->line.map ? bmpway_map_load : bmpway_map_from_costs)(map_path(run), &run->load, &run->map, &error),
            &error);
    if (costs && run->line.map) {
        require(bmpway_map_load_costs(run->map, costs, &error), &error);
    }
    for (size_t i = 0; i < run->line.given_count; i++) {
        given_option option = run->line.given[i];
        if (takes_area(option.id)) {
            require(bmpway_map_set_area(run->map, option.value, option.id == OPTION_OPEN, &error), &error);
        }
    }
    if (scenario) {
        require(bmpway_scenario_load(scenario, run->map, &run->scenario, &error), &error);
    }
}

/* Where the ends of a picture are in doubt, the user gets a picture to read them off. */
static _Noreturn void stop_short(job *run, const bmpway_error *cause) {
    tell_error(cause);
    bool has_pixels = bmpway_map_kind_of(run->map) == BMPWAY_MAP_PICTURE;
    if (cause->setting == BMPWAY_SETTING_ENDS && run->picture_path && (has_pixels || is_given(run, OPTION_OUTPUT))) {
        bmpway_error error;
        require(write_picture(run, &error), &error);
        say("wrote %s, to read the ends off", run->picture_path);
        end_line(BMPWAY_SETTING_NONE);
    }
    exit(EXIT_REFUSED);
}

static void search(job *run) {
    bmpway_error error;
    if (is_given(run, OPTION_SCENARIO)) {
        require(bmpway_solve_scenario_with(run->map, &run->scenario, &run->request, &run->answer, &error), &error);
    } else if (is_given(run, OPTION_TABLE)) {
        require(bmpway_solve_table(run->map, &run->request, &run->answer, &error), &error);
    } else if (!run->is_grid_only) {
        run->picture.command = page_command(run);
        require(bmpway_survey(run->map, &run->answer, &error), &error);
        if (bmpway_solve_again(run->answer, &run->request, &error) != BMPWAY_OK) {
            stop_short(run, &error);
        }
    }
    if (run->report.paths && tally_routes(run).untraced) {
        refuse("the routes together are past the limit of %zu points; add --no-path for their lengths alone, or give "
               "fewer targets at a time",
               run->request.most_points);
    }
}

int main(int count, char **words) {
    /* It lasts until the exit, which gives its memory back faster than taking it apart would. */
    static job run;
    handle_signals();
    run.line = split_arguments(count, words);
    if (tell_about_command(&run)) {
        return EXIT_DONE;
    }
    if (!map_path(&run)) {
        refuse("name a map, as in `bmpway maze.png`; bmpway --help shows more");
    }
    progress_start();
    read_settings(&run);
    check_combination(&run);
    load(&run);
    read_lengths(&run);
    check_files(&run);

    progress_enter(STAGE_SEARCH);
    search(&run);

    progress_enter(STAGE_WRITE);
    deliver(&run);
    summarise(&run);
    return tally_routes(&run).missing ? EXIT_NO_ROUTE : EXIT_DONE;
}
