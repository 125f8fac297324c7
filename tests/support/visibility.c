#include "support/visibility.h"

#include "base/geometry.h"
#include "support/suite.h"

#include <stdlib.h>

static bool is_free(const bmpway_grid *grid, int64_t x, int64_t y) {
    return bmpway_grid_is_free(grid, (bmpway_point){(int32_t)x, (int32_t)y});
}

/* Whether a line may pass through the point x/scale, y/scale, measured from the map's top left corner. */
static bool is_open_point(const bmpway_grid *grid, int64_t x, int64_t y, int64_t scale) {
    int64_t left = (x + scale - 1) / scale - 1;
    int64_t top = (y + scale - 1) / scale - 1;
    bool falling[] = {is_free(grid, left, top), is_free(grid, x / scale, y / scale)};
    bool rising[] = {is_free(grid, left, y / scale), is_free(grid, x / scale, top)};
    bool is_pinch = falling[0] == falling[1] && rising[0] == rising[1] && falling[0] != rising[0];
    return !is_pinch && (falling[0] || falling[1] || rising[0] || rising[1]);
}

/* The segment is cut in so many parts that each grid line is crossed at the end of one. Each such crossing is tried,
 * with a point just after it. */
bool is_open_segment(const bmpway_grid *grid, bmpway_vertex from, bmpway_vertex to) {
    int64_t x = (int64_t)(2 * from.x + 1);
    int64_t y = (int64_t)(2 * from.y + 1);
    int64_t dx = (int64_t)(2 * (to.x - from.x));
    int64_t dy = (int64_t)(2 * (to.y - from.y));
    int64_t periods[] = {2 * MAX(llabs(dx), 1), 2 * MAX(llabs(dy), 1)};
    int64_t parts = periods[0] * periods[1] / 2;
    for (int64_t part = 0; part < parts;) {
        if (!is_open_point(grid, x * parts + dx * part, y * parts + dy * part, 2 * parts) ||
            !is_open_point(grid, x * parts + dx * (part + 1), y * parts + dy * (part + 1), 2 * parts)) {
            return false;
        }
        part += MIN(periods[0] - part % periods[0], periods[1] - part % periods[1]);
    }
    return true;
}

typedef struct {
    bmpway_vertex at;
    double distance;
} waypoint;

static void shorten(const bmpway_grid *grid, waypoint by, waypoint *to) {
    double distance = by.distance + vertex_distance(by.at, to->at);
    if (distance < to->distance && is_open_segment(grid, by.at, to->at)) {
        to->distance = distance;
    }
}

static size_t add_corners(const bmpway_grid *grid, waypoint *points, size_t count) {
    for (int32_t y = 1; y < bmpway_grid_height(grid); y++) {
        for (int32_t x = 1; x < bmpway_grid_width(grid); x++) {
            int free_cells = 0;
            for (int i = 0; i < 4; i++) {
                free_cells += is_free(grid, x - i % 2, y - i / 2);
            }
            if (free_cells == 3) {
                points[count++] = (waypoint){{x - 0.5, y - 0.5}, INFINITY};
            }
        }
    }
    return count;
}

/* Dijkstra's algorithm, which sorts the points by distance. */
static void settle(const bmpway_grid *grid, waypoint *points, size_t count) {
    for (size_t done = 0; done < count; done++) {
        size_t best = done;
        for (size_t i = done; i < count; i++) {
            best = points[i].distance < points[best].distance ? i : best;
        }
        waypoint nearest = points[best];
        points[best] = points[done];
        points[done] = nearest;
        for (size_t i = done + 1; i < count; i++) {
            shorten(grid, nearest, &points[i]);
        }
    }
}

double *visibility_distances(const bmpway_grid *grid, const bmpway_point *bases, size_t base_count) {
    size_t width = (size_t)bmpway_grid_width(grid);
    size_t cells = width * (size_t)bmpway_grid_height(grid);
    waypoint *points = malloc((cells + base_count) * sizeof *points);
    double *distances = malloc(cells * sizeof *distances);
    EXPECT(points && distances, "out of memory");
    for (size_t i = 0; i < base_count; i++) {
        points[i] = (waypoint){centre_of(bases[i]), bmpway_grid_is_free(grid, bases[i]) ? 0 : INFINITY};
    }
    size_t count = add_corners(grid, points, base_count);
    settle(grid, points, count);
    for (size_t cell = 0; cell < cells; cell++) {
        bmpway_point at = {(int32_t)(cell % width), (int32_t)(cell / width)};
        waypoint centre = {centre_of(at), INFINITY};
        for (size_t i = 0; i < count && bmpway_grid_is_free(grid, at); i++) {
            shorten(grid, points[i], &centre);
        }
        distances[cell] = centre.distance;
    }
    free(points);
    return distances;
}

static bmpway_vertex point_along(const bmpway_route *route, double distance) {
    const bmpway_vertex *line = bmpway_route_line(route);
    for (size_t i = 1; i < bmpway_route_line_count(route); i++, line++) {
        double share = distance / vertex_distance(line[0], line[1]);
        if (share < 1) {
            return (bmpway_vertex){line[0].x + share * (line[1].x - line[0].x),
                                   line[0].y + share * (line[1].y - line[0].y)};
        }
        distance -= vertex_distance(line[0], line[1]);
    }
    return *line;
}

void expect_walk_beside(const bmpway_grid *grid, const bmpway_route *route) {
    const bmpway_point *cells = bmpway_route_points(route);
    size_t count = bmpway_route_count(route);
    double *along = malloc(count * sizeof *along);
    EXPECT(along, "out of memory");
    bmpway_route_distances(route, along);
    for (size_t i = 1; i < count; i++) {
        bmpway_point from = cells[i - 1];
        bmpway_point to = cells[i];
        EXPECT(MAX(abs(to.x - from.x), abs(to.y - from.y)) == 1 && is_free(grid, to.x, to.y) &&
                   is_free(grid, from.x, to.y) && is_free(grid, to.x, from.y),
               "the step to %d,%d is not legal", to.x, to.y);
        EXPECT(along[i] >= along[i - 1] && vertex_distance(centre_of(to), point_along(route, along[i])) < 1,
               "%d,%d is not beside the line at %g", to.x, to.y, along[i]);
    }
    EXPECT(vertex_distance(centre_of(cells[0]), point_along(route, 0)) == 0 &&
               vertex_distance(centre_of(cells[count - 1]), point_along(route, INFINITY)) == 0,
           "the walk and the line have other ends");
    EXPECT(along[0] == 0 && along[count - 1] == bmpway_route_walked(route), "the distances miss an end");
    free(along);
}

void expect_sound_line(const bmpway_grid *grid, const bmpway_route *route, double length) {
    const bmpway_vertex *line = bmpway_route_line(route);
    for (size_t i = 1; i < bmpway_route_line_count(route); i++) {
        EXPECT(is_open_segment(grid, line[i - 1], line[i]), "the line is blocked before %g,%g", line[i].x, line[i].y);
        EXPECT(i == 1 || (line[i].x - line[i - 1].x) * (line[i - 1].y - line[i - 2].y) !=
                             (line[i].y - line[i - 1].y) * (line[i - 1].x - line[i - 2].x),
               "the line does not bend at %g,%g", line[i - 1].x, line[i - 1].y);
    }
    EXPECT(fabs(bmpway_route_length(route) - length) <= 1e-10 * length &&
               fabs(bmpway_route_walked(route) - length) <= 1e-10 * length,
           "the line is %.12g long, not %.12g", bmpway_route_walked(route), length);
    expect_walk_beside(grid, route);
}
