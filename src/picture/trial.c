#include "picture/trial.h"

#include "map/create.h"

enum { ROUTE_SAMPLES = 200 };

#define SHUT_OFF_STRAY 0.9 /* leaves a good reading doubtful, so that one that closes fewer cracks is still tried */

typedef struct {
    const sheet *page;
    const outline *shape;
    const maze_floor *floor;
    reading *result;
    bmpway_grid *grid;
    bmpway_field *field; /* NULL on a large sheet */
} trial;

static double invented_cells(const plane *walls, const sheet *page) {
    int64_t count = 0;
    for (size_t i = 0; page->figures.words && i < walls->stride * (size_t)walls->height; i++) {
        count += count_bits(walls->words[i] & ~(page->ink.words[i] | page->figures.words[i]));
    }
    return (double)count;
}

/* Whether one piece of wall lies within the floor's bounds, and takes up most of them. */
static bool is_ringed(const trial *work, const piece_list *pieces) {
    box bounds = plane_bounds(&work->floor->cells);
    box within = box_grown(bounds, -(int32_t)(work->page->layout.width / 2));
    bool has_any = false;
    for (size_t i = 0; i < pieces->count; i++) {
        const piece *part = &pieces->items[i];
        has_any |= part->is_chosen && box_holds(within, part->bounds) && 2 * box_area(part->bounds) > box_area(bounds);
    }
    return has_any;
}

static void measure_floor(const trial *work, const piece_list *pieces, bool is_exact) {
    const sheet_layout *layout = &work->page->layout;
    reading *result = work->result;
    double *signs = result->seen.signs, area = (double)plane_count(&work->floor->cells), open = 0, islands = -2;
    for (size_t i = 0; i < work->floor->mouths.count; i++) {
        open += (double)work->floor->mouths.items[i].area;
    }
    for (size_t i = 0; i < pieces->count; i++) {
        islands += pieces->items[i].is_chosen;
    }
    if (is_exact) { /* the joints that pooling closes will be open */
        islands = fmax(islands, (double)work->page->block_count - 2);
    }
    result->is_ringed = area > 0 && 2 * layout->wall >= layout->width && is_ringed(work, pieces);
    result->area = area * layout->pool.step * layout->pool.step;
    signs[SIGN_FILL] = area / (double)work->shape->area * layout->pitch / (layout->width - pooling_loss(layout->pool));
    signs[SIGN_PAGE_SHARE] *= fmin(signs[SIGN_FILL], 1);
    signs[SIGN_INVENTED] = invented_cells(&result->walls, work->page) * layout->pitch / (double)work->shape->area;
    signs[SIGN_OPEN_SHARE] = open / (double)plane_count(&work->shape->rim);
    evenness even = measure_evenness(&result->walls, &work->floor->cells, work->shape->bounds,
                                     layout->width - pooling_loss(layout->pool));
    signs[SIGN_EVENNESS] = even.near;
    signs[SIGN_ALIKE] = even.alike;
    signs[SIGN_ISLANDS] = islands * layout->pitch * layout->pitch / (double)work->shape->area;
}

/* Moves a given pixel to the floor: from the margin, to the nearest opening. Returns how far that is, in passages; in
 * the margin, the first two rooms count as nothing, and the maze's whole width as two. */
static double place_given(const trial *work, bmpway_point pixel, bmpway_point *cell) {
    const sheet_layout *layout = &work->page->layout;
    bmpway_point given = *cell = cell_of_pixel(layout, pixel);
    const place *way_in =
        plane_get(&work->floor->outside, given) ? nearest_opening(&work->result->places, given) : NULL;
    if (way_in) {
        *cell = way_in->cell;
    } else if (!plane_get(&work->floor->cells, given)) {
        bmpway_grid_nearest_free(work->grid, given, cell);
    }
    double distance = vertex_distance(centre_of(given), centre_of(*cell));
    if (!way_in && distance > 0 && !plane_get(&work->result->walls, given) &&
        width_at(&work->result->walls, given, layout->width / 2) == 0) {
        return INFINITY; /* in a part that is shut off from the floor */
    }
    return way_in ? 2 * fmax(distance - 2 * layout->pitch, 0) / box_extent(work->shape->bounds)
                  : fmax(distance - 0.5, 0) / layout->width;
}

static double walled_share(const trial *work, const bmpway_route *route) {
    size_t count = bmpway_route_count(route), sampled = 0, walled = 0;
    for (size_t i = 0; i < count; i += count / ROUTE_SAMPLES + 1, sampled++) {
        walled += width_at(&work->result->walls, bmpway_route_points(route)[i], 2.5 * work->page->layout.width + 1) > 0;
    }
    return (double)walled / (double)sampled;
}

static bool crosses(const plane *route, const floor_gap *bottleneck) {
    for (int32_t step = 1; step < gap_last_step(bottleneck); step++) {
        if (plane_get(route, gap_cell(bottleneck, step))) {
            return true;
        }
    }
    return false;
}

