/* The layer between the core and the files. It works on memory alone, and is part of libbmpway-io.
 *
 *     pixels or grid -> map -> (request) -> answer -> pixels
 *
 * Errors, threads and growth are as in bmpway.h. */
#ifndef BMPWAY_ANSWERS_H
#define BMPWAY_ANSWERS_H

#include <bmpway/bmpway.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Map: a picture or a file as it was understood ---- */

typedef struct bmpway_map bmpway_map;

typedef enum {
    BMPWAY_MAP_PICTURE,
    BMPWAY_MAP_ROOMS, /* a room file or a micromouse maze */
    BMPWAY_MAP_CHARACTERS,
    BMPWAY_MAP_MOVING_AI,
    BMPWAY_MAP_ROS,
    BMPWAY_MAP_GRID /* a program's grid, or an array of numbers */
} bmpway_map_kind;

typedef enum {
    BMPWAY_OUTSIDE_AUTO, /* closed where the picture is a drawn maze */
    BMPWAY_OUTSIDE_ALLOW,
    BMPWAY_OUTSIDE_BLOCK
} bmpway_outside;

#define BMPWAY_AUTO_THRESHOLD (-1)

/* Metres a cell: from a nanometre to a million kilometres. */
#define BMPWAY_LEAST_RESOLUTION 1e-9
#define BMPWAY_MAX_RESOLUTION 1e9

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

    /* Cells that the request will give as its ends, if they are known by now. They help to read a maze. */
    bmpway_region from, to;

    bool plan;              /* the picture is an architect's drawing, where only walls are barrier */
    int32_t wall_thickness; /* of a plan, in pixels; 0 finds it */
    int32_t threads;        /* as in bmpway_search */
    bool rows_first;        /* answers and their pictures write a cell as "(row, column)", and not as "x,y" */
    uint64_t reserved[12];
} bmpway_load_options;

/* Everything automatic, with `find_ends` set. */
BMPWAY_API bmpway_load_options bmpway_default_load_options(void);

/* A picture that a program holds, with 8 bits a channel. */
typedef struct {
    int32_t width, height;
    int32_t channels;     /* 1 for grey, 3 for RGB, or 4 for RGBA that is not premultiplied */
    const uint8_t *bytes; /* the top row first */
    size_t stride;        /* bytes from one row to the next */
    bool lossy;           /* compression has shifted the colours, so a colour that is looked for need not be exact */
    uint64_t reserved[4];
} bmpway_pixels;

/* Reads a picture as a file of it would be read. The map keeps no pointer to the pixels. NULL options are the defaults,
 * here and below. */
BMPWAY_API bmpway_status bmpway_map_from_pixels(const bmpway_pixels *pixels, const bmpway_load_options *options,
                                                bmpway_map **map, bmpway_error *error);

/* Makes a map of a copy of the grid, with its doors and costs. Of the options, only `resolution` has a meaning. */
BMPWAY_API bmpway_status bmpway_map_from_grid(const bmpway_grid *grid, const bmpway_load_options *options,
                                              bmpway_map **map, bmpway_error *error);

/* A map as bytes, for another process that runs the same release, on any system. Packing returns their count, and
 * writes them unless `bytes` is NULL. Unpacking refuses damaged bytes, but is not for bytes from a stranger. */
BMPWAY_API size_t bmpway_map_pack(const bmpway_map *map, void *bytes);
BMPWAY_API bmpway_status bmpway_map_unpack(const void *bytes, size_t size, bmpway_map **map, bmpway_error *error);

BMPWAY_API void bmpway_map_destroy(bmpway_map *map);

/* These correct a map. An answer from before must be solved again before it is read or drawn.
 *
 * Cells that are freed are no part of the outside any more. A cell of cost 0 stays closed, with a note, and cells off
 * the map are passed over. A box includes both its corners; one that lies wholly off the map is BMPWAY_OUTSIDE. */
BMPWAY_API void bmpway_map_set_cells(bmpway_map *map, bmpway_region cells, bool is_free);
BMPWAY_API bmpway_status bmpway_map_set_box(bmpway_map *map, bmpway_point corner, bmpway_point other_corner,
                                            bool is_free, bmpway_error *error);

