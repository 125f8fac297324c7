/* What the user is told on standard error: the picture in the terminal, and what was found and written. */
#include "cli/job.h"
#include "cli/progress.h"
#include "cli/say.h"
#include "cli/stop.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { MOST_ROUTES_TOLD = 10, SUMMARY_ROWS = 5, PIPE_COLUMNS = 80, PIPE_ROWS = 50 };

static bmpway_terminal measure_terminal(void) {
    struct winsize size;
    const char *no_colour = getenv("NO_COLOR");
    const char *kind = getenv("TERM");
    bool is_plain = !isatty(STDERR_FILENO) || (no_colour && no_colour[0]) || (kind && strcmp(kind, "dumb") == 0);
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0 || !size.ws_col || size.ws_row <= SUMMARY_ROWS) {
        return (bmpway_terminal){PIPE_COLUMNS, PIPE_ROWS, !is_plain};
    }
    return (bmpway_terminal){size.ws_col, size.ws_row - SUMMARY_ROWS, !is_plain};
}

static const char *name_moves(int32_t moves) {
    return moves == BMPWAY_MOVES_ANY ? "at any angle" : moves == 8 ? "by 8 moves" : "by 4 moves";
}

/* With its unit, and in metres too where that is known. Metres depend on the moves, so those are named, if given. */
static void tell_length(const job *run, double length, double metres, int32_t moves) {
    bool has_costs = measures_costs(run);
    fprintf(stderr,
            length < 1                ? "%s %.3g"
            : length == floor(length) ? "%s %.0f"
                                      : "%s %.2f",
            has_costs ? "cost" : "length", length);
    if (bmpway_map_kind_of(run->map) == BMPWAY_MAP_ROOMS && !has_costs) {
        fputs(length == 1 ? " room" : " rooms", stderr);
    }
    if (metres > 0) {
        fprintf(stderr, metres < 1 ? " (%.3g m" : " (%.2f m", metres);
        fprintf(stderr, "%s%s)", moves ? " " : "", moves ? name_moves(moves) : "");
    }
}

static void tell_width(const job *run, double width) {
    double resolution = bmpway_map_resolution(run->map);
    if (width > 1 || run->request.compare || run->request.widest) {
        fprintf(stderr, ", width %.7g", width);
        if (resolution > 0) {
            fprintf(stderr, " (%.4g m)", width * resolution);
        }
    }
}

static void tell_route(const job *run, size_t index) {
    const bmpway_result *result = bmpway_answer_result(run->answer, index);
    fprintf(stderr, "%s from %d,%d to %d,%d", result->found ? "route" : "no route", result->from.x, result->from.y,
            result->to.x, result->to.y);
    tell_width(run, result->true_width);
    if (result->found) {
        fputs(": ", stderr);
        tell_length(run, result->length, result->metres, result->moves);
    } else if (result->has_closest) {
        fprintf(stderr, ": the closest it gets is %d,%d", result->closest.x, result->closest.y);
    }
    if (result->found && run->request.compare && index % 2 == 1) {
        fprintf(stderr, ", %+.9g on the standard route",
                round(100 * (result->length - bmpway_answer_result(run->answer, index - 1)->length)) / 100);
    }
    if (result->waypoints) {
        double metres = bmpway_route_walked(result->waypoints) * bmpway_map_resolution(run->map);
        fprintf(stderr, "; by %zu waypoints, ", bmpway_route_count(result->waypoints));
        tell_length(run, bmpway_route_length(result->waypoints), metres, 0);
    }
    if (result->found && isfinite(result->clearance)) {
        double metres = result->clearance * bmpway_map_resolution(run->map);
        fprintf(stderr, metres > 0 ? "; clearance %.3g m" : "; clearance %.3g",
                metres > 0 ? metres : result->clearance);
    }
    fputc('\n', stderr);
}

static void tell_farthest(const job *run, const bmpway_field *field) {
    bmpway_point cell;
    if (bmpway_field_farthest(field, &cell)) {
        double distance = bmpway_field_distance(field, cell);
        fprintf(stderr, "the farthest cell is %d,%d: ", cell.x, cell.y);
        tell_length(run, distance, measures_costs(run) ? 0 : distance * bmpway_map_resolution(run->map),
                    bmpway_field_rules(field).moves);
        fputc('\n', stderr);
    }
}

