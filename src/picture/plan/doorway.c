#include "picture/plan/doorway.h"

#include "picture/plan/measures.h"

#include <stdlib.h>

static bool is_ink_at(const plane *ink, bmpway_vertex from, bmpway_vertex ray, double reach) {
    return plane_get(ink,
                     (bmpway_point){(int32_t)lround(from.x + reach * ray.x), (int32_t)lround(from.y + reach * ray.y)});
}

/* Whether there is an arc round `hinge`, from the direction `along` to one side, which `turn` gives as 1 or -1. It
 * has ink from 11 degrees to 44 or 77, and mostly blank floor just within. */
static bool has_arc(swing_search search, bmpway_vertex hinge, bmpway_vertex along, double radius, int turn) {
    enum { SAMPLES = 10 };
    int blank = 0;
    for (int i = 0; i < SAMPLES; i++) {
        double half_tangent = 0.1 + (search.is_wide_open ? 0.7 : 0.3) * i / (SAMPLES - 1),
               scale = 1 + half_tangent * half_tangent;
        double cosine = (2 - scale) / scale, sine = turn * 2 * half_tangent / scale;
        bmpway_vertex ray = {along.x * cosine + along.y * sine, along.y * cosine - along.x * sine};
        if (!is_ink_at(search.ink, hinge, ray, radius) && !is_ink_at(search.ink, hinge, ray, radius - 1)) {
            return false;
        }
        blank += !is_ink_at(search.ink, hinge, ray, radius - search.thinnest) ||
                 !is_ink_at(search.ink, hinge, ray, radius - 2 * search.thinnest);
    }
    return 2 * blank >= SAMPLES;
}

/* The hinge may lie anywhere in the depth of the wall, and a frame makes the leaf shorter than its share of the gap. */
static bool swings_from(swing_search search, bmpway_vertex jamb, bmpway_vertex facing, double depth) {
    double width = vertex_distance(jamb, facing);
    bmpway_vertex along = {(facing.x - jamb.x) / width, (facing.y - jamb.y) / width};
    int32_t least = (int32_t)fmax(0.4 * width, LEAST_GAP * search.thinnest), most = (int32_t)(1.1 * width);
    for (int shift = -3; shift <= 3; shift++) {
        bmpway_vertex hinge = {jamb.x + along.y * depth * shift / 6, jamb.y - along.x * depth * shift / 6};
        for (int32_t radius = least; radius <= most; radius++) {
            if (has_arc(search, hinge, along, radius, 1) || has_arc(search, hinge, along, radius, -1)) {
                return true;
            }
        }
    }
    return false;
}

bool has_door_swing(swing_search search, doorway gap) {
    double width = vertex_distance(gap.jambs[0], gap.jambs[1]) / search.thinnest;
    return width >= LEAST_GAP && width <= MOST_DOOR_WIDTH &&
           (swings_from(search, gap.jambs[0], gap.jambs[1], gap.depth) ||
            swings_from(search, gap.jambs[1], gap.jambs[0], gap.depth));
}

/* Spans come in reading order, so the first is at the top and the last at the bottom. */
static void add_to_ends(span run, bool is_first, overlap *shared) {
    bool is_level = box_width(shared->bounds) >= box_height(shared->bounds);
    if (is_level ? run.begin == shared->bounds.left : is_first) {
        shared->ends[0] = (bmpway_vertex){run.begin, run.y};
    }
    if (!is_level || run.end == shared->bounds.right) {
        shared->ends[1] = (bmpway_vertex){run.end - 1, run.y};
    }
}

overlap *find_overlaps(const piece_list *pieces, const plane *bits) {
    overlap *overlaps = calloc(pieces->count + 1, sizeof *overlaps);
    for (int pass = 0; overlaps && pass < 2; pass++) {
        for (size_t i = 0; i < pieces->spans.count; i++) {
            span whole = pieces->spans.items[i];
            overlap *shared = &overlaps[pieces->owners[i]];
            for (span run = {.y = whole.y, .end = whole.begin}; next_span(bits, &run, whole.end);) {
                if (pass == 0) {
                    shared->bounds = box_union(shared->area ? shared->bounds : NO_BOX, span_box(run));
                    shared->area += run.end - run.begin;
                } else {
                    add_to_ends(run, run.y == shared->bounds.top, shared);
                }
            }
        }
    }
    return overlaps;
}
