/* The walls of a maze interlock: each piece reaches into the convex hull of the others. A frame, a caption or the edge
 * of the paper does not. So each guess grows from one large piece, by taking in whatever reaches into its hull. The
 * last guesses are all the ink but a frame, all of it, and that with the picture's edge for an outer wall. */
#include "picture/walls.h"

#include "picture/hull.h"
#include "picture/masks.h"

#include <stdlib.h>

enum { MOST_SPANS = 400000, SEED_SHARE = 8 /* a seed is at least this fraction of the picture across */ };

#define LEAST_DOOR 0.15      /* of a passage */
#define DOOR_OVER_WALL 3     /* a gap of so many thicknesses of its wall was left on purpose */
#define LEAST_INKED_EDGE 0.4 /* with less, the floor along the edge is a margin */

/* Too small to be a wall. */
static bool is_loose(const sheet *page, const piece *part) {
    return box_extent(part->bounds) <= page->layout.width;
}

static void close_gaps(const sheet *page, double limit, plane *walls) {
    for (size_t i = 0; i < page->survey.gaps.count; i++) {
        const floor_gap *each = &page->survey.gaps.items[i];
        double share = gap_share(&page->layout, each);
        bool is_door = share >= LEAST_DOOR && share * page->layout.width > DOOR_OVER_WALL * page->layout.wall;
        if (share < limit && !is_door && plane_get(walls, each->a) && plane_get(walls, each->b)) {
            gap_fill(walls, each, true);
        }
    }
}

static int32_t girth(const piece *part) {
    return box_width(part->bounds) + box_height(part->bounds);
}

/* The largest pieces, the smallest of them first. */
static void find_seeds(const sheet *page, wall_guesses *guesses) {
    const piece *pieces = guesses->pieces.items;
    for (size_t i = 0; i < guesses->pieces.count; i++) {
        if (SEED_SHARE * box_extent(pieces[i].bounds) < box_extent(page->layout.page) || is_loose(page, &pieces[i])) {
            continue;
        }
        int at = guesses->seed_count;
        if (at < MOST_SEEDS) {
            for (guesses->seed_count++; at > 0 && girth(&pieces[guesses->seeds[at - 1]]) > girth(&pieces[i]); at--) {
                guesses->seeds[at] = guesses->seeds[at - 1];
            }
            guesses->seeds[at] = i;
        } else if (girth(&pieces[i]) > girth(&pieces[guesses->seeds[0]])) {
            for (at = 0; at + 1 < MOST_SEEDS && girth(&pieces[guesses->seeds[at + 1]]) < girth(&pieces[i]); at++) {
                guesses->seeds[at] = guesses->seeds[at + 1];
            }
            guesses->seeds[at] = i;
        }
    }
}

bool start_guesses(const sheet *page, crack_limits limits, wall_guesses *guesses) {
    guesses->guess_count = 2 + (!page->is_large && edge_share(&page->ink, page->layout.page) >= LEAST_INKED_EDGE);
    if (page->is_fine || estimate_spans(&page->ink) > MOST_SPANS) {
        return true;
    }
    plane joined = {0};
    bool is_done = plane_copy(&joined, &page->ink);
    if (is_done) {
        if (limits.keeps_figures) {
            plane_add(&joined, &page->figures);
        }
        close_gaps(page, limits.join, &joined);
        is_done = pieces_find(&joined, &guesses->pieces);
    }
    plane_release(&joined);
    if (is_done) {
        find_seeds(page, guesses);
        guesses->guess_count += guesses->seed_count;
    }
    return is_done;
}

/* Returns whether it chose any more. `overlaps` is scratch, one for each piece. */
static bool take_interlocking(const sheet *page, const hull *shape, piece_list *pieces, int64_t *overlaps) {
    for (size_t i = 0; i < pieces->spans.count; i++) {
        overlaps[pieces->owners[i]] += hull_overlap(shape, pieces->spans.items[i]);
    }
    double stub = page->layout.width * fmax(page->layout.wall, 1) / 2;
    bool has_grown = false;
    for (size_t i = 0; i < pieces->count; overlaps[i++] = 0) {
        piece *part = &pieces->items[i];
        if (!part->is_chosen && !is_loose(page, part) && (double)overlaps[i] >= fmin(stub, (double)part->area / 2)) {
            part->is_chosen = has_grown = true;
        }
    }
    return has_grown;
}

