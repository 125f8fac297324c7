/* Strokes, against each pixel's distance from the line. */
#include "draw/canvas.h"
#include "support/maps.h"
#include "support/suite.h"

#include <math.h>
#include <string.h>

enum { SIDE = 48 };

static double distance_from_line(spot from, spot to, int32_t x, int32_t y) {
    double length = hypot(to.x - from.x, to.y - from.y);
    spot at = {x + 0.5, y + 0.5};
    bool is_beside = (at.x - from.x) * (to.x - from.x) + (at.y - from.y) * (to.y - from.y) > 0 &&
                     (at.x - to.x) * (from.x - to.x) + (at.y - to.y) * (from.y - to.y) > 0;
    return is_beside ? fabs((at.x - from.x) * (to.y - from.y) - (at.y - from.y) * (to.x - from.x)) / length
                     : fmin(hypot(at.x - from.x, at.y - from.y), hypot(at.x - to.x, at.y - to.y));
}

static spot some_spot(dice *die) {
    return (spot){roll_share(die) * (SIDE + 20) - 10, roll_share(die) * (SIDE + 20) - 10};
}

START_TEST(cover_follows_the_distance_from_the_line) {
    dice die = dice_from(_i);
    for (int stroke = 0; stroke < 40; stroke++) {
        uint8_t pixels[SIDE][SIDE];
        memset(pixels, INK_PAPER, sizeof pixels);
        spot from = some_spot(&die);
        spot other = some_spot(&die);
        spot to = {stroke & 1 ? from.x : other.x, stroke & 2 ? from.y : other.y};
        brush with = solid_brush(PEN_TEXT, 0.5 + 9 * roll_share(&die), ANYWHERE);
        with.hole = stroke % 5 ? 0 : with.radius / 2;
        paint_stroke(&(canvas){.pixels = pixels[0], .stride = SIDE, .area = {0, 0, SIDE, SIDE}}, from, to, &with);
        for (int32_t i = 0; i < SIDE * SIDE; i++) {
            double distance = distance_from_line(from, to, i % SIDE, i / SIDE);
            double depth = fmin(with.radius - distance, with.hole > 0 ? distance - with.hole : INFINITY);
            uint8_t ink = pixels[i / SIDE][i % SIDE];
            int cover = ink == INK_PAPER ? 0 : ink - pen_ink(PEN_TEXT, 1) + 1;
            EXPECT(fabs(cover - fmin(fmax(depth + 0.5, 0), 1) * FULL_COVER) < 0.51, "stroke %d, pixel %d", stroke, i);
        }
    }
}
END_TEST

/* Which side of a straight wall one cell thick a cell is on: below 0, above 0, or 0 in the wall. */
static int side_of_wall(int wall, int32_t x, int32_t y) {
    const int sides[] = {x - SIDE / 2, y - SIDE / 2, x - y, x + y - SIDE};
    return sides[wall % 4] * (wall / 4 % 2 ? -1 : 1);
}

static bmpway_point cell_before_wall(dice *die, int wall) {
    for (;;) {
        bmpway_point cell = {roll(die, 0, SIDE - 1), roll(die, 0, SIDE - 1)};
        if (side_of_wall(wall, cell.x, cell.y) < -1 && side_of_wall(wall, cell.x, cell.y) > -8) {
            return cell;
        }
    }
}

START_TEST(a_stroke_in_sight_stops_at_the_thinnest_wall) {
    dice die = dice_from(_i);
    uint8_t cells[SIDE * SIDE];
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        cells[i] = side_of_wall(_i, i % SIDE, i / SIDE) != 0;
    }
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_from_bytes(SIDE, SIDE, cells, SIDE, &grid, NULL));
    for (int stroke = 0; stroke < 50; stroke++) {
        uint8_t pixels[SIDE * SIDE];
        memset(pixels, INK_PAPER, sizeof pixels);
        spot from = cell_middle(cell_before_wall(&die, _i), 1);
        spot to = cell_middle(cell_before_wall(&die, _i), 1);
        brush with = solid_brush(PEN_TEXT, 10, IN_SIGHT);
        with.is_square = stroke % 2;
        paint_stroke(&(canvas){pixels, SIDE, {0, 0, SIDE, SIDE}, 1, grid, NULL, NULL}, from, to, &with);
        for (int32_t i = 0; i < SIDE * SIDE; i++) {
            EXPECT(pixels[i] == INK_PAPER || side_of_wall(_i, i % SIDE, i / SIDE) < 0, "it shows behind the wall");
            EXPECT(pixels[i] != INK_PAPER || distance_from_line(from, to, i % SIDE, i / SIDE) > 0.5, "it has a gap");
        }
    }
    bmpway_grid_destroy(grid);
}
END_TEST

/* Level and upright, past walls with doorways on one side or the other, as a true line runs down a corridor. */
START_TEST(a_stroke_along_the_faces_of_walls_shows_beside_them) {
    dice die = dice_from(_i);
    bool is_level = _i % 2;
    enum { FACE = SIDE / 2 };
    bmpway_grid *grid = NULL;
    EXPECT_OK(bmpway_grid_create(SIDE, SIDE, &grid, NULL));
    for (int32_t along = 5; along < SIDE - 8; along += 6) {
        int32_t across = FACE - roll(&die, 0, 1);
        for (int32_t i = along, end = along + roll(&die, 1, 5); i < end; i++) {
            bmpway_grid_set_free(grid, is_level ? (bmpway_point){i, across} : (bmpway_point){across, i}, false, NULL);
        }
    }
    uint8_t pixels[SIDE * SIDE];
    memset(pixels, INK_PAPER, sizeof pixels);
    spot from = is_level ? (spot){5, FACE} : (spot){FACE, 5};
    spot to = is_level ? (spot){SIDE - 2, FACE} : (spot){FACE, SIDE - 2};
    brush with = solid_brush(PEN_TEXT, 3, IN_SIGHT);
    paint_stroke(&(canvas){pixels, SIDE, {0, 0, SIDE, SIDE}, 1, grid, NULL, NULL}, from, to, &with);
    for (int32_t along = 5; along < SIDE - 2; along++) {
        int painted = 0, hidden = 0;
        for (int32_t across = FACE - 2; across < FACE + 2; across++) {
            bmpway_point cell = is_level ? (bmpway_point){along, across} : (bmpway_point){across, along};
            painted += pixels[cell.y * SIDE + cell.x] != INK_PAPER;
            hidden += bmpway_grid_is_free(grid, cell) ? 0 : 2;
        }
        EXPECT(painted == 4 - hidden, "%d pixels are painted at %d", painted, along);
    }
    bmpway_grid_destroy(grid);
}
END_TEST

SUITE({a_stroke_along_the_faces_of_walls_shows_beside_them, 12}, {cover_follows_the_distance_from_the_line, 10},
      {a_stroke_in_sight_stops_at_the_thinnest_wall, 16})
