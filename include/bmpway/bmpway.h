/* bmpway: shortest routes and distance fields on grids. This is the core, which needs only the C library.
 *
 *     grid -> field -> route      one wave gives every cell its distance; any number of routes are read off it
 *     grid -> finder -> route     many unrelated pairs of cells on one grid
 *     grid -> table               the length from each of many places to each of many others
 *
 * Errors: a function that can fail returns a status and takes a last argument `error`, which may be NULL and is
 * written only on failure. An object that a failed call would have made is set to NULL. Nothing prints or exits.
 *
 * Threads: there is no global state. Any number of threads may share an object through functions that take it as
 * const, while no thread changes it. So threads share a grid, and each builds its own field. The first whole build of a
 * field of millions of cells starts one thread, to fetch its memory, and an any-angle wave among many corners shares
 * its work with another. Every thread of the library's ends before its call returns, and options with `threads` set to
 * 1 forbid them.
 *
 * Growth: a struct that a program fills in ends with `reserved`, which must be zeros; the struct's `bmpway_default_`
 * function and any initializer see to that. A later release takes its new members from there, with 0 for what this
 * one does, so compiled programs keep working.
 *
 * Every `_destroy` function accepts NULL. */
#ifndef BMPWAY_BMPWAY_H
#define BMPWAY_BMPWAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__) && !defined(_WIN32)
#define BMPWAY_API __attribute__((visibility("default")))
#else
#define BMPWAY_API
#endif

#define BMPWAY_VERSION "0.2.0"
#define BMPWAY_MAX_SIDE 1000000
#define BMPWAY_MAX_CELLS (INT64_C(1) << 31)

/* The version of the library that is running, which may be newer than BMPWAY_VERSION. */
BMPWAY_API const char *bmpway_version(void);

/* ---- Errors ---- */

typedef enum {
    BMPWAY_OK,
    BMPWAY_NO_ROUTE,  /* the question is sound, and the answer is that there is no way */
    BMPWAY_INVALID,   /* an argument, or a combination of rules, that has no meaning */
    BMPWAY_OUTSIDE,   /* a point is not on the map */
    BMPWAY_BLOCKED,   /* a point is on a barrier */
    BMPWAY_LIMIT,     /* past a stated limit */
    BMPWAY_NO_MEMORY, /* an allocation failed */
    BMPWAY_CANCELLED, /* the progress callback asked to stop */
    BMPWAY_BAD_INPUT, /* a file is damaged, ambiguous or of a kind that is not read */
    BMPWAY_IO         /* the system could not read or write a file */
} bmpway_status;

/* The setting that a message is about, or that would help. Messages name no option, so that each program can add its
 * own name for it. Later releases add to this list. */
typedef enum {
    BMPWAY_SETTING_NONE,
    BMPWAY_SETTING_ENDS, /* the start and the target are not known, and have to be given */
    BMPWAY_SETTING_TARGETS,
    BMPWAY_SETTING_SNAP,
    BMPWAY_SETTING_SCENARIO,
    BMPWAY_SETTING_MOVES,
    BMPWAY_SETTING_CUT_CORNERS,
    BMPWAY_SETTING_WIDTH,
    BMPWAY_SETTING_WIDEST,
    BMPWAY_SETTING_RADIUS,
    BMPWAY_SETTING_CLEARANCE,
    BMPWAY_SETTING_COSTS,
    BMPWAY_SETTING_MAX_DISTANCE,
    BMPWAY_SETTING_SMOOTH,
    BMPWAY_SETTING_CENTRE,
    BMPWAY_SETTING_THRESHOLD,
    BMPWAY_SETTING_INVERT,
    BMPWAY_SETTING_CELL,
    BMPWAY_SETTING_OUTSIDE,
    BMPWAY_SETTING_OUTSIDE_ALLOW,
    BMPWAY_SETTING_RESOLUTION,
    BMPWAY_SETTING_UNKNOWN_IS_FREE,
    BMPWAY_SETTING_PLAN,
    BMPWAY_SETTING_AREAS, /* areas that are opened or blocked */
    BMPWAY_SETTING_OUTPUT,
    BMPWAY_SETTING_DRAW,
    BMPWAY_SETTING_SCALE,
    BMPWAY_SETTING_PALETTE,
    BMPWAY_SETTING_CONTOURS,
    BMPWAY_SETTING_SAVE_GRID
} bmpway_setting;

