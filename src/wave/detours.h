/* One direction for each cell that keeps a wide walker out of closed pinches. */
#ifndef BMPWAY_WAVE_DETOURS_H
#define BMPWAY_WAVE_DETOURS_H

#include "wave/field.h"

/* For once_get. Gives a byte for each cell of a field, row by row: 0 where its first way back serves, and otherwise 1
 * more than its direction. NULL if there is no memory. */
void *find_detours(const void *field);

static inline uint8_t with_detour(uint8_t first_way, uint8_t detour) {
    return detour ? (uint8_t)(detour - 1) : first_way;
}

#endif
