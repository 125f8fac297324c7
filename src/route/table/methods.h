/* The two ways to measure a table. */
#ifndef BMPWAY_ROUTE_TABLE_METHODS_H
#define BMPWAY_ROUTE_TABLE_METHODS_H

#include "route/table/job.h"

/* Measures it on the finder's graph, if that suits the rules and is the quicker; `is_measured` tells which. */
bmpway_status table_by_hierarchy(table_job *job, bool *is_measured, bmpway_error *error);

/* Measures any table, by a wave from each row. */
bmpway_status table_by_waves(table_job *job, bmpway_error *error);

#endif
