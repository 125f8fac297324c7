/* What ends a wave before it runs out: its targets, the greatest distance, the user, or a lack of memory. */
#ifndef BMPWAY_WAVE_WATCH_H
#define BMPWAY_WAVE_WATCH_H

#include "wave/field.h"

typedef struct watch {
    const bmpway_field *field;
    const bmpway_search *search;
    size_t targets_met;   /* the first so many targets have their final distance */
    double last_target;   /* the greatest of those distances */
    double horizon;       /* nothing farther than this is kept */
    int64_t visits;       /* so far */
    int64_t next_look;    /* the count of visits at which to look up again */
    int64_t next_report;  /* and at which to report progress */
    int64_t least_period; /* between two looks */
    int64_t most_visits;  /* after which the wave gives up */
    bool is_cancelled;
} watch;

/* `period` is the number of visits that are worth one look. */
watch watch_start(const bmpway_field *field, const bmpway_search *search, int64_t period);

bool watch_look(watch *progress, double front);

/* Called before each visit, or once for `visits` of them. Every distance below `front` must be final. */
static inline bool watch_allows(watch *progress, double front, size_t visits) {
    progress->visits += (int64_t)visits;
    return front <= progress->horizon && (progress->visits < progress->next_look || watch_look(progress, front));
}

/* Called when the wave has ended, to draw the horizon in to the last target if all are met. */
void watch_finish(watch *progress);

/* BMPWAY_CANCELLED or BMPWAY_NO_MEMORY if that is what ended the wave. */
bmpway_status watch_status(const watch *progress, bmpway_error *error);

#endif
