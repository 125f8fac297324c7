#include "route/finder/core_table.h"

static void put_links(double *distances, corner_graph *graph) {
    const corner_list *core = &graph->core;
    graph_tidy_core(graph);
    for (size_t row = 0; row < core->count; row++) {
        graph->corners[core->items[row]].slot = (uint16_t)row;
    }
    for (size_t row = 0; row < core->count; row++, distances += core->count) {
        for (size_t column = 0; column < core->count; column++) {
            distances[column] = column == row ? 0 : INFINITY;
        }
        const corner *at = &graph->corners[core->items[row]];
        for (const corner_link *link = links_of(graph, at); link < links_end(graph, at); link++) {
            distances[graph->corners[link->to].slot] = link->length;
        }
    }
}

static void shorten_row(double *restrict row, const double *restrict onward, double to_middle, size_t count) {
    for (size_t column = 0; column < count; column++) {
        double by_middle = to_middle + onward[column];
        row[column] = row[column] < by_middle ? row[column] : by_middle;
    }
}

/* Copies a column, from the diagonal down, to its row. */
static void mirror_column(double *distances, size_t side, size_t column) {
    for (size_t row = column + 1; row < side; row++) {
        distances[column * side + row] = distances[row * side + column];
    }
}

/* The Floyd-Warshall algorithm. The table is symmetric, so it works below the diagonal only. */
static void shorten_all(double *distances, size_t side) {
    for (size_t middle = 0; middle < side; middle++) {
        const double *onward = distances + middle * side;
        mirror_column(distances, side, middle);
        for (size_t row = 0; row < side; row++) {
            if (row != middle && onward[row] < INFINITY) {
                shorten_row(distances + row * side, onward, onward[row], row);
            }
        }
    }
    for (size_t column = 0; column < side; column++) {
        mirror_column(distances, side, column);
    }
}

bool core_table_fill(core_table *table, corner_graph *graph) {
    table->side = graph->core.count;
    table->distances = block_reserve(&table->memory, table->side * table->side, sizeof *table->distances);
    if (table->distances) {
        put_links(table->distances, graph);
        shorten_all(table->distances, table->side);
    }
    return table->distances;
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
