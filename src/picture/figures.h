/* Figures: the letters, dots, arrows and icons in and round a maze. */
#ifndef BMPWAY_PICTURE_FIGURES_H
#define BMPWAY_PICTURE_FIGURES_H

#include "base/pieces.h"
#include "picture/passages.h"

/* Chooses the figures among the pieces of `ink`, of which none is chosen yet. False if there is no memory. */
bool choose_figures(const plane *ink, passage_size size, piece_list *pieces);

#endif