typedef struct {
    bmpway_status status;
    char message[1024]; /* the cause and, where there is one, the fix */
    bmpway_setting setting;
    uint64_t reserved[3];
} bmpway_error;

/* ---- Points and directions ---- */

/* A cell, counted from 0 at the top left, with x to the right. */
typedef struct {
    int32_t x, y;
} bmpway_point;

/* A point of the plane, in cells. Whole numbers are the centres of cells, so their corners lie at the halves. */
typedef struct {
    double x, y;
} bmpway_vertex;

/* Cells that count as one place, such as the rooms of a goal. It borrows its array. */
typedef struct {
    const bmpway_point *cells;
    size_t count;
} bmpway_region;

/* South is down the map. `direction ^ 2` is the opposite direction. */
typedef enum {
    BMPWAY_EAST,
    BMPWAY_SOUTH,
    BMPWAY_WEST,
    BMPWAY_NORTH,
    BMPWAY_SOUTH_EAST,
    BMPWAY_SOUTH_WEST,
    BMPWAY_NORTH_WEST,
    BMPWAY_NORTH_EAST,
    BMPWAY_NOWHERE
} bmpway_direction;

/* The cell one step from `cell`, which may be off the map. BMPWAY_NOWHERE gives `cell` itself. */
static inline bmpway_point bmpway_neighbour(bmpway_point cell, bmpway_direction direction) {
    static const int32_t dx[] = {1, 0, -1, 0, 1, -1, -1, 1, 0};
    static const int32_t dy[] = {0, 1, 0, -1, 1, 1, -1, -1, 0};
    bmpway_point next = {cell.x + dx[direction], cell.y + dy[direction]};
    return next;
}

/* A row of bits holds cell x in bit x % 64 of word x / 64. This is its length in words. */
#define BMPWAY_ROW_WORDS(width) (((size_t)(width) + 63) / 64)

/* ---- Grid: which cells are free, which doors are open, and what walking costs ---- */

typedef struct bmpway_grid bmpway_grid;

/* Makes a grid of free cells with every door open. Returns BMPWAY_LIMIT past BMPWAY_MAX_SIDE or BMPWAY_MAX_CELLS. */
BMPWAY_API bmpway_status bmpway_grid_create(int32_t width, int32_t height, bmpway_grid **grid, bmpway_error *error);

/* Makes a grid from one byte a cell, where 0 is barrier. Rows start `stride` bytes apart. The bytes are copied. */
BMPWAY_API bmpway_status bmpway_grid_from_bytes(int32_t width, int32_t height, const uint8_t *cells, size_t stride,
                                                bmpway_grid **grid, bmpway_error *error);

BMPWAY_API bmpway_status bmpway_grid_copy(const bmpway_grid *grid, bmpway_grid **copy, bmpway_error *error);
BMPWAY_API void bmpway_grid_destroy(bmpway_grid *grid);

BMPWAY_API int32_t bmpway_grid_width(const bmpway_grid *grid);
BMPWAY_API int32_t bmpway_grid_height(const bmpway_grid *grid);
BMPWAY_API bool bmpway_grid_contains(const bmpway_grid *grid, bmpway_point cell);

/* False for a barrier and for a cell off the map. */
BMPWAY_API bool bmpway_grid_is_free(const bmpway_grid *grid, bmpway_point cell);
BMPWAY_API bmpway_status bmpway_grid_set_free(bmpway_grid *grid, bmpway_point cell, bool is_free, bmpway_error *error);

/* Row y as bits, 1 for free, with 0 past the width; NULL off the map. The pointer lasts as long as the grid. */
BMPWAY_API const uint64_t *bmpway_grid_row(const bmpway_grid *grid, int32_t y);

