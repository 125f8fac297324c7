/* A wash shifts each pixel by the difference between its heat and the floor's colour, weighted by how far the pixel
 * lies from the walls' colour toward the floor's. So walls and writing keep their colour, whether they are dark or
 * light; soft edges stay soft; and the paper's grain and shadows show through. */
#include "draw/wash.h"

#include <stdlib.h>

enum { SAMPLE_ROWS = 61, MOST_FLAT_COLOURS = 12, AXIS_BITS = 10 };

/* Out of WHOLE_SHARE. Floor gets some wash whatever its colour, or a deep shadow would seem not to be reached. */
enum { WASH_STRENGTH = 168, LEAST_FLOOR_WEIGHT = 80, COAT_STRENGTH = 200, EDIT_STRENGTH = 220 };

/* Squared: colours that are nearer than this do not tell walls from floor. */
enum { LEAST_CONTRAST = 24 * 24 };

static const rgb WHITE = {255, 255, 255};
static const rgb BLACK = {0, 0, 0};
static const rgb COAT = {0xB4, 0x53, 0x0F};

typedef struct {
    colour_sum floor, wall, outside;
    uint32_t colours[MOST_FLAT_COLOURS + 1];
    size_t colour_count;
} census;

static void count_pixel(census *seen, rgb colour, uint8_t ink) {
    if (ink == INK_BARRIER || ink == INK_PAPER || ink < HEAT_SHADES) {
        sum_colour(ink == INK_BARRIER ? &seen->wall : &seen->floor, colour);
    }
    if (ink == INK_OUTSIDE) {
        sum_colour(&seen->outside, colour);
    }
    if (seen->colour_count > MOST_FLAT_COLOURS) {
        return;
    }
    size_t at = 0;
    seen->colours[seen->colour_count] = colour_code(colour);
    while (seen->colours[at] != colour_code(colour)) {
        at++;
    }
    seen->colour_count += at == seen->colour_count;
}

static void set_axis(wash *made) {
    int32_t span[3] = {made->floor.red - made->wall.red, made->floor.green - made->wall.green,
                       made->floor.blue - made->wall.blue};
    int32_t contrast = span[0] * span[0] + span[1] * span[1] + span[2] * span[2];
    if (contrast < LEAST_CONTRAST) {
        made->axis_origin = -(WHOLE_SHARE << AXIS_BITS);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(span); i++) {
        made->axis[i] = span[i] * (WHOLE_SHARE << AXIS_BITS) / contrast;
    }
    made->axis_origin =
        made->axis[0] * made->wall.red + made->axis[1] * made->wall.green + made->axis[2] * made->wall.blue;
}

bool wash_measure(wash *made, const original *source, const heatmap *heat) {
    rgb *row = malloc((size_t)source->width * sizeof *row + (size_t)heat->width);
    if (!row) {
        return false;
    }
    uint8_t *inks = (uint8_t *)(row + source->width);
    census seen = {0};
    for (int32_t sample = 0; sample < SAMPLE_ROWS; sample++) {
        int32_t y = (int32_t)((int64_t)(2 * sample + 1) * heat->height / SAMPLE_ROWS / 2);
        heatmap_rows(heat, y, 1, inks, 0);
        original_row(source, MIN(y * source->cell + source->cell / 2, source->height - 1), (uint8_t *)row);
        for (int32_t x = 0; x < heat->width; x++) {
            count_pixel(&seen, row[MIN(x * source->cell + source->cell / 2, source->width - 1)], inks[x]);
        }
    }
    free(row);
    *made = (wash){.floor = seen.floor.count ? mean_colour(&seen.floor) : WHITE,
                   .wall = seen.wall.count ? mean_colour(&seen.wall) : BLACK,
                   .outside = seen.outside.count ? mean_colour(&seen.outside) : WHITE,
                   .is_flat = seen.colour_count <= MOST_FLAT_COLOURS};
    made->tints[INK_BARRIER].is_barrier = true;
    set_axis(made);
    return true;
}

