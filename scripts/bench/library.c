/* Times one job through the library: library JOB MAP [moves=N width=N radius=R level=N costs=FILE] [< QUERIES]
 *
 * A wave starts at 1,1. `level` is a vector_level; one that the processor lacks gives exit status 3. */
#include "timing.h"
#include "wave/field.h"

#include <bmpway/io.h>

static const bmpway_grid *grid;
static const bmpway_point base = {1, 1};
static bmpway_search search;
static vector_level level;
static query queries[MOST_QUERIES];
static int query_count;
static bmpway_error error;

/* What the jobs that start from a built field are given. */
static bmpway_field *built;
static bmpway_route *longest;

static void check(bmpway_status status) {
    if (status != BMPWAY_OK && status != BMPWAY_NO_ROUTE) {
        fprintf(stderr, "%s\n", error.message);
        exit(2);
    }
}

static double take_length(bmpway_route *route) {
    double length = route ? bmpway_route_length(route) : 0;
    bmpway_route_destroy(route);
    return length;
}

static bmpway_point farthest_of(const bmpway_field *field) {
    bmpway_point cell = base;
    return bmpway_field_farthest(field, &cell) ? cell : base;
}

static double build_in(bmpway_field *field, const bmpway_search *wanted) {
    field->level = level;
    check(bmpway_field_build(field, wanted, &error));
    return bmpway_field_distance(field, farthest_of(field));
}

static double build_fresh(const bmpway_search *wanted) {
    bmpway_field *field = NULL;
    check(bmpway_field_create(grid, &field, &error));
    double distance = build_in(field, wanted);
    bmpway_field_destroy(field);
    return distance;
}

static double job_field(void) {
    return build_fresh(&search);
}

/* The same search would only be repaired, so the base is given once and twice in turn. */
static double job_rebuild(void) {
    bmpway_search other = search;
    other.bases = (bmpway_point[]){base, base};
    other.base_count = built->bases.count % 2 + 1;
    return build_in(built, &other);
}

/* Shuts a square of 5x5 cells at each query's target and opens it again, with a build after each edit. */
static double job_repairs(void) {
    enum { SIDE = 5 };
    bmpway_grid *edited = NULL;
    bmpway_field *field = NULL;
    check(bmpway_grid_copy(grid, &edited, &error));
    check(bmpway_field_create(edited, &field, &error));
    double distance = build_in(field, &search);
    for (int turn = 0; turn < 2 * query_count; turn++) {
        for (int i = 0; i < SIDE * SIDE; i++) {
            bmpway_point cell = {queries[turn / 2].to_x + i % SIDE, queries[turn / 2].to_y + i / SIDE};
            bool is_free = bmpway_grid_is_free(grid, cell) && (turn % 2 || is_same_cell(cell, base));
            bmpway_grid_set_free(edited, cell, is_free, NULL);
        }
        distance = build_in(field, &search);
    }
    bmpway_field_destroy(field);
    bmpway_grid_destroy(edited);
    return distance;
}

static bmpway_verdict allow(bmpway_field *field, const bmpway_step *step, void *user) {
    (void)field, (void)step, (void)user;
    return BMPWAY_ALLOW;
}

static double job_hooks(void) {
    bmpway_search hooked = search;
    hooked.hooks.before_queue = allow;
    return build_fresh(&hooked);
}

static double job_bases(void) {
    static bmpway_point bases[MOST_QUERIES];
    for (int i = 0; i < query_count; i++) {
        bases[i] = (bmpway_point){queries[i].from_x, queries[i].from_y};
    }
    return build_fresh(&(bmpway_search){.rules = search.rules, .bases = bases, .base_count = (size_t)query_count});
}

static double job_directions(void) {
    uint8_t *row = allocated(malloc((size_t)bmpway_grid_width(grid)));
    for (int32_t y = 0; y < bmpway_grid_height(grid); y++) {
        bmpway_field_direction_row(built, y, row);
    }
    free(row);
    return 0;
}

static double job_trace(void) {
    double sum = 0;
    for (int i = 0; i < query_count; i++) {
        bmpway_route *route = NULL;
        check(bmpway_route_trace(built, (bmpway_point){queries[i].to_x, queries[i].to_y}, &route, &error));
        sum += take_length(route);
    }
    return sum;
}

static double job_smooth(void) {
    bmpway_route *route = NULL;
    check(bmpway_route_smooth(built, longest, &route, &error));
    return take_length(route);
}

static double job_centre(void) {
    bmpway_route *route = NULL;
    check(bmpway_route_centre(built, longest, &route, &error));
    return take_length(route);
}

static double find_all(bool wants_routes) {
    bmpway_finder *finder = NULL;
    check(bmpway_finder_create(grid, &search.rules, &finder, &error));
    double sum = 0;
    for (int i = 0; i < query_count; i++) {
        bmpway_point from = {queries[i].from_x, queries[i].from_y};
        bmpway_point to = {queries[i].to_x, queries[i].to_y};
        bmpway_route *route = NULL;
        double length = 0;
        check(bmpway_finder_find(finder, from, to, &length, wants_routes ? &route : NULL, &error));
        sum += i < CHECKED_QUERIES && length < INFINITY ? length : 0;
        bmpway_route_destroy(route);
    }
    bmpway_finder_destroy(finder);
    return sum;
}

static double job_lengths(void) {
    return find_all(false);
}

static double job_routes(void) {
    return find_all(true);
}

static const struct {
    const char *name;
    double (*run)(void);
    bool needs_field;
} jobs[] = {{"field", job_field, false},   {"rebuild", job_rebuild, true},       {"hooks", job_hooks, false},
            {"bases", job_bases, false},   {"directions", job_directions, true}, {"trace", job_trace, true},
            {"smooth", job_smooth, true},  {"centre", job_centre, true},         {"lengths", job_lengths, false},
            {"routes", job_routes, false}, {"repairs", job_repairs, false}};

static void read_setting(bmpway_map *map, const char *setting) {
    unsigned wanted_level = 0;
    if (sscanf(setting, "level=%u", &wanted_level) == 1) {
        level = (vector_level)wanted_level;
    } else if (strncmp(setting, "costs=", 6) == 0) {
        check(bmpway_map_load_costs(map, setting + 6, &error));
    } else if (sscanf(setting, "moves=%d", &search.rules.moves) != 1 &&
               sscanf(setting, "width=%d", &search.rules.width) != 1 &&
               sscanf(setting, "radius=%lf", &search.rules.radius) != 1) {
        exit(2);
    }
}

int main(int count, char **arguments) {
    size_t job = 0;
    while (count > 2 && job < COUNT_OF(jobs) && strcmp(jobs[job].name, arguments[1]) != 0) {
        job++;
    }
    if (count < 3 || job == COUNT_OF(jobs)) {
        return 2;
    }
    bmpway_map *map = NULL;
    bmpway_load_options options = bmpway_default_load_options();
    options.outside = BMPWAY_OUTSIDE_ALLOW;
    check(bmpway_map_load(arguments[2], &options, &map, &error));
    search = (bmpway_search){.rules = bmpway_default_rules(), .bases = &base, .base_count = 1};
    level = best_vector_level();
    for (int i = 3; i < count; i++) {
        read_setting(map, arguments[i]);
    }
    if (level > best_vector_level()) {
        return 3;
    }
    grid = bmpway_map_grid(map);
    query_count = read_queries(queries);
    if (jobs[job].needs_field) {
        check(bmpway_field_create(grid, &built, &error));
        build_in(built, &search);
        check(bmpway_route_trace(built, farthest_of(built), &longest, &error));
    }
    report(time_job(jobs[job].run));
    return 0;
}