/* Replaces row y. Bits past the width are ignored. */
BMPWAY_API bmpway_status bmpway_grid_set_row(bmpway_grid *grid, int32_t y, const uint64_t *bits, bmpway_error *error);

/* A door is one side of a cell, shared with the cell beyond it; a closed door is a thin wall. A door in the map's
 * edge is kept too, and leads nowhere. `side` is east, south, west or north. */
BMPWAY_API bool bmpway_grid_door_is_open(const bmpway_grid *grid, bmpway_point cell, bmpway_direction side);
BMPWAY_API bmpway_status bmpway_grid_set_door(bmpway_grid *grid, bmpway_point cell, bmpway_direction side, bool is_open,
                                              bmpway_error *error);

/* Copies width * height costs, row by row. A step then costs its length times the mean of its two cells' costs.
 * A cell is a barrier while its cost is 0, and is as it was before once it has another; freeing it gives it cost 1.
 * A negative or non-finite cost is BMPWAY_INVALID, and leaves the grid as it was. NULL removes the costs. */
BMPWAY_API bmpway_status bmpway_grid_set_costs(bmpway_grid *grid, const float *costs, bmpway_error *error);

/* The same for one row, or one cell. Cells that were never given a cost have cost 1. */
BMPWAY_API bmpway_status bmpway_grid_set_cost_row(bmpway_grid *grid, int32_t y, const float *costs,
                                                  bmpway_error *error);
BMPWAY_API bmpway_status bmpway_grid_set_cost(bmpway_grid *grid, bmpway_point cell, float cost, bmpway_error *error);

BMPWAY_API bool bmpway_grid_has_costs(const bmpway_grid *grid);

/* The cost that a cell was given; 1 on a grid without costs, and 0 off the map. */
BMPWAY_API float bmpway_grid_cost(const bmpway_grid *grid, bmpway_point cell);

/* Copies out the same for each cell of row y. */
BMPWAY_API void bmpway_grid_cost_row(const bmpway_grid *grid, int32_t y, float *costs);

/* What the step between two neighbouring cells adds to a route's length; infinity for any other two cells. */
BMPWAY_API double bmpway_grid_step_length(const bmpway_grid *grid, bmpway_point from, bmpway_point to);

/* Finds the free cell nearest to `cell`, which may be off the map, in a straight line; of several, the first in
 * reading order. False if no cell is free. */
BMPWAY_API bool bmpway_grid_nearest_free(const bmpway_grid *grid, bmpway_point cell, bmpway_point *nearest);

/* ---- Rules of movement ---- */

/* Routes are lines at any angle: the shortest from one cell's centre to another's within the free squares. A line may
 * touch a barrier, but never passes between two that meet at a corner. */
#define BMPWAY_MOVES_ANY (-1)

/* 8 moves with `cut_corners`; any angle in a request on a map with a scale, or on a plan; and otherwise 4 moves. */
#define BMPWAY_MOVES_AUTO 0

typedef struct {
    int32_t moves;       /* 4; 8, to add diagonal steps of length sqrt(2) that cut no corner; or one of the above */
    int32_t width;       /* cells: the side of a free square that the walker carries; 1 for none */
    double radius;       /* cells: a cell is closed if a barrier's centre is this near to its centre; 0 for none */
    double max_distance; /* cells, or cost on a grid with costs: farther cells are not reached; INFINITY for none */
    double true_width;   /* cells, at any angle only: no narrower gap is crossed; 0 takes `width` for that */
    double clearance;    /* cells: within this of the radius, a cell costs more the nearer a barrier is; 0 for none */
    bool cut_corners;    /* with 8 moves, a diagonal step needs only its own two cells */
    uint64_t reserved[10];
} bmpway_rules;

/* Four moves, and no other rule. On a grid with a closed door, only 4 or 8 moves and a greatest distance have a
 * meaning, and any other rule is BMPWAY_INVALID. */
BMPWAY_API bmpway_rules bmpway_default_rules(void);

