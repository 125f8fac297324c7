/* The live page: one file that holds the engine, a map and a request. Its source is in src/page. */
#ifndef BMPWAY_WRITE_PAGE_H
#define BMPWAY_WRITE_PAGE_H

#include <bmpway/io.h>

/* Refuses a map that is too large for a browser, and any map in a build that has no page. */
bmpway_status check_page(const bmpway_map *map, bmpway_error *error);

/* For an answer and options that have passed their checks. */
bmpway_status write_page(const bmpway_answer *answer, const bmpway_picture_options *options, const char *path,
                         bmpway_error *error);

#endif
