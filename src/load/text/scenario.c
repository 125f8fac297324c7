/* Moving AI scenario files: a version, and rows of "bucket map width height sx sy gx gy length". */
#include "load/text/text.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

/* The columns after the map's path, which may hold spaces and so is found by counting from the end. */
enum { WIDTH, HEIGHT, FROM_X, FROM_Y, TO_X, TO_Y, LENGTH, LAST_COLUMNS, ALL_COLUMNS = LAST_COLUMNS + 2 };

/* No published file is rounded more coarsely, and their lengths are sums of a rounded square root. */
enum { FEWEST_DECIMALS = 2, FEWEST_DIGITS = 6 };
#define SUMMING_ERROR 1e-6

typedef struct {
    bmpway_query *items;
    size_t count, capacity;
    int decimals, digits; /* the most that any length shows; others may have lost zeros at their end */
} query_list;

bool is_scenario(line_reader lines) {
    return lines_start_with(lines, "version");
}

static bool read_columns(span line, int64_t numbers[LENGTH], decimal *length) {
    span words[LAST_COLUMNS];
    size_t count = 0;
    for (span word; !span_is_empty(word = span_next_word(&line, "\"")); count++) {
        words[count % LAST_COLUMNS] = word;
    }
    bool is_sound = count >= ALL_COLUMNS;
    for (size_t i = 0; is_sound && i < LENGTH; i++) {
        is_sound = span_to_count(words[(count + i) % LAST_COLUMNS], &numbers[i]);
    }
    return is_sound && span_to_decimal(words[(count + LENGTH) % LAST_COLUMNS], length) && length->value >= 0;
}

static bmpway_status read_query(const line_reader *lines, span line, const bmpway_grid *grid, query_list *queries,
                                bmpway_error *error) {
    int64_t numbers[LENGTH];
    decimal length;
    if (!read_columns(line, numbers, &length)) {
        return FAIL_AT_LINE(lines, error, "expected \"bucket map width height sx sy gx gy length\", but found %s",
                            span_quote(line).text);
    }
    int32_t width = bmpway_grid_width(grid);
    int32_t height = bmpway_grid_height(grid);
    if (numbers[WIDTH] != width || numbers[HEIGHT] != height) {
        return FAIL_AT_LINE(
            lines, error, "this query is for a map of %" PRId64 "x%" PRId64 ", not %dx%d; give the scenario's own map",
            numbers[WIDTH], numbers[HEIGHT], width, height);
    }
    if (MAX(numbers[FROM_X], numbers[TO_X]) >= width || MAX(numbers[FROM_Y], numbers[TO_Y]) >= height) {
        return FAIL_AT_LINE(lines, error, "expected both ends within 0,0 to %d,%d", width - 1, height - 1);
    }
    queries->decimals = MAX(queries->decimals, length.decimals);
    queries->digits = MAX(queries->digits, length.digits);
    bmpway_query query = {.from = {(int32_t)numbers[FROM_X], (int32_t)numbers[FROM_Y]},
                          .to = {(int32_t)numbers[TO_X], (int32_t)numbers[TO_Y]},
                          .length = length.value};
    return LIST_PUSH(queries, query) ? BMPWAY_OK : FAIL_NO_MEMORY(error);
}

static bmpway_status read_queries(line_reader *lines, const bmpway_grid *grid, query_list *queries,
                                  bmpway_error *error) {
    span line;
    lines_next(lines, &line);
    span rest = line;
    decimal version;
    if (!span_is(span_next_word(&rest, "\""), "version") || !span_to_decimal(span_next_word(&rest, "\""), &version) ||
        version.value != 1) {
        return FAIL_AT_LINE(lines, error, "expected a scenario file's \"version 1\", but found %s",
                            span_quote(line).text);
    }
    while (lines_next_filled(lines, &line)) {
        TRY(read_query(lines, line, grid, queries, error));
    }
    return queries->count ? BMPWAY_OK : FAIL_AT_LINE(lines, error, "expected at least one query after this line");
}

/* A file rounds to a number of decimals or of significant digits. The coarser of the two covers either. */
static void set_tolerances(query_list *queries) {
    double last_decimal = pow(10, -queries->decimals);
    double last_digit_of_units = pow(10, 1 - queries->digits);
    for (size_t i = 0; i < queries->count; i++) {
        bmpway_query *query = &queries->items[i];
        double leading = 1;
        while (10 * leading <= query->length) {
            leading *= 10;
        }
        query->tolerance = MAX(last_decimal, leading * last_digit_of_units) / 2 + SUMMING_ERROR * query->length;
    }
}

bmpway_status read_scenario(line_reader lines, const bmpway_grid *grid, bmpway_scenario *scenario,
                            bmpway_error *error) {
    query_list queries = {.decimals = FEWEST_DECIMALS, .digits = FEWEST_DIGITS};
    bmpway_status status = read_queries(&lines, grid, &queries, error);
    set_tolerances(&queries);
    *scenario = (bmpway_scenario){queries.items, queries.count};
    if (status != BMPWAY_OK) {
        bmpway_scenario_clear(scenario);
    }
    return status;
}

typedef struct {
    const bmpway_grid *grid;
    bmpway_scenario *scenario;
} scenario_target;

static bmpway_status parse_scenario(line_reader *lines, void *user, bmpway_error *error) {
    const scenario_target *target = user;
    return read_scenario(*lines, target->grid, target->scenario, error);
}

bmpway_status bmpway_scenario_load(const char *path, const bmpway_map *map, bmpway_scenario *scenario,
                                   bmpway_error *error) {
    *scenario = (bmpway_scenario){0};
    return lines_parse_file(path, parse_scenario, &(scenario_target){map->grid, scenario}, error);
}

void bmpway_scenario_clear(bmpway_scenario *scenario) {
    free(scenario->queries);
    *scenario = (bmpway_scenario){0};
}