/* Moves each point, which may be off the map, to the nearest cell where the walker fits under `rules`; of several, the
 * first in reading order. A free point crosses no barrier: if that cell is out of its sight, it goes to the one that is
 * nearest on foot, or stays if there is none. If the walker fits nowhere, any free cell serves. `snapped` may be
 * `points`. One call for many points is far quicker than one for each. Returns BMPWAY_BLOCKED if no cell is free. */
BMPWAY_API bmpway_status bmpway_grid_snap(const bmpway_grid *grid, const bmpway_rules *rules,
                                          const bmpway_point *points, size_t count, bmpway_point *snapped,
                                          bmpway_error *error);

/* ---- Field: every cell's distance from the nearest base, and its direction back ---- */

typedef struct bmpway_field bmpway_field;

/* A cell as the wave comes to it. */
typedef struct {
    bmpway_point cell;
    bmpway_point parent;   /* the cell before it; a base is its own parent */
    bmpway_direction back; /* from `cell` to `parent` */
    double distance;       /* of `cell`, by way of `parent` */
} bmpway_step;

typedef enum {
    BMPWAY_ALLOW,  /* take the step */
    BMPWAY_REFUSE, /* not this step; the cell can still be reached by another */
    BMPWAY_EXCLUDE /* as bmpway_field_exclude on the cell */
} bmpway_verdict;

/* Told the share of the work that is done, from 0 to 1, many times a second. Returning false cancels the work. */
typedef struct {
    bool (*report)(double done, void *user);
    void *user;
} bmpway_progress;

/* A program's own rules. Either hook may be NULL, and with neither they cost nothing. A hook may read the grid, and
 * on `field` may call bmpway_field_grid, _fits, _distance, _exclude, _include and _is_excluded. */
typedef struct {
    /* Called as a cell's distance becomes final, in order of distance. Returning false ends the search, with this
     * cell reached. A cell in a pinch of a wide walker is visited once from each side of the pinch. */
    bool (*before_visit)(bmpway_field *field, const bmpway_step *step, void *user);

    /* Called for each step from the visited cell that is as short as any way to the next cell found so far. */
    bmpway_verdict (*before_queue)(bmpway_field *field, const bmpway_step *step, void *user);

    void *user;
} bmpway_hooks;

typedef struct {
    bmpway_rules rules;
    const bmpway_point *bases; /* where the wave starts, all at distance 0 */
    size_t base_count;
    const bmpway_region *targets; /* the search ends once it has a cell of each; with none, it builds the whole map */
    size_t target_count;
    bmpway_hooks hooks;
    bmpway_progress progress;
    int32_t threads; /* the most that work at once, the caller's included; 0 leaves it to the library */
    uint64_t reserved[8];
} bmpway_search;

/* The default rules, and no bases, targets, hooks or progress. */
BMPWAY_API bmpway_search bmpway_default_search(void);

/* Makes an empty field over `grid`, which must outlive it. */
BMPWAY_API bmpway_status bmpway_field_create(const bmpway_grid *grid, bmpway_field **field, bmpway_error *error);
BMPWAY_API void bmpway_field_destroy(bmpway_field *field);

/* Spreads the wave, replacing what the field held. Memory is kept, so a build allocates only if it needs more than any
 * before it.
 *
 * The grid may change between builds. With 4 or 8 moves, the same bases and rules as last time, and no targets, hooks,
 * width or clearance, a build redoes only what the edits changed, and gives what a new field would.
 *
 * From a change until the next build, the field keeps its distances, but it makes no routes and names no nearest
 * bases: those calls return BMPWAY_INVALID. It has no directions or headings either if costs changed, or at any angle.
 *
 * Returns BMPWAY_OUTSIDE or BMPWAY_BLOCKED for a base that is off the map or a barrier. A free base where the walker
 * does not fit is just not reached, and a target that is not reached is no failure. Returns BMPWAY_LIMIT if the
 * costs together exceed 2^51 times the least of them, where the least would vanish from a sum. After a failure the
 * field is empty. */
BMPWAY_API bmpway_status bmpway_field_build(bmpway_field *field, const bmpway_search *search, bmpway_error *error);

