/* Palettes, and the mixing of inks. A palette is a curve through the Oklab colour space along which lightness falls
 * evenly, so distance can be read without telling hues apart. It stops short of the barrier's darkness. */
#include "draw/ink.h"

#include "base/fail.h"
#include "base/geometry.h"

#include <math.h>
#include <string.h>

typedef struct {
    const char *name;
    double lightness[2]; /* at the base, and at the farthest cell */
    double hue[2];       /* degrees */
    double chroma[3];    /* at the base, halfway and at the farthest cell */
    uint32_t narrow;
    int first_route; /* the route colour that is least like the heat */
} palette;

static const palette PALETTES[] = {
    {"lagoon", {0.93, 0.46}, {100, 285}, {0.135, 0.115, 0.150}, 0xF2B8B5, 0},
    {"ember", {0.93, 0.45}, {100, -55}, {0.110, 0.165, 0.150}, 0xB4D3EE, 1},
    {"ice", {0.92, 0.46}, {195, 268}, {0.065, 0.125, 0.160}, 0xF2C4A8, 0},
    {"sand", {0.92, 0.47}, {92, 45}, {0.065, 0.095, 0.075}, 0xB4D3EE, 1},
};

static const uint32_t ROUTE_COLOURS[ROUTE_PENS] = {0xE5173F, 0x1257E0, 0xB81FC9, 0x7A4410, 0x0B7A3B, 0x30343F};

enum { WHITE = 0xFFFFFF, BARRIER = 0x1C2030, TEXT = 0x141824, WARNING = 0xFF8A00 };
enum { UNREACHED = 0xCDD1D9, OUTSIDE = 0xF0EDE4, HATCH = 0xBDB6A4, BLENDED_BARRIER = 0x3A3F52 };

const char *bmpway_palette_name(size_t index) {
    return index < COUNT_OF(PALETTES) ? PALETTES[index].name : NULL;
}

static const palette *palette_named(const char *name) {
    for (size_t i = 0; i < COUNT_OF(PALETTES); i++) {
        if (!name || strcmp(name, PALETTES[i].name) == 0) {
            return &PALETTES[i];
        }
    }
    return NULL;
}

bmpway_status check_palette(const char *name, bmpway_error *error) {
    _Static_assert(COUNT_OF(PALETTES) == 4, "the message names each palette");
    if (!palette_named(name)) {
        return FAIL_ABOUT(error, BMPWAY_INVALID, BMPWAY_SETTING_PALETTE,
                          "there is no palette called '%s'; choose %s, %s, %s or %s", name, PALETTES[0].name,
                          PALETTES[1].name, PALETTES[2].name, PALETTES[3].name);
    }
    return BMPWAY_OK;
}

static double between(double from, double to, double share) {
    return from + (to - from) * share;
}

static uint8_t srgb_sample(double light) {
    double coded = light <= 0.0031308 ? 12.92 * light : 1.055 * pow(light, 1 / 2.4) - 0.055;
    return (uint8_t)lround(255 * fmin(fmax(coded, 0), 1));
}

static double cubed(double value) {
    return value * value * value;
}

/* A colour that a screen cannot show is made greyer until it nearly can, which keeps its lightness. */
static rgb from_oklab(double lightness, double a, double b) {
    for (;; a *= 0.98, b *= 0.98) {
        double l = cubed(lightness + 0.3963377774 * a + 0.2158037573 * b);
        double m = cubed(lightness - 0.1055613458 * a - 0.0638541728 * b);
        double s = cubed(lightness - 0.0894841775 * a - 1.2914855480 * b);
        double red = 4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s;
        double green = -1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s;
        double blue = -0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s;
        if (MIN(red, MIN(green, blue)) > -0.03 && MAX(red, MAX(green, blue)) < 1.08) {
            return (rgb){srgb_sample(red), srgb_sample(green), srgb_sample(blue)};
        }
    }
}

static rgb heat_colour(const palette *curve, double share) {
    double hue = between(curve->hue[0], curve->hue[1], share) * PI / 180;
    double from_middle = 2 * share - 1;
    double chroma = between(curve->chroma[1], curve->chroma[share < 0.5 ? 0 : 2], from_middle * from_middle);
    return from_oklab(between(curve->lightness[0], curve->lightness[1], share), chroma * cos(hue), chroma * sin(hue));
}

