/* A field: what all kinds of field share, and the interface that each kind provides.
 *
 * build.c checks a search, prepares the lattice, and chooses a kind by the rules. The kind spreads the wave and holds
 * the distances. read.c and route/trace.c check their arguments, and then ask the kind. */
#ifndef BMPWAY_WAVE_FIELD_H
#define BMPWAY_WAVE_FIELD_H

#include "base/geometry.h"
#include "base/once.h"
#include "grid/lattice.h"
#include "grid/ruler.h"
#include "wave/frontier.h"
#include "wave/level.h"
#include "wave/store.h"

/* A route as it is traced: from its target back to its base, both included. */
typedef struct {
    cell_list cells;
    struct {
        bmpway_vertex *items;
        size_t count, capacity;
    } line; /* empty but at any angle */
} traced_route;

typedef struct {
    /* Spreads the wave over an empty field whose `graph`, `rules` and `bases` are set, and fills in its results. A
     * base is free, but may be a cell where the walker does not fit. After a failure the field is cleared. */
    bmpway_status (*build)(bmpway_field *field, const bmpway_search *search, bmpway_error *error);

    /* Tries to do the same for a field that holds the same search, with no hooks or targets, from before the changes
     * in `graph.updated`. If it gives `*is_repaired` as false, the field is cleared and built. May be NULL. */
    bmpway_status (*repair)(bmpway_field *field, const bmpway_search *search, bool *is_repaired, bmpway_error *error);

    /* Frees `state`, when the field is destroyed or built as another kind. NULL for a kind that has none. */
    void (*release)(void *state);

    /* The share of a build in progress that is done, from 0 to 1. */
    double (*share_done)(const bmpway_field *field);

    /* The rest are as the public functions, for cells and rows on the map of a field that is built. `distance` is also
     * called during a build, for the targets. */
    double (*distance)(const bmpway_field *field, bmpway_point cell);
    bmpway_direction (*direction)(const bmpway_field *field, bmpway_point reached);
    void (*distance_row)(const bmpway_field *field, int32_t y, double *distances);
    void (*direction_row)(const bmpway_field *field, int32_t y, uint8_t *directions);
    void (*heading_row)(const bmpway_field *field, int32_t y, float *headings);
    void (*shade_rows)(const bmpway_field *field, int32_t top, int32_t count, const bmpway_shading *shading,
                       uint8_t *shades, size_t stride);

    /* These two give false if there is no memory. */
    bool (*nearest_bases)(const bmpway_field *field, int32_t *indices);
    bool (*trace)(const bmpway_field *field, bmpway_point reached, traced_route *route);
} field_kind;

/* What readers of a field work out once, and share until the next build. */
enum { REACHED_INDEX, INTERIOR_PLANE, DETOURS, EDGES, LOOKUP_COUNT };

struct bmpway_field {
    const bmpway_grid *grid;
    vector_level level;
    lattice graph;

    /* The last search. */
    bmpway_rules rules;
    cell_list bases;
    const bmpway_point *aim; /* NULL but during field_build_aimed */
    bool is_built;           /* or being built; false while the field is empty */
    bool is_building;
    bool is_hooked;
    bool may_refuse_steps; /* by a `before_queue` hook */
    bool has_exclusions;
    bool has_targets;

    const field_kind *kind; /* NULL before the first build */
    void *state;            /* the kind's own, which it makes and keeps from one build to the next; at first NULL */
    double unit_cost;       /* what the kind's distances are multiplied by: 1, but as in one_cost.h */

    /* For any kind that wants them. The store is empty when a build starts. */
    node_store store;
    frontier queue;

    /* The results. When a build starts, no cell is reached. */
    plane reached;
    box extent; /* holds every reached cell */
    int64_t reached_count;
    int64_t visits; /* that it took, to tiles or nodes */
    bmpway_point farthest;
    bool is_whole;
    made_once lookups[LOOKUP_COUNT];
    ruler to_barriers, to_walls; /* likewise; the walls are those of centring */

    /* Exclusions. */
    exclusions always_excluded;
    plane excluded; /* if hooked: those, as the hooks of the last build have changed them */
};

static inline bool is_short_of_memory(const bmpway_field *field) {
    return field->queue.overflowed || field->store.steps.overflowed;
}

/* Whether the cell is on the map, and the field has distances. */
static inline bool field_covers(const bmpway_field *field, bmpway_point cell) {
    return field->is_built && plane_contains(&field->grid->free, cell);
}

static inline double field_distance(const bmpway_field *field, bmpway_point cell) {
    return field_covers(field, cell) ? field->kind->distance(field, cell) * field->unit_cost : INFINITY;
}

/* Whether the grid has changed since the last build. */
static inline bool field_is_stale(const bmpway_field *field) {
    return field->is_built && field->graph.prepared.revision != field->grid->revision;
}

/* BMPWAY_INVALID if it has. */
bmpway_status field_check_current(const bmpway_field *field, bmpway_error *error);

void field_forget_lookups(bmpway_field *field);

/* Makes `excluded` ready for a build with hooks or without. False if there is no memory. */
bool field_reset_exclusions(bmpway_field *field, bool is_hooked);

/* The cells where the walker fits, less any exclusions. `spare` holds them if need be. NULL if there is no memory. */
const plane *field_open_cells(const bmpway_field *field, plane *spare);

/* Makes the field empty, but for its kind's `state`. */
void field_clear(bmpway_field *field);

/* Releases the state of any other kind. */
void field_set_kind(bmpway_field *field, const field_kind *kind);

#endif