/* Builds the field for the greatest width at which the wave reaches `target`, or for width 1 if none does.
 * The width in `search` is ignored; bmpway_field_rules gives the one that was found. */
BMPWAY_API bmpway_status bmpway_field_build_widest(bmpway_field *field, const bmpway_search *search,
                                                   bmpway_region target, bmpway_error *error);

/* Gives each of the search's targets the greatest width at which the wave reaches it, or 1 if none does. That is a
 * `width` under 4 or 8 moves and a `true_width` at any angle; those in `search` are ignored. It takes one pass over the
 * map however many they are, and waves besides only under hooks, exclusions or `max_distance`. The field is left empty.
 */
BMPWAY_API bmpway_status bmpway_field_widest(bmpway_field *field, const bmpway_search *search, double *widths,
                                             bmpway_error *error);

/* Keeps the wave off a cell, or lets it on again. The grid is not changed. A call outside a hook holds for every
 * later build; a call from a hook holds for the build in progress. A cell that is excluded while it waits in the
 * queue is dropped, and one that was already visited keeps its distance. A cell that is included again can be
 * reached from any neighbour that is visited afterwards. */
BMPWAY_API bmpway_status bmpway_field_exclude(bmpway_field *field, bmpway_point cell, bmpway_error *error);
BMPWAY_API bmpway_status bmpway_field_include(bmpway_field *field, bmpway_point cell, bmpway_error *error);
BMPWAY_API bool bmpway_field_is_excluded(const bmpway_field *field, bmpway_point cell);

BMPWAY_API const bmpway_grid *bmpway_field_grid(const bmpway_field *field);

/* The rules of the last build, with the moves that BMPWAY_MOVES_AUTO stood for. */
BMPWAY_API bmpway_rules bmpway_field_rules(const bmpway_field *field);

/* True if the last build ran until the wave had nowhere left to go under its rules, and false if its targets or a
 * hook ended it sooner. Either way, every distance that the field gives is final. */
BMPWAY_API bool bmpway_field_is_whole(const bmpway_field *field);

BMPWAY_API int64_t bmpway_field_reached_count(const bmpway_field *field);

/* INFINITY if the cell is not reached, or off the map. */
BMPWAY_API double bmpway_field_distance(const bmpway_field *field, bmpway_point cell);

/* A step toward the nearest base; BMPWAY_NOWHERE at a base and where not reached. Following these is a legal route.
 * With a width it is a shortest one only as far as one direction for each cell can express that, and otherwise goes
 * round a pinch. A cell has no direction if there is no such way, or if a `before_queue` hook might refuse it. */
BMPWAY_API bmpway_direction bmpway_field_direction(const bmpway_field *field, bmpway_point cell);

/* Whether the cell is free and has room for the width and the radius of the last build. */
BMPWAY_API bool bmpway_field_fits(const bmpway_field *field, bmpway_point cell);

/* As bmpway_grid_nearest_free, among the cells where the walker fits. */
BMPWAY_API bool bmpway_field_nearest_fit(const bmpway_field *field, bmpway_point cell, bmpway_point *nearest);

/* Finds the reached cell with the greatest distance; of several, the first in reading order. False if none. */
BMPWAY_API bool bmpway_field_farthest(const bmpway_field *field, bmpway_point *farthest);

/* Finds the reached cell nearest to `target` in a straight line; of several, the one with the least distance, and
 * then the first in reading order. So if the wave got to the target, this is where. False if nothing is reached. */
BMPWAY_API bool bmpway_field_closest(const bmpway_field *field, bmpway_region target, bmpway_point *closest);

/* These copy out row y, one value for each cell. A row off the map is given as not reached. */
BMPWAY_API void bmpway_field_distance_row(const bmpway_field *field, int32_t y, double *distances);
BMPWAY_API void bmpway_field_direction_row(const bmpway_field *field, int32_t y, uint8_t *directions);

/* Copies out row y as two values for each cell: the unit vector dx, dy along its route toward the base, and 0, 0 at a
 * base and where not reached. */
BMPWAY_API void bmpway_field_heading_row(const bmpway_field *field, int32_t y, float *headings);