route_tally tally_routes(const job *run) {
    route_tally tally = {0};
    for (size_t i = 0; run->answer && i < bmpway_answer_count(run->answer); i++) {
        const bmpway_result *result = bmpway_answer_result(run->answer, i);
        tally.missing += !result->found;
        tally.traced += result->path != NULL;
        tally.untraced += result->found && !result->path;
        tally.points += result->path ? bmpway_route_count(result->path) : 0;
    }
    const bmpway_table *table = run->answer ? bmpway_answer_table(run->answer) : NULL;
    for (size_t i = 0; table && i < table->rows * table->columns; i++) {
        tally.missing += table->lengths[i] == INFINITY;
    }
    return tally;
}

/* The map's notes, or else the answer's. */
static void tell_notes(const job *run, bool of_map) {
    const char *text = of_map ? bmpway_map_notes(run->map) : bmpway_answer_notes(run->answer);
    for (size_t line = 0; *text; line++) {
        int length = (int)strcspn(text, "\n");
        say("%.*s", length, text);
        end_line(of_map ? bmpway_map_note_setting(run->map, line) : bmpway_answer_note_setting(run->answer, line));
        text += length + 1;
    }
}

static void tell_table(const job *run, const bmpway_table *table, size_t missing) {
    const char *measure = table->in_metres ? "lengths in metres" : measures_costs(run) ? "costs" : "lengths";
    fprintf(stderr, "a table of %zu by %zu %s, %s", table->rows, table->columns, measure, name_moves(table->moves));
    fprintf(stderr, missing ? "; no route for %zu of them\n" : "\n", missing);
}

static void tell_answer(const job *run) {
    const bmpway_field *field = bmpway_answer_field(run->answer);
    size_t count = bmpway_answer_count(run->answer);
    route_tally tally = tally_routes(run);
    /* Notes say how the routes came about, or else why one is missing. */
    if (!tally.missing) {
        tell_notes(run, false);
    }
    if (bmpway_answer_table(run->answer)) {
        tell_table(run, bmpway_answer_table(run->answer), tally.missing);
    } else if (count > MOST_ROUTES_TOLD || !field) {
        fprintf(stderr, "%zu of %zu routes exist\n", count - tally.missing, count);
    } else if (count == 0) {
        tell_farthest(run, field);
    } else {
        for (size_t i = 0; i < count; i++) {
            tell_route(run, i);
        }
    }
    if (tally.traced && tally.untraced) {
        fprintf(stderr, "the routes are so long that the picture shows only the first %zu\n", tally.traced);
    }
    if (tally.missing) {
        tell_notes(run, false);
    }
}

static void tell_floor(const job *run, const bmpway_field *field) {
    int64_t unreached = bmpway_answer_unreached(run->answer);
    double resolution = bmpway_map_resolution(run->map);
    fprintf(stderr, ", %lld reached", (long long)bmpway_field_reached_count(field));
    if (unreached > 0) {
        fprintf(stderr, ", %lld free but not reached", (long long)unreached);
    }
    if (unreached > 0 && resolution > 0) {
        double area = (double)unreached * resolution * resolution;
        fprintf(stderr, area < 1 ? " (%.3g square metres)" : " (%.1f square metres)", area);
    }
}

static void tell_map(const job *run) {
    const bmpway_grid *grid = bmpway_map_grid(run->map);
    say("%s: %dx%d %s", strcmp(map_path(run), "-") == 0 ? "standard input" : map_path(run), bmpway_grid_width(grid),
        bmpway_grid_height(grid), bmpway_map_kind_of(run->map) == BMPWAY_MAP_ROOMS ? "rooms" : "cells");
    if (bmpway_map_resolution(run->map) > 0) {
        fprintf(stderr, " of %g m", bmpway_map_resolution(run->map));
    }
    if (run->answer && bmpway_answer_field(run->answer)) {
        tell_floor(run, bmpway_answer_field(run->answer));
    }
    fputc('\n', stderr);
    tell_notes(run, true);
}

static void tell_files(const job *run) {
    path_list files = list_output_files(run);
    for (size_t i = 0; i < files.count; i++) {
        say("%s%s", i ? ", " : "wrote ", files.items[i]);
    }
    fputs(files.count ? "\n" : "", stderr);
    free(files.items);
}

void summarise(const job *run) {
    if (is_given(run, OPTION_SHOW)) {
        bmpway_error error;
        require(bmpway_show_picture(run->answer, &run->picture, measure_terminal(), stderr, &error), &error);
    }
    tell_map(run);
    if (run->answer) {
        tell_answer(run);
    }
    tell_files(run);
    if (is_given(run, OPTION_TIMING)) {
        bmpway_seconds seconds = seconds_so_far();
        fprintf(stderr, "seconds: load %.4f, search %.4f, write %.4f\n", seconds.load, seconds.search, seconds.write);
    }
}
