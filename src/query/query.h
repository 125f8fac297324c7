/* A request on its way to becoming an answer, and the steps of that way. */
#ifndef BMPWAY_QUERY_QUERY_H
#define BMPWAY_QUERY_QUERY_H

#include "query/answer.h"

/* How many points or routes get a note of their own, before the rest are only counted. */
enum { MOST_NOTED = 3 };

typedef struct {
    const bmpway_map *map;
    const bmpway_request *request; /* settled */
    bmpway_answer *answer;
    const bmpway_grid *terrain; /* that the starts are on: the map's grid, or its water */
    const bmpway_grid *floor;   /* that the waves run on */

    /* A region for each start, and then the targets. The farthest cell is a target with no cells until it is known. */
    bmpway_region *starts, *targets;
    size_t start_count, target_count;
    cell_list target_cells;
    bool has_separate_starts; /* each has a wave of its own, as in a table */
    bool wants_farthest;
    bmpway_point farthest;

    size_t snapped_count, misfit_count;
    size_t points_kept; /* in the paths of all results so far */
    bool lacks_way;     /* some route is missing, although the walker fits at both ends */
    bool crosses_shore; /* some target is on the other terrain */

    /* Of the field that is being read. */
    int64_t cells_traced;
    block nearest_bases;
} query;

/* Copies a request with the moves and the width that it means on this map, or refuses one that has no meaning there. */
bmpway_status settle_request(const bmpway_map *map, const bmpway_request *given, bmpway_request *settled,
                             bmpway_error *error);

/* Settles the request, and has `steps` fill in the answer, which is empty. */
bmpway_status run_query(bmpway_answer *answer, const bmpway_request *request,
                        bmpway_status (*steps)(query *work, bmpway_error *error), bmpway_error *error);

/* Turns the request's places, or the map's own ends, into the answer's bases and the query's targets. */
bmpway_status resolve_ends(query *work, bmpway_error *error);

/* Makes the answer's `closed_grid` the map's water, with the land as barrier. */
bmpway_status make_water_grid(bmpway_answer *answer, bmpway_error *error);

/* Sets `terrain` by the first start. */
bmpway_status choose_terrain(query *work, bmpway_error *error);

/* Whether the cell is water where `terrain` is land, or the reverse. */
bool is_other_terrain(const query *work, bmpway_point cell);

/* Sets `floor`, once the ends are known. */
bmpway_status prepare_floor(query *work, bmpway_error *error);

/* A result with no route and no ends yet. */
bmpway_result blank_result(size_t target, const bmpway_rules *rules);

/* Reads the route to one target off a field. Call start_reading after each build. */
void start_reading(query *work);
bmpway_status read_result(query *work, const bmpway_field *field, size_t target, bmpway_result *result,
                          bmpway_error *error);

/* Notes the bases where the walker does not fit. */
void explain_bases(const query *work, const bmpway_field *field);

/* Notes the places of a table where the walker does not fit. */
bmpway_status explain_table(query *work, bmpway_error *error);

/* Notes why a route is missing from the field that it was just read off. */
void explain_missing_route(query *work, const bmpway_field *field, const bmpway_result *result);

/* Notes what might help, once every route is known. */
void suggest_fixes(const query *work);

/* A cell as it could be given back as a point: "12,7" and, on a ROS map, its position in metres too. */
typedef struct {
    char text[96];
} cell_name;

cell_name name_cell(const bmpway_map *map, bmpway_point cell);

/* What to say when light and dark seem to be the wrong way round. */
#define INVERT_HINT "if the walls and the floor were taken for each other, invert them"

/* The target's cell that stands for all of it. */
static inline bmpway_point middle_cell(bmpway_region region) {
    return region.cells[region.count / 2];
}

#endif
