/* Giving the cells of one row to a wedge's root, and dropping the rays that another root has beaten.
 *
 * A ray that is beaten at one point is beaten at every later one, since the rival's route can follow it from there.
 * So a ray may be dropped as soon as some route is known to be shorter at any point of it. Where the root loses a
 * cell, two such routes are known: the rival's last segment, which is shorter at each of its points, and that segment
 * continued along the row. Dropping too few rays costs only time. */
#ifndef BMPWAY_WAVE_ANGLE_CONTEST_H
#define BMPWAY_WAVE_ANGLE_CONTEST_H

#include "wave/angle/state.h"

/* The centres of a run of open cells, as a wedge passes them. */
typedef struct {
    int32_t y;           /* on the map */
    int32_t depth;       /* of the centres */
    int32_t low, high;   /* the x of the wedge's sides there, rounded outward */
    int32_t first, last; /* the columns whose centres it holds; it may hold none */
    uint32_t *owners;
    uint64_t *reached;
} centre_line;

/* Drops the rays from `from` to `to` if they include a side of the wedge. */
INLINE void drop_rays(wedge *rays, int64_t from, int64_t to) {
    if (to >= rays->high) {
        rays->high = MIN(rays->high, MAX(from, 0));
    } else if (from <= rays->low) {
        rays->low = MAX(rays->low, to);
    }
}

/* The rays that have crossed the segment from a rival to the lost centre at `x`. */
INLINE void drop_crossed_rays(const view *sight, const centre_line *line, int32_t x, half_point rival, wedge *rays) {
    int32_t depth = rival.y - sight->origin.y;
    int64_t side = (int64_t)(rival.x - sight->origin.x) * line->depth - (int64_t)(x - sight->origin.x) * depth;
    if (depth <= line->depth && side != 0) {
        int64_t lost = slope_to(sight, x, line->depth);
        int64_t other = depth > 0 ? slope_to(sight, rival.x, depth) : side > 0 ? INT64_MAX : -1;
        drop_rays(rays, MIN(lost, other), MAX(lost, other));
    }
}

/* The rays that a walk along the row reaches sooner, from a centre at `x` that is lost by `margin`. The root's
 * distance along the row is convex, so it lies above its tangent at that centre. */
INLINE void drop_outrun_rays(const view *sight, centre_line *line, int32_t x, double margin, wedge *rays) {
    double across = 0.5 * (x - sight->origin.x);
    double length = half_length(x - sight->origin.x, line->depth);
    if ((line->high - x) * (length - across) < 2 * margin * length) {
        rays->high = MIN(rays->high, slope_to(sight, x, line->depth));
    }
    if ((x - line->low) * (length + across) < 2 * margin * length) {
        rays->low = MAX(rays->low, slope_to(sight, x, line->depth));
        line->low = MAX(line->low, x);
    }
}

/* Whether the root is nearer than the owner of a reached cell. If it is farther, the wedge may get narrower. */
INLINE bool beats_owner(const caster *from, centre_line *line, int32_t column, wedge *rays) {
    const view *sight = &from->sight;
    bmpway_point cell = {column ^ sight->flip_x, line->y};
    const root *rival = &from->state->tree.roots.items[line->owners[cell.x]];
    double theirs = distance_by(rival, half_centre(cell));
    double ours = distance_to(from, 2 * column + 1, line->depth);
    double margin = ours * CLEARLY_LESS - theirs;
    if (margin > 0) {
        drop_crossed_rays(sight, line, 2 * column + 1, mirrored(sight, rival->at), rays);
        drop_outrun_rays(sight, line, 2 * column + 1, margin, rays);
    }
    return ours < theirs;
}

/* Takes the columns from `begin` up to `end`, which nothing has reached. */
INLINE void take_fresh_cells(const caster *from, const centre_line *line, int32_t begin, int32_t end) {
    int32_t left = from->sight.flip_x ? -end : begin;
    int32_t right = left + end - begin;
    for (int32_t x = left; x < right; x++) {
        line->owners[x] = from->root;
    }
    row_fill(line->reached, left, right, true);
    from->field->reached_count += right - left;
}

/* Whether the root won any cell. */
INLINE bool contest_cells(const caster *from, centre_line *line, wedge *rays) {
    const view *sight = &from->sight;
    bool has_won = false;
    for (int32_t column = line->first; column <= line->last; column++) {
        int32_t x = column ^ sight->flip_x;
        if (!row_bit(line->reached, x)) {
            int32_t end = view_find(sight, line->reached, column, line->last + 1, true);
            take_fresh_cells(from, line, column, end);
            column = end - 1;
            has_won = true;
        } else if (beats_owner(from, line, column, rays)) {
            line->owners[x] = from->root;
            has_won = true;
        } else {
            line->last = MIN(line->last, (ray_floor(sight, rays->high, line->depth) - 1) >> 1);
        }
    }
    return has_won;
}

/* A wedge that wins nothing may be too thin to hold a centre, so it is compared with the cells on both sides. */
INLINE void contest_beside(const caster *from, centre_line *line, int32_t column, wedge *rays) {
    if ((uint32_t)(column ^ from->sight.flip_x) < (uint32_t)from->sight.open->width &&
        row_bit(line->reached, column ^ from->sight.flip_x) && rays->low < rays->high) {
        beats_owner(from, line, column, rays);
    }
}

/* For a wedge that has entered `row` within a run of open cells that ends before the column `end`. */
INLINE void contest_row(const caster *from, int32_t row, int32_t end, wedge *rays) {
    const view *sight = &from->sight;
    int32_t y = row ^ sight->flip_y;
    int32_t depth = rays->depth + 1;
    int32_t low = ray_ceiling(sight, rays->low, depth);
    int32_t high = MIN(ray_floor(sight, rays->high, depth), 2 * end);
    centre_line line = {y,
                        depth,
                        low - 1,
                        high + 1,
                        low >> 1,
                        (high - 1) >> 1,
                        owner_row(&from->state->tree, y),
                        plane_row(&from->field->reached, y)};
    if (contest_cells(from, &line, rays)) {
        double *peak = &from->state->peaks[y];
        double farthest = distance_to(from, 2 * line.last + 1, depth);
        *peak = MAX(*peak, farthest);
    } else if (low <= 2 * end) {
        contest_beside(from, &line, line.first - 1, rays);
        contest_beside(from, &line, (high + 1) >> 1, rays);
    }
}

#endif
