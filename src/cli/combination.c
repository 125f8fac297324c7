/* Options that contradict each other. */
#include "cli/job.h"
#include "cli/stop.h"

static bool suits_scenario(const job *run, option_id id) {
    switch (id) {
    case OPTION_SCENARIO:
    case OPTION_NO_IMAGE:
    case OPTION_FORMAT:
    case OPTION_NO_PATH:
    case OPTION_SAVE_GRID:
    case OPTION_TIMING:
        return true;
    case OPTION_MOVES:
        return run->request.rules.moves != 4;
    default:
        return option_table[id].group == GROUP_MAP;
    }
}

static bool suits_table(option_id id) {
    option_group group = option_table[id].group;
    return id == OPTION_NO_IMAGE || (group != GROUP_PICTURE && id != OPTION_FORMAT && !is_array_option(id));
}

static void check_option(const job *run, option_id id) {
    const char *name = option_table[id].name;
    if (is_given(run, OPTION_SCENARIO) && !suits_scenario(run, id)) {
        refuse("--scenario gives lengths alone, for the file's own points with 8 moves or any angle; leave out --%s",
               name);
    }
    if (is_given(run, OPTION_TABLE) && !suits_table(id)) {
        refuse("--table writes lengths in place of routes, arrays and a picture; leave out --%s", name);
    }
    if (takes_file(id) && id != OPTION_COSTS && id != OPTION_SCENARIO && value_is(&run->line, id, "-")) {
        refuse("--%s cannot be -, since standard output carries the routes; name a file or a pipe", name);
    }
    if (is_array_option(id) && run->request.widest && run->request.to.count > 1) {
        refuse("with --width max each target has a field of its own, and --%s holds one; give a single --to", name);
    }
}

void check_combination(const job *run) {
    if (is_given(run, OPTION_OUTPUT) && is_given(run, OPTION_NO_IMAGE)) {
        refuse("-o names a picture and --no-image asks for none; leave one of them out");
    }
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        if (is_given(run, id)) {
            check_option(run, id);
        }
    }
}