static bool measure_squeeze(const trial *work, const bmpway_route *route) {
    const plane *walls = &work->result->walls;
    plane cells = {0};
    if (!plane_make(&cells, walls->width, walls->height)) {
        return false;
    }
    for (size_t i = 0; i < bmpway_route_count(route); i++) {
        plane_put(&cells, bmpway_route_points(route)[i], true);
    }
    double least = 1;
    for (size_t i = 0; i < work->page->survey.gaps.count; i++) {
        const floor_gap *each = &work->page->survey.gaps.items[i];
        double share = gap_share(&work->page->layout, each);
        if (share < least && plane_get(walls, each->a) && plane_get(walls, each->b) && crosses(&cells, each)) {
            least = share;
        }
    }
    work->result->seen.signs[SIGN_SQUEEZE] = least;
    plane_release(&cells);
    return true;
}

/* With no `goal`, or no way to it, the route to the farthest cell is the evidence. `pixels` is 0 if there is no way. */
static bool measure_route(const trial *work, bmpway_point start, const bmpway_point *goal, double *pixels) {
    bmpway_search search = bmpway_default_search();
    search.bases = &start;
    search.base_count = 1;
    search.threads = 1;
    if (bmpway_field_build(work->field, &search, NULL) != BMPWAY_OK) {
        return false;
    }
    bmpway_point farthest = start;
    bmpway_field_farthest(work->field, &farthest);
    bool is_solved = goal && isfinite(bmpway_field_distance(work->field, *goal));
    bmpway_point end = is_solved ? *goal : farthest;
    bmpway_route *route;
    if (bmpway_route_trace(work->field, end, &route, NULL) != BMPWAY_OK) {
        return false;
    }
    reading *result = work->result;
    double length = (double)bmpway_route_count(route);
    *pixels = is_solved || !goal ? length * result->layout.pool.step : 0;
    result->seen.signs[SIGN_WINDING] = bmpway_field_distance(work->field, farthest) /
                                       sqrt((double)work->shape->area * fmin(result->seen.signs[SIGN_FILL], 1));
    result->seen.signs[SIGN_WALLED] = walled_share(work, route);
    result->seen.signs[SIGN_SPAN] = length / box_extent(work->shape->bounds);
    bool is_done = measure_squeeze(work, route);
    bmpway_route_destroy(route);
    return is_done;
}

/* Solves from the given points, if they lie near enough to the floor. */
static bool solve_given(const trial *work, const maze_clues *clues) {
    bmpway_point ends[2] = {0};
    double stray = 0;
    for (int i = 0; i < clues->given_count; i++) {
        stray += place_given(work, clues->given[i], &ends[i]) / clues->given_count;
    }
    reading *result = work->result;
    result->has_ends = true;
    result->seen.signs[SIGN_STRAY] = isinf(stray) ? SHUT_OFF_STRAY : stray;
    return !work->field || isinf(stray) || score(&result->seen) < DOUBTFUL_SCORE ||
           measure_route(work, ends[0], clues->given_count == 2 ? &ends[1] : NULL, &result->length);
}

/* Whether only a figure makes the place an end. */
static bool is_vague(const place_list *places, int index) {
    const place *where = &places->items[index];
    return !where->spot &&
           (place_kind(where) == BMPWAY_CANDIDATE_MARK || (is_opening(where) && count_openings(places) > 2));
}

/* A maze's own route is the better evidence, and does not depend on the points that are asked for. */
static bool solve(const trial *work, const maze_clues *clues) {
    reading *result = work->result;
    place_list *places = &result->places;
    if ((clues->given_count && !solve_given(work, clues)) || !choose_ends(work->page, work->floor, places)) {
        return false;
    }
    bool is_done = true;
    if (places->goal != NO_PLACE) {
        result->has_ends = true;
        result->seen.signs[SIGN_VAGUE_ENDS] = is_vague(places, places->start) + is_vague(places, places->goal);
        is_done = !work->field || measure_route(work, places->items[places->start].cell,
                                                &places->items[places->goal].cell, &result->own_length);
    } else if (!clues->given_count && work->field) {
        bmpway_point start = places->count ? places->items[0].cell : (bmpway_point){0, 0};
        bmpway_grid_nearest_free(work->grid, start, &start);
        is_done = measure_route(work, start, NULL, &(double){0});
    }
    if (clues->given_count) {
        result->seen.signs[SIGN_SPAN] = result->seen.signs[SIGN_VAGUE_ENDS] = NAN;
    } else {
        result->length = result->own_length;
    }
    return is_done;
}

bool try_floor(const sheet *page, const piece_list *pieces, const outline *shape, const maze_floor *floor,
               const maze_clues *clues, reading *result) {
    trial work = {page, shape, floor, result, NULL, NULL};
    measure_floor(&work, pieces, clues->is_exact);
    list_mouths(floor, &result->places);
    bool is_done = true;
    if (score(&result->seen) >= DOUBTFUL_SCORE) {
        bool needs_grid = !page->is_large || clues->given_count;
        is_done = (!needs_grid || grid_of_plane(&floor->cells, &work.grid, NULL) == BMPWAY_OK) &&
                  (page->is_large || bmpway_field_create(work.grid, &work.field, NULL) == BMPWAY_OK) &&
                  gather_places(page, shape, floor, work.field, &result->places) && solve(&work, clues);
    }
    if (page->is_large && result->has_ends) {
        result->length = box_extent(shape->bounds) * page->layout.pool.step;
    }
    result->seen.signs[SIGN_OPENINGS] = count_openings(&result->places);
    result->seen.signs[SIGN_FIGURES] = result->places.count - count_openings(&result->places);
    result->score = score(&result->seen);
    bmpway_field_destroy(work.field);
    bmpway_grid_destroy(work.grid);
    return is_done;
}
