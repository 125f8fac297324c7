/* Pictures in which every pixel is wall or floor beyond doubt. */
#ifndef BMPWAY_PICTURE_EXACT_H
#define BMPWAY_PICTURE_EXACT_H

#include "picture/ink.h"

#include <bmpway/answers.h>

/* One of two tones, a robot's saved map, or any under a threshold given by hand. */
bool is_exact_picture(const flat_colours *flat, const bmpway_load_options *options);

/* Whether its light tone may turn out to be the wall. */
bool may_be_inverted(const flat_colours *flat, const bmpway_load_options *options);

/* Makes `ink` its dark part, whatever `invert` says. `opaque` need not be made. False if there is no memory. */
bool cut_exactly(const original *picture, const flat_colours *flat, const plane *opaque,
                 const bmpway_load_options *options, plane *ink, cut_note *about);

#endif
