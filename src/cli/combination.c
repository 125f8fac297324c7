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
        return value_is(&run->line, id, "8");
    default:
        return option_table[id].group == GROUP_MAP;
    }
}

static void check_option(const job *run, option_id id) {
    const char *name = option_table[id].name;
    if (is_given(run, OPTION_SCENARIO) && !suits_scenario(run, id)) {
        refuse("--scenario gives lengths alone, for the file's own points and with 8 moves; leave out --%s", name);
    }
    if (takes_file(id) && id != OPTION_COSTS && id != OPTION_SCENARIO && value_is(&run->line, id, "-")) {
        refuse("--%s cannot be -, since standard output carries the routes; name a file or a pipe", name);
    }
    bool is_array = id == OPTION_DISTANCES || id == OPTION_DIRECTIONS || id == OPTION_NEAREST;
    if (is_array && run->request.widest && run->request.to.count > 1) {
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
