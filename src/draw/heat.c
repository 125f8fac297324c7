/* Rows of cells as inks. The field gives the barrier's ink to every cell that it did not reach, which for most maps is
 * already right. */
#include "draw/heat.h"

#include <math.h>
#include <string.h>

heat_scale heat_scale_of(const bmpway_answer *answer, double contours) {
    heat_scale scale = {0, contours};
    for (size_t i = 0; i < answer->panel_count; i++) {
        bmpway_point farthest;
        if (bmpway_field_farthest(answer->panels[i].field, &farthest)) {
            scale.farthest = fmax(scale.farthest, bmpway_field_distance(answer->panels[i].field, farthest));
        }
    }
    return scale;
}

static double shades_per_unit(const heat_scale *scale) {
    return scale->farthest > 0 ? fmin(HEAT_SHADES / scale->farthest, 1e38) : 0;
}

static uint8_t in_band(const heat_scale *scale, uint8_t shade, double distance) {
    double band = distance / scale->contours + 1e-9;
    return (uint8_t)((shade & ~1) | ((int64_t)MIN(band, 0x1p62) & 1));
}

uint8_t heat_ink(const heat_scale *scale, double distance) {
    uint8_t shade = (uint8_t)fmin(distance * shades_per_unit(scale), HEAT_SHADES - 1);
    return scale->contours > 0 ? in_band(scale, shade, distance) : shade;
}

static bool is_fine(const bmpway_grid *grid) {
    enum { SAMPLE_ROWS = 33 };
    int64_t changes = 0;
    for (int64_t sample = 0; sample < SAMPLE_ROWS; sample++) {
        int32_t y = (int32_t)(sample * bmpway_grid_height(grid) / SAMPLE_ROWS) + (int32_t)sample % 2;
        const uint64_t *row = bmpway_grid_row(grid, y);
        for (size_t i = 0; row && i < BMPWAY_ROW_WORDS(bmpway_grid_width(grid)); i++) {
            changes += count_bits((row[i] ^ row[i] >> 1) << 1);
        }
    }
    return changes > SAMPLE_ROWS * bmpway_grid_width(grid) / 5;
}

static heatmap heatmap_on(const bmpway_answer *answer, const bmpway_grid *grid) {
    return (heatmap){.grid = grid,
                     .closed = &answer->closed,
                     .width = bmpway_grid_width(grid),
                     .height = bmpway_grid_height(grid),
                     .is_fine = is_fine(grid)};
}

heatmap bare_heatmap(const bmpway_answer *answer) {
    return heatmap_on(answer, answer->map->grid);
}

heatmap heatmap_of(const bmpway_answer *answer, const answer_panel *source, heat_scale scale) {
    const bmpway_field *field = source->field;
    const bmpway_grid *grid = bmpway_field_grid(field);
    heatmap heat = heatmap_on(answer, grid);
    heat.field = field;
    heat.scale = scale;
    size_t words = BMPWAY_ROW_WORDS(heat.width);
    int64_t free_count = 0;
    int64_t fit_count = 0;
    for (int32_t y = 0; y < heat.height; y++) {
        const uint64_t *free_cells = bmpway_grid_row(grid, y);
        const uint64_t *fits = bmpway_field_fit_row(field, y);
        int64_t count = words_count(free_cells, words);
        free_count += count;
        fit_count += fits == free_cells ? count : words_count(fits, words);
    }
    int64_t closed_count = answer->closed.words ? plane_count(&answer->closed) : 0;
    heat.has_barrier = free_count + closed_count < (int64_t)heat.width * heat.height;
    heat.has_narrow = fit_count < free_count;
    heat.has_unreached = bmpway_field_reached_count(field) < fit_count;
    return heat;
}

/* Gives `ink` to those of 64 cells whose bit is set. */
static void put_ink(uint8_t *inks, uint64_t cells, uint8_t ink) {
    if (cells == UINT64_MAX) {
        memset(inks, ink, 64);
        return;
    }
    for (; cells; cells &= cells - 1) {
        inks[__builtin_ctzll(cells)] = ink;
    }
}

static void ink_unreached_floor(const heatmap *heat, int32_t y, uint8_t *inks) {
    enum { RUN_WORDS = 64, RUN_CELLS = 64 * RUN_WORDS };
    const uint64_t *free_cells = bmpway_grid_row(heat->grid, y);
    const uint64_t *fits = bmpway_field_fit_row(heat->field, y);
    uint64_t unreached[RUN_WORDS];
    for (int32_t x = 0; x < heat->width; x += 64) {
        size_t word = (size_t)x / 64;
        if (x % RUN_CELLS == 0) {
            row_pack(unreached, inks + x, MIN(RUN_CELLS, heat->width - x), BMPWAY_NO_SHADE);
        }
        put_ink(inks + x, unreached[word % RUN_WORDS] & fits[word], INK_UNREACHED);
        put_ink(inks + x, free_cells[word] & ~fits[word], INK_NARROW);
        put_ink(inks + x, plane_word(heat->closed, word, y), INK_OUTSIDE);
    }
}

static void finish_row(const heatmap *heat, int32_t y, uint8_t *inks) {
    for (int32_t x = 0; heat->scale.contours > 0 && x < heat->width; x++) {
        if (inks[x] < HEAT_SHADES) {
            inks[x] = in_band(&heat->scale, inks[x], bmpway_field_distance(heat->field, (bmpway_point){x, y}));
        }
    }
    if (heat->has_unreached || heat->has_narrow || heat->closed->words) {
        ink_unreached_floor(heat, y, inks);
    }
}

static void ink_bare_row(const heatmap *heat, int32_t y, uint8_t *inks) {
    memset(inks, INK_BARRIER, (size_t)heat->width);
    for (int32_t x = 0; x < heat->width; x += 64) {
        put_ink(inks + x, bmpway_grid_row(heat->grid, y)[x / 64], INK_PAPER);
    }
}

void heatmap_rows(const heatmap *heat, int32_t top, int32_t count, uint8_t *inks, size_t stride) {
    if (!heat->field) {
        for (int32_t i = 0; i < count; i++) {
            ink_bare_row(heat, top + i, inks + (size_t)i * stride);
        }
        return;
    }
    bmpway_shading shading = {(float)shades_per_unit(&heat->scale), HEAT_SHADES - 1};
    bmpway_field_shade_rows(heat->field, top, count, &shading, inks, stride);
    for (int32_t i = 0; i < count; i++) {
        finish_row(heat, top + i, inks + (size_t)i * stride);
    }
}
