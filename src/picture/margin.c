#include "picture/margin.h"

#define MOST_CLUTTER 0.15 /* of the approaches; a caption may stand in the way of half of those from one side */

typedef struct {
    int clear, cluttered;
} approaches;

/* Walks toward the walls. Behind the first ink should be the inside, unless that is a spur or some other thing. */
static void approach(const plane *ink, const outline *shape, bmpway_point cell, bmpway_direction along, int32_t steps,
                     int32_t pitch, approaches *count) {
    for (int32_t inked = 0; steps > 0 && inked <= pitch; steps--, cell = bmpway_neighbour(cell, along)) {
        if (plane_get(&shape->inside, cell)) {
            count->clear++;
            return;
        }
        if (plane_get(ink, cell)) {
            inked++;
        } else if (inked) {
            count->cluttered++;
            return;
        }
    }
}

static bool is_cluttered(const plane *ink, box bounds, const outline *shape, int32_t pitch) {
    approaches count = {0};
    box near = box_overlap(box_grown(bounds, pitch + 1), plane_box(ink));
    int32_t down = sample_step(box_height(bounds)), across = sample_step(box_width(bounds));
    for (int32_t y = bounds.top + down / 2; y < bounds.bottom; y += down) {
        approach(ink, shape, (bmpway_point){near.left, y}, BMPWAY_EAST, box_width(near), pitch, &count);
        approach(ink, shape, (bmpway_point){near.right - 1, y}, BMPWAY_WEST, box_width(near), pitch, &count);
    }
    for (int32_t x = bounds.left + across / 2; x < bounds.right; x += across) {
        approach(ink, shape, (bmpway_point){x, near.top}, BMPWAY_SOUTH, box_height(near), pitch, &count);
        approach(ink, shape, (bmpway_point){x, near.bottom - 1}, BMPWAY_NORTH, box_height(near), pitch, &count);
    }
    return count.cluttered > MOST_CLUTTER * (count.clear + count.cluttered);
}

/* The places where a wall meets the picture's edge end on, as an outer wall does not. */
static int count_stubs(const plane *walls, int32_t pitch) {
    bmpway_point cell = {0, 0};
    int stubs = 0;
    for (bmpway_direction along = BMPWAY_EAST; along <= BMPWAY_NORTH; along++) {
        int32_t length = along % 2 ? walls->height : walls->width;
        for (int32_t i = 1, run = 0; i < length; i++) {
            cell = bmpway_neighbour(cell, along);
            bool is_wall = plane_get(walls, cell);
            stubs += !is_wall && run > 0 && run < MIN(pitch, i - 1);
            run = is_wall ? run + 1 : 0;
        }
    }
    return stubs;
}

bool is_margin(const wall_set *walls, const outline *shape, int32_t pitch) {
    return count_stubs(&walls->cells, pitch) < 2 && !is_cluttered(walls->ink, walls->bounds, shape, pitch);
}
