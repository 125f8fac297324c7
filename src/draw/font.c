/* The glyphs. Each is the path of a round pen on a grid where y is 0 on the baseline, 10 on top of a small letter and
 * 14 on top of a capital. A path is a series of a letter and a point:
 *
 *     M  move to         H  a quarter of an ellipse that sets out horizontally
 *     L  a line to       V  one that sets out vertically
 *
 * Every point is moved to the pixel grid, so that stems and bars are sharp. */
#include "draw/font.h"

#include <math.h>
#include <stdlib.h>

enum { CAPITAL_HEIGHT = 14 };

typedef struct {
    int width;
    const char *path;
} glyph;

#define BOWL "M4,0 H0,5 V4,10 H8,5 V4,0"

static const glyph GLYPHS[128] = {
    [' '] = {2, ""},
    ['%'] = {12, "M2,8 H0,11 V2,14 H4,11 V2,8 M10,0 H8,3 V10,6 H12,3 V10,0 M2,0 L10,14"},
    ['('] = {3, "M3,15 H0,6 V3,-3"},
    [')'] = {3, "M0,15 H3,6 V0,-3"},
    ['+'] = {8, "M0,6 L8,6 M4,2 L4,10"},
    [','] = {1, "M1,1 L1,0 L0,-3"},
    ['-'] = {5, "M0,6 L5,6"},
    ['.'] = {2, "M1,0 L1,1"},
    [':'] = {1, "M1,0 L1,1 M1,8 L1,9"},
    ['0'] = {8, "M4,0 H0,5 L0,9 V4,14 H8,9 L8,5 V4,0"},
    ['1'] = {5, "M0,11 L4,14 L4,0"},
    ['2'] = {8, "M0,11 V4,14 H8,10 L7,8 L0,0 L8,0"},
    ['3'] = {8, "M0,12 V4,14 H8,11 V3,8 H8,4 V4,0 H0,3"},
    ['4'] = {9, "M7,0 L7,14 L0,4 L9,4"},
    ['5'] = {8, "M7,14 L1,14 L0,8 L4,9 H8,4 V4,0 H0,2"},
    ['6'] = {8, "M6,14 H0,6 L0,4 V4,0 H8,4 V4,9 H0,5"},
    ['7'] = {8, "M0,14 L8,14 L2,0"},
    ['8'] = {8, "M4,8 H1,11 V4,14 H7,11 V4,8 H0,4 V4,0 H8,4 V4,8"},
    ['9'] = {8, "M2,0 H8,8 L8,10 V4,14 H0,10 V4,5 H8,9"},
    ['?'] = {7, "M0,11 V4,14 H7,11 L6,8 L3,6 L3,4 M3,0 L3,0"},
    ['D'] = {10, "M0,0 L0,14 L4,14 H10,7 V4,0 L0,0"},
    ['N'] = {10, "M0,0 L0,14 L10,0 L10,14"},
    ['S'] = {9, "M9,11 V5,14 L4,14 H0,11 V3,8 L6,7 H9,4 V5,0 L4,0 H0,3"},
    ['W'] = {16, "M0,14 L4,0 L8,14 L12,0 L16,14"},
    ['a'] = {7, "M1,9 L4,10 H7,7 L7,0 M7,6 L4,6 H0,3 V3,0 H7,3"},
    ['b'] = {8, "M0,14 L0,0 " BOWL},
    ['c'] = {7, "M7,8 V4,10 H0,5 V4,0 H7,2"},
    ['d'] = {8, "M8,14 L8,0 " BOWL},
    ['e'] = {8, "M0,5 L8,5 V4,10 H0,5 V4,0 L7,1"},
    ['f'] = {5, "M2,0 L2,11 V5,14 M0,10 L5,10"},
    ['g'] = {8, "M8,10 L8,0 V4,-4 L1,-3 " BOWL},
    ['h'] = {7, "M0,14 L0,0 M0,6 V4,10 H7,7 L7,0"},
    ['i'] = {0, "M0,0 L0,10 M0,14 L0,14"},
    ['j'] = {2, "M2,10 L2,-2 V0,-4 M2,14 L2,14"},
    ['k'] = {7, "M0,14 L0,0 M6,10 L0,4 M2,6 L7,0"},
    ['l'] = {0, "M0,14 L0,0"},
    ['m'] = {12, "M0,10 L0,0 M0,6 V3,10 H6,7 L6,0 M6,6 V9,10 H12,7 L12,0"},
    ['n'] = {7, "M0,10 L0,0 M0,6 V4,10 H7,7 L7,0"},
    ['o'] = {8, BOWL},
    ['p'] = {8, "M0,10 L0,-4 " BOWL},
    ['q'] = {8, "M8,10 L8,-4 " BOWL},
    ['r'] = {4, "M0,10 L0,0 M0,5 V4,10"},
    ['s'] = {7, "M6,9 L3,10 H0,8 V2,6 L5,5 H7,2 V3,0 L0,1"},
    ['t'] = {5, "M2,13 L2,2 V5,0 M0,10 L5,10"},
    ['u'] = {7, "M7,10 L7,0 M7,4 V3,0 H0,3 L0,10"},
    ['v'] = {8, "M0,10 L4,0 L8,10"},
    ['w'] = {12, "M0,10 L3,0 L6,10 L9,0 L12,10"},
    ['x'] = {7, "M0,10 L7,0 M0,0 L7,10"},
    ['y'] = {8, "M0,10 L4,0 M8,10 L3,-3 L1,-4"},
    ['z'] = {7, "M0,10 L7,10 L0,0 L7,0"},
};

