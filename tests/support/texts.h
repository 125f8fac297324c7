/* Files that a test writes, and text as different programs save it. */
#ifndef BMPWAY_TESTS_TEXTS_H
#define BMPWAY_TESTS_TEXTS_H

#include <bmpway/io.h>

/* Writes a file in a folder that is removed when the test's process ends. The path lasts as long. */
const char *scratch_file(const char *name, const void *bytes, size_t size);
const char *scratch_text(const char *name, const char *text);

/* ASCII with LF, saved in one of these ways: CR LF, CR, byte order marks, UTF-16, stray white space and so on. */
enum { WAYS_OF_SAVING = 8 };
const char *scratch_saved_as(const char *name, const char *text, int way);

/* Loads a map with the default options, or fails the test. */
bmpway_map *map_from_file(const char *path);

/* Fails the test unless that failed with `status`, and its message holds `words`. */
void expect_refusal(bmpway_status got, const bmpway_error *error, bmpway_status status, const char *words);

/* A text that is no map, and some words of the message about it. */
typedef struct {
    const char *text, *words;
} bad_text;

/* The status is BMPWAY_LIMIT if the words are about a limit, and otherwise BMPWAY_BAD_INPUT. */
void expect_no_map(bad_text bad);

/* Fails the test unless the map's cells are those of a drawing, as for grid_from_drawing. */
void expect_cells(const bmpway_map *map, const char *drawing);

/* Fails the test unless the region is that one cell. */
void expect_only_cell(bmpway_region region, int32_t x, int32_t y);

#endif
