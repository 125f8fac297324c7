/* The specimens that are written by hand: Netpbm and BMP. */
#include "support/specimens.h"

#include "base/memory.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

void specimen_make(specimen *made, int number) {
    static void (*const makers[])(specimen *, dice *, int) = {specimen_png,  specimen_jpeg, specimen_gif,
                                                              specimen_webp, specimen_bmp,  specimen_netpbm};
    dice die = dice_from(number);
    memset(made, 0, sizeof *made);
    made->width = roll(&die, 1, SPECIMEN_SIDE);
    made->height = roll(&die, 1, SPECIMEN_SIDE);
    made->orientation = 1;
    makers[number % 6](made, &die, number / 6);
}

void specimen_append(specimen *made, const void *bytes, size_t count) {
    assert(made->size + count <= sizeof made->bytes);
    memcpy(made->bytes + made->size, bytes, count);
    made->size += count;
}

uint8_t specimen_scale(uint32_t sample, uint32_t most) {
    if (sample > 0 && sample * 255.0 / most < 1) {
        return 1;
    }
    return (uint8_t)lround(255.0 * sample / most);
}

specimen_pixel specimen_colour(dice *die) {
    uint64_t bits = roll_bits(die);
    return (specimen_pixel){(uint8_t)bits, (uint8_t)(bits >> 8), (uint8_t)(bits >> 16), 255};
}

void specimen_pack(uint8_t *row, size_t i, int depth, uint32_t sample) {
    for (int bit = 0; bit < depth; bit++) {
        size_t place = i * depth + bit;
        row[place / 8] |= (sample >> (depth - 1 - bit) & 1) << (7 - place % 8);
    }
}

/* ---- Netpbm ---- */

static void append_text(specimen *made, const char *format, int number) {
    char text[64];
    specimen_append(made, text, snprintf(text, sizeof text, format, number));
}

static void append_netpbm_row(specimen *made, dice *die, int32_t y, int form, int most) {
    int channels = form % 3 == 0 ? 3 : 1;
    int depth = form == 4 ? 1 : most > 255 ? 16 : 8;
    uint8_t row[6 * SPECIMEN_SIDE] = {0};
    for (int32_t x = 0; x < made->width; x++) {
        uint8_t values[3];
        for (int i = 0; i < channels; i++) {
            int sample = roll(die, 0, most);
            values[i] = specimen_scale(form % 3 == 1 ? !sample : sample, most);
            specimen_pack(row, (size_t)x * channels + i, depth, sample);
            if (form <= 3) {
                append_text(made, form == 1 && x % 2 ? "%d" : x ? " %d" : "\n%d", sample);
            }
        }
        made->pixels[y][x] = (specimen_pixel){values[0], values[1 % channels], values[2 % channels], 255};
    }
    specimen_append(made, row, form <= 3 ? 0 : (made->width * channels * depth + 7) / 8);
}

void specimen_netpbm(specimen *made, dice *die, int variant) {
    static const int maxima[] = {255, 15, 256, 1000, 65535};
    int form = 1 + variant % 6;
    int most = form % 3 == 1 ? 1 : maxima[variant / 6 % 5];
    append_text(made, "P%d\n# a comment 7\n", form);
    append_text(made, "%d\t", made->width);
    append_text(made, "%d", made->height);
    append_text(made, most > 1 ? "#another\r\n%d" : "", most);
    append_text(made, variant < 30 ? "\n" : form <= 3 ? "\r\n" : "\r", 0);
    for (int32_t y = 0; y < made->height; y++) {
        append_netpbm_row(made, die, y, form, most);
    }
    made->spare = form <= 3 ? strlen("65535") : 0;
}

/* ---- BMP ---- */

typedef struct {
    int header, depth, compression;
    uint32_t masks[4];
} bmp_form;

static const bmp_form bmp_forms[] = {
    {12, 1},
    {12, 8},
    {12, 24, 0, {0xFF0000, 0xFF00, 0xFF}},
    {16, 4},
    {64, 8},
    {40, 1},
    {40, 2},
    {40, 4},
    {108, 8},
    {40, 8, 1},
    {124, 8, 1},
    {40, 4, 2},
    {64, 4, 2},
    {40, 16, 0, {0x7C00, 0x3E0, 0x1F}},
    {40, 16, 3, {0xF800, 0x7E0, 0x1F}},
    {56, 16, 3, {0xF, 0xF0, 0xF00, 0xF000}},
    {124, 24, 0, {0xFF0000, 0xFF00, 0xFF}},
    {40, 32, 0, {0xFF0000, 0xFF00, 0xFF}},
    {40, 32, 6, {0xFF, 0xFF00, 0xFF0000, 0xFF000000}},
    {124, 32, 3, {0x3FF00000, 0xFFC00, 0x3FF, 0xC0000000}},
};

