/* Closing the outside of what is no maze gives a wrong route, so each test here errs toward leaving a picture alone. */
#include "picture/maze.h"

#include "picture/envelope.h"
#include "picture/flood.h"
#include "picture/margin.h"
#include "picture/passages.h"

#include <math.h>
#include <stdlib.h>

#define MOST_OPEN_SHARE (1.0 / 6)  /* of the way round */
#define LEAST_OPENING 0.5          /* of a passage's width; less is a crack, or the door of a room */
#define MOST_POCKET_SHARE 0.15     /* of the area inside; a small maze of hexagons has that much */
#define LEAST_INSIDE_SHARE 0.15    /* of the walls' bounds */
#define MOST_ROOMY_SHARE 0.1       /* of the area inside */
#define LEAST_CROSSINGS 1.75       /* a yard has 1, and a maze of three by three rooms about 2 */
#define LEAST_EVEN_CROSSINGS 1.125 /* those of the usual width */
#define INTRICATE 5                /* crossings that no letter or ornament has */

typedef enum {
    LIKE_NOTHING,
    LIKE_ENCLOSURE, /* a wall with a few gaps */
    LIKE_MAZE
} likeness;

typedef struct {
    passage_measures passages;
    outline shape;
    likeness like;
    bool has_cracks;
} finding;

static double opening_width(const cell_list *opening) {
    box bounds = region_box(cell_list_region(opening));
    return 1 + hypot(box_width(bounds) - 1, box_height(bounds) - 1);
}

static bool is_narrow(const cell_list *opening, const passage_measures *passages) {
    return opening_width(opening) < LEAST_OPENING * passages->width;
}

/* Forgets the narrow openings, if two others remain. Returns whether none is narrow now. */
static bool drop_cracks(finding *found) {
    outline *shape = &found->shape;
    size_t wide = 0;
    for (size_t i = 0; i < shape->opening_count; i++) {
        if (!is_narrow(&shape->openings[i], &found->passages)) {
            cell_list kept = shape->openings[i];
            shape->openings[i] = shape->openings[wide];
            shape->openings[wide++] = kept;
        }
    }
    shape->opening_count = wide >= 2 ? wide : shape->opening_count;
    return shape->opening_count == wide;
}

/* Obstacles that only huddle together have many pockets between them, and little behind their openings. */
static bool is_walled(const wall_set *walls, const outline *shape) {
    double open = 0, round = 2.0 * (box_width(walls->bounds) + box_height(walls->bounds));
    for (size_t i = 0; i < shape->opening_count; i++) {
        open += opening_width(&shape->openings[i]);
    }
    double inside = sampled_share(&shape->inside, walls->bounds, 1) * (double)box_area(walls->bounds);
    return open > 0 && open <= MOST_OPEN_SHARE * round && shape->opening_count <= MOST_OPENINGS &&
           (double)shape->pocket_area <= MOST_POCKET_SHARE * inside;
}

/* The fewer passages there are, the more alike they must be to show a design. */
static bool has_passages(const wall_set *walls, const finding *found) {
    const passage_measures *passages = &found->passages;
    double inside = sampled_share(&found->shape.inside, walls->bounds, 1);
    double roomy = sampled_share(&found->shape.inside, walls->bounds, 3 * passages->pitch / 2);
    return passages->crossings >= LEAST_CROSSINGS && passages->crossings * passages->evenness >= LEAST_EVEN_CROSSINGS &&
           inside >= LEAST_INSIDE_SHARE && roomy <= MOST_ROOMY_SHARE * inside;
}

static likeness judge(const wall_set *walls, finding *found) {
    if (!is_walled(walls, &found->shape)) {
        return LIKE_NOTHING;
    }
    found->has_cracks = !drop_cracks(found);
    bool is_maze = !found->has_cracks && found->shape.opening_count >= 2 && has_passages(walls, found) &&
                   is_margin(walls, &found->shape, found->passages.pitch);
    return is_maze ? LIKE_MAZE : LIKE_ENCLOSURE;
}

/* `insists` finds the outline even of walls that are plainly no maze. */
static bool examine(const wall_set *walls, bool insists, finding *found) {
    if (!walls->cells.words || (!insists && widest_rim_gap(walls) == 0)) {
        return true;
    }
    passage_measures *passages = &found->passages;
    if (!measure_passages(&walls->cells, walls->bounds, passages)) {
        return false;
    }
    bool is_hopeful = passages->width > 0 && !passages->is_rubble;
    if (!is_hopeful && !insists) {
        return true;
    }
    /* The square is too large for an opening of two passages, and small enough to follow the outer wall's bays. */
    if (!find_outline(walls, MAX(5 * passages->pitch / 2, 1), &found->shape)) {
        return false;
    }
    found->like = is_hopeful ? judge(walls, found) : LIKE_NOTHING;
    return true;
}

