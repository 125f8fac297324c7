#include "picture/frame.h"

#include "base/geometry.h"

#include <math.h>

enum { ANGLES = 180, SAMPLED_ROWS = 128 };

/* A round outline has much the same area at any angle, and is taken as upright. */
#define LEAST_GAIN 0.99

static box cell_in_frame(const frame *axes, int32_t x, int32_t y) {
    return cell_box(
        (bmpway_point){(int32_t)(x * axes->cosine + y * axes->sine), (int32_t)(y * axes->cosine - x * axes->sine)});
}

box box_in_frame(const frame *axes, span run) {
    return box_union(cell_in_frame(axes, run.begin, run.y), cell_in_frame(axes, run.end - 1, run.y));
}

static frame frame_at(const hull *shape, double angle, int32_t step) {
    frame axes = {cos(angle), sin(angle), NO_BOX};
    for (int32_t row = 0; row < box_height(shape->bounds); row += step) {
        axes.bounds = box_union(axes.bounds, box_in_frame(&axes, shape->rows[row]));
    }
    return axes;
}

frame frame_round(const hull *shape) {
    int32_t step = box_height(shape->bounds) / SAMPLED_ROWS + 1;
    double best = 0, least = LEAST_GAIN * (double)box_area(frame_at(shape, 0, step).bounds);
    for (int i = 1; i < ANGLES; i++) {
        double angle = i * PI / 2 / ANGLES, area = (double)box_area(frame_at(shape, angle, step).bounds);
        best = area < least ? angle : best;
        least = fmin(least, area);
    }
    return frame_at(shape, best, 1);
}
