/* Reading one target's result off a field, tracing no more than the request needs. */
#include "base/fail.h"
#include "query/query.h"

#include <math.h>

void start_reading(query *work) {
    work->cells_traced = 0;
    block_release(&work->nearest_bases);
}

/* The base that a reached cell's route starts from. Routes are traced to learn that until they have cost as much as
 * a map of nearest bases would, and then that map is made. */
static bmpway_status find_base(query *work, const bmpway_field *field, bmpway_point cell, bmpway_point *base,
                               bmpway_error *error) {
    const cell_list *bases = &work->answer->bases;
    int64_t width = bmpway_grid_width(work->map->grid);
    if (bases->count == 1) {
        *base = bases->items[0];
    } else if (work->cells_traced <= width * bmpway_grid_height(work->map->grid)) {
        bmpway_route *route = NULL;
        TRY(bmpway_route_trace(field, cell, &route, error));
        *base = bmpway_route_points(route)[0];
        work->cells_traced += (int64_t)bmpway_route_count(route);
        bmpway_route_destroy(route);
    } else {
        TRY(work->nearest_bases.bytes ? BMPWAY_OK : find_nearest_bases(field, &work->nearest_bases, error));
        *base = bases->items[((const int32_t *)work->nearest_bases.bytes)[cell.y * width + cell.x]];
    }
    return BMPWAY_OK;
}

static bool keeps_path(const query *work) {
    return work->request->paths && work->points_kept < work->request->most_points;
}

static bmpway_status trace_from_base(const bmpway_field *field, bmpway_point cell, bmpway_route **route,
                                     bmpway_point *base, bmpway_error *error) {
    TRY(bmpway_route_trace(field, cell, route, error));
    *base = bmpway_route_points(*route)[0];
    return BMPWAY_OK;
}

static bmpway_status centre_path(const bmpway_field *field, bmpway_result *result, bmpway_error *error) {
    bmpway_route *centred = NULL;
    TRY(bmpway_route_centre(field, result->path, &centred, error));
    bmpway_route_destroy(result->path);
    result->path = centred;
    result->length = bmpway_route_length(centred);
    return BMPWAY_OK;
}

static bmpway_status read_route(query *work, const bmpway_field *field, bmpway_result *result, bmpway_error *error) {
    const bmpway_request *request = work->request;
    double resolution = work->map->resolution;
    bool measures_walk = measures_costs(work->map, &request->rules) && resolution > 0;
    bool measures_clearance = request->rules.clearance > 0 || request->rules.radius > 0;
    if (keeps_path(work) || request->smooth || request->centre || measures_walk || measures_clearance) {
        TRY(trace_from_base(field, result->to, &result->path, &result->from, error));
    } else {
        TRY(find_base(work, field, result->to, &result->from, error));
    }
    if (request->centre) {
        TRY(centre_path(field, result, error));
    }
    if (request->smooth) {
        TRY(bmpway_route_smooth(field, result->path, &result->waypoints, error));
    }
    if (measures_clearance) {
        result->clearance = bmpway_route_clearance(field, result->path);
    }
    result->metres = resolution * (measures_walk ? bmpway_route_walked(result->path) : result->length);
    if (!keeps_path(work)) {
        bmpway_route_destroy(result->path);
        result->path = NULL;
    }
    return BMPWAY_OK;
}

static bmpway_status read_approach(query *work, const bmpway_field *field, bmpway_point closest, bmpway_result *result,
                                   bmpway_error *error) {
    result->has_closest = true;
    result->closest = closest;
    explain_missing_route(work, field, result);
    return keeps_path(work) ? trace_from_base(field, closest, &result->approach, &result->from, error)
                            : find_base(work, field, closest, &result->from, error);
}

static bmpway_point nearest_of(bmpway_region region, bmpway_point cell) {
    bmpway_point nearest = region.cells[0];
    double least = INFINITY;
    for (size_t i = 0; i < region.count; i++) {
        double gap = vertex_distance(centre_of(region.cells[i]), centre_of(cell));
        if (gap < least) {
            least = gap;
            nearest = region.cells[i];
        }
    }
    return nearest;
}

bmpway_result blank_result(size_t target, const bmpway_rules *rules) {
    double width = rules->true_width > 0 ? rules->true_width : rules->width;
    return (bmpway_result){.target = target,
                           .width = (int32_t)fmax(width, 1),
                           .length = INFINITY,
                           .metres = INFINITY,
                           .moves = rules->moves,
                           .true_width = width,
                           .clearance = NAN};
}

bmpway_status read_result(query *work, const bmpway_field *field, size_t target, bmpway_result *result,
                          bmpway_error *error) {
    bmpway_region region = work->targets[target];
    bmpway_rules rules = bmpway_field_rules(field);
    *result = blank_result(target, &rules);
    result->from = middle_cell(work->starts[0]);
    result->to = middle_cell(region);
    bmpway_point closest;
    if (!bmpway_field_closest(field, region, &closest)) {
        return BMPWAY_OK;
    }
    result->to = nearest_of(region, closest);
    result->length = bmpway_field_distance(field, result->to);
    result->found = isfinite(result->length);
    TRY(result->found ? read_route(work, field, result, error) : read_approach(work, field, closest, result, error));
    const bmpway_route *kept = result->found ? result->path : result->approach;
    work->points_kept += kept ? bmpway_route_count(kept) : 0;
    return BMPWAY_OK;
}
