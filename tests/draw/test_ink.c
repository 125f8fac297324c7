/* Palettes, judged in CIE lightness, which they were not made in; and the mixing of inks. */
#include "draw/ink.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>

/* The shares of red, green and blue in luminance: for most people, and about as with no green or no red cones. */
static const double EYES[][3] = {{0.2126, 0.7152, 0.0722}, {0.28, 0.66, 0.06}, {0.11, 0.80, 0.09}};

static double light(uint8_t sample) {
    return sample <= 10 ? sample / 255.0 / 12.92 : pow((sample / 255.0 + 0.055) / 1.055, 2.4);
}

static double lightness(rgb colour, const double eye[3]) {
    return 116 * cbrt(eye[0] * light(colour.red) + eye[1] * light(colour.green) + eye[2] * light(colour.blue)) - 16;
}

static int difference(rgb a, rgb b) {
    return abs(a.red - b.red) + abs(a.green - b.green) + abs(a.blue - b.blue);
}

static void mix(int run, rgb colours[INK_COUNT]) {
    ck_assert_ptr_nonnull(bmpway_palette_name((size_t)run / 2));
    mix_inks(&(bmpway_picture_options){.palette = bmpway_palette_name((size_t)run / 2)}, run % 2, colours);
}

START_TEST(heat_darkens_evenly_for_every_eye) {
    enum { STRIDE = 16 };
    rgb colours[INK_COUNT];
    mix(_i, colours);
    for (size_t eye = 0; eye < 3; eye++) {
        double whole = lightness(colours[0], EYES[eye]) - lightness(colours[HEAT_SHADES - 1], EYES[eye]);
        ck_assert_double_gt(whole, 30);
        for (int shade = 0; shade + STRIDE < HEAT_SHADES; shade++) {
            double fall = lightness(colours[shade], EYES[eye]) - lightness(colours[shade + STRIDE], EYES[eye]);
            double share = fall / (whole * STRIDE / (HEAT_SHADES - 1));
            EXPECT(share > (eye ? 0.2 : 0.4) && share < 1.8, "shade %d falls by %g of its share", shade, share);
        }
    }
}
END_TEST

START_TEST(no_kind_of_cell_looks_like_another) {
    const int kinds[] = {INK_BARRIER, INK_UNREACHED, INK_NARROW, INK_OUTSIDE, pen_ink(PEN_ROUTE, FULL_COVER)};
    rgb colours[INK_COUNT];
    mix(_i, colours);
    for (size_t kind = 0; kind < 5; kind++) {
        for (int shade = 0; shade < HEAT_SHADES; shade++) {
            EXPECT(difference(colours[kinds[kind]], colours[shade]) > 40, "ink %d is like %d", kinds[kind], shade);
        }
        for (size_t other = 0; other < kind; other++) {
            EXPECT(difference(colours[kinds[kind]], colours[kinds[other]]) > 40, "kinds %zu and %zu", kind, other);
        }
    }
}
END_TEST

START_TEST(covering_twice_is_covering_once) {
    for (int under = 0; under < INK_COUNT; under++) {
        for (pen with = PEN_TEXT; with <= PEN_SHADOW; with++) {
            for (int cover = 1; cover <= FULL_COVER; cover++) {
                uint8_t once = ink_covered((uint8_t)under, with, cover);
                EXPECT(ink_covered(once, with, cover) == once, "ink %d, pen %d, cover %d", under, with, cover);
                EXPECT(once != INK_BARRIER || under == INK_BARRIER, "a pen made a barrier");
            }
        }
    }
}
END_TEST

SUITE({heat_darkens_evenly_for_every_eye, 8}, {no_kind_of_cell_looks_like_another, 8},
      {covering_twice_is_covering_once})
