/* Times one job through the library: library JOB MAP [moves=N width=N radius=R level=N costs=FILE queries=FILE]
 *
 * A wave starts at 1,1. `level` is a vector_level; one that the processor lacks gives exit status 3. */
#include "jobs.h"

#include <bmpway/io.h>

job_input given;

static void read_settings(char **arguments) {
    const char *moves = setting(arguments, "moves=", "4");
    const char *level = setting(arguments, "level=", NULL);
    given.search = (bmpway_search){.rules = bmpway_default_rules(), .bases = &first_base, .base_count = 1};
    given.search.rules.moves = strcmp(moves, "any") == 0 ? BMPWAY_MOVES_ANY : atoi(moves);
    given.search.rules.width = atoi(setting(arguments, "width=", "1"));
    given.search.rules.radius = atof(setting(arguments, "radius=", "0"));
    given.level = level ? (vector_level)atoi(level) : best_vector_level();
    given.query_count = read_queries(arguments, given.queries);
}

static void load_grid(const char *path, const char *costs) {
    bmpway_map *map = NULL;
    bmpway_load_options options = bmpway_default_load_options();
    options.outside = BMPWAY_OUTSIDE_ALLOW;
    check(bmpway_map_load(path, &options, &map, &given.error));
    check(costs ? bmpway_map_load_costs(map, costs, &given.error) : BMPWAY_OK);
    check(bmpway_grid_copy(bmpway_map_grid(map), &given.grid, &given.error));
    bmpway_map_destroy(map);
}

int main(int count, char **arguments) {
    if (count < 3) {
        return 2;
    }
    read_settings(arguments);
    if (given.level > best_vector_level()) {
        return 3;
    }
    load_grid(arguments[2], setting(arguments, "costs=", NULL));
    return report_job(arguments[1]) || report_edits(arguments[1]) ? 0 : 2;
}