static rgb from_hex(uint32_t colour) {
    return (rgb){(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour};
}

static rgb mixture(rgb under, uint32_t colour, double share) {
    return blend(under, from_hex(colour), (int)lround(share * WHOLE_SHARE));
}

static void mix_heat(const palette *curve, bool has_contours, rgb colours[INK_COUNT]) {
    for (int shade = 0; shade < HEAT_SHADES; shade++) {
        rgb heat = heat_colour(curve, shade / (HEAT_SHADES - 1.0));
        colours[shade] = has_contours && shade % 2 ? mixture(heat, BARRIER, 0.16) : heat;
    }
    for (int shade = 0; shade < VEIL_SHADES; shade++) {
        rgb heat = heat_colour(curve, (shade + 0.5) / VEIL_SHADES);
        for (int veil = 0; veil < LIGHT_VEILS; veil++) {
            colours[INK_LIGHT_VEIL + veil * VEIL_SHADES + shade] = mixture(heat, WHITE, 0.29 * (veil + 1));
        }
        for (int veil = 0; veil < DARK_VEILS; veil++) {
            colours[INK_DARK_VEIL + veil * VEIL_SHADES + shade] = mixture(heat, BARRIER, 0.32 * (veil + 1));
        }
    }
}

static void mix_pen(pen with, uint32_t colour, rgb colours[INK_COUNT]) {
    for (int cover = 1; cover <= FULL_COVER; cover++) {
        colours[pen_ink(with, cover)] = mixture(from_hex(WHITE), colour, (double)cover / FULL_COVER);
    }
}

void mix_inks(const bmpway_picture_options *options, bool is_blended, rgb colours[INK_COUNT]) {
    palette curve = *palette_named(options->palette);
    if (is_blended) {
        curve.lightness[1] = 0.59;
        for (size_t i = 0; i < COUNT_OF(curve.chroma); i++) {
            curve.chroma[i] *= 1.3;
        }
    }
    memset(colours, 0, INK_COUNT * sizeof *colours);
    mix_heat(&curve, options->contours > 0, colours);
    mix_pen(PEN_TEXT, TEXT, colours);
    mix_pen(PEN_WARNING, WARNING, colours);
    for (int i = 0; i < ROUTE_PENS; i++) {
        mix_pen((pen)(PEN_ROUTE + i), ROUTE_COLOURS[(i + curve.first_route) % ROUTE_PENS], colours);
    }
    colours[INK_PAPER] = from_hex(WHITE);
    colours[INK_UNREACHED] = from_hex(UNREACHED);
    colours[INK_OUTSIDE] = from_hex(OUTSIDE);
    colours[INK_HATCH] = from_hex(HATCH);
    colours[INK_NARROW] = from_hex(curve.narrow);
    colours[INK_BARRIER] = from_hex(is_blended ? BLENDED_BARRIER : BARRIER);
}

/* Heat, bare or veiled, under the veil numbered `veil` from 1 of those that start at ink `first`. */
static uint8_t veiled(uint8_t heat, int first, int veil) {
    int shade = heat < HEAT_SHADES ? heat / (HEAT_SHADES / VEIL_SHADES) : (heat - HEAT_SHADES) % VEIL_SHADES;
    return veil ? (uint8_t)(first + (veil - 1) * VEIL_SHADES + shade) : heat;
}

static bool is_pen_ink(uint8_t ink) {
    return ink >= INK_PENS && ink < INK_PAPER;
}

static uint8_t whitened(uint8_t under, int cover) {
    if (cover == FULL_COVER) {
        return INK_PAPER;
    }
    if (under < INK_PENS) {
        uint8_t lighter = veiled(under, INK_LIGHT_VEIL, MIN((cover + 1) / 2, LIGHT_VEILS));
        return under < INK_DARK_VEIL ? MAX(under, lighter) : lighter;
    }
    if (is_pen_ink(under)) {
        return MIN(under, pen_ink(pen_of(under), FULL_COVER - cover));
    }
    if (under == INK_BARRIER) {
        return pen_ink(PEN_TEXT, FULL_COVER - cover);
    }
    return 2 * cover > FULL_COVER ? INK_PAPER : under;
}

static uint8_t shadowed(uint8_t under, int cover) {
    uint8_t darker = veiled(under, INK_DARK_VEIL, (cover + 1) / 3);
    return under < INK_PENS ? MAX(under, darker) : under;
}

uint8_t ink_covered(uint8_t under, pen with, int cover) {
    if (with == PEN_WHITE) {
        return whitened(under, cover);
    }
    if (with == PEN_SHADOW) {
        return shadowed(under, cover);
    }
    uint8_t ink = pen_ink(with, cover);
    if (under >= pen_ink(with, 1) && under <= pen_ink(with, FULL_COVER)) {
        return MAX(under, ink);
    }
    bool is_pale = under == INK_PAPER || (under >= INK_DARK_VEIL - VEIL_SHADES && under < INK_DARK_VEIL);
    return is_pale || 2 * cover > FULL_COVER ? ink : under;
}
