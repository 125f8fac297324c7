#include "route/finder/core_table.h"

bool core_table_fill(core_table *table, corner_graph *graph, label_set *labels, frontier *queue) {
    const corner_list *core = &graph->core;
    double *distances = block_reserve(&table->memory, core->count * core->count, sizeof *distances);
    if (!distances) {
        return false;
    }
    graph_tidy_core(graph);
    for (size_t row = 0; row < core->count; row++) {
        graph->corners[core->items[row]].slot = (uint16_t)row;
        if (!labels_spread_from(labels, graph, core->items[row], queue)) {
            return false;
        }
        for (size_t column = 0; column < core->count; column++) {
            distances[row * core->count + column] = label_distance(labels, core->items[column]);
        }
    }
    table->distances = distances;
    table->side = core->count;
    return true;
}

uint32_t core_table_step(const core_table *table, const corner_graph *graph, uint32_t from, uint32_t to) {
    const double *left_to_go = core_table_row(table, &graph->corners[to]);
    const corner *at = &graph->corners[from];
    uint32_t next = to;
    double least = INFINITY;
    for (const corner_link *link = links_of(graph, at); link < links_end(graph, at); link++) {
        double length = link->length + left_to_go[graph->corners[link->to].slot];
        if (length < least) {
            least = length;
            next = link->to;
        }
    }
    return next;
}
