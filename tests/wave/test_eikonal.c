/* The field at any angle over costs: its distances against closed forms, the exact field and a plain update. */
#include "support/maps.h"
#include "support/suite.h"
#include "wave/eikonal/state.h"

enum { SIDE = 150 };

static const bmpway_point middle = {70, 50};

typedef double cell_function(bmpway_point cell, double parameter);

typedef struct {
    double sum, most;
    int count;
} error_tally;

static void note_error(error_tally *errors, double got, double wanted) {
    EXPECT((got == 0) == (wanted == 0) && isinf(got) == isinf(wanted), "%g for %g", got, wanted);
    if (wanted > 0 && wanted < INFINITY) {
        errors->sum += fabs(got / wanted - 1);
        errors->most = fmax(errors->most, fabs(got / wanted - 1));
        errors->count++;
    }
}

static void expect_within_bounds(error_tally errors) {
    EXPECT(errors.sum <= 0.002 * errors.count && errors.most < 0.01, "%.3f%% off in the mean, and %.3f%% at most",
           100 * errors.sum / errors.count, 100 * errors.most);
}

static void expect_closed_form(cell_function *cost, cell_function *distance, double parameter) {
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_create(SIDE, SIDE, &grid, NULL));
    for (int32_t i = 0; i < cell_count(grid); i++) {
        EXPECT_OK(bmpway_grid_set_cost(grid, cell_number(grid, i), (float)cost(cell_number(grid, i), parameter), NULL));
    }
    bmpway_search search = any_angle_from(&middle, 1);
    bmpway_field *field = field_for(grid, &search);
    error_tally errors = {0};
    for (int32_t i = 0; i < cell_count(grid); i++) {
        double wanted = distance(cell_number(grid, i), parameter);
        if (!isnan(wanted)) {
            note_error(&errors, bmpway_field_distance(field, cell_number(grid, i)), wanted);
        }
    }
    EXPECT(errors.count > cell_count(grid) / 2, "only %d cells have a closed form", errors.count);
    expect_within_bounds(errors);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}

#define SPEED_GRADIENT 0.004

/* The speed grows evenly in the direction of `angle`. */
static double graded_cost(bmpway_point cell, double angle) {
    return 1 / (1 + SPEED_GRADIENT * ((cell.x - middle.x) * cos(angle) + (cell.y - middle.y) * sin(angle)));
}

/* Routes are then arcs of circles. Those that end near the map's edge might leave the map. */
static double graded_distance(bmpway_point cell, double angle) {
    double way = SPEED_GRADIENT * vertex_distance(centre_of(cell), centre_of(middle));
    bool is_inside = box_holds((box){5, 5, SIDE - 5, SIDE - 5}, cell_box(cell));
    return is_inside ? acosh(1 + way * way * graded_cost(cell, angle) / 2) / SPEED_GRADIENT : NAN;
}

START_TEST(routes_curve_in_a_gradient) {
    expect_closed_form(graded_cost, graded_distance, 0.55 * _i);
}
END_TEST

#define HEIGHT 30.5

/* Along a shore from the base, and from that shore, which is HEIGHT beyond the base. */
static bmpway_vertex by_shore(bmpway_point cell) {
    return (bmpway_vertex){cell.x - middle.x, cell.y - middle.y - HEIGHT};
}

/* The cost is `ratio` before the shore and 1 beyond. There Snell's law holds; before it, a route may run along it. */
static double refracted(bmpway_vertex place, double ratio) {
    double across = fabs(place.x);
    double depth = fabs(place.y);
    if (place.y < 0) {
        double slowness = ratio > 1 ? sqrt(ratio * ratio - 1) : 0;
        double along = across * slowness > HEIGHT + depth ? across + (HEIGHT + depth) * slowness : INFINITY;
        return fmin(along, ratio * hypot(across, HEIGHT - depth));
    }
    double low = 0;
    double high = across;
    for (int i = 0; i < 30; i++) {
        double at = (low + high) / 2;
        *(ratio * at / hypot(at, HEIGHT) < (across - at) / hypot(across - at, depth) ? &low : &high) = at;
    }
    return ratio * hypot(low, HEIGHT) + hypot(across - low, depth);
}

static double layered_cost(bmpway_point cell, double ratio) {
    return by_shore(cell).y < 0 ? ratio : 1;
}

