/* The field at any angle close to sharp changes of cost, against routes that may bend anywhere on the cells' sides. */
#include "support/maps.h"
#include "support/suite.h"
#include "wave/field.h"

/* The oracle's routes bend at PARTS points on each side of a cell, and are too long by at most 0.2%. */
enum { SIDE = 64, PARTS = 8, POINTS = SIDE * PARTS + 1 };

static const bmpway_point base = {30, 33};

typedef struct {
    const bmpway_grid *grid;
    double *distances; /* of the points, row by row */
    frontier queue;
} oracle;

static bmpway_point middle_point(bmpway_point cell) {
    return (bmpway_point){cell.x * PARTS + PARTS / 2, cell.y * PARTS + PARTS / 2};
}

static void offer(oracle *search, bmpway_point point, double distance) {
    node at = (node)(point.y * POINTS + point.x);
    if (distance < search->distances[at]) {
        search->distances[at] = distance;
        heap_push(&search->queue, at, distance);
    }
}

/* From a point of a cell to its centre and all round its sides. */
static void cross_cell(oracle *search, bmpway_point cell, bmpway_point from, double distance) {
    double rate = (double)bmpway_grid_cost(search->grid, cell) / PARTS;
    bmpway_point to = middle_point(cell);
    offer(search, to, distance + rate * vertex_distance(centre_of(from), centre_of(to)));
    to = (bmpway_point){cell.x * PARTS, cell.y * PARTS};
    for (int i = 0; i < 4 * PARTS; i++, to = bmpway_neighbour(to, (bmpway_direction)((i - 1) / PARTS))) {
        offer(search, to, distance + rate * vertex_distance(centre_of(from), centre_of(to)));
    }
}

static double *oracle_distances(const bmpway_grid *grid) {
    oracle search = {.grid = grid, .distances = malloc(sizeof(double) * POINTS * POINTS)};
    for (int i = 0; i < POINTS * POINTS; i++) {
        search.distances[i] = INFINITY;
    }
    offer(&search, middle_point(base), 0);
    while (search.queue.heap.count) {
        heap_entry next = heap_pop(&search.queue);
        bmpway_point point = {(int32_t)next.at % POINTS, (int32_t)next.at / POINTS};
        box cells = {(point.x - 1) / PARTS, (point.y - 1) / PARTS, MIN(point.x / PARTS + 1, SIDE),
                     MIN(point.y / PARTS + 1, SIDE)};
        for (int32_t y = cells.top; y < cells.bottom && next.distance == search.distances[next.at]; y++) {
            for (int32_t x = cells.left; x < cells.right; x++) {
                cross_cell(&search, (bmpway_point){x, y}, point, next.distance);
            }
        }
    }
    frontier_release(&search.queue);
    return search.distances;
}

/* The cost is 1 round the base, and `ratio` beyond a line that passes it at `height`. */
static bmpway_grid *two_media(double angle, double height, double ratio) {
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_create(SIDE, SIDE, &grid, NULL));
    for (int32_t i = 0; i < cell_count(grid); i++) {
        bmpway_point cell = cell_number(grid, i);
        bool is_beyond = (cell.y - base.y) * cos(angle) - (cell.x - base.x) * sin(angle) > height;
        EXPECT_OK(bmpway_grid_set_cost(grid, cell, is_beyond ? (float)ratio : 1, NULL));
    }
    return grid;
}

START_TEST(close_to_a_line_the_error_is_one_percent_or_a_fraction_of_a_cell) {
    dice die = dice_from(_i);
    double ratio = pow(_i % 2 ? 30 : 1 / 30.0, 0.1 + 0.9 * roll_share(&die));
    double angle = _i < 4 ? 0 : 2 * PI * roll_share(&die);
    bmpway_grid *grid = two_media(angle, 4 + 24 * pow(roll_share(&die), 2), ratio);
    bmpway_search search = any_angle_from(&base, 1);
    bmpway_field *field = field_for(grid, &search);
    double *distances = oracle_distances(grid);
    double sum = 0;
    for (int32_t i = 0; i < cell_count(grid); i++) {
        bmpway_point cell = cell_number(grid, i);
        double wanted = distances[middle_point(cell).y * POINTS + middle_point(cell).x];
        double error = fabs(bmpway_field_distance(field, cell) - wanted);
        EXPECT(error <= MAX(0.01 * wanted, 0.125 * MAX(ratio, 1)), "%d,%d is %g off %g", cell.x, cell.y, error, wanted);
        sum += wanted > 0 ? error / wanted : 0;
    }
    ck_assert_double_le(sum / cell_count(grid), 0.002);
    free(distances);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

/* The route leaves the expensive side at the critical angle, follows the border, and comes back in the same way. */
START_TEST(a_route_along_a_border_keeps_to_its_cheaper_side) {
    bmpway_grid *grid = two_media(_i * PI / 2, 2.5, 0.7);
    bmpway_point along = bmpway_neighbour((bmpway_point){0, 0}, (bmpway_direction)_i);
    bmpway_point target = {base.x + 18 * along.x, base.y + 18 * along.y};
    bmpway_search search = any_angle_from(&base, 1);
    bmpway_field *field = field_for(grid, &search);
    bmpway_route *route = NULL;
    EXPECT_OK(bmpway_route_trace(field, target, &route, NULL));
    const bmpway_vertex *line = bmpway_route_line(route);
    double paid = 0;
    for (size_t i = 1; i < bmpway_route_line_count(route); i++) {
        bmpway_point cell = {(int32_t)lround((line[i - 1].x + line[i].x) / 2),
                             (int32_t)lround((line[i - 1].y + line[i].y) / 2)};
        paid += bmpway_grid_cost(grid, cell) * vertex_distance(line[i - 1], line[i]);
    }
    double wanted = 18 * 0.7 + 5 * sqrt(1 - 0.7 * 0.7);
    ck_assert_double_eq_tol(bmpway_route_length(route), wanted, 0.001 * wanted);
    ck_assert_double_eq_tol(paid, wanted, 0.001 * wanted);
    bmpway_route_destroy(route);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

SUITE({close_to_a_line_the_error_is_one_percent_or_a_fraction_of_a_cell, 16},
      {a_route_along_a_border_keeps_to_its_cheaper_side, 4})
