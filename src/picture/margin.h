/* Whether what lies round some walls is a margin, or only more passages of a map that has no outer wall. */
#ifndef BMPWAY_PICTURE_MARGIN_H
#define BMPWAY_PICTURE_MARGIN_H

#include "picture/openings.h"

/* `pitch` is the cells from one passage to the next. */
bool is_margin(const wall_set *walls, const outline *shape, int32_t pitch);

#endif