/* 0 takes the scale away. A ROS map keeps its own, and any other is BMPWAY_INVALID there. */
BMPWAY_API bmpway_status bmpway_map_set_resolution(bmpway_map *map, double resolution, bmpway_error *error);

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

typedef enum {
    BMPWAY_CANDIDATE_OPENING, /* in the outer wall */
    BMPWAY_CANDIDATE_MARK,
    BMPWAY_CANDIDATE_CHAMBER /* at the middle of a maze */
} bmpway_candidate_kind;

/* A place in a picture that may be an end. Only the library makes these, and a later release may add members. */
typedef struct {
    bmpway_point cell;
    bmpway_candidate_kind kind;
} bmpway_candidate;

/* The candidates, where a picture's own ends could not be told. Messages and pictures number them from 1, in this
 * order. NULL past the last. */
BMPWAY_API size_t bmpway_map_candidate_count(const bmpway_map *map);
BMPWAY_API const bmpway_candidate *bmpway_map_candidate(const bmpway_map *map, size_t index);

/* The cells across the usual passage of a drawn maze; 0 for any other map. */
BMPWAY_API double bmpway_map_passage_width(const bmpway_map *map);

/* Whether a cell lies in the margin round a drawn maze. */
BMPWAY_API bool bmpway_map_is_outside(const bmpway_map *map, bmpway_point cell);

/* What was decided in reading it, such as the threshold, as lines of text for the user. */
BMPWAY_API const char *bmpway_map_notes(const bmpway_map *map);

/* The setting that a line of those, counted from 0, is about. */
BMPWAY_API bmpway_setting bmpway_map_note_setting(const bmpway_map *map, size_t line);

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
    BMPWAY_PLACE_FARTHEST,
    BMPWAY_PLACE_DECIMAL /* a `cell` written as in 2.0,3.0; a map with a scale refuses it, since it may mean metres */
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
    int32_t threads; /* as in bmpway_search */
    uint64_t reserved[12];
} bmpway_request;

/* The default rules but for BMPWAY_MOVES_AUTO, with `paths` and `whole_field` set. */
BMPWAY_API bmpway_request bmpway_default_request(void);

/* What came of one target under one width. Only the library makes these, and a later release may add members. */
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
    int32_t moves;          /* 4, 8 or BMPWAY_MOVES_ANY */
    double true_width;      /* cells: `width`, which at any angle is this rounded down */
    double clearance;       /* cells, from the route's centres to the nearest barrier's; NAN where not measured */
} bmpway_result;

typedef struct bmpway_answer bmpway_answer;

/* Answers a request. `map` must outlive the answer. A missing route is no failure: see each result's `found`. */
BMPWAY_API bmpway_status bmpway_solve(const bmpway_map *map, const bmpway_request *request, bmpway_answer **answer,
                                      bmpway_error *error);

/* Answers another request on the same map, which may have been corrected since, in place of what the answer held. Its
 * fields are kept, so this is quicker than bmpway_solve: after a small edit, much quicker. After a failure the answer
 * is as bmpway_survey's. */
BMPWAY_API bmpway_status bmpway_solve_again(bmpway_answer *answer, const bmpway_request *request, bmpway_error *error);

/* Makes an answer with no field and no results. Its picture is the map with rulers and the numbered candidates for the
 * ends: what to show when solving fails for BMPWAY_SETTING_ENDS. */
BMPWAY_API bmpway_status bmpway_survey(const bmpway_map *map, bmpway_answer **answer, bmpway_error *error);

/* Makes an answer that shows a program's own field, which was built from `bases` on a grid of the map's size, with
 * any routes as its results. It borrows the field and the routes until it is destroyed or solved again. */
BMPWAY_API bmpway_status bmpway_answer_from_field(const bmpway_map *map, const bmpway_field *field, bmpway_region bases,
                                                  const bmpway_route *const *routes, size_t route_count,
                                                  bmpway_answer **answer, bmpway_error *error);

