/* A label-correcting search in bands, as in delta-stepping (Meyer and Sanders, 2003). A visit passes on the distances
 * of all lanes, and the first lane sets the order. Waves from sources that lie close together cross the far parts of
 * the map in nearly the same order, so one visit mostly serves them all.
 *
 * Invariant: every distance is the length of a real route, and a slot waits if one of its links could shorten any. So
 * all are final once none waits, whatever the order. */
#include "route/table/flat_core.h"

static void copy_links(flat_core *core, const corner_graph *graph) {
    uint32_t count = 0;
    double total = 0;
    for (uint32_t number = 0; number < graph->map.count; number++) {
        const corner *at = &graph->corners[number];
        if (at->is_contracted) {
            continue;
        }
        for (const corner_link *link = links_of(graph, at); link < links_end(graph, at); link++, count++) {
            core->targets[count] = core->slots[link->to];
            core->lengths[count] = link->length;
            total += link->length;
        }
        core->first_links[core->slots[number] + 1] = count;
    }
    core->mean_length = total / (count + 1.0);
}

bool flat_core_make(flat_core *core, const corner_graph *graph) {
    core->slots = calloc((size_t)graph->map.count + 1, sizeof *core->slots);
    if (!core->slots) {
        return false;
    }
    size_t link_count = 0;
    core->slot_count = 1;
    for (uint32_t number = 0; number < graph->map.count; number++) {
        if (!graph->corners[number].is_contracted) {
            flat_core_add(core, number);
            link_count += graph->corners[number].count;
        }
    }
    core->core_end = core->slot_count;
    core->first_links = calloc((size_t)core->core_end + 1, sizeof *core->first_links);
    core->targets = calloc(link_count + 1, sizeof *core->targets);
    core->lengths = calloc(link_count + 1, sizeof *core->lengths);
    if (!core->first_links || !core->targets || !core->lengths) {
        return false;
    }
    copy_links(core, graph);
    return true;
}

void flat_core_release(flat_core *core) {
    free(core->slots);
    free(core->first_links);
    free(core->targets);
    free(core->lengths);
}

uint32_t flat_core_add(flat_core *core, uint32_t number) {
    if (!core->slots[number]) {
        core->slots[number] = core->slot_count++;
    }
    return core->slots[number];
}

bool core_spread_reset(core_spread *spread, const flat_core *core) {
    spread->distances = block_reserve(&spread->distance_memory, core->slot_count, sizeof *spread->distances);
    spread->is_waiting = block_zeroed(&spread->waiting_memory, core->core_end, sizeof *spread->is_waiting);
    if (!spread->distances || !spread->is_waiting || !LIST_RESERVE(&spread->waiting, core->core_end) ||
        !LIST_RESERVE(&spread->due, core->core_end)) {
        return false;
    }
    for (uint32_t slot = 0; slot < core->slot_count; slot++) {
        spread->distances[slot] = all_unreached();
    }
    spread->waiting.count = 0;
    return true;
}

void core_spread_release(core_spread *spread) {
    free(spread->waiting.items);
    free(spread->due.items);
    block_release(&spread->distance_memory);
    block_release(&spread->waiting_memory);
}

INLINE void wait_if(corner_list *waiting, bool *is_waiting, uint32_t slot, bool has_changed) {
    push_if(waiting, slot, has_changed & !is_waiting[slot]);
    is_waiting[slot] |= has_changed;
}

void core_spread_enter(core_spread *spread, const flat_core *core, size_t lane, const label_set *climb) {
    for (size_t i = 0; i < climb->reached.count; i++) {
        uint32_t number = climb->reached.items[i];
        spread->distances[core->slots[number]].of[lane] = climb->items[number].distance;
    }
    for (size_t i = 0; i < climb->entries.count; i++) {
        wait_if(&spread->waiting, spread->is_waiting, core->slots[climb->entries.items[i]], true);
    }
}

/* Makes the waiting slots due that are no farther than `limit`, and gives the least distance of all that waited. */
static double take_due(core_spread *spread, double limit) {
    corner_list later = {.items = spread->waiting.items};
    corner_list due = {.items = spread->due.items};
    double least = INFINITY;
    for (size_t i = 0; i < spread->waiting.count; i++) {
        uint32_t slot = spread->waiting.items[i];
        double distance = spread->distances[slot].of[0];
        push_if(&due, slot, distance <= limit);
        push_if(&later, slot, distance > limit);
        least = MIN(least, distance);
    }
    spread->waiting.count = later.count;
    spread->due.count = due.count;
    return least;
}

static void visit_due(core_spread *spread, flat_core core) {
    core_spread own = *spread;
    for (size_t i = 0; i < own.due.count; i++) {
        uint32_t first = core.first_links[own.due.items[i]];
        __builtin_prefetch(core.targets + first);
        __builtin_prefetch(core.lengths + first);
    }
    for (size_t i = 0; i < own.due.count; i++) {
        uint32_t slot = own.due.items[i];
        lane_distances from = own.distances[slot];
        own.is_waiting[slot] = false;
        for (uint32_t link = core.first_links[slot], end = core.first_links[slot + 1]; link < end; link++) {
            uint32_t to = core.targets[link];
            wait_if(&own.waiting, own.is_waiting, to, lower_lanes(&own.distances[to], &from, core.lengths[link]));
        }
    }
    spread->waiting.count = own.waiting.count;
}

bool core_spread_run(core_spread *spread, const flat_core *core, size_t lanes) {
    uint64_t visits = 0;
    for (double limit = 0; spread->waiting.count; visits += spread->due.count) {
        if (lanes > 1 && visits > (uint64_t)lanes * core->core_end) {
            return false;
        }
        double least = take_due(spread, limit);
        limit = spread->due.count ? limit : least + core->mean_length;
        visit_due(spread, *core);
    }
    return true;
}