static bool grow_from_seed(const sheet *page, piece_list *pieces) {
    hull shape = {0};
    int64_t *overlaps = calloc(pieces->count + 1, sizeof *overlaps);
    bool is_done = overlaps != NULL;
    do {
        is_done = is_done && hull_find(pieces, &shape);
    } while (is_done && take_interlocking(page, &shape, pieces, overlaps));
    free(shape.rows);
    free(overlaps);
    return is_done;
}

/* The largest piece may be a frame if all the other large ones lie within it. */
static void drop_frame(wall_guesses *guesses) {
    if (guesses->seed_count < 2) {
        return;
    }
    piece *pieces = guesses->pieces.items, *largest = &pieces[guesses->seeds[guesses->seed_count - 1]];
    largest->is_chosen = false;
    for (int i = 0; i + 1 < guesses->seed_count; i++) {
        largest->is_chosen |= !box_holds(box_grown(largest->bounds, -1), pieces[guesses->seeds[i]].bounds);
    }
}

static bool is_repeated(wall_guesses *guesses, int index) {
    int64_t area = 0;
    for (size_t i = 0; i < guesses->pieces.count; i++) {
        area += guesses->pieces.items[i].is_chosen ? guesses->pieces.items[i].area : 0;
    }
    bool is_known = false;
    for (int i = 0; i < index; i++) {
        is_known |= guesses->areas[i] == area;
    }
    guesses->areas[index] = area;
    return is_known;
}

bool guess_walls(const sheet *page, crack_limits limits, wall_guesses *guesses, int index, plane *walls) {
    piece_list *pieces = &guesses->pieces;
    bool has_seed = index < guesses->seed_count;
    bool has_edge = index > guesses->seed_count + 1;
    for (size_t i = 0; i < pieces->count; i++) {
        pieces->items[i].is_chosen = has_seed ? i == guesses->seeds[index] : !is_loose(page, &pieces->items[i]);
    }
    if (index == guesses->seed_count) {
        drop_frame(guesses);
    }
    if (has_seed && !grow_from_seed(page, pieces)) {
        return false;
    }
    if (!has_edge && is_repeated(guesses, index)) {
        return true;
    }
    if (!plane_make(walls, page->ink.width, page->ink.height)) {
        return false;
    }
    if (has_edge) {
        plane_fill(walls, box_grown(page->layout.page, 1), true);
        plane_fill(walls, page->layout.page, false);
    }
    if (pieces->count) {
        mask_paint(walls, pieces, true);
    } else {
        plane_add(walls, &page->ink);
    }
    close_gaps(page, limits.crack, walls);
    return true;
}

static bmpway_point moved(bmpway_point cell, bmpway_direction along, int32_t steps) {
    bmpway_point step = bmpway_neighbour((bmpway_point){0, 0}, along);
    return (bmpway_point){cell.x + steps * step.x, cell.y + steps * step.y};
}

static bool is_thin_across(const plane *walls, bmpway_point cell, bmpway_direction along, int32_t reach) {
    return plane_get(walls, cell) && !plane_get(walls, moved(cell, along, reach)) &&
           !plane_get(walls, moved(cell, along, -reach));
}

bool walls_join_edge(const sheet_layout *layout, const plane *walls) {
    bmpway_point cell = {layout->page.left, layout->page.top};
    int32_t reach = (int32_t)(layout->wall + 0.5) + (layout->pool.step > 1), depth = (int32_t)layout->width - 1,
            stubs = 0;
    for (bmpway_direction along = BMPWAY_EAST; along <= BMPWAY_NORTH; along++) {
        bmpway_direction inward = (along + 1) % 4;
        bool was_stub = false;
        for (int32_t i = (along % 2 ? box_height(layout->page) : box_width(layout->page)) - 1; i > 0; i--) {
            cell = bmpway_neighbour(cell, along);
            bool is_stub = i > reach && is_thin_across(walls, cell, along, reach) &&
                           is_thin_across(walls, moved(cell, inward, depth), along, reach);
            stubs += is_stub && !was_stub;
            was_stub = is_stub;
        }
    }
    return stubs >= 2;
}
