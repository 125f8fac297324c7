/* A build for the library's own use. */
#ifndef BMPWAY_WAVE_BUILD_H
#define BMPWAY_WAVE_BUILD_H

#include "wave/field.h"

/* Builds the field from one free cell as far as it takes to know the distance of another. As in A*, the wave may head
 * for that cell, so only its distance and the route to it are sure to be right. */
bmpway_status field_build_aimed(bmpway_field *field, const bmpway_rules *rules, bmpway_point from, bmpway_point to,
                                bmpway_error *error);

#endif
