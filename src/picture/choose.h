/* Choosing among the readings of a picture. */
#ifndef BMPWAY_PICTURE_CHOOSE_H
#define BMPWAY_PICTURE_CHOOSE_H

#include "picture/reading.h"

typedef struct {
    const reading *best; /* NULL if there is none */
    bool is_maze;
    bool is_disputed; /* its ends are in doubt, as when a reading about as good has others */
} maze_choice;

/* The readings are in order of how usual they are. */
maze_choice choose_reading(const reading_list *readings);

#endif
