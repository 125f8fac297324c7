/* One web page that shows an answer, and needs nothing else. */
#ifndef BMPWAY_WRITE_VIEWER_H
#define BMPWAY_WRITE_VIEWER_H

#include <bmpway/io.h>

/* Refuses a map that is too large for a browser to show smoothly. */
bmpway_status check_viewer(const bmpway_map *map, bmpway_error *error);

/* For an answer and options that have passed their checks. */
bmpway_status write_viewer(const bmpway_answer *answer, const bmpway_picture_options *options, const char *path,
                           bmpway_error *error);

#endif
