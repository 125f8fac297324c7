/* A heavy door is a short piece of the walls that is thinner than N. It is either a swing, or a straight bar that seals
 * a room. A room is given one such bar at most, towards a larger room, so a bar that is really a wall shortens no
 * route. */
#include "picture/plan/doors.h"

#include "picture/masks.h"
#include "picture/plan/doorway.h"
#include "picture/plan/measures.h"
#include "picture/plan/walls.h"

#include <stdlib.h>

/* The pieces of the walls that are thinner than N. */
typedef struct {
    int32_t width;
    plane bits;
    piece_list pieces;
    overlap *contacts; /* of each with the thicker walls */
} thin_walls;

static bool find_thin_walls(const drawing *plan, thin_walls *thin) {
    plane thick = {0};
    thin->width = in_pixels(plan, MOST_DOOR_THICKNESS);
    bool is_done = plane_copy(&thin->bits, &plan->walls) && keep_thick(&plan->walls, thin->width, &thick) &&
                   drop_symbols(plan, &thick);
    if (is_done) {
        plane_remove(&thin->bits, &thick);
    }
    if (is_done && pieces_find(&thin->bits, &thin->pieces) && mask_grow(&thick, 1)) {
        thin->contacts = find_overlaps(&thin->pieces, &thick);
    }
    plane_release(&thick);
    return thin->contacts != NULL;
}

static void thin_walls_release(thin_walls *thin) {
    plane_release(&thin->bits);
    pieces_release(&thin->pieces);
    free(thin->contacts);
}

/* The gap that a piece stands in, and its width: 0 unless both are of a door's size. */
static double find_doorway(const drawing *plan, const thin_walls *thin, size_t index, doorway *gap) {
    *gap = (doorway){{thin->contacts[index].ends[0], thin->contacts[index].ends[1]}, plan->usual};
    double width = vertex_distance(gap->jambs[0], gap->jambs[1]);
    bool is_door_sized = width >= LEAST_GAP * plan->thinnest && width <= MOST_HEAVY_DOOR * plan->thinnest &&
                         box_extent(thin->pieces.items[index].bounds) <= 2 * width;
    return is_door_sized ? width : 0;
}

bool erase_heavy_swings(drawing *plan) {
    thin_walls thin = {0};
    bool is_done = find_thin_walls(plan, &thin);
    for (size_t i = 0; is_done && i < thin.pieces.count; i++) {
        doorway gap;
        thin.pieces.items[i].is_chosen = find_doorway(plan, &thin, i, &gap) > 0 &&
                                         has_door_swing((swing_search){&thin.bits, plan->thinnest, true}, gap);
    }
    if (is_done) {
        mask_paint(&plan->walls, &thin.pieces, false);
    }
    thin_walls_release(&thin);
    return is_done;
}

/* The rooms on the two sides of a piece, or NULL. */
typedef struct {
    piece *smaller, *larger;
} sides;

static void add_side(sides *both, piece *room) {
    if (!both->larger || room->area > both->larger->area) {
        *both = (sides){both->larger, room};
    } else if (room != both->larger) {
        both->smaller = room;
    }
}

static void find_sides(const drawing *plan, const piece_list *bars, const plane *floor_cells, const piece_list *rooms,
                       sides *all) {
    int64_t least_side = in_pixels(plan, LEAST_GAP);
    for (size_t i = 0; i < bars->spans.count; i++) {
        span run = bars->spans.items[i];
        int32_t middle = (run.begin + run.end) / 2;
        bmpway_point beside[] = {{run.begin - 1, run.y}, {run.end, run.y}, {middle, run.y - 1}, {middle, run.y + 1}};
        for (size_t k = 0; k < COUNT_OF(beside); k++) {
            piece *room = plane_get(floor_cells, beside[k]) ? &rooms->items[piece_at(rooms, beside[k])] : NULL;
            if (room && room->area >= least_side * least_side) {
                add_side(&all[bars->owners[i]], room);
            }
        }
    }
}

static bool is_shut_door(const drawing *plan, const thin_walls *thin, size_t index) {
    doorway gap;
    double width = find_doorway(plan, thin, index, &gap);
    return (double)thin->pieces.items[index].area <= width * thin->width &&
           (width <= MOST_BARE_DOOR * plan->thinnest ||
            has_door_swing((swing_search){&plan->ink, plan->thinnest, false}, gap));
}

/* A room is chosen once it has been given a door. */
static void choose_bars(const drawing *plan, const thin_walls *thin, const sides *all) {
    for (size_t i = 0; i < thin->pieces.count; i++) {
        piece *room = all[i].smaller;
        if (room && !room->is_chosen && is_shut_door(plan, thin, i)) {
            thin->pieces.items[i].is_chosen = room->is_chosen = true;
        }
    }
}

static double largest_share(const piece_list *rooms) {
    int64_t largest = 0, total = 1;
    for (size_t i = 0; i < rooms->count; i++) {
        largest = MAX(largest, rooms->items[i].area);
        total += rooms->items[i].area;
    }
    return (double)largest / (double)total;
}

bool open_sealed_rooms(drawing *plan) {
    thin_walls thin = {0};
    plane floor_cells = {0};
    piece_list rooms = {0};
    bool is_done = find_thin_walls(plan, &thin) && plane_copy(&floor_cells, &plan->walls);
    if (is_done) {
        plane_add(&floor_cells, &plan->outside);
        plane_invert(&floor_cells);
    }
    sides *all =
        is_done && pieces_find_by_sides(&floor_cells, &rooms) ? calloc(thin.pieces.count + 1, sizeof *all) : NULL;
    is_done = all != NULL;
    if (is_done) {
        find_sides(plan, &thin.pieces, &floor_cells, &rooms, all);
        choose_bars(plan, &thin, all);
        plan->connected_share = largest_share(&rooms);
        mask_paint(&plan->walls, &thin.pieces, false);
        plane_add(&plan->walls, &plan->windows);
    }
    free(all);
    pieces_release(&rooms);
    plane_release(&floor_cells);
    thin_walls_release(&thin);
    return is_done;
}
