/* Push-relabel (Goldberg and Tarjan), first phase. A positive pull is flow to be got rid of, and a negative one is room
 * for it. A cell's height never exceeds its steps to a cell with room, over edges that can take more, and flow only
 * moves downhill. When none can move, the cells that have no way to any room are the inside. */
#include "picture/plan/cut.h"

#include <stdlib.h>

enum { SIDES = 4, RIM_ROOM = 1 << 30 };

typedef struct {
    int32_t excess;       /* negative for room */
    int32_t height;       /* the count of cells, if it has no way to room */
    int16_t spare[SIDES]; /* what each edge can still take; side ^ 1 is the way back */
} node;

typedef struct {
    node *nodes;
    int32_t *queue; /* a ring, which holds each cell at most once */
    int32_t count, first, waiting;
    int32_t steps[SIDES];
} network;

static void enqueue(network *net, int32_t cell) {
    net->queue[(net->first + net->waiting++) % net->count] = cell;
}

static int32_t dequeue(network *net) {
    int32_t cell = net->queue[net->first];
    net->first = (net->first + 1) % net->count;
    net->waiting--;
    return cell;
}

/* Makes the heights exact by a breadth-first search from all room, and queues the cells whose flow can move. */
static void measure_heights(network *net) {
    net->waiting = 0;
    for (int32_t cell = 0; cell < net->count; cell++) {
        net->nodes[cell].height = net->nodes[cell].excess < 0 ? 0 : net->count;
        if (net->nodes[cell].excess < 0) {
            enqueue(net, cell);
        }
    }
    while (net->waiting) {
        int32_t cell = dequeue(net);
        for (int side = 0; side < SIDES; side++) {
            int32_t next = cell + net->steps[side];
            if (next >= 0 && next < net->count && net->nodes[next].height == net->count &&
                net->nodes[next].spare[side ^ 1]) {
                net->nodes[next].height = net->nodes[cell].height + 1;
                enqueue(net, next);
            }
        }
    }
    for (int32_t cell = 0; cell < net->count; cell++) {
        if (net->nodes[cell].excess > 0 && net->nodes[cell].height < net->count) {
            enqueue(net, cell);
        }
    }
}

/* Pushes what it can downhill, and raises the cell if some is left. The rim never has flow to push. */
static void discharge(network *net, int32_t cell) {
    node *from = &net->nodes[cell];
    int32_t lowest = net->count;
    for (int side = 0; side < SIDES && from->excess > 0; side++) {
        node *to = from + net->steps[side];
        if (from->spare[side] && to->height < from->height) {
            int32_t flow = MIN(from->excess, from->spare[side]);
            if (to->excess <= 0 && to->excess + flow > 0) {
                enqueue(net, cell + net->steps[side]);
            }
            from->excess -= flow;
            to->excess += flow;
            from->spare[side] = (int16_t)(from->spare[side] - flow);
            to->spare[side ^ 1] = (int16_t)(to->spare[side ^ 1] + flow);
        }
        lowest = from->spare[side] ? MIN(lowest, to->height) : lowest;
    }
    if (from->excess > 0) {
        from->height = MIN(lowest + 1, net->count);
        if (from->height < net->count) {
            enqueue(net, cell);
        }
    }
}

static void fill_network(const network *net, const raster *prices, const int32_t *pulls) {
    for (int32_t cell = 0; cell < net->count; cell++) {
        int32_t x = cell % prices->width, y = cell / prices->width;
        bool is_rim = x == 0 || y == 0 || x == prices->width - 1 || y == prices->height - 1;
        net->nodes[cell].excess = is_rim ? -RIM_ROOM : pulls[cell];
        for (int side = 0; !is_rim && side < SIDES; side++) {
            net->nodes[cell].spare[side] = MIN(prices->bytes[cell], prices->bytes[cell + net->steps[side]]);
        }
    }
}

bool find_minimum_cut(const raster *prices, const int32_t *pulls, plane *inside) {
    size_t count = raster_size(prices);
    network net = {.nodes = calloc(count, sizeof *net.nodes),
                   .queue = calloc(count, sizeof *net.queue),
                   .count = (int32_t)count,
                   .steps = {1, -1, prices->width, -prices->width}};
    bool is_done = net.nodes && net.queue && plane_make(inside, prices->width, prices->height);
    if (is_done) {
        fill_network(&net, prices, pulls);
        for (measure_heights(&net); net.waiting; measure_heights(&net)) {
            for (int32_t turn = 0; net.waiting && turn < net.count; turn++) {
                discharge(&net, dequeue(&net));
            }
        }
        for (int32_t cell = 0; cell < net.count; cell++) {
            bmpway_point at = {cell % prices->width, cell / prices->width};
            plane_put(inside, at, net.nodes[cell].height == net.count);
        }
    }
    free(net.nodes);
    free(net.queue);
    return is_done;
}
