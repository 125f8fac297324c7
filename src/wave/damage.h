/* The tiles that a repair has come to. */
#ifndef BMPWAY_WAVE_DAMAGE_H
#define BMPWAY_WAVE_DAMAGE_H

#include "base/memory.h"

#include <stdint.h>

enum { SUSPECT = 1, CHANGED = 2 };

typedef struct {
    uint32_t *items;
    size_t count, capacity;
} tile_list;

/* Start it zeroed. */
typedef struct {
    tile_list suspects; /* in the order in which they came under suspicion; a tile can do so again once checked */
    tile_list changed;  /* whose edges, costs or distances may have changed, each once */
    uint8_t *marks;     /* for each tile, SUSPECT while it awaits its check, and CHANGED; zeros between repairs */
    block mark_memory;
    bool overflowed; /* a tile was lost for lack of memory */
} damage;

static inline void mark_tile(damage *tiles, uint32_t tile, uint8_t mark) {
    tile_list *list = mark == SUSPECT ? &tiles->suspects : &tiles->changed;
    if (tiles->marks[tile] & mark) {
        return;
    }
    if (LIST_PUSH(list, tile)) {
        tiles->marks[tile] |= mark;
    } else {
        tiles->overflowed = true;
    }
}

#endif