static void append_number(specimen *made, uint32_t number, size_t bytes) {
    specimen_append(made, &number, bytes);
}

static void append_bmp_headers(specimen *made, const bmp_form *form, bool is_top_down, const specimen_pixel *palette) {
    size_t side = form->header == 12 ? 2 : 4;
    specimen_append(made, "BM", 2);
    made->size = 14;
    append_number(made, form->header, 4);
    append_number(made, made->width, side);
    append_number(made, is_top_down ? -made->height : made->height, side);
    append_number(made, 1, 2);
    append_number(made, form->depth, 2);
    append_number(made, form->compression, 4);
    if (form->compression >= 3) {
        made->size = 54;
        specimen_append(made, form->masks, form->masks[3] ? 16 : 12);
    }
    made->size = MAX(form->compression >= 3 ? made->size : 0, 14 + (size_t)form->header);
    for (int i = 0; form->depth <= 8 && i < 1 << form->depth; i++) {
        append_number(made, palette[i].red << 16 | palette[i].green << 8 | palette[i].blue, form->header == 12 ? 3 : 4);
    }
    memcpy(made->bytes + 10, &made->size, 4);
}

static uint8_t field_of(uint32_t pixel, uint32_t mask) {
    return mask ? specimen_scale(pixel & mask, mask) : 255;
}

static void append_plain_row(specimen *made, dice *die, int32_t y, const bmp_form *form,
                             const specimen_pixel *palette) {
    uint8_t row[4 * SPECIMEN_SIDE] = {0};
    const uint32_t *masks = form->masks;
    for (int32_t x = 0; x < made->width; x++) {
        uint32_t pixel = (uint32_t)(roll_bits(die) >> (64 - form->depth));
        if (form->depth <= 8) {
            specimen_pack(row, x, form->depth, pixel);
            made->pixels[y][x] = palette[pixel];
        } else {
            memcpy(row + x * form->depth / 8, &pixel, form->depth / 8);
            made->pixels[y][x] = (specimen_pixel){field_of(pixel, masks[0]), field_of(pixel, masks[1]),
                                                  field_of(pixel, masks[2]), field_of(pixel, masks[3])};
        }
    }
    specimen_append(made, row, ((size_t)made->width * form->depth + 31) / 32 * 4);
}

/* Runs, literal stretches and jumps, in a random order. */
static void append_runs(specimen *made, dice *die, int32_t y, int depth, const specimen_pixel *palette) {
    for (int32_t x = 0, count = 0; x < made->width; x += count) {
        count = roll(die, 1, made->width - x);
        enum { RUN, JUMP, LITERAL } kind = roll(die, RUN, count < 3 ? JUMP : LITERAL);
        uint8_t packed[SPECIMEN_SIDE + 2] = {0};
        int pair[2] = {roll(die, 0, (1 << depth) - 1), roll(die, 0, (1 << depth) - 1)};
        for (int32_t i = 0; i < count; i++) {
            int index = kind == JUMP ? 0 : kind == RUN ? pair[depth == 4 && i % 2] : roll(die, 0, (1 << depth) - 1);
            specimen_pack(packed, i, depth, index);
            made->pixels[y][x + i] = palette[index];
        }
        append_number(made,
                      kind == RUN    ? count | packed[0] << 8
                      : kind == JUMP ? 2 << 8 | count << 16
                                     : count << 8,
                      kind == JUMP ? 4 : 2);
        specimen_append(made, packed, kind == LITERAL ? (count * depth + 15) / 16 * 2 : 0);
    }
    append_number(made, y ? 0 : 1 << 8, 2);
}

void specimen_bmp(specimen *made, dice *die, int variant) {
    const bmp_form *form = &bmp_forms[variant % COUNT_OF(bmp_forms)];
    bool has_runs = form->compression == 1 || form->compression == 2;
    bool is_top_down = variant / COUNT_OF(bmp_forms) == 1 && form->header > 12 && !has_runs;
    specimen_pixel palette[256];
    for (size_t i = 0; i < COUNT_OF(palette); i++) {
        palette[i] = specimen_colour(die);
    }
    append_bmp_headers(made, form, is_top_down, palette);
    for (int32_t i = 0; i < made->height; i++) {
        int32_t y = is_top_down ? i : made->height - 1 - i;
        if (has_runs) {
            append_runs(made, die, y, form->depth, palette);
        } else {
            append_plain_row(made, die, y, form, palette);
        }
    }
}
