/* A hall has no usual passage by which to size the octagon that sweeps its outside, so larger and larger ones are
 * tried. When one no longer fits through the doors, it loses a room: an area of several times its own. A bay or a
 * corner of the outer wall is never that large. */
#include "picture/hall.h"

#include "picture/masks.h"

enum { WANTED_EXTENT = 500, MOST_RADIUS = WANTED_EXTENT / 8 };

#define LEAST_ROOM 8 /* squares of the radius */

static bool largest_part(const plane *bits, int64_t *area) {
    piece_list parts = {0};
    bool is_done = pieces_find_by_sides(bits, &parts);
    for (size_t i = 0; is_done && i < parts.count; i++) {
        *area = MAX(*area, parts.items[i].area);
    }
    pieces_release(&parts);
    return is_done;
}

/* Finds the greatest radius that loses a room. */
static bool find_door_radius(const plane *walls, int32_t most, int32_t *found) {
    plane before = {0}, swept = {0};
    bool is_done = sweep_outside(walls, 0, &before);
    for (int32_t radius = 1; is_done && radius <= most; radius += radius / 3 + 1) {
        int64_t lost = 0;
        is_done = sweep_outside(walls, radius, &swept);
        if (is_done) {
            plane_remove(&before, &swept);
            is_done = largest_part(&before, &lost) && plane_copy(&before, &swept);
        }
        *found = lost >= (int64_t)LEAST_ROOM * radius * radius ? radius : *found;
    }
    plane_release(&before);
    plane_release(&swept);
    return is_done;
}

/* A line right round the picture, with nothing joined to it, is a frame if there is anything much within it. */
static bool drop_frame(box page, plane *walls) {
    piece_list pieces = {0};
    bool is_done = pieces_find(walls, &pieces);
    box others = NO_BOX;
    for (size_t i = 1; is_done && i < pieces.count; i++) {
        others = box_union(others, pieces.items[i].bounds);
    }
    bool is_frame = is_done && pieces.count > 1 && box_holds(pieces.items[0].bounds, page) &&
                    3 * box_area(others) >= box_area(page);
    for (size_t i = 0; is_frame && i < pieces.spans.count; i++) {
        is_frame = pieces.owners[i] != 0 || !box_area(box_overlap(span_box(pieces.spans.items[i]), others));
    }
    if (is_frame) {
        pieces.items[0].is_chosen = true;
        mask_paint(walls, &pieces, false);
    }
    pieces_release(&pieces);
    return is_done;
}

bool read_hall(const plane *ink, reading *result) {
    int32_t extent = box_extent(plane_box(ink)), step = (extent + WANTED_EXTENT - 1) / WANTED_EXTENT;
    int32_t most = MIN(MOST_RADIUS, extent / step / 4), radius = 1;
    pooling pool = {step, 2 * most + 3};
    result->layout = (sheet_layout){.pool = pool, .page = pooled_box(pool, plane_box(ink))};
    outline shape = {0};
    maze_floor floor = {0};

    /* At twice the radius, the octagon's flat side spans a door. */
    bool is_done = pool_plane(ink, pool, &result->walls) && drop_frame(result->layout.page, &result->walls) &&
                   find_door_radius(&result->walls, most, &radius) &&
                   outline_make(&result->walls, 2 * radius, &shape) &&
                   find_floor(&shape, (int64_t)LEAST_ROOM * radius * radius, MOST_PLACES, &floor);
    if (is_done) {
        list_mouths(&floor, &result->places);
    }
    result->outside = floor.outside;
    floor.outside = (plane){0};
    maze_floor_release(&floor);
    outline_release(&shape);
    return is_done;
}
