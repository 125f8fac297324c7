/* A table of lengths: checking the question, and arranging it so that it takes the fewest and shortest searches. */
#include "base/fail.h"
#include "base/system.h"
#include "grid/grid.h"
#include "grid/rules.h"
#include "route/table/methods.h"

#include <stdlib.h>
#include <string.h>

bmpway_pairs bmpway_default_pairs(void) {
    return (bmpway_pairs){.rules = bmpway_default_rules()};
}

static bmpway_status check_pairs(const bmpway_grid *grid, const bmpway_pairs *pairs, bmpway_error *error) {
    TRY(CHECK_RESERVED(pairs, error));
    TRY(check_rules(grid, &pairs->rules, error));
    if (pairs->source_count && pairs->target_count > BMPWAY_MAX_TABLE_ENTRIES / pairs->source_count) {
        return FAIL(error, BMPWAY_LIMIT, "a table of %zu by %zu is past the limit of %d lengths; make it in parts",
                    pairs->source_count, pairs->target_count, BMPWAY_MAX_TABLE_ENTRIES);
    }
    for (size_t source = 0; source < pairs->source_count; source++) {
        for (size_t i = 0; i < pairs->sources[source].count; i++) {
            TRY(grid_check_free(grid, pairs->sources[source].cells[i], error));
        }
    }
    return BMPWAY_OK;
}

/* Over costs at any angle a length is approximate, and depends on the end from which it is measured. */
static bool is_reversible(const bmpway_grid *grid, const bmpway_rules *rules) {
    return rules->moves != BMPWAY_MOVES_ANY || (!grid_has_costs(grid) && rules->clearance == 0);
}

static bool are_sources_the_targets(const bmpway_pairs *pairs) {
    bool are_same = pairs->source_count == pairs->target_count;
    for (size_t i = 0; are_same && i < pairs->source_count; i++) {
        bmpway_region source = pairs->sources[i];
        are_same = source.count && source.count == pairs->targets[i].count &&
                   !memcmp(source.cells, pairs->targets[i].cells, source.count * sizeof *source.cells);
    }
    return are_same;
}

static bmpway_status measure(table_job *job, bmpway_error *error) {
    bool is_measured = false;
    TRY(job_check(&job->tasks, error));
    TRY(table_by_hierarchy(job, &is_measured, error));
    return is_measured ? BMPWAY_OK : table_by_waves(job, error);
}

/* Each row is measured only to those after it. The outermost come first, so that the later waves stop ever sooner. */
static bmpway_status measure_each_pair_once(table_job *job, bmpway_error *error) {
    size_t count = job->row_count;
    table_row *order = rows_from_outside(job->rows, count);
    bmpway_region *regions = calloc(count, sizeof *regions);
    bool has_memory = order && regions;
    if (has_memory) {
        for (size_t i = 0; i < count; i++) {
            regions[i] = job->rows[order[i].index];
        }
        job->rows = job->columns = regions;
        job->origins = order;
    }
    bmpway_status status = has_memory ? measure(job, error) : FAIL_NO_MEMORY(error);
    free(order);
    free(regions);
    return status;
}

bmpway_status bmpway_grid_measure_table(const bmpway_grid *grid, const bmpway_pairs *pairs, double *lengths,
                                        bmpway_error *error) {
    TRY(check_pairs(grid, pairs, error));
    if (!pairs->source_count || !pairs->target_count) {
        return BMPWAY_OK;
    }
    bool can_reverse = is_reversible(grid, &pairs->rules);
    bool from_targets = can_reverse && pairs->target_count < pairs->source_count;
    table_job job = {.grid = grid,
                     .rules = resolve_rules(&pairs->rules),
                     .tasks = {.progress = pairs->progress, .workers = worker_count(pairs->threads)},
                     .rows = from_targets ? pairs->targets : pairs->sources,
                     .columns = from_targets ? pairs->sources : pairs->targets,
                     .row_count = from_targets ? pairs->target_count : pairs->source_count,
                     .column_count = from_targets ? pairs->source_count : pairs->target_count,
                     .row_stride = from_targets ? 1 : pairs->target_count,
                     .column_stride = from_targets ? pairs->target_count : 1};
    job.lengths = lengths;
    return can_reverse && are_sources_the_targets(pairs) ? measure_each_pair_once(&job, error) : measure(&job, error);
}
