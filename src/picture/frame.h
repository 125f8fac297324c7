/* The least rectangle round a hull, at whatever angle the maze lies. */
#ifndef BMPWAY_PICTURE_FRAME_H
#define BMPWAY_PICTURE_FRAME_H

#include "picture/hull.h"

typedef struct {
    double cosine, sine;
    box bounds; /* along the frame's own axes */
} frame;

frame frame_round(const hull *shape);

/* The box round a run, along the frame's axes. */
box box_in_frame(const frame *axes, span run);

#endif
