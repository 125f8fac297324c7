/* The pixels of a picture that have some hue or colour. Whatever returns bool is false if there is no memory. */
#ifndef BMPWAY_PICTURE_HUES_H
#define BMPWAY_PICTURE_HUES_H

#include "base/pieces.h"
#include "map/original.h"

typedef enum { HUE_RED, HUE_GREEN, HUE_BLUE, HUE_CYAN, HUE_MAGENTA, HUE_YELLOW, HUE_COUNT } hue;

/* How much of a hue each pixel has. For red that is the excess of red over the greater of the other channels, and for
 * cyan, its opposite, the lack of red. So orange has some red and some yellow, and grey has nothing. */
static inline uint8_t hue_amount(hue wanted, uint8_t own, uint8_t second, uint8_t third) {
    uint8_t flip = wanted >= HUE_CYAN ? UINT8_MAX : 0;
    uint8_t first = own ^ flip, next = second ^ flip, last = third ^ flip, other = MAX(next, last);
    uint8_t greater = MAX(first, other);
    return (uint8_t)(greater - other);
}

uint8_t hue_amount_at(const original *picture, bmpway_point pixel, hue wanted);

/* Makes `pixels[h]`, for each hue, those that have more of it than the paper does. It stays unmade if there are none.
 */
bool find_hues(const original *picture, plane pixels[HUE_COUNT]);

/* Clears the fringe of each patch of a hue, and the dark walls onto which JPEG has smeared it. */
bool trim_patches(const original *picture, hue wanted, plane *pixels);

/* Makes `pixels` those of a colour of the load options. In a lossy picture, a near miss counts. */
bool find_named_colour(const original *picture, uint32_t colour, bool is_lossy, plane *pixels);

#endif
