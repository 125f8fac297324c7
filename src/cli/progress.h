/* The stages of a run: how long each takes and, on a terminal once the run has lasted a second, how far it is. */
#ifndef BMPWAY_CLI_PROGRESS_H
#define BMPWAY_CLI_PROGRESS_H

#include <bmpway/io.h>

typedef enum { STAGE_LOAD, STAGE_SEARCH, STAGE_WRITE, STAGE_COUNT } run_stage;

/* Begins the first stage. */
void progress_start(void);
void progress_enter(run_stage stage);

/* For a search to report to. */
bmpway_progress progress_listener(void);

/* Clears the line of progress for good, so that other text can follow. */
void progress_stop(void);

/* The time of each stage, once the last has begun. */
bmpway_seconds seconds_so_far(void);

#endif
