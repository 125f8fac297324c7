/* Contraction in rounds. Only a taut pair of links can need a shortcut, and only if a witness search of two links finds
 * no other way that is as short. A round takes the corners that have few such pairs, and no two that are neighbours, so
 * that the climb from any corner to the core stays short. */
#include "route/finder/contract.h"

#include "route/finder/core_table.h"

enum { TRY_EFFORT = 10 };

/* The taut pairs that a corner may have rise by so many at a time, up to a number where it no longer pays. */
enum { MORE_PAIRS = 3, MOST_PAIRS = 100 };

/* A core is small enough if it has so few corners, or its table has so few entries for each corner of the graph. */
enum { SMALL_CORE = 128, TABLE_ENTRIES = 8 };

static bool is_core_small(const corner_graph *graph) {
    uint64_t side = graph->core_size;
    return side <= SMALL_CORE ||
           (side <= CORE_TABLE_LIMIT && side * side <= TABLE_ENTRIES * (uint64_t)graph->map.count);
}

static bool label_neighbours(corner_graph *graph, label_set *labels, uint32_t from, uint32_t avoided) {
    corner *at = &graph->corners[from];
    if (!labels_reset(labels, graph)) {
        return false;
    }
    graph_tidy(graph, at);
    for (const corner_link *link = links_of(graph, at), *end = links_end(graph, at); link < end; link++) {
        labels->items[link->to] = (corner_label){.distance = link->length, .stamp = labels->stamp};
    }
    labels->items[avoided].stamp = 0;
    graph->effort += at->count;
    return true;
}

static bool is_within(const label_set *labels, uint32_t number, double distance) {
    return is_reached(labels, number) & (labels->items[number].distance <= distance);
}

/* Whether one or two links lead to `to` within `length`, from the corner whose neighbours are labelled. */
static bool has_witness(corner_graph *graph, const label_set *labels, uint32_t to, double length) {
    const corner *at = &graph->corners[to];
    const corner_link *link = links_of(graph, at);
    bool is_found = is_within(labels, to, length);
    for (const corner_link *end = links_end(graph, at); !is_found && link < end; link++) {
        is_found = is_within(labels, link->to, length - link->length);
    }
    graph->effort += 1 + (uint64_t)(link - links_of(graph, at));
    return is_found;
}

/* Lists the taut pairs of a corner's links, and stops once there are too many. */
static bool list_taut_pairs(corner_graph *graph, const corner *at, contraction *progress) {
    size_t most = progress->allowed_pairs;
    const corner_link *links = links_of(graph, at);
    if (!LIST_RESERVE(&progress->shortcuts, most + at->count + 1)) {
        return false;
    }
    link_pair *pairs = progress->shortcuts.items;
    size_t count = 0;
    for (uint32_t in = 1; in < at->count && count <= most; in++) {
        heading_range exits = taut_exits(&graph->map, at->barriers, reversed(links[in].departure));
        for (uint32_t out = 0; out < in; out++) {
            pairs[count] = (link_pair){in, out};
            count += range_holds(exits, links[out].departure);
        }
        graph->effort += 4 + in / 2;
    }
    progress->shortcuts.count = count;
    return true;
}

/* Keeps the pairs that have no witness. */
static bool drop_witnessed(corner_graph *graph, uint32_t leaving, contraction *progress) {
    const corner_link *links = links_of(graph, &graph->corners[leaving]);
    link_pair *pairs = progress->shortcuts.items;
    size_t kept = 0;
    uint32_t labelled = UINT32_MAX;
    for (size_t i = 0; i < progress->shortcuts.count; i++) {
        const corner_link *in = &links[pairs[i].in];
        const corner_link *out = &links[pairs[i].out];
        if (in->to != labelled && !label_neighbours(graph, &progress->witnesses, labelled = in->to, leaving)) {
            return false;
        }
        pairs[kept] = pairs[i];
        kept += !has_witness(graph, &progress->witnesses, out->to, in->length + out->length);
    }
    progress->shortcuts.count = kept;
    return true;
}

/* Links the far end of `in` to that of `out`, in place of any longer link. */
static bool add_shortcut(corner_graph *graph, uint32_t via, corner_link in, corner_link out) {
    corner *at = &graph->corners[in.to];
    if (!graph_make_room(graph, at, 1)) {
        return false;
    }
    corner_link *longer = link_between(graph, in.to, out.to);
    *(longer ? longer : links_of(graph, at) + at->count++) =
        (corner_link){in.length + out.length, out.to, via, reversed(in.arrival), out.arrival};
    graph->effort += 4 + at->count / 2;
    return true;
}

static bool contract(corner_graph *graph, uint32_t leaving, const contraction *progress) {
    corner *at = &graph->corners[leaving];
    at->is_contracted = true;
    graph->core_size--;
    for (const corner_link *link = links_of(graph, at); link < links_end(graph, at); link++) {
        graph->corners[link->to].round = progress->round;
        graph->corners[link->to].has_stale_links = true;
        at->sectors |= sectors_of((heading_range){link->departure, 0});
    }
    for (size_t i = 0; i < progress->shortcuts.count; i++) {
        corner_link in = links_of(graph, at)[progress->shortcuts.items[i].in];
        corner_link out = links_of(graph, at)[progress->shortcuts.items[i].out];
        if (!add_shortcut(graph, leaving, in, out) || !add_shortcut(graph, leaving, out, in)) {
            return false;
        }
    }
    return true;
}

static bool try_contracting(corner_graph *graph, uint32_t leaving, contraction *progress) {
    corner *at = &graph->corners[leaving];
    graph_tidy(graph, at);
    if (!list_taut_pairs(graph, at, progress)) {
        return false;
    }
    if (progress->shortcuts.count > progress->allowed_pairs) {
        progress->refused++;
        return true;
    }
    return drop_witnessed(graph, leaving, progress) && contract(graph, leaving, progress);
}

/* A round that refuses most corners makes the next more lenient. */
static void start_round(corner_graph *graph, contraction *progress) {
    corner_list *core = &graph->core;
    size_t kept = 0;
    for (size_t i = 0; i < core->count; i++) {
        core->items[kept] = core->items[i];
        kept += !graph->corners[core->items[i]].is_contracted;
    }
    if (!progress->round || (core->count - kept) * 4 < progress->refused) {
        progress->allowed_pairs += MORE_PAIRS;
    }
    progress->is_finished = is_core_small(graph) || progress->allowed_pairs > MOST_PAIRS;
    progress->untried = core->count = kept;
    progress->refused = 0;
    progress->round++;
}

bool contract_until(corner_graph *graph, contraction *progress, uint64_t limit) {
    for (; graph->effort < limit && !progress->is_finished; graph->effort += TRY_EFFORT) {
        if (!progress->untried) {
            start_round(graph, progress);
            continue;
        }
        uint32_t next = graph->core.items[--progress->untried];
        if (graph->corners[next].round != progress->round && !try_contracting(graph, next, progress)) {
            return false;
        }
    }
    return true;
}

void contraction_release(contraction *progress) {
    labels_release(&progress->witnesses);
    free(progress->shortcuts.items);
}
