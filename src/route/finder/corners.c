/* Finding the corners, 64 cells at a time. */
#include "route/finder/corners.h"

/* The cells of word i with a barrier diagonally off them, in row `beside` and to the side that `aside` reads. */
static inline uint64_t subgoals_toward(const plane *open, size_t i, int32_t y, int32_t beside,
                                       uint64_t (*aside)(const plane *, size_t, int32_t)) {
    return plane_word(open, i, y) & plane_word(open, i, beside) & aside(open, i, y) & ~aside(open, i, beside);
}

uint64_t subgoals_passed(const plane *open, size_t i, int32_t y, bool is_falling) {
    if (!plane_row(open, y)[i]) {
        return 0;
    }
    int32_t east_row = is_falling ? y - 1 : y + 1;
    return subgoals_toward(open, i, y, east_row, plane_word_east) |
           subgoals_toward(open, i, y, 2 * y - east_row, plane_word_west);
}

/* The cells of word i whose top left corner touches exactly one barrier. */
static uint64_t convex_corners(const plane *open, size_t i, int32_t y) {
    uint64_t own = plane_word(open, i, y);
    uint64_t west = plane_word_west(open, i, y);
    uint64_t north = plane_word(open, i, y - 1);
    uint64_t north_west = plane_word_west(open, i, y - 1);
    return (own & west & (north ^ north_west)) | (north & north_west & (own ^ west));
}

bool corners_find(corner_map *map) {
    const plane *open = map->open;
    if (map->ranks) {
        return true;
    }
    if (!plane_make(&map->corners, open->width, open->height)) {
        return false;
    }
    map->ranks = block_reserve(&map->rank_memory, open->stride * (size_t)open->height, sizeof *map->ranks);
    if (!map->ranks) {
        return false;
    }
    map->open_count = plane_count(open);
    size_t word = 0;
    for (int32_t y = 0; y < open->height; y++) {
        for (size_t i = 0; i < open->stride; i++, word++) {
            uint64_t corners = is_any_angle(map)
                                   ? convex_corners(open, i, y)
                                   : subgoals_passed(open, i, y, false) | subgoals_passed(open, i, y, true);
            map->corners.words[word] = corners;
            map->ranks[word] = map->count;
            map->count += count_bits(corners);
        }
    }
    return true;
}

void corners_release(corner_map *map) {
    plane_release(&map->corners);
    block_release(&map->rank_memory);
}

uint8_t barriers_round(const corner_map *map, place at) {
    unsigned barriers = 0;
    for (unsigned quadrant = 0; quadrant < 4; quadrant++) {
        place beyond = bmpway_neighbour(at, (bmpway_direction)(BMPWAY_SOUTH_EAST + quadrant));
        bool is_open = plane_get(map->open, (bmpway_point){beyond.x >> map->shift, beyond.y >> map->shift});
        barriers |= (unsigned)!is_open << quadrant;
    }
    return (uint8_t)barriers;
}