static const glyph *glyph_of(char character) {
    return &GLYPHS[(unsigned char)character % COUNT_OF(GLYPHS)];
}

static int32_t in_pixels(long units, text_style style) {
    return (int32_t)lround((double)units * style.size / CAPITAL_HEIGHT);
}

static double stem_width(text_style style) {
    return style.size * (style.weight == TEXT_BOLD ? 0.15 : 0.115);
}

static int32_t advance(char character, text_style style) {
    return in_pixels(glyph_of(character)->width, style) + (int32_t)lround(stem_width(style) + style.size * 0.15);
}

int32_t text_width(const char *text, text_style style) {
    int32_t width = 0;
    for (; *text; text++) {
        width += advance(*text, style);
    }
    return width;
}

static void add_arc(shape_list *shapes, spot from, spot to, bool sets_out_horizontally, brush with) {
    int pieces = with.radius < 1.5 ? 3 : 8;
    spot at = from;
    for (int piece = 1; piece <= pieces; piece++) {
        double early = sin(PI / 2 * piece / pieces);
        double late = 1 - cos(PI / 2 * piece / pieces);
        spot next = {from.x + (to.x - from.x) * (sets_out_horizontally ? early : late),
                     from.y + (to.y - from.y) * (sets_out_horizontally ? late : early)};
        add_stroke(shapes, at, next, with);
        at = next;
    }
}

static void add_glyph(shape_list *shapes, spot origin, const char *path, text_style style) {
    int cover = style.weight == TEXT_MUTED ? FULL_COVER - 2 : FULL_COVER;
    brush with = sheer_brush(PEN_TEXT, cover, stem_width(style) / 2, ANYWHERE);
    spot at = origin;
    while (path && *path) {
        char *rest = NULL;
        spot to = {origin.x + in_pixels(strtol(path + 1, &rest, 10), style), origin.y};
        to.y -= in_pixels(strtol(rest + 1, &rest, 10), style);
        if (*path == 'L') {
            add_stroke(shapes, at, to, with);
        } else if (*path != 'M') {
            add_arc(shapes, at, to, *path == 'H', with);
        }
        at = to;
        path = rest + (*rest == ' ');
    }
}

void add_text(shape_list *shapes, int32_t left, int32_t baseline, const char *text, text_style style) {
    double half_stem = round(stem_width(style)) / 2;
    for (; *text; text++) {
        add_glyph(shapes, (spot){left + half_stem, baseline - half_stem}, glyph_of(*text)->path, style);
        left += advance(*text, style);
    }
}
