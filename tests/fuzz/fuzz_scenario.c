/* Scenario files, for a map of the size of the sample. */
#include "fuzz/fuzz.h"
#include "load/text/text.h"

static bmpway_status parse(line_reader *lines, void *grid, bmpway_error *error) {
    bmpway_scenario scenario;
    bmpway_status status = read_scenario(*lines, grid, &scenario, error);
    for (size_t i = 0; i < scenario.count; i++) {
        const bmpway_query *query = &scenario.queries[i];
        assert(bmpway_grid_contains(grid, query->from) && bmpway_grid_contains(grid, query->to) &&
               query->tolerance >= 0);
    }
    bmpway_scenario_clear(&scenario);
    return status;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    bmpway_grid *grid = NULL;
    bmpway_grid_create(48, 32, &grid, NULL);
    fuzz_lines(bytes, size, parse, grid);
    bmpway_grid_destroy(grid);
    return 0;
}
