/* The jobs that are timed whole. Each gives an answer that can be checked. */
#include "jobs.h"

static double take_length(bmpway_route *route) {
    double length = route ? bmpway_route_length(route) : 0;
    bmpway_route_destroy(route);
    return length;
}

static bmpway_point farthest_of(const bmpway_field *field) {
    bmpway_point cell = first_base;
    return bmpway_field_farthest(field, &cell) ? cell : first_base;
}

static bmpway_field *make_field(const bmpway_search *search) {
    bmpway_field *field = NULL;
    check(bmpway_field_create(given.grid, &field, &given.error));
    field->level = given.level;
    check(bmpway_field_build(field, search, &given.error));
    return field;
}

void prepare_field(void) {
    given.field = make_field(&given.search);
    check(bmpway_route_trace(given.field, farthest_of(given.field), &given.longest, &given.error));
}

static double build_fresh(const bmpway_search *search) {
    bmpway_field *field = make_field(search);
    double distance = bmpway_field_distance(field, farthest_of(field));
    bmpway_field_destroy(field);
    return distance;
}

static double job_field(void) {
    return build_fresh(&given.search);
}

static double job_bases(void) {
    static bmpway_point bases[MOST_QUERIES];
    for (int i = 0; i < given.query_count; i++) {
        bases[i] = start_of(i);
    }
    return build_fresh(
        &(bmpway_search){.rules = given.search.rules, .bases = bases, .base_count = (size_t)given.query_count});
}

/* The same search would only be repaired, so the base moves one step back and forth. */
static double build_whole(bmpway_search search) {
    static size_t builds;
    search.bases = bmpway_route_points(given.longest) + ++builds % 2;
    check(bmpway_field_build(given.field, &search, &given.error));
    return (double)bmpway_field_reached_count(given.field);
}

static double job_rebuild(void) {
    return build_whole(given.search);
}

static double job_exclusion(void) {
    const bmpway_point *points = bmpway_route_points(given.longest);
    check(bmpway_field_exclude(given.field, points[bmpway_route_count(given.longest) - 1], &given.error));
    return build_whole(given.search);
}

static bmpway_verdict allow(bmpway_field *field, const bmpway_step *step, void *user) {
    (void)field, (void)step, (void)user;
    return BMPWAY_ALLOW;
}

static double job_hook(void) {
    bmpway_search hooked = given.search;
    hooked.hooks.before_queue = allow;
    return build_whole(hooked);
}

static double job_directions(void) {
    uint8_t *row = allocated(malloc((size_t)bmpway_grid_width(given.grid)));
    for (int32_t y = 0; y < bmpway_grid_height(given.grid); y++) {
        bmpway_field_direction_row(given.field, y, row);
    }
    free(row);
    return 0;
}

static double job_trace(void) {
    double sum = 0;
    for (int i = 0; i < given.query_count; i++) {
        bmpway_route *route = NULL;
        check(bmpway_route_trace(given.field, target_of(i), &route, &given.error));
        sum += take_length(route);
    }
    return sum;
}

static double job_smooth(void) {
    bmpway_route *route = NULL;
    check(bmpway_route_smooth(given.field, given.longest, &route, &given.error));
    return take_length(route);
}

static double job_centre(void) {
    bmpway_route *route = NULL;
    check(bmpway_route_centre(given.field, given.longest, &route, &given.error));
    return take_length(route);
}

static double checked_length(int index, double length) {
    return index < CHECKED_QUERIES && length < INFINITY ? length : 0;
}

static double find_all(bool wants_routes) {
    bmpway_finder *finder = NULL;
    check(bmpway_finder_create(given.grid, &given.search.rules, &finder, &given.error));
    double sum = 0;
    for (int i = 0; i < given.query_count; i++) {
        bmpway_route *route = NULL;
        double length = 0;
        check(
            bmpway_finder_find(finder, start_of(i), target_of(i), &length, wants_routes ? &route : NULL, &given.error));
        sum += checked_length(i, length);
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

/* From each end of every query to each. */
static double job_table(void) {
    static bmpway_point ends[2 * MOST_QUERIES];
    static bmpway_region places[2 * MOST_QUERIES];
    int count = 2 * given.query_count;
    for (int i = 0; i < count; i++) {
        ends[i] = i % 2 ? target_of(i / 2) : start_of(i / 2);
        places[i] = (bmpway_region){&ends[i], 1};
    }
    bmpway_pairs pairs = bmpway_default_pairs();
    pairs.rules = given.search.rules;
    pairs.sources = pairs.targets = places;
    pairs.source_count = pairs.target_count = (size_t)count;
    double *lengths = allocated(calloc(pairs.source_count * pairs.target_count + 1, sizeof *lengths));
    check(bmpway_grid_measure_table(given.grid, &pairs, lengths, &given.error));
    double sum = 0;
    for (int i = 0; i < given.query_count; i++) {
        sum += checked_length(i, lengths[2 * i * count + 2 * i + 1]);
    }
    free(lengths);
    return sum;
}

static const struct {
    const char *name;
    double (*run)(void);
    bool needs_field;
} jobs[] = {{"field", job_field, false},        {"bases", job_bases, false},   {"rebuild", job_rebuild, true},
            {"exclusion", job_exclusion, true}, {"hook", job_hook, true},      {"directions", job_directions, true},
            {"trace", job_trace, true},         {"smooth", job_smooth, true},  {"centre", job_centre, true},
            {"lengths", job_lengths, false},    {"routes", job_routes, false}, {"table", job_table, false}};

bool report_job(const char *name) {
    for (size_t i = 0; i < COUNT_OF(jobs); i++) {
        if (strcmp(jobs[i].name, name) == 0) {
            if (jobs[i].needs_field) {
                prepare_field();
            }
            report(time_job(jobs[i].run));
            return true;
        }
    }
    return false;
}
