/* A maze's walls are a few large pieces, and any small ones within their hull. */
#include "picture/walls.h"

#include "picture/frame.h"
#include "picture/reshape.h"

#include <stdlib.h>

enum {
    MOST_SPANS = 100000, /* about a millisecond's work; finer ink is surveyed at a lower resolution */
    LARGE_SHARE = 4,     /* a large piece is at least this fraction of the anchor across */
    MIDDLING_SHARE = 8,
    MINOR_SHARE = 6, /* pieces with less than this fraction of the spans are not what the picture shows */
    HULL_SLACK_SHARE = 100,
    LARGEST_SPECK = 3 /* cells across, in a maze of some hundreds */
};

bool survey_ink(const plane *ink, ink_survey *survey) {
    plane reduced = {0};
    const plane *surveyed = ink;
    bool is_done = true;
    survey->ink = ink;
    for (survey->scale = 1; is_done && estimate_spans(surveyed) > MOST_SPANS; survey->scale *= 2) {
        plane half = {0};
        is_done = halve_plane(surveyed, &half);
        plane_release(&reduced);
        reduced = half;
        surveyed = &reduced;
    }
    is_done = is_done && pieces_find(surveyed, &survey->pieces);
    plane_release(&reduced);
    return is_done;
}

static box in_pixels(const ink_survey *survey, box area) {
    int32_t scale = survey->scale;
    return box_overlap((box){area.left * scale, area.top * scale, area.right * scale, area.bottom * scale},
                       plane_box(survey->ink));
}

/* The piece with the most spans but for `rank` others; NULL if there are too few. */
static const piece *find_anchor(piece_list *pieces, int rank) {
    piece *best = NULL;
    for (size_t i = 0; i < pieces->count; i++) {
        pieces->items[i].is_chosen = false;
    }
    for (int round = 0; round <= rank; round++) {
        best = NULL;
        for (piece *each = pieces->items; each && each < pieces->items + pieces->count; each++) {
            best = !each->is_chosen && (!best || each->span_count > best->span_count) ? each : best;
        }
        if (best) {
            best->is_chosen = true;
        }
    }
    return best;
}

static bool touches_edge(const ink_survey *survey, box area) {
    return !box_holds(plane_box(survey->ink), box_grown(in_pixels(survey, area), 1));
}

/* As a frame does, or whatever a photographed page lies on. */
static bool surrounds(const ink_survey *survey, box other, box anchor) {
    return box_holds(other, box_grown(anchor, 1)) || (touches_edge(survey, other) && !touches_edge(survey, anchor));
}

/* The way through cuts a maze's walls in two. The parts mostly interlock or lie level with each other. */
static bool fits_together(box other, box anchor) {
    box both = box_union(other, anchor);
    return 3 * box_area(box_overlap(other, anchor)) >= MIN(box_area(other), box_area(anchor)) ||
           8 * MIN(box_height(other), box_height(anchor)) >= 7 * box_height(both) ||
           8 * MIN(box_width(other), box_width(anchor)) >= 7 * box_width(both);
}

static bool is_large_and_near(box other, box anchor) {
    int32_t extent = box_extent(anchor);
    return LARGE_SHARE * box_extent(other) >= extent &&
           box_area(box_overlap(other, box_grown(anchor, extent / LARGE_SHARE + 1))) > 0;
}

/* A stretch of outer wall between two openings may bulge out of the hull, but its inner walls reach into it. An
 * arrow that does so is plainer: few rows meet it twice. */
static bool widen_hull(piece_list *pieces, hull *shape) {
    bool is_widened = false;
    for (size_t i = 0; i < pieces->spans.count; i++) {
        piece *owner = piece_of_span(pieces, i);
        int32_t extent = box_extent(owner->bounds), whole = box_extent(shape->bounds);
        if (!owner->is_chosen && MIDDLING_SHARE * extent >= whole && extent < whole &&
            2 * owner->span_count >= 3 * (int64_t)box_height(owner->bounds) &&
            hull_holds(shape, pieces->spans.items[i], 0)) {
            owner->is_chosen = is_widened = true;
        }
    }
    return !is_widened || hull_find(pieces, shape);
}

