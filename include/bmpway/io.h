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

/* Reads a grey picture, a TIFF of numbers or a .npy array of the map's size as the costs of its cells, in place of any
 * that it had. A value that is 0, negative, not finite, transparent or marked as no data is a barrier. After a failure
 * the map is as it was. */
BMPWAY_API bmpway_status bmpway_map_load_costs(bmpway_map *map, const char *path, bmpway_error *error);

/* Makes a map of such costs alone. Of the options, only `resolution` has a meaning. */
BMPWAY_API bmpway_status bmpway_map_from_costs(const char *path, const bmpway_load_options *options, bmpway_map **map,
                                               bmpway_error *error);

/* Frees or closes the area that `text` names: two corners, as in "2,3:10,20" or "0.5m,1m:2m,3m"; a colour that was
 * among the map's load options; or the path of a mask of the map's size, whose dark pixels are the area. */
BMPWAY_API bmpway_status bmpway_map_set_area(bmpway_map *map, const char *text, bool is_free, bmpway_error *error);

/* Whether such a text is a colour, and which. */
BMPWAY_API bool bmpway_area_colour(const char *text, uint32_t *colour);

/* Appends what `text` names: "12,7", "1.5m,-2m", "red", "#rrggbb", "top", "farthest", or each point of "@FILE". */
BMPWAY_API bmpway_status bmpway_places_add(bmpway_places *places, const char *text, bmpway_error *error);

/* The names that lists give their points, at the indices of the places. An item is NULL where a place has no name, and
 * places past `count` have none. Start it zeroed. */
typedef struct {
    char **items;
    size_t count, capacity;
} bmpway_names;

/* As bmpway_places_add, and keeps the names. */
BMPWAY_API bmpway_status bmpway_places_add_named(bmpway_places *places, bmpway_names *names, const char *text,
                                                 bmpway_error *error);

/* These free the items, and leave the list empty. */
BMPWAY_API void bmpway_places_clear(bmpway_places *places);
BMPWAY_API void bmpway_names_clear(bmpway_names *names);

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

/* Writes the picture in the format of the path's extension: .png, .bmp, .jpg, .tga, or .html for the live page.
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

/* Writes a table as .npy or .csv by the path's extension; a device or a pipe needs none for CSV. The CSV's first column
 * and row hold the names, which may be NULL, or else "X,Y". No route is an empty field there, and infinity in .npy. */
BMPWAY_API bmpway_status bmpway_write_table(const bmpway_table *table, const bmpway_names *rows,
                                            const bmpway_names *columns, const char *path, bmpway_error *error);

/* Refuses now a path whose extension those two would refuse after the search. */
BMPWAY_API bmpway_status bmpway_check_array(const char *path, bmpway_error *error);

/* Refuses an output that cannot be written, or that is an input or another output under any name. The path "-" is
 * standard output among the outputs, and standard input among the inputs. */
BMPWAY_API bmpway_status bmpway_check_outputs(const char *const *outputs, size_t output_count,
                                              const char *const *inputs, size_t input_count, bmpway_error *error);

#ifdef __cplusplus
}
#endif

#endif
