/* Bilinear resampling: two rows of the source are mixed into one, and that is stretched. */
#include "draw/backdrop.h"

#include <math.h>
#include <string.h>

typedef struct {
    const original *source;
    double step; /* source pixels for one of the canvas */
    bool is_crisp;
    rgb *rows[2]; /* the last even row that was read, and the last odd one */
    int32_t held[2];
} sampler;

/* Two neighbouring pixels of the source, and the share of the second. */
typedef struct {
    int32_t first, second;
    int share;
} pixel_pair;

static inline pixel_pair pair_under(const sampler *from, int32_t at, int32_t count) {
    double position = (at + 0.5) * from->step - (from->is_crisp ? 0 : 0.5);
    position = MIN(MAX(position, 0), count - 1);
    int32_t first = (int32_t)position;
    return (pixel_pair){first, MIN(first + 1, count - 1), from->is_crisp ? 0 : (int)((position - first) * WHOLE_SHARE)};
}

static const rgb *source_row(sampler *from, int32_t y) {
    if (from->held[y % 2] != y) {
        from->held[y % 2] = y;
        original_row(from->source, y, (uint8_t *)from->rows[y % 2]);
    }
    return from->rows[y % 2];
}

/* The source at the height of the canvas's row y, in `mixed` if it lies between two rows. */
static const rgb *row_at(sampler *from, int32_t y, rgb *mixed) {
    pixel_pair rows = pair_under(from, y, from->source->height);
    const rgb *upper = source_row(from, rows.first);
    if (rows.share == 0) {
        return upper;
    }
    const rgb *lower = source_row(from, rows.second);
    for (int32_t x = 0; x < from->source->width; x++) {
        mixed[x] = blend(upper[x], lower[x], rows.share);
    }
    return mixed;
}

void paint_backdrop(const canvas *on, const original *source, bool is_crisp, uint8_t *scratch) {
    rgb *rows = (rgb *)scratch;
    sampler from = {source, (double)source->cell / on->scale, is_crisp, {rows, rows + source->width}, {-1, -1}};
    /* At the source's own scale, only a last cell that the source does not fill needs sampling. */
    int32_t copied = source->cell == on->scale ? MIN(on->area.right, source->width) - on->area.left : 0;
    for (int32_t y = on->area.top; y < on->area.bottom; y++) {
        const rgb *row = row_at(&from, y, from.rows[1] + source->width);
        rgb *colours = colour_at(on, on->area.left, y);
        if (copied > 0) {
            memcpy(colours, row + on->area.left, (size_t)copied * sizeof *colours);
        }
        for (int32_t i = copied; i < box_width(on->area); i++) {
            pixel_pair columns = pair_under(&from, on->area.left + i, source->width);
            colours[i] = blend(row[columns.first], row[columns.second], columns.share);
        }
    }
}
