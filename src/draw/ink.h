/* The 256 inks of a picture. A pixel is one byte, which is what makes a PNG small and quick to write. Smooth edges
 * need mixed colours, so the inks include the few mixtures that occur: heat with white or black, and pens with white.
 */
#ifndef BMPWAY_DRAW_INK_H
#define BMPWAY_DRAW_INK_H

#include <bmpway/answers.h>

enum {
    HEAT_SHADES = 112, /* with contours, the odd ones are the darker bands */
    VEIL_SHADES = 16,  /* the coarser shades of heat that is mixed with white or black */
    LIGHT_VEILS = 3,
    DARK_VEILS = 2,
    FULL_COVER = 7, /* how much of a pixel a shape covers is counted from 0 to this */
    ROUTE_PENS = 6,
    INK_COUNT = 256
};

/* What shapes are drawn with. Each pen before PEN_WHITE has FULL_COVER inks, from faint to solid. */
typedef enum {
    PEN_TEXT,
    PEN_WARNING,
    PEN_ROUTE,
    PEN_WHITE = PEN_ROUTE + ROUTE_PENS,
    PEN_SHADOW /* darkens heat, and leaves all else */
} pen;

enum {
    INK_LIGHT_VEIL = HEAT_SHADES,
    INK_DARK_VEIL = INK_LIGHT_VEIL + LIGHT_VEILS * VEIL_SHADES,
    INK_PENS = INK_DARK_VEIL + DARK_VEILS * VEIL_SHADES,
    INK_PAPER = INK_PENS + PEN_WHITE * FULL_COVER,
    INK_UNREACHED,
    INK_OUTSIDE,
    INK_NARROW,
    INK_HATCH,             /* lines across the outside */
    INK_RIM = HEAT_SHADES, /* under a wash, which has no veils: plus a shade, a barrier beside heat of that shade */
    INK_BARRIER = BMPWAY_NO_SHADE
};

typedef struct {
    uint8_t red, green, blue;
} rgb;

/* As 0xRRGGBB. */
static inline uint32_t colour_code(rgb colour) {
    return (uint32_t)colour.red << 16 | (uint32_t)colour.green << 8 | colour.blue;
}

enum { SHARE_BITS = 8, WHOLE_SHARE = 1 << SHARE_BITS };

static inline uint8_t blend_sample(int from, int to, int share) {
    return (uint8_t)((from * (WHOLE_SHARE - share) + to * share + WHOLE_SHARE / 2) >> SHARE_BITS);
}

/* `share` is that of `to`, out of WHOLE_SHARE. */
static inline rgb blend(rgb from, rgb to, int share) {
    return (rgb){blend_sample(from.red, to.red, share), blend_sample(from.green, to.green, share),
                 blend_sample(from.blue, to.blue, share)};
}

typedef struct {
    int64_t red, green, blue, count;
} colour_sum;

static inline void sum_colour(colour_sum *sum, rgb colour) {
    *sum = (colour_sum){sum->red + colour.red, sum->green + colour.green, sum->blue + colour.blue, sum->count + 1};
}

/* Black for a sum of none. */
static inline rgb mean_colour(const colour_sum *sum) {
    int64_t count = sum->count ? sum->count : 1;
    return (rgb){(uint8_t)(sum->red / count), (uint8_t)(sum->green / count), (uint8_t)(sum->blue / count)};
}

/* Refuses a name that is no palette's. NULL names the first. */
bmpway_status check_palette(const char *name, bmpway_error *error);

/* Gives each ink its colour, for options whose palette has passed that check. If `is_blended`, heat will be seen mixed
 * with barrier, and both are made lighter to make up for it. */
void mix_inks(const bmpway_picture_options *options, bool is_blended, rgb colours[INK_COUNT]);

/* A pen before PEN_WHITE on paper, for a cover from 1 to FULL_COVER. */
static inline uint8_t pen_ink(pen with, int cover) {
    return (uint8_t)(INK_PENS + (int)with * FULL_COVER + cover - 1);
}

static inline pen pen_of(uint8_t ink) {
    return (pen)((ink - INK_PENS) / FULL_COVER);
}

/* What a pixel becomes when a pen covers some of it. Covering it again by as much or less changes nothing. */
uint8_t ink_covered(uint8_t under, pen with, int cover);

#endif