static bool is_speck(const piece *part, int32_t slack) {
    return box_extent(part->bounds) <= MIN(slack, LARGEST_SPECK);
}

/* Two openings near a corner cut off a piece that lies outside the hull of the rest. */
static bool is_corner(box part, box whole, int32_t slack) {
    box inner = box_grown(whole, -slack - 1);
    return box_holds(box_grown(whole, slack), part) && (part.left < inner.left || part.right > inner.right) &&
           (part.top < inner.top || part.bottom > inner.bottom);
}

static void choose_corners(piece_list *pieces, const hull *shape, int32_t slack) {
    frame axes = frame_round(shape);
    for (size_t i = 0; i < pieces->spans.count; i++) {
        piece *owner = piece_of_span(pieces, i);
        if (!owner->is_chosen && !is_speck(owner, slack)) {
            owner->framed = box_union(owner->framed, box_in_frame(&axes, pieces->spans.items[i]));
        }
    }
    for (piece *each = pieces->items; each < pieces->items + pieces->count; each++) {
        each->is_chosen |= box_area(each->framed) && is_corner(each->framed, axes.bounds, slack + 2 * (axes.sine > 0));
    }
}

static void choose_within(piece_list *pieces, const hull *shape) {
    int32_t slack = box_extent(shape->bounds) / HULL_SLACK_SHARE;
    for (piece *each = pieces->items; each < pieces->items + pieces->count; each++) {
        each->is_chosen = !is_speck(each, slack);
        each->framed = NO_BOX;
    }
    bool has_strays = false;
    for (size_t i = 0; i < pieces->spans.count; i++) {
        piece *owner = piece_of_span(pieces, i);
        owner->is_chosen = owner->is_chosen && hull_holds(shape, pieces->spans.items[i], slack + (slack > 0));
        has_strays |= !owner->is_chosen;
    }
    if (has_strays) {
        choose_corners(pieces, shape, slack);
    }
}

static bool draw_chosen(const ink_survey *survey, wall_set *walls) {
    const piece_list *pieces = &survey->pieces;
    if (!plane_copy(&walls->cells, survey->ink)) {
        return false;
    }
    for (size_t i = 0; i < pieces->spans.count; i++) {
        if (!piece_of_span(pieces, i)->is_chosen) {
            plane_fill(&walls->cells, in_pixels(survey, span_box(pieces->spans.items[i])), false);
        }
    }
    walls->ink = survey->ink;
    walls->bounds = plane_bounds(&walls->cells);
    return true;
}

/* Returns false if that gives only minor pieces, or those of an earlier guess. */
static bool choose_large(ink_survey *survey, int guess) {
    piece_list *pieces = &survey->pieces;
    bool takes_misfits = guess % 2, stands_alone = guess >= 2;
    const piece *anchor = find_anchor(pieces, MAX(guess / 2 - 1, 0));
    if (!anchor || (stands_alone && touches_edge(survey, anchor->bounds))) {
        return false;
    }
    int64_t spans = 0;
    for (piece *each = pieces->items; each < pieces->items + pieces->count; each++) {
        each->is_chosen = is_large_and_near(each->bounds, anchor->bounds) &&
                          (takes_misfits || fits_together(each->bounds, anchor->bounds)) &&
                          !(stands_alone && surrounds(survey, each->bounds, anchor->bounds));
        survey->guessed[guess] += each->is_chosen ? each->area : 0;
        spans += each->is_chosen ? each->span_count : 0;
    }
    bool is_new = guess == 0 || MINOR_SHARE * spans >= (int64_t)pieces->spans.count;
    for (int earlier = 0; earlier < guess; earlier++) {
        is_new &= survey->guessed[earlier] != survey->guessed[guess];
    }
    return is_new;
}

bool guess_walls(ink_survey *survey, int guess, wall_set *walls) {
    if (!choose_large(survey, guess)) {
        return true;
    }
    hull shape = {0};
    bool is_done = hull_find(&survey->pieces, &shape) && widen_hull(&survey->pieces, &shape);
    if (is_done) {
        choose_within(&survey->pieces, &shape);
        is_done = draw_chosen(survey, walls);
    }
    free(shape.rows);
    return is_done;
}
