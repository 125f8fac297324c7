#include "support/plans.h"

#include "base/box.h"
#include "base/geometry.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define PAPER 0xFFFFFF
#define INK 0x202020
#define FINE_PEN 0.022

/* The side of the sheet, whose middle is that of the house. */
#define SHEET 17.0

typedef struct {
    double left, top, right, bottom;
} area;

/* What a shape does to the true floor. */
typedef enum { KEEPS, FREES, BLOCKS } effect;

typedef struct {
    plan_style style;
    int32_t side;
    uint8_t *bytes;
    bmpway_grid *truth;
} sheet;

static bmpway_vertex turned(bmpway_vertex point, double slant) {
    double cosine = 1 / sqrt(1 + slant * slant), sine = slant * cosine;
    return (bmpway_vertex){point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

static bmpway_point pixel_of(const sheet *paper, double x, double y) {
    bmpway_vertex at = turned((bmpway_vertex){x - 6, y - 4}, paper->style.slant);
    return (bmpway_point){(int32_t)((at.x + SHEET / 2) * paper->style.scale),
                          (int32_t)((at.y + SHEET / 2) * paper->style.scale)};
}

/* Lays on as much of the colour as the pixel has of the shape, whose edge is `depth` metres beyond its centre. */
static void blend(const sheet *paper, bmpway_point pixel, double depth, uint32_t colour) {
    double share = fmin(1, fmax(0, depth * paper->style.scale + 0.5));
    uint8_t *rgb = paper->bytes + 3 * ((size_t)pixel.y * (size_t)paper->side + (size_t)pixel.x);
    for (int i = 0; i < 3; i++) {
        rgb[i] = (uint8_t)lround(rgb[i] + share * ((double)(colour >> (16 - 8 * i) & 0xFF) - rgb[i]));
    }
}

static void fill(const sheet *paper, area shape, uint32_t colour, effect change) {
    bmpway_point corners[] = {pixel_of(paper, shape.left, shape.top), pixel_of(paper, shape.right, shape.top),
                              pixel_of(paper, shape.left, shape.bottom), pixel_of(paper, shape.right, shape.bottom)};
    box all = box_grown(region_box((bmpway_region){corners, 4}), 2);
    all = box_overlap(all, (box){0, 0, paper->side, paper->side});
    for (int32_t y = all.top; y < all.bottom; y++) {
        for (bmpway_point pixel = {all.left, y}; pixel.x < all.right; pixel.x++) {
            bmpway_vertex at = {(pixel.x + 0.5) / paper->style.scale - SHEET / 2,
                                (y + 0.5) / paper->style.scale - SHEET / 2};
            at = turned(at, -paper->style.slant);
            double depth = fmin(fmin(at.x + 6 - shape.left, shape.right - at.x - 6),
                                fmin(at.y + 4 - shape.top, shape.bottom - at.y - 4));
            blend(paper, pixel, depth, colour);
            if (change != KEEPS && depth > 0) {
                EXPECT_OK(bmpway_grid_set_free(paper->truth, pixel, change == FREES, NULL));
            }
        }
    }
}

static area grown(area shape, double margin) {
    return (area){shape.left - margin, shape.top - margin, shape.right + margin, shape.bottom + margin};
}

static void line(const sheet *paper, area along) {
    fill(paper, grown(along, FINE_PEN / 2), INK, KEEPS);
}

static void outline(const sheet *paper, area shape, uint32_t colour) {
    line(paper, shape);
    fill(paper, grown(shape, -FINE_PEN / 2), colour, KEEPS);
}

/* A stretch of a wall's centre line. */
typedef struct {
    bool is_upright;
    double across, from, to;
} stretch;

static area area_of(stretch part, double near_side, double far_side) {
    return part.is_upright ? (area){part.across + near_side, part.from, part.across + far_side, part.to}
                           : (area){part.from, part.across + near_side, part.to, part.across + far_side};
}

static void cut_doorway(const sheet *paper, stretch gap, double thickness) {
    fill(paper, area_of(gap, -thickness / 2 - 0.03, thickness / 2 + 0.03), paper->style.floor, FREES);
}

static void hang_door(const sheet *paper, stretch gap, double thickness) {
    double pen = fmax(paper->style.door_pen, FINE_PEN), width = gap.to - gap.from, face = thickness / 2;
    cut_doorway(paper, gap, thickness);
    fill(paper, area_of((stretch){gap.is_upright, gap.across, gap.from, gap.from + pen}, face, face + width), INK,
         KEEPS);
    for (int step = 0; step <= 90; step++) {
        double along = gap.from + width * cos(step * PI / 180), out = face + width * sin(step * PI / 180);
        fill(paper, grown(area_of((stretch){gap.is_upright, gap.across, along, along}, out, out), 0.4 * pen), INK,
             KEEPS);
    }
}

static void slide_door(const sheet *paper, stretch gap, double thickness) {
    double middle = (gap.from + gap.to) / 2;
    cut_doorway(paper, gap, thickness);
    line(paper, area_of((stretch){gap.is_upright, gap.across, gap.from, middle + 0.05}, -0.04, -0.04));
    line(paper, area_of((stretch){gap.is_upright, gap.across, middle - 0.05, gap.to}, 0.04, 0.04));
}

static void glaze(const sheet *paper, stretch gap, double thickness) {
    fill(paper, area_of(gap, -thickness / 2 - 0.01, thickness / 2 + 0.01), PAPER, KEEPS);
    for (int i = -1; i <= 1; i++) {
        line(paper, area_of(gap, i * thickness / 2, i * thickness / 2));
    }
}

/* Letters like E and F. */
static void label(const sheet *paper, double x, double y) {
    for (int letter = 0; letter < 6; letter++) {
        double left = x + 0.24 * letter;
        for (int bar = 0; bar < 2 + letter % 2; bar++) {
            line(paper, (area){left, y + 0.12 * bar, left + 0.15, y + 0.12 * bar});
        }
        line(paper, (area){left, y, left, y + 0.24});
    }
}

static void furnish(const sheet *paper, double west, double middle) {
    for (int i = 1; 0.3 * i < west; i++) {
        line(paper, (area){0.3 * i, middle, 0.3 * i, 8});
    }
    for (int i = 1; middle + 0.3 * i < 8; i++) {
        line(paper, (area){0, middle + 0.3 * i, west, middle + 0.3 * i});
    }
    for (int i = 0; i < 6; i++) {
        outline(paper, (area){11, 6.3 + 0.27 * i, 12, 6.57 + 0.27 * i}, PAPER);
    }
    outline(paper, (area){5.6, 0, 7.2, 2}, 0xE8E0D0);
    outline(paper, (area){5.5, 6.2, 7, 7}, PAPER);
    label(paper, 1.6, 2.2);
    label(paper, 9, 6);
    label(paper, 5, -1.3);
    line(paper, (area){0, -0.9, 12, -0.9});
}

static void build_walls(const sheet *paper, double west, double middle) {
    const stretch walls[] = {{true, west, 0, 8},    {false, middle, 0, 8}, {true, 8, middle, 8},
                             {false, 0, 0, 8},      {true, 8, 0, middle},  {false, middle, 8, 12},
                             {true, 12, middle, 8}, {false, 8, 0, 12},     {true, 0, 0, 8}};
    for (int pass = 0; pass <= paper->style.is_hollow; pass++) {
        for (size_t i = 0; i < COUNT_OF(walls); i++) {
            double half = (i < 3 ? paper->style.inner : paper->style.outer) / 2 - pass * FINE_PEN;
            fill(paper, grown(area_of(walls[i], 0, 0), half), pass ? PAPER : paper->style.wall, BLOCKS);
        }
    }
}

static void make_openings(dice *die, const sheet *paper, double west, double middle) {
    double inner = paper->style.inner, outer = paper->style.outer, shift = 0.1 * roll(die, 0, 8);
    hang_door(paper, (stretch){true, 0, 1, 2}, outer);
    hang_door(paper, (stretch){false, middle, 0.6 + shift, 1.5 + shift}, inner);
    hang_door(paper, (stretch){true, west, 6.8 - shift, 7.7 - shift}, inner);
    hang_door(paper, (stretch){false, middle, 6 + shift, 6.9 + shift}, inner);
    slide_door(paper, (stretch){true, 8, 5.2 + shift, 6.6 + shift}, inner);
    if (paper->style.slant == 0) {
        glaze(paper, (stretch){true, west, 1, 2.4}, inner);
    }
    glaze(paper, (stretch){false, 0, 1, 3}, outer);
    glaze(paper, (stretch){true, 8, 0.8, 2.8}, outer);
    glaze(paper, (stretch){false, middle, 9, 11.2}, outer);
    glaze(paper, (stretch){false, 8, 5, 7.4}, outer);
}

drawn_plan draw_plan(dice *die, plan_style style) {
    sheet paper = {style, (int32_t)(SHEET * style.scale)};
    size_t size = 3 * (size_t)paper.side * (size_t)paper.side;
    paper.bytes = malloc(size);
    EXPECT(paper.bytes, "no memory");
    memset(paper.bytes, 0xFF, size);
    EXPECT_OK(bmpway_grid_create(paper.side, paper.side, &paper.truth, NULL));
    fill(&paper, (area){-20, -20, 30, 30}, PAPER, BLOCKS);
    if (style.is_framed) {
        fill(&paper, (area){-2.2, -4.2, 14.2, 12.2}, 0, KEEPS);
        fill(&paper, (area){-2.05, -4.05, 14.05, 12.05}, PAPER, KEEPS);
    }
    double west = 3.6 + 0.1 * roll(die, 0, 10), middle = 3.6 + 0.1 * roll(die, 0, 10);
    fill(&paper, (area){0, 0, 8, 8}, style.floor, FREES);
    fill(&paper, (area){7, middle, 12, 8}, style.floor, FREES);
    furnish(&paper, west, middle);
    build_walls(&paper, west, middle);
    make_openings(die, &paper, west, middle);
    for (size_t i = 0; style.is_negative && i < size; i++) {
        paper.bytes[i] ^= 0xFF;
    }
    return (drawn_plan){.pixels = {paper.side, paper.side, 3, paper.bytes, 3 * (size_t)paper.side},
                        .truth = paper.truth,
                        .rooms = {pixel_of(&paper, 2, 1.5), pixel_of(&paper, 1, 7), pixel_of(&paper, 6, 6.6),
                                  pixel_of(&paper, 6.4, 1), pixel_of(&paper, 11.4, 7)},
                        .outdoors = {pixel_of(&paper, -0.7, 1.5), pixel_of(&paper, 2, -0.6), pixel_of(&paper, 9, 2.6),
                                     pixel_of(&paper, 6, 8.7)}};
}

void drawn_plan_release(drawn_plan *plan) {
    free((void *)plan->pixels.bytes);
    bmpway_grid_destroy(plan->truth);
}