/* The length from each of a request's starts to each of its targets. Only the library makes these. */
typedef struct {
    size_t rows, columns;
    const bmpway_point *from, *to; /* a cell that stands for each row, and for each column */
    const double *lengths;         /* row by row; INFINITY where there is no route */
    bool in_metres;                /* so on a map with a scale and no costs; otherwise they are cells or costs */
    int32_t moves;
} bmpway_table;

/* Makes an answer that has a table, and no field or results. With no `to`, the starts are the targets too. */
BMPWAY_API bmpway_status bmpway_solve_table(const bmpway_map *map, const bmpway_request *request,
                                            bmpway_answer **answer, bmpway_error *error);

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

/* Answers each query with its length under 8 moves. Such an answer has no field, and so no picture or arrays. */
BMPWAY_API bmpway_status bmpway_solve_scenario(const bmpway_map *map, const bmpway_scenario *scenario,
                                               bmpway_progress progress, bmpway_answer **answer, bmpway_error *error);

/* The same under a request's rules and progress, where BMPWAY_MOVES_AUTO is 8 moves. */
BMPWAY_API bmpway_status bmpway_solve_scenario_with(const bmpway_map *map, const bmpway_scenario *scenario,
                                                    const bmpway_request *request, bmpway_answer **answer,
                                                    bmpway_error *error);

BMPWAY_API void bmpway_answer_destroy(bmpway_answer *answer);

/* What these return belongs to the answer. */
BMPWAY_API size_t bmpway_answer_count(const bmpway_answer *answer);
BMPWAY_API const bmpway_result *bmpway_answer_result(const bmpway_answer *answer, size_t index);

/* The field that the arrays are written from: in a comparison, the wide one. */
BMPWAY_API const bmpway_field *bmpway_answer_field(const bmpway_answer *answer);

/* The field of panel 0, or of panel 1, which is the wide one of a comparison. NULL if there is no such panel. */
BMPWAY_API const bmpway_field *bmpway_answer_panel_field(const bmpway_answer *answer, size_t panel);

/* NULL but for an answer of bmpway_solve_table. */
BMPWAY_API const bmpway_table *bmpway_answer_table(const bmpway_answer *answer);

/* The free cells that this field did not reach, less those of an outside that is closed; -1 if it is not whole. */
BMPWAY_API int64_t bmpway_answer_unreached(const bmpway_answer *answer);

/* What was decided in answering, and why a route is missing, as lines of text for the user. */
BMPWAY_API const char *bmpway_answer_notes(const bmpway_answer *answer);
BMPWAY_API bmpway_setting bmpway_answer_note_setting(const bmpway_answer *answer, size_t line);

/* ---- Pictures ---- */

typedef enum {
    BMPWAY_DRAW_AUTO,  /* OVER for a picture with colour or more than two tones, and otherwise MAP */
    BMPWAY_DRAW_OVER,  /* the heatmap as a wash over the map's own picture */
    BMPWAY_DRAW_ROUTE, /* the map's own picture with only the routes and their ends */
    BMPWAY_DRAW_MAP    /* the map as it was understood, with the heatmap on its floor */
} bmpway_draw;

/* A part of the map, for a program that pans and zooms. Its picture has no legend or rulers, and the panels of
 * a comparison lie one under the other. */
typedef struct {
    bmpway_point first_cell; /* at its top left */
    int32_t columns, rows;   /* cells, all within the map; 0 columns for no window */
    double span;             /* pixels: lines and marks are as bold as in a picture this large; 0 for its own size */
    int32_t margin;          /* pixels of paper round each panel, for the marks at the edge of the map */
} bmpway_window;

typedef struct {
    int32_t scale;       /* pixels a cell; 0 chooses */
    bool legend;         /* without it there is no margin either */
    const char *palette; /* one of bmpway_palette_name's; NULL for the first */
    double contours;     /* the distance from one contour band to the next; 0 for none */
    bool arrows;         /* show the direction toward the base */
    const char *command; /* the page offers this, followed by the options for its ends, rules and edits */
    bmpway_draw draw;
    int32_t threads; /* as in bmpway_search */
    bmpway_window window;
    uint64_t reserved[8];
} bmpway_picture_options;