/* A distance's shade in a heatmap is floor(distance * shades_per_unit) in single precision, at most `last_shade`. */
typedef struct {
    float shades_per_unit;
    uint8_t last_shade;
} bmpway_shading;

#define BMPWAY_NO_SHADE 255

/* Copies out `count` rows from `top` as shades, `stride` bytes apart, with BMPWAY_NO_SHADE where not reached. Many
 * rows at once are quicker than one at a time. */
BMPWAY_API void bmpway_field_shade_rows(const bmpway_field *field, int32_t top, int32_t count,
                                        const bmpway_shading *shading, uint8_t *shades, size_t stride);

/* Row y as bits, 1 where the walker fits; NULL off the map or before a build. It lasts until the next build. */
BMPWAY_API const uint64_t *bmpway_field_fit_row(const bmpway_field *field, int32_t y);

/* Fills width * height values, row by row, with the index in the search's `bases` of each cell's nearest base, and
 * -1 where not reached. Of several, it is the one that the cell's traced route comes from. */
BMPWAY_API bmpway_status bmpway_field_nearest_bases(const bmpway_field *field, int32_t *indices, bmpway_error *error);

/* ---- Route: a list of cells from a base to a target. It needs neither its field nor its grid once made. ---- */

typedef struct bmpway_route bmpway_route;

/* Traces a shortest route. Followed back from the target, it keeps its heading wherever it can. Returns
 * BMPWAY_NO_ROUTE if the target is not reached, and BMPWAY_OUTSIDE or BMPWAY_BLOCKED if it is no free cell. */
BMPWAY_API bmpway_status bmpway_route_trace(const bmpway_field *field, bmpway_point target, bmpway_route **route,
                                            bmpway_error *error);

/* Makes a route of waypoints from one of `field`. The straight segments between them touch no barrier or closed
 * door, not even at a corner, and no waypoint could be dropped. Over costs a segment costs no more than the stretch
 * that it replaces. Under a clearance, and for a centred route, it comes no nearer to a barrier than that stretch did;
 * it also stays close to a centred one. BMPWAY_INVALID under hooks, exclusions or a width with 4 or 8 moves, which a
 * segment could break. */
BMPWAY_API bmpway_status bmpway_route_smooth(const bmpway_field *field, const bmpway_route *route,
                                             bmpway_route **waypoints, bmpway_error *error);

/* Makes a route with the same ends and the same way through as one of `field`, along the middle of its passages.
 * It passes each obstacle on the same side and obeys the field's rules, but is no longer the shortest, so it may be
 * longer than `max_distance`. At any angle its line is centred too, and gives its length. BMPWAY_INVALID under hooks or
 * exclusions, and for a route that breaks the rules. */
BMPWAY_API bmpway_status bmpway_route_centre(const bmpway_field *field, const bmpway_route *route,
                                             bmpway_route **centred, bmpway_error *error);

/* The least distance, in cells, from the centre of one of the route's points to that of a barrier of the field's grid.
 * The map's edge is no barrier. INFINITY if there is none, and NAN if the field is empty. */
BMPWAY_API double bmpway_route_clearance(const bmpway_field *field, const bmpway_route *route);

BMPWAY_API void bmpway_route_destroy(bmpway_route *route);

/* The points, both ends included. There is at least one. */
BMPWAY_API const bmpway_point *bmpway_route_points(const bmpway_route *route);
BMPWAY_API size_t bmpway_route_count(const bmpway_route *route);

/* At any angle, the ends and bends of the true line, beside which the points are a walk of 8 moves. Under any other
 * rule there are none. */
BMPWAY_API const bmpway_vertex *bmpway_route_line(const bmpway_route *route);
BMPWAY_API size_t bmpway_route_line_count(const bmpway_route *route);

/* The length under the rules: a cost on a grid with costs, and otherwise in cells. */
BMPWAY_API double bmpway_route_length(const bmpway_route *route);

/* The distance walked, in cells, whatever the costs. */
BMPWAY_API double bmpway_route_walked(const bmpway_route *route);

