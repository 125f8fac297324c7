/* bmpway-io: everything around the core that needs a file or a codec.
 *
 *     file -> map -> (request) -> answer -> pictures, coordinates and arrays
 *
 * Errors and threads are as in bmpway.h. */
#ifndef BMPWAY_IO_H
#define BMPWAY_IO_H

#include <bmpway/bmpway.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Map: a file as it was understood ---- */

typedef struct bmpway_map bmpway_map;

typedef enum {
    BMPWAY_MAP_PICTURE,
    BMPWAY_MAP_ROOMS, /* a room file or a micromouse maze */
    BMPWAY_MAP_CHARACTERS,
    BMPWAY_MAP_MOVING_AI,
    BMPWAY_MAP_ROS
} bmpway_map_kind;

typedef enum {
    BMPWAY_OUTSIDE_AUTO, /* closed where the picture is a drawn maze */
    BMPWAY_OUTSIDE_ALLOW,
    BMPWAY_OUTSIDE_BLOCK
} bmpway_outside;

#define BMPWAY_AUTO_THRESHOLD (-1)

/* A colour to look for: 0xRRGGBB, or one of these, which take in every shade of their hue. */
#define BMPWAY_RED UINT32_C(0x1FF0000)
#define BMPWAY_GREEN UINT32_C(0x100FF00)
#define BMPWAY_BLUE UINT32_C(0x10000FF)

typedef struct {
    int32_t threshold;       /* barrier where brightness is below this, 0 to 256; or BMPWAY_AUTO_THRESHOLD */
    bool invert;             /* light is barrier */
    int32_t cell;            /* pixels along the side of one cell */
    bmpway_outside outside;  /* whether routes may go round the outside of a picture's maze */
    bool find_ends;          /* look for a picture's own start and goal: coloured marks, or else openings */
    const uint32_t *colours; /* pixels of these colours are free, and are kept as regions */
    size_t colour_count;
    bool unknown_is_free; /* on a ROS map */
    double resolution;    /* metres a cell, for a map that has no scale of its own; 0 for none */
} bmpway_load_options;

/* Everything automatic, with `find_ends` set. */
BMPWAY_API bmpway_load_options bmpway_default_load_options(void);

/* Reads a map of any kind, which is told from its content. The path "-" is standard input. An option that has no
 * meaning for that kind is BMPWAY_INVALID. */
BMPWAY_API bmpway_status bmpway_map_load(const char *path, const bmpway_load_options *options, bmpway_map **map,
                                         bmpway_error *error);

/* The same from memory. `name` stands in messages, and a ROS map's image is looked for beside it. */
BMPWAY_API bmpway_status bmpway_map_parse(const void *bytes, size_t size, const char *name,
                                          const bmpway_load_options *options, bmpway_map **map, bmpway_error *error);

/* Reads a grey picture of the map's size, of 8 or 16 bits, as the costs of its cells. */
BMPWAY_API bmpway_status bmpway_map_load_costs(bmpway_map *map, const char *path, bmpway_error *error);

BMPWAY_API void bmpway_map_destroy(bmpway_map *map);

/* What these return lasts as long as the map. */
BMPWAY_API bmpway_map_kind bmpway_map_kind_of(const bmpway_map *map);
BMPWAY_API const bmpway_grid *bmpway_map_grid(const bmpway_map *map);

/* The map's own ends; with no cells where it has none. */
BMPWAY_API bmpway_region bmpway_map_start(const bmpway_map *map);
BMPWAY_API bmpway_region bmpway_map_goal(const bmpway_map *map);

/* The cells of one of the colours that the load options named. */
BMPWAY_API bmpway_region bmpway_map_colour(const bmpway_map *map, uint32_t colour);

/* The openings in the outer wall of a drawn maze. */
BMPWAY_API size_t bmpway_map_opening_count(const bmpway_map *map);
BMPWAY_API bmpway_region bmpway_map_opening(const bmpway_map *map, size_t index);

/* Whether a cell lies in the margin round a drawn maze. */
BMPWAY_API bool bmpway_map_is_outside(const bmpway_map *map, bmpway_point cell);

/* What was decided in reading it, such as the threshold, as lines of text for the user. */
BMPWAY_API const char *bmpway_map_notes(const bmpway_map *map);

/* The path of the picture that a ROS map names, or NULL. */
BMPWAY_API const char *bmpway_map_image_path(const bmpway_map *map);

/* Metres a cell, or 0 if the map has no scale. */
BMPWAY_API double bmpway_map_resolution(const bmpway_map *map);

/* A position in a ROS map's world, in metres. */
typedef struct {
    double x, y;
} bmpway_position;

/* From a cell to the position of its centre, and from a position to its cell, which may be off the map. Both are
 * false on any map but a ROS map. */
BMPWAY_API bool bmpway_map_to_world(const bmpway_map *map, bmpway_point cell, bmpway_position *position);
BMPWAY_API bool bmpway_map_from_world(const bmpway_map *map, bmpway_position position, bmpway_point *cell);

/* ---- Places: points as users write them ---- */

typedef enum {
    BMPWAY_PLACE_CELL,
    BMPWAY_PLACE_WORLD,
    BMPWAY_PLACE_COLOUR,
    BMPWAY_PLACE_EDGE,
    BMPWAY_PLACE_FARTHEST
} bmpway_place_kind;

