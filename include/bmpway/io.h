/* bmpway-io: everything around the core that needs a file or a codec.
 *
 *     file -> map      answer -> pictures, coordinates and arrays
 *
 * What lies between a map and its answer is in answers.h. Errors, threads and growth are as in bmpway.h. */
#ifndef BMPWAY_IO_H
#define BMPWAY_IO_H

#include <bmpway/answers.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Loading ---- */

/* Reads a map of any kind, which is told from its content. The path "-" is standard input. An option that has no
 * meaning for that kind is BMPWAY_INVALID. */
BMPWAY_API bmpway_status bmpway_map_load(const char *path, const bmpway_load_options *options, bmpway_map **map,
                                         bmpway_error *error);

/* The same from memory. `name` stands in messages, and a ROS map's image is looked for beside it. */
BMPWAY_API bmpway_status bmpway_map_parse(const void *bytes, size_t size, const char *name,
                                          const bmpway_load_options *options, bmpway_map **map, bmpway_error *error);

/* Reads a grey picture of the map's size, of 8 or 16 bits, as the costs of its cells. */
BMPWAY_API bmpway_status bmpway_map_load_costs(bmpway_map *map, const char *path, bmpway_error *error);

/* Appends what `text` names: "12,7", "1.5m,-2m", "red", "#rrggbb", "top", "farthest", or each point of "@FILE". */
BMPWAY_API bmpway_status bmpway_places_add(bmpway_places *places, const char *text, bmpway_error *error);

/* Frees the items, and leaves the list empty. */
BMPWAY_API void bmpway_places_clear(bmpway_places *places);

/* Reads a scenario file, and checks that it is for a map of this size, with every end on the map. */
BMPWAY_API bmpway_status bmpway_scenario_load(const char *path, const bmpway_map *map, bmpway_scenario *scenario,
                                              bmpway_error *error);
BMPWAY_API void bmpway_scenario_clear(bmpway_scenario *scenario);

/* ---- Pictures ---- */

/* Refuses now what bmpway_write_picture would refuse after the search: an unknown extension or palette, or a
 * picture past a limit. */
BMPWAY_API bmpway_status bmpway_check_picture(const bmpway_map *map, const bmpway_request *request,
                                              const bmpway_picture_options *options, const char *path,
                                              bmpway_error *error);

/* Writes the picture in the format of the path's extension: .png, .bmp, .jpg, .tga, or .html for the viewer.
 * Like every function here that takes a path, it writes the file whole or not at all. */
BMPWAY_API bmpway_status bmpway_write_picture(const bmpway_answer *answer, const bmpway_picture_options *options,
                                              const char *path, bmpway_error *error);

typedef struct {
    int32_t columns, rows; /* the room there is, in characters */
    bool colour;           /* escape sequences and block characters; without it, plain ASCII */
} bmpway_terminal;

BMPWAY_API bmpway_status bmpway_show_picture(const bmpway_answer *answer, const bmpway_picture_options *options,
                                             bmpway_terminal terminal, FILE *stream, bmpway_error *error);

/* Writes the map as it was understood, as a black and white PNG. */
BMPWAY_API bmpway_status bmpway_write_grid(const bmpway_map *map, const char *path, bmpway_error *error);

/* ---- Coordinates and arrays ---- */

typedef enum { BMPWAY_FORMAT_TEXT, BMPWAY_FORMAT_CSV, BMPWAY_FORMAT_JSON } bmpway_format;

typedef struct {
    double load, search, write;
} bmpway_seconds;

typedef struct {
    bmpway_format format;
    bool paths; /* with the coordinates */

    /* If set, JSON ends with the times that this returns once everything before them is written. */
    bmpway_seconds (*seconds)(void *user);
    void *user;
    uint64_t reserved[8];
} bmpway_report_options;

BMPWAY_API bmpway_status bmpway_write_routes(const bmpway_answer *answer, const bmpway_report_options *options,
                                             FILE *stream, bmpway_error *error);

typedef enum {
    BMPWAY_ARRAY_DISTANCES,  /* float64 */
    BMPWAY_ARRAY_DIRECTIONS, /* int8 pairs: the step dx, dy toward the start */
    BMPWAY_ARRAY_NEAREST,    /* int32: the index of the nearest start */
    BMPWAY_ARRAY_HEADINGS    /* float32 pairs: the unit vector dx, dy along the route toward the start */
} bmpway_array;

/* Writes one value for each cell, as .npy or .csv by the path's extension; a device or a pipe needs none for .npy.
 * The answer must have its whole field. */
BMPWAY_API bmpway_status bmpway_write_array(const bmpway_answer *answer, bmpway_array array, const char *path,
                                            bmpway_error *error);

/* Refuses now a path whose extension bmpway_write_array would refuse after the search. */
BMPWAY_API bmpway_status bmpway_check_array(const char *path, bmpway_error *error);

/* Refuses an output that cannot be written, or that is an input or another output under any name. The path "-" is
 * standard output among the outputs, and standard input among the inputs. */
BMPWAY_API bmpway_status bmpway_check_outputs(const char *const *outputs, size_t output_count,
                                              const char *const *inputs, size_t input_count, bmpway_error *error);

#ifdef __cplusplus
}
#endif

#endif