/* Fills one value for each point: the distance walked up to it, or at any angle up to where the line passes it. */
BMPWAY_API void bmpway_route_distances(const bmpway_route *route, double *distances);

/* Fills one value for each point of a route of `field`: the cost up to it, so that the last is the route's length. At
 * any angle those between the ends are approximate. */
BMPWAY_API void bmpway_route_costs(const bmpway_field *field, const bmpway_route *route, double *costs);

/* ---- Finder: many single routes on one grid ---- */

typedef struct bmpway_finder bmpway_finder;

/* Makes a finder for routes under `rules`. The grid must outlive it. If the grid changes between two queries, the
 * finder starts afresh.
 *
 * It prepares the map as it goes, in step with the work that its searches have taken so far. So it suits one query and
 * a million, though an early query may take far longer than a late one. Under costs, a clearance, closed doors, cut
 * corners or the width of a square, each query is instead a wave that heads for the target and stops there. */
BMPWAY_API bmpway_status bmpway_finder_create(const bmpway_grid *grid, const bmpway_rules *rules,
                                              bmpway_finder **finder, bmpway_error *error);
BMPWAY_API void bmpway_finder_destroy(bmpway_finder *finder);

/* Finds a shortest route. Either of `length` and `route` may be NULL; without `route` it is quicker. Returns
 * BMPWAY_NO_ROUTE, with a length of INFINITY, if there is none, and BMPWAY_OUTSIDE or BMPWAY_BLOCKED if an end is no
 * free cell. Which of several equally short routes it gives depends on the queries before. */
BMPWAY_API bmpway_status bmpway_finder_find(bmpway_finder *finder, bmpway_point from, bmpway_point to, double *length,
                                            bmpway_route **route, bmpway_error *error);

typedef struct {
    const bmpway_point *ends; /* two for each query: its start, and then its target */
    size_t count;             /* of queries */
    bmpway_progress progress; /* called on the caller's thread only */
    int32_t threads;          /* the most that work at once, the caller's included; 0 for one on each core */
    uint64_t reserved[8];
} bmpway_batch;

/* No queries and no progress. */
BMPWAY_API bmpway_batch bmpway_default_batch(void);

/* Fills `lengths` with one for each query, which is quicker than asking for them in turn. A length is INFINITY if there
 * is no route, or an end is a barrier. The number of threads makes no difference to them.
 *
 * Returns BMPWAY_OUTSIDE if an end is off the map. After a failure `lengths` has no meaning. */
BMPWAY_API bmpway_status bmpway_finder_measure(bmpway_finder *finder, const bmpway_batch *batch, double *lengths,
                                               bmpway_error *error);

/* ---- Table: the length from each source to each target ---- */

#define BMPWAY_MAX_TABLE_ENTRIES 100000000

typedef struct {
    bmpway_rules rules;
    const bmpway_region *sources;
    size_t source_count;
    const bmpway_region *targets; /* which may be the sources again, and then take about half the time */
    size_t target_count;
    bmpway_progress progress; /* called on the caller's thread only */
    int32_t threads;          /* the most that work at once, the caller's included; 0 for one on each core */
    uint64_t reserved[8];
} bmpway_pairs;

/* The default rules, and no sources, targets or progress. */
BMPWAY_API bmpway_pairs bmpway_default_pairs(void);

/* Fills `lengths` with a row for each source and a column for each target: the least length from any cell of the one
 * to any of the other, or INFINITY if there is no route. The number of threads makes no difference to them.
 *
 * Returns BMPWAY_LIMIT past BMPWAY_MAX_TABLE_ENTRIES, and BMPWAY_OUTSIDE or BMPWAY_BLOCKED for a cell of a source that
 * is off the map or a barrier. Such a cell of a target is just not reached. After a failure `lengths` has no meaning.
 */
BMPWAY_API bmpway_status bmpway_grid_measure_table(const bmpway_grid *grid, const bmpway_pairs *pairs, double *lengths,
                                                   bmpway_error *error);

#ifdef __cplusplus
}
#endif

#endif