BMPWAY_API bmpway_picture_options bmpway_default_picture_options(void);

/* The name of each palette in turn, and then NULL. */
BMPWAY_API const char *bmpway_palette_name(size_t index);

/* An answer that is laid out and ready to paint. It holds no pixels. */
typedef struct bmpway_picture bmpway_picture;

/* `answer` must outlive the picture. Returns BMPWAY_LIMIT past 2^22 pixels a side or 2^33 in all. */
BMPWAY_API bmpway_status bmpway_picture_create(const bmpway_answer *answer, const bmpway_picture_options *options,
                                               bmpway_picture **picture, bmpway_error *error);
BMPWAY_API void bmpway_picture_destroy(bmpway_picture *picture);

BMPWAY_API int32_t bmpway_picture_width(const bmpway_picture *picture);
BMPWAY_API int32_t bmpway_picture_height(const bmpway_picture *picture);

/* Paints `count` rows from row `top` into `pixels`, `stride` bytes apart. With 3 `channels` a pixel is red, green and
 * blue; 4 adds an opaque alpha. It starts no thread, and threads may paint different rows at once. */
BMPWAY_API bmpway_status bmpway_picture_paint(const bmpway_picture *picture, int32_t top, int32_t count,
                                              int32_t channels, uint8_t *pixels, size_t stride, bmpway_error *error);

/* Where a rectangle of the map lies in the picture. */
typedef struct {
    size_t panel;            /* 1 for the wide field of a comparison, and otherwise 0 */
    bmpway_point first_cell; /* at its top left */
    int32_t columns, rows;   /* cells */
    int32_t left, top;       /* pixels */
    int32_t scale;           /* pixels a cell */
} bmpway_view;

/* Gives each view in turn, and then false. A panel has one, unless a long strip is folded into several. */
BMPWAY_API bool bmpway_picture_view(const bmpway_picture *picture, size_t index, bmpway_view *shown);

/* Where the mark of a route's end lies: on that cell, or in the middle of the maze's opening that it belongs to. */
BMPWAY_API bmpway_point bmpway_picture_mark(const bmpway_picture *picture, bmpway_point end);

/* For a program that draws its own legend. Colours are 0xRRGGBB, and a share runs along the colour scale from 0 at
 * the start to 1 at the farthest cell. */
BMPWAY_API uint32_t bmpway_picture_heat_colour(const bmpway_picture *picture, double share);
BMPWAY_API uint32_t bmpway_picture_route_colour(const bmpway_picture *picture, size_t target);

typedef enum {
    BMPWAY_KEY_SWATCH,
    BMPWAY_KEY_LINE,
    BMPWAY_KEY_DOTS,
    BMPWAY_KEY_RIBBON, /* a band of translucent white over the colour */
    BMPWAY_KEY_RING,
    BMPWAY_KEY_WIDE_RING,
    BMPWAY_KEY_DIAMOND,
    BMPWAY_KEY_CROSS
} bmpway_key_shape;

typedef struct {
    bmpway_key_shape shape;
    uint32_t colour;
    char label[64];
} bmpway_key;

/* Gives each of the legend's keys in turn, and then false. Those of single targets and candidates are left out. */
BMPWAY_API bool bmpway_picture_key(const bmpway_picture *picture, size_t index, bmpway_key *shown);

/* What the colour scale measures, such as "metres from the start". */
BMPWAY_API const char *bmpway_picture_caption(const bmpway_picture *picture);

typedef struct {
    double share;
    char label[24];
} bmpway_tick;

/* Fills in up to `most` ticks, round numbers from 0 and then the greatest distance, and returns how many. There are
 * none if the picture has no colour scale or `most` is below 2. */
BMPWAY_API size_t bmpway_picture_ticks(const bmpway_picture *picture, bmpway_tick *ticks, size_t most);

#ifdef __cplusplus
}
#endif

#endif