static double layered_distance(bmpway_point cell, double ratio) {
    return refracted(by_shore(cell), ratio);
}

START_TEST(routes_refract_at_any_ratio) {
    const double ratios[] = {1.001, 1.2, 2, 10, 1000, 0.5, 0.1, 0.001};
    expect_closed_form(layered_cost, layered_distance, ratios[_i]);
}
END_TEST

/* The field is built again as one cell's cost is changed and put back, and then up to one cell's distance. */
START_TEST(one_cost_gives_the_exact_field_times_that_cost) {
    dice die = dice_from(_i);
    bmpway_grid *grid = scattered_grid(&die, 70, 0.3 * roll_share(&die));
    bmpway_point bases[] = {some_free_cell(&die, grid), some_free_cell(&die, grid)};
    bmpway_search search = any_angle_from(bases, 2);
    bmpway_field *exact = field_for(grid, &search);
    const float cost = (float)(0.01 + 9 * roll_share(&die));
    give_costs(&die, grid, 1, cost);
    bmpway_field *field = field_for(grid, &search);
    for (int times = 2; times > 0; times--) {
        EXPECT_OK(bmpway_grid_set_cost(grid, bases[0], (float)times * cost, NULL));
        EXPECT_OK(bmpway_field_build(field, &search, NULL));
    }
    search.rules.max_distance = bmpway_field_distance(field, some_free_cell(&die, grid));
    bmpway_field *part = field_for(grid, &search);
    for (int32_t i = 0; i < cell_count(grid); i++) {
        bmpway_point cell = cell_number(grid, i);
        double wanted = bmpway_field_distance(exact, cell) * cost;
        double row[70];
        bmpway_field_distance_row(field, cell.y, row);
        EXPECT(row[cell.x] == wanted &&
                   bmpway_field_distance(part, cell) == (wanted <= search.rules.max_distance ? wanted : INFINITY),
               "%d,%d is at %g, not %g", cell.x, cell.y, row[cell.x], wanted);
    }
    bmpway_field_destroy(part);
    bmpway_field_destroy(exact);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

START_TEST(almost_one_cost_gives_almost_the_exact_field) {
    dice die = dice_from(_i);
    int32_t largest = _i % 20 == 1 ? 600 : 70; /* where the fans are shortest */
    bmpway_grid *grid = _i % 4 ? scattered_grid(&die, largest, 0.3 * roll_share(&die)) : maze_grid(&die, 50, 0.1);
    bmpway_point base = some_free_cell(&die, grid);
    bmpway_search search = any_angle_from(&base, 1);
    bmpway_field *exact = field_for(grid, &search);
    give_costs(&die, grid, 1, 2.5F);
    EXPECT_OK(bmpway_grid_set_cost(grid, base, 2.50001F, NULL));
    bmpway_field *field = field_for(grid, &search);
    error_tally errors = {0};
    for (int32_t i = 0; i < cell_count(grid); i++) {
        bmpway_point cell = cell_number(grid, i);
        double got = bmpway_field_distance(field, cell) / 2.5;
        double wanted = bmpway_field_distance(exact, cell);
        /* Where two waves meet within ten cells of the base, an error of under 0.1 cells is over 1%. */
        if (wanted < 10) {
            EXPECT(got > wanted - 0.1 && got <= wanted * 1.01, "%g for %g", got, wanted);
        } else {
            note_error(&errors, got, wanted);
        }
    }
    expect_within_bounds(errors);
    bmpway_field_destroy(exact);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

/* Infinite where the step is not legal. */
static double step_cost(const bmpway_grid *grid, bmpway_point from, bmpway_point to) {
    bool is_legal = bmpway_grid_is_free(grid, to) && bmpway_grid_is_free(grid, (bmpway_point){from.x, to.y}) &&
                    bmpway_grid_is_free(grid, (bmpway_point){to.x, from.y});
    double mean = ((double)bmpway_grid_cost(grid, from) + bmpway_grid_cost(grid, to)) / 2;
    return is_legal ? mean * vertex_distance(centre_of(from), centre_of(to)) : INFINITY;
}

/* The least blend of two offers, by trisection. */
static double least_blend(double straight, double diagonal, double rate) {
    double range[2] = {0, 1};
    double values[2] = {0, 0};
    for (int i = 0; i < 40; i++) {
        double shares[2] = {(2 * range[0] + range[1]) / 3, (range[0] + 2 * range[1]) / 3};
        for (int k = 0; k < 2; k++) {
            double saving = 1 + shares[k] * (sqrt(2) - 1) - sqrt(1 + shares[k] * shares[k]);
            values[k] = straight + shares[k] * (diagonal - straight) - rate * saving;
        }
        range[values[0] < values[1]] = shares[values[0] < values[1]];
    }
    return values[0];
}

/* What the neighbours on one side give a cell, and what the straight one offers alone. */
static double plain_update(const bmpway_field *field, bmpway_point cell, bmpway_direction side, double *straight) {
    bmpway_point next = bmpway_neighbour(cell, side);
    double rate = step_cost(field->grid, cell, next);
    double diagonal = INFINITY;
    *straight = bmpway_field_distance(field, next) + rate;
    for (unsigned turn = 1; turn < 4; turn += 2) {
        bmpway_point beside = bmpway_neighbour(next, (bmpway_direction)((side + turn) % 4));
        diagonal = fmin(diagonal, bmpway_field_distance(field, beside) + step_cost(field->grid, cell, beside));
        rate = fmin(rate, step_cost(field->grid, cell, beside) / sqrt(2));
    }
    return fmin(fmin(*straight, diagonal),
                *straight + diagonal < INFINITY ? least_blend(*straight, diagonal, rate) : INFINITY);
}

/* No more than the side with the best straight offer gives, and unless by a fan, no less than some side gives. */
static void expect_updated(const bmpway_field *field, bmpway_point cell) {
    double own = bmpway_field_distance(field, cell);
    double least = INFINITY;
    double chosen = INFINITY;
    double best_straight = INFINITY;
    for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
        double straight = 0;
        double result = plain_update(field, cell, side, &straight);
        least = fmin(least, result);
        if (straight < best_straight * (1 + 1e-9)) {
            chosen = straight < best_straight * (1 - 1e-9) ? result : fmax(chosen, result);
            best_straight = straight;
        }
    }
    hop fan = eikonal_of(field)->fans[cell_index(field, cell)];
    EXPECT(own <= chosen * (1 + 1e-9) && (own == 0 || fan.x || fan.y || own >= least * (1 - 1e-9)),
           "%d,%d is at %.12g, not from %.12g to %.12g", cell.x, cell.y, own, least, chosen);
}

START_TEST(every_kernel_settles_on_the_plain_update) {
    dice die = dice_from(100 + _i);
    bmpway_grid *grid = scattered_grid(&die, 70, _i % 3 * 0.1);
    give_costs(&die, grid, _i % 2 ? 3 : 60000, 0.37F);
    bmpway_point bases[] = {some_free_cell(&die, grid), some_free_cell(&die, grid)};
    bmpway_search search = any_angle_from(bases, 1 + (size_t)roll(&die, 0, 1));
    bmpway_field *best = field_for(grid, &search);
    bmpway_field *field = field_for(grid, &search);
    for (field->level = VECTOR_PORTABLE; field->level <= best_vector_level(); field->level++) {
        EXPECT_OK(bmpway_field_build(field, &search, NULL));
        for (int32_t i = 0; i < cell_count(grid); i++) {
            bmpway_point cell = cell_number(grid, i);
            EXPECT(field_distance(field, cell) == field_distance(best, cell), "kernels differ at %d,%d", cell.x,
                   cell.y);
        }
    }
    search.rules.moves = 8;
    field->level = best->level;
    EXPECT_OK(bmpway_field_build(field, &search, NULL));
    for (int32_t i = 0; i < cell_count(grid); i++) {
        bmpway_point cell = cell_number(grid, i);
        double own = field_distance(best, cell);
        EXPECT(own <= field_distance(field, cell) && isinf(own) == isinf(field_distance(field, cell)),
               "%d,%d is at %g, and by 8 moves at %g", cell.x, cell.y, own, field_distance(field, cell));
        if (own < INFINITY) {
            expect_updated(best, cell);
        }
    }
    bmpway_field_destroy(best);
    bmpway_field_destroy(field);
    bmpway_grid_destroy(grid);
}
END_TEST

SUITE({routes_curve_in_a_gradient, 6}, {routes_refract_at_any_ratio, 8},
      {one_cost_gives_the_exact_field_times_that_cost, 30}, {almost_one_cost_gives_almost_the_exact_field, 60},
      {every_kernel_settles_on_the_plain_update, 36})
