/* The graph that a finder searches: corners, and links between those that see each other. With 4 or 8 moves it is a
 * subgoal graph, and at any angle a visibility graph of tangents. */
#ifndef BMPWAY_ROUTE_FINDER_GRAPH_H
#define BMPWAY_ROUTE_FINDER_GRAPH_H

#include "base/inline.h"
#include "route/finder/subgoals.h"
#include "route/finder/tangents.h"
#include "route/finder/turns.h"

#define NO_CORNER UINT32_MAX

typedef struct {
    double length;
    uint32_t to;
    uint32_t via;               /* the contracted corner that a shortcut passes, or NO_CORNER for a leg */
    heading departure, arrival; /* of its first leg and its last */
} corner_link;

typedef struct {
    corner_link *items;
    size_t count, capacity;
} link_list;

typedef struct {
    uint32_t *items;
    size_t count, capacity;
} corner_list;

/* Appends without a branch. The list must have room for one more, wanted or not. */
INLINE void push_if(corner_list *list, uint32_t number, bool is_wanted) {
    list->items[list->count] = number;
    list->count += is_wanted;
}

typedef struct {
    place at;                        /* known once it has been seen */
    uint32_t first, count, capacity; /* its part of the graph's links */
    uint32_t sectors;                /* once it is contracted, those in which its links depart */
    uint16_t round;                  /* the last round of contraction that took a neighbour */
    uint16_t slot;                   /* its row and column in the core table, if there is one */
    uint8_t barriers;                /* as barriers_round gives them */
    bool is_contracted;              /* otherwise it is in the core */
    bool has_stale_links;            /* to corners that have been contracted */
} corner;

/* Scratch memory for looking round a place. Start it zeroed. */
typedef struct {
    corner_view view;
    beam_list beams;
} lookout;

/* Start it zeroed, but for its map. */
typedef struct {
    corner_map map;
    spine_map spines; /* with 4 or 8 moves */
    corner *corners;  /* NULL until the survey */
    link_list links;
    size_t link_limit; /* past this many, graph_link_until gives up, to save memory */

    bmpway_point next_to_link; /* graph_link_until has passed the corners before this cell */
    size_t linked_count;       /* the corners that have been linked */
    size_t leg_count;          /* the links that those had at first */
    bool is_complete;          /* every corner has its links */
    bool is_too_large;         /* it will never be complete */
    corner_list core;   /* once it is complete, in reading order: the corners that no finished round has contracted */
    uint32_t core_size; /* those that are not contracted at all */

    uint64_t effort; /* of building it so far, in units of about the time that it takes to read one link */
    lookout scratch;
    block corner_memory;
} corner_graph;

/* Whether routes under these rules, which are resolved, bend only at corners. */
bool graph_suits(const bmpway_grid *grid, const bmpway_rules *rules);

/* Finds the corners, unless that is done; all that follows needs them. All that return bool give false if there is no
 * memory, and can then be tried again. */
bool graph_survey(corner_graph *graph);

void graph_release(corner_graph *graph);
void lookout_release(lookout *scratch);

/* Lists the legs from a free cell to the corners that it sees: at least those within the horizon. This does not change
 * a complete graph, so threads may share one. */
bool graph_legs_from(corner_graph *graph, bmpway_point cell, horizon limit, lookout *scratch, link_list *legs);

/* The same at any angle from a corner that has been seen, for at least the legs that depart within `exits`. */
bool graph_legs_onward(corner_graph *graph, uint32_t number, heading_range exits, horizon limit, lookout *scratch,
                       link_list *legs);

/* The effort that a look has taken. */
uint64_t look_effort(const corner_view *view);

/* Links corners until the graph's effort is `limit`, or it is complete or too large. */
bool graph_link_until(corner_graph *graph, uint64_t limit);

/* Makes room at a corner for `more` links, which may move all the graph's links. */
bool graph_make_room(corner_graph *graph, corner *at, uint32_t more);

/* Drops the stale links of a corner, or of the whole core. */
void graph_tidy(corner_graph *graph, corner *at);
void graph_tidy_core(corner_graph *graph);

static inline corner_link *links_of(const corner_graph *graph, const corner *at) {
    return graph->links.items + at->first;
}

static inline corner_link *links_end(const corner_graph *graph, const corner *at) {
    return links_of(graph, at) + at->count;
}

/* The links that depart within a range. They are picked 64 at a time, which takes no branch. */
typedef struct {
    const corner_link *link; /* the current one */
    const corner_link *batch, *rest, *end;
    uint64_t picked; /* of the batch, and still to come */
    heading_range exits;
} taut_links;

static inline taut_links taut_links_in(const corner_link *links, size_t count, heading_range exits) {
    return (taut_links){.rest = links, .end = links + count, .exits = exits};
}

/* Moves on to the next link. False if there is none. */
INLINE bool next_taut_link(taut_links *taut) {
    while (!taut->picked) {
        if (taut->rest == taut->end) {
            return false;
        }
        taut->batch = taut->rest;
        taut->rest = taut->end - taut->batch > 64 ? taut->batch + 64 : taut->end;
        for (const corner_link *link = taut->rest; link > taut->batch; link--) {
            taut->picked = 2 * taut->picked + range_holds(taut->exits, link[-1].departure);
        }
    }
    taut->link = taut->batch + __builtin_ctzll(taut->picked);
    taut->picked &= taut->picked - 1;
    return true;
}

/* NULL if there is none. */
static inline corner_link *link_between(const corner_graph *graph, uint32_t from, uint32_t to) {
    const corner *at = &graph->corners[from];
    for (corner_link *link = links_of(graph, at); link < links_end(graph, at); link++) {
        if (link->to == to) {
            return link;
        }
    }
    return NULL;
}

#endif
