#include "wave/watch.h"

#include "base/fail.h"

/* Visits between two reports of progress: some milliseconds' worth. */
enum { REPORT_PERIOD = 1 << 16 };

watch watch_start(const bmpway_field *field, const bmpway_search *search, int64_t period) {
    return (watch){.field = field,
                   .search = search,
                   .horizon = search->rules.max_distance,
                   .least_period = period,
                   .most_visits = INT64_MAX};
}

/* Checks the targets in turn, and gives the number of cells that the next check will read. */
static size_t meet_targets(watch *progress, double front) {
    const bmpway_search *search = progress->search;
    for (; progress->targets_met < search->target_count; progress->targets_met++) {
        bmpway_region target = search->targets[progress->targets_met];
        double least = INFINITY;
        for (size_t i = 0; i < target.count; i++) {
            least = fmin(least, field_distance(progress->field, target.cells[i]));
        }
        if (least >= front) {
            return target.count;
        }
        progress->last_target = MAX(progress->last_target, least);
    }
    if (search->target_count) {
        progress->horizon = MIN(progress->horizon, progress->last_target);
    }
    return REPORT_PERIOD;
}

bool watch_look(watch *progress, double front) {
    const bmpway_progress *user = &progress->search->progress;
    if (user->report && progress->visits >= progress->next_report) {
        progress->next_report = progress->visits + REPORT_PERIOD;
        progress->is_cancelled = !user->report(progress->field->kind->share_done(progress->field), user->user);
    }
    int64_t cells = (int64_t)meet_targets(progress, front);
    progress->next_look = progress->visits + MAX(progress->least_period, MIN(cells, REPORT_PERIOD));
    progress->next_look = MIN(progress->next_look, progress->most_visits);
    return front <= progress->horizon && progress->visits < progress->most_visits && !progress->is_cancelled &&
           !is_short_of_memory(progress->field);
}

void watch_finish(watch *progress) {
    meet_targets(progress, INFINITY);
}

bmpway_status watch_status(const watch *progress, bmpway_error *error) {
    if (progress->is_cancelled) {
        return FAIL(error, BMPWAY_CANCELLED, "the search was cancelled");
    }
    return is_short_of_memory(progress->field) ? FAIL_NO_MEMORY(error) : BMPWAY_OK;
}
