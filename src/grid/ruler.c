/* A distance is found by a search round its cell, until so many have been asked for that the distance transform of the
 * whole plane is quicker. Both are exact. */
#include "grid/ruler.h"

#include "base/distance.h"
#include "grid/nearest.h"

/* A search takes about as long as this many cells of the transform. */
enum { CELLS_PER_SEARCH = 16 };

void ruler_forget(ruler *known) {
    once_forget(&known->index);
    once_forget(&known->transform);
    atomic_store_explicit(&known->asked, 0, memory_order_relaxed);
}

static size_t area_of(const plane *open) {
    return (size_t)open->width * (size_t)open->height;
}

static void *make_transform(const void *open) {
    uint32_t *made = calloc(area_of(open), sizeof *made);
    if (made && !distances_fill(made, open, false)) {
        free(made);
        return NULL;
    }
    return made;
}

/* The least squared distance by the transform, or UINT32_MAX if that does not pay yet or cannot tell. */
static inline uint32_t least_square(const ruler *known, const plane *open, bmpway_region cells) {
    atomic_size_t *asked = &((ruler *)known)->asked;
    if (atomic_load_explicit(asked, memory_order_relaxed) <= area_of(open) / CELLS_PER_SEARCH) {
        atomic_fetch_add_explicit(asked, cells.count, memory_order_relaxed);
        return UINT32_MAX;
    }
    const uint32_t *transform = once_get(&known->transform, make_transform, open);
    uint32_t least = UINT32_MAX;
    for (size_t i = 0; transform && i < cells.count; i++) {
        bmpway_point cell = cells.cells[i];
        if (!plane_contains(open, cell)) {
            return UINT32_MAX;
        }
        least = MIN(least, transform[(size_t)cell.y * (size_t)open->width + (size_t)cell.x]);
    }
    return least;
}

double ruler_distance(const ruler *known, const plane *open, bmpway_point cell, double most) {
    uint32_t square = least_square(known, open, (bmpway_region){&cell, 1});
    return square < UINT32_MAX
               ? MIN(sqrt(square), most)
               : cell_set_distance(&(cell_set){open, false, plane_box(open), &known->index}, cell, most);
}

double ruler_least_distance(const ruler *known, const plane *open, bmpway_region cells) {
    uint32_t square = least_square(known, open, cells);
    if (square < UINT32_MAX) {
        return sqrt(square);
    }
    nearest_search search = {.squared_distance = ANY_DISTANCE};
    nearest_look_along(&search, &(cell_set){open, false, plane_box(open), &known->index}, cells);
    return search.found ? sqrt((double)search.squared_distance) : INFINITY;
}