static void mix_tint(wash *made, int ink, int strength, rgb colours[INK_COUNT]) {
    rgb under = ink == INK_OUTSIDE || ink == INK_HATCH ? made->outside : made->floor;
    rgb shown = colours[ink] = blend(under, colours[ink], strength);
    made->tints[ink] = (tint){
        TINT_WASH,
        {(int16_t)(shown.red - under.red), (int16_t)(shown.green - under.green), (int16_t)(shown.blue - under.blue)},
        LEAST_FLOOR_WEIGHT,
        false};
}

void wash_mix(wash *made, const heatmap *heat, bool coats_barriers, rgb colours[INK_COUNT]) {
    for (int shade = 0; shade < HEAT_SHADES; shade++) {
        mix_tint(made, shade, WASH_STRENGTH, colours);
        tint *rim = &made->tints[INK_RIM + shade];
        *rim = made->tints[shade];
        rim->kind = coats_barriers ? TINT_COAT : TINT_WASH;
        rim->least_weight = 0;
        rim->is_barrier = true;
    }
    mix_tint(made, INK_NARROW, WHOLE_SHARE, colours);
    if (heat->hatches_outside) {
        mix_tint(made, INK_OUTSIDE, WHOLE_SHARE, colours);
        mix_tint(made, INK_HATCH, WHOLE_SHARE, colours);
    }
    made->tints[INK_BARRIER].kind = coats_barriers ? TINT_COAT : TINT_NONE;
    colours[INK_BARRIER] = coats_barriers ? blend(made->wall, COAT, COAT_STRENGTH) : made->wall;
    colours[INK_UNREACHED] = made->floor;
}

void paint_edits(const canvas *on, const wash *with, const plane *edited) {
    int32_t end = on->area.right / on->scale;
    for (int32_t y = on->area.top; edited->words && y < on->area.bottom; y++) {
        const uint64_t *row = plane_row(edited, y / on->scale);
        const uint64_t *free_cells = bmpway_grid_row(on->grid, y / on->scale);
        for (int32_t x = on->area.left / on->scale; (x = row_find(row, x, end, true)) < end; x++) {
            rgb *colours = colour_at(on, x * on->scale, y);
            for (int32_t i = 0; i < on->scale; i++) {
                colours[i] = blend(colours[i], row_bit(free_cells, x) ? with->floor : with->wall, EDIT_STRENGTH);
            }
        }
    }
}

static inline uint8_t shifted(int sample, int shift, int weight) {
    int sum = sample + (shift * weight >> SHARE_BITS);
    return (uint8_t)MIN(MAX(sum, 0), UINT8_MAX);
}

static void wash_row(const wash *restrict with, uint8_t *restrict inks, rgb *restrict colours, int32_t count) {
    for (int32_t x = 0; x < count; x++) {
        const tint *by = &with->tints[inks[x]];
        rgb under = colours[x];
        if (by->kind == TINT_WASH) {
            int weight = (with->axis[0] * under.red + with->axis[1] * under.green + with->axis[2] * under.blue -
                          with->axis_origin) >>
                         AXIS_BITS;
            weight = MIN(MAX(weight, by->least_weight), WHOLE_SHARE);
            colours[x] = (rgb){shifted(under.red, by->shift[0], weight), shifted(under.green, by->shift[1], weight),
                               shifted(under.blue, by->shift[2], weight)};
        } else if (by->kind == TINT_COAT) {
            colours[x] = blend(under, COAT, COAT_STRENGTH);
        }
        inks[x] = by->is_barrier ? INK_BARRIER : UNTOUCHED;
    }
}

void paint_wash(const canvas *on, const wash *with) {
    for (int32_t y = on->area.top; y < on->area.bottom; y++) {
        wash_row(with, canvas_at(on, on->area.left, y), colour_at(on, on->area.left, y), box_width(on->area));
    }
}