/* Only the member that `kind` names is read. */
typedef struct {
    bmpway_place_kind kind;
    bmpway_point cell;
    bmpway_position world;
    uint32_t colour;
    bmpway_direction edge;
} bmpway_place;

/* A growing list. Start it zeroed. */
typedef struct {
    bmpway_place *items;
    size_t count, capacity;
} bmpway_places;

/* Appends what `text` names: "12,7", "1.5m,-2m", "red", "#rrggbb", "top", "farthest", or each point of "@FILE". */
BMPWAY_API bmpway_status bmpway_places_add(bmpway_places *places, const char *text, bmpway_error *error);

/* Frees the items, and leaves the list empty. */
BMPWAY_API void bmpway_places_clear(bmpway_places *places);

/* ---- Request and answer ---- */

typedef struct {
    bmpway_places from, to; /* borrowed; where one is empty, the map's own ends serve */
    bmpway_rules rules;
    bool widest;        /* for each target, the greatest width at which there is a route */
    bool compare;       /* for each target the standard route, and then the one of `rules.width`, or the widest */
    bool snap;          /* move a point that is on a barrier or off the map to the nearest free cell */
    bool smooth;        /* add waypoints */
    bool centre;        /* move each route to the middle of its passages */
    bool paths;         /* trace the routes; without it there are lengths alone */
    bool whole_field;   /* do not stop at the last target; pictures and arrays need it */
    size_t most_points; /* once the paths have this many points together, later routes get none; SIZE_MAX for all */
    bmpway_progress progress;
} bmpway_request;

/* The default rules, with `paths` and `whole_field` set. */
BMPWAY_API bmpway_request bmpway_default_request(void);

/* What came of one target under one width. */
typedef struct {
    size_t target;         /* its index among the targets */
    bmpway_point from, to; /* the route's ends; with no route, cells that stand for the base and the target */
    int32_t width;
    bool found;
    double length;           /* INFINITY with no route */
    double metres;           /* the distance walked, on a map with a scale; INFINITY with no route */
    bmpway_route *path;      /* NULL with no route, if paths were not asked for, or past `most_points` */
    bmpway_route *waypoints; /* NULL unless smoothed */
    bool has_closest;        /* with no route: whether any cell was reached */
    bmpway_point closest;
    bmpway_route *approach; /* with no route: the way to `closest`, if paths were asked for */
} bmpway_result;

typedef struct bmpway_answer bmpway_answer;

/* Answers a request. `map` must outlive the answer. A missing route is no failure: see each result's `found`. */
BMPWAY_API bmpway_status bmpway_solve(const bmpway_map *map, const bmpway_request *request, bmpway_answer **answer,
                                      bmpway_error *error);

/* One row of a Moving AI scenario file. */
typedef struct {
    bmpway_point from, to;
    double length;    /* as the file gives it */
    double tolerance; /* what the file's rounding of that length leaves open */
} bmpway_query;

typedef struct {
    bmpway_query *queries;
    size_t count;
} bmpway_scenario;

/* Reads a scenario file, and checks that it is for a map of this size, with every end on the map. */
BMPWAY_API bmpway_status bmpway_scenario_load(const char *path, const bmpway_map *map, bmpway_scenario *scenario,
                                              bmpway_error *error);
BMPWAY_API void bmpway_scenario_clear(bmpway_scenario *scenario);

/* Answers each query with its length under 8 moves. Such an answer has no field, and so no picture or arrays. */
BMPWAY_API bmpway_status bmpway_solve_scenario(const bmpway_map *map, const bmpway_scenario *scenario,
                                               bmpway_progress progress, bmpway_answer **answer, bmpway_error *error);

BMPWAY_API void bmpway_answer_destroy(bmpway_answer *answer);

/* What these return belongs to the answer. */
BMPWAY_API size_t bmpway_answer_count(const bmpway_answer *answer);
BMPWAY_API const bmpway_result *bmpway_answer_result(const bmpway_answer *answer, size_t index);

/* The field that the arrays are written from: in a comparison, the wide one. */
BMPWAY_API const bmpway_field *bmpway_answer_field(const bmpway_answer *answer);

/* What was decided in answering, and why a route is missing, as lines of text for the user. */
BMPWAY_API const char *bmpway_answer_notes(const bmpway_answer *answer);

/* ---- Pictures ---- */

typedef struct {
    int32_t scale;       /* pixels a cell; 0 chooses */
    bool legend;         /* without it there is no margin either */
    const char *palette; /* one of bmpway_palette_name's; NULL for the first */
    double contours;     /* the distance from one contour band to the next; 0 for none */
    bool arrows;         /* show the direction toward the base */
    const char *command; /* the viewer offers this, followed by --to and the cell that was clicked */
} bmpway_picture_options;

BMPWAY_API bmpway_picture_options bmpway_default_picture_options(void);

/* The name of each palette in turn, and then NULL. */
BMPWAY_API const char *bmpway_palette_name(size_t index);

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
} bmpway_report_options;

BMPWAY_API bmpway_status bmpway_write_routes(const bmpway_answer *answer, const bmpway_report_options *options,
                                             FILE *stream, bmpway_error *error);

typedef enum { BMPWAY_ARRAY_DISTANCES, BMPWAY_ARRAY_DIRECTIONS, BMPWAY_ARRAY_NEAREST } bmpway_array;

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