/* The first guess stands unless a later one is a maze, or nearer to being one and intricate. */
static bool find_best(const plane *barrier, bool insists, finding *best) {
    ink_survey survey = {0};
    bool is_done = survey_ink(barrier, &survey);
    for (int guess = 0; is_done && guess < WALL_GUESSES && best->like != LIKE_MAZE; guess++) {
        wall_set walls = {0};
        finding found = {0};
        is_done = guess_walls(&survey, guess, &walls) && examine(&walls, insists && guess == 0, &found);
        if (guess == 0 || found.like == LIKE_MAZE ||
            (found.like > best->like && found.passages.crossings >= INTRICATE)) {
            outline_release(&best->shape);
            *best = found;
        } else {
            outline_release(&found.shape);
        }
        plane_release(&walls.cells);
    }
    pieces_release(&survey.pieces);
    return is_done;
}

static bool touches_taken(const outline *shape, const plane *untaken, bmpway_point cell) {
    for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
        bmpway_point next = bmpway_neighbour(cell, side);
        if (plane_get(&shape->outside, next) && !plane_get(untaken, next)) {
            return true;
        }
    }
    return false;
}

/* Sets `*is_short_cut` if the outside leads from one opening to another. If not, closing it would mend nothing. */
static bool find_short_cut(const outline *shape, bool *is_short_cut) {
    plane untaken = {0};
    flood taken = {0};
    bool is_done = plane_copy(&untaken, &shape->outside);
    for (const cell_list *opening = shape->openings; opening < shape->openings + shape->opening_count; opening++) {
        for (size_t i = 0; is_done && i < opening->count; i++) {
            *is_short_cut |= touches_taken(shape, &untaken, opening->items[i]);
        }
        for (size_t i = 0; is_done && i < opening->count; i++) {
            is_done = flood_take(&untaken, box_grown(cell_box(opening->items[i]), 1), WHOLE_AREA, &taken);
        }
    }
    free(taken.spans.items);
    plane_release(&untaken);
    return is_done;
}

/* Moves the openings to the map, less their cells that other ink, such as an arrow, covers. */
static bool keep_openings(const plane *barrier, outline *shape, bmpway_map *map) {
    for (cell_list *opening = shape->openings; opening < shape->openings + shape->opening_count; opening++) {
        cell_list cells = {opening->items, 0, opening->capacity};
        for (size_t i = 0; i < opening->count; i++) {
            cells.items[cells.count] = opening->items[i];
            cells.count += !plane_get(barrier, opening->items[i]);
        }
        if (cells.count) {
            if (!LIST_PUSH(&map->openings, cells)) {
                return false;
            }
            *opening = (cell_list){0};
        }
    }
    return true;
}

/* An opening's box stays open, since in a slanting wall part of it is passage that the square's corner swept. */
static void keep_outside(outline *shape, bmpway_map *map) {
    for (size_t i = 0; i < map->openings.count; i++) {
        plane_fill(&shape->outside, region_box(cell_list_region(&map->openings.items[i])), false);
    }
    if (box_area(plane_bounds(&shape->outside)) > 0) {
        map->outside = shape->outside;
        shape->outside = (plane){0};
    }
}

bool find_maze(const plane *barrier, bmpway_outside choice, bmpway_map *map, maze_verdict *verdict) {
    finding best = {0};
    outline *shape = &best.shape;
    bool insists = choice == BMPWAY_OUTSIDE_BLOCK, closes = insists;
    bool is_done = find_best(barrier, insists, &best);
    *verdict = (maze_verdict){best.like == LIKE_MAZE, best.has_cracks, best.passages.width, best.passages.pitch};
    if (is_done && shape->outside.words && (insists || best.like != LIKE_NOTHING)) {
        plane_remove(&shape->outside, barrier);
        if (choice == BMPWAY_OUTSIDE_AUTO && verdict->is_drawn && box_area(plane_bounds(&shape->outside)) > 0) {
            is_done = find_short_cut(shape, &closes);
        }
        is_done = is_done && keep_openings(barrier, shape, map);
        if (is_done && closes) {
            keep_outside(shape, map);
        }
    }
    outline_release(shape);
    return is_done;
}
