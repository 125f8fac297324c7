/* Takes rows from a decoder and keeps their shades, so that no full-colour copy of a picture is ever made. */
#include "picture/shades.h"

#include "base/fail.h"

#include <stdlib.h>
#include <string.h>

enum {
    LEAST_CHROMA = 24,    /* below it a pixel is grey */
    LOSSY_TOLERANCE = 40, /* how far lossy compression moves a channel of a flat colour */
    PALETTE_SIZE = 256
};

hue hue_named(uint32_t colour) {
    return colour == BMPWAY_RED     ? HUE_RED
           : colour == BMPWAY_GREEN ? HUE_GREEN
           : colour == BMPWAY_BLUE  ? HUE_BLUE
                                    : HUE_NONE;
}

/* Red is within 24 degrees of its primary. Green and blue reach further, as their names do: from lime to sea green,
 * and from sky blue to indigo. */
static inline uint8_t tint_of(uint8_t red, uint8_t green, uint8_t blue) {
    uint8_t most = MAX(red, MAX(green, blue)), chroma = (uint8_t)(most - MIN(red, MIN(green, blue)));
    int16_t yellowness = (int16_t)(green - blue), coolness = (int16_t)(blue - red), warmth = (int16_t)(red - green);
    bool is_red = (most == red) & (5 * abs(yellowness) <= 2 * chroma);
    bool is_green = (most == green) & (4 * abs(coolness) <= 3 * chroma);
    bool is_blue = (most == blue) & (3 * warmth <= chroma) & (-5 * warmth <= 4 * chroma);
    uint8_t found = (uint8_t)(is_red * HUE_RED | is_green * HUE_GREEN | is_blue * HUE_BLUE);
    return ((chroma >= LEAST_CHROMA) & (found != HUE_NONE)) ? (uint8_t)((chroma & ~3) | found) : 0;
}

static inline uint8_t on_white(uint8_t sample, uint8_t alpha) {
    return (uint8_t)(255 - (uint16_t)((255 - sample) * alpha + 127) / 255);
}

/* The rows of a reader's scratch. With a row for each channel, the compiler can work on many pixels at once. */
enum { RED, GREEN, BLUE, ALPHA, INDICES, MATCHES, SCRATCH_ROWS };

typedef struct {
    shades *picture;
    const uint32_t *colours;

    uint8_t palette[ALPHA + 1][PALETTE_SIZE]; /* for each channel, laid on white */
    uint8_t greys[PALETTE_SIZE], tints[PALETTE_SIZE];
    bool is_ramp, is_tinted;

    raster scratch;
} reader;

/* Returns whether any entry is transparent. */
static bool read_palette(reader *state, const picture_header *header) {
    int count = header->layout == PIXELS_BITS ? 2 : PALETTE_SIZE;
    bool has_alpha = false;
    state->is_ramp = true;
    for (int i = 0; i < count; i++) {
        const uint8_t *entry = header->palette[i];
        uint8_t red = state->palette[RED][i] = on_white(entry[RED], entry[ALPHA]);
        uint8_t green = state->palette[GREEN][i] = on_white(entry[GREEN], entry[ALPHA]);
        uint8_t blue = state->palette[BLUE][i] = on_white(entry[BLUE], entry[ALPHA]);
        state->palette[ALPHA][i] = entry[ALPHA];
        state->greys[i] = luma(red, green, blue);
        state->tints[i] = tint_of(red, green, blue);
        state->is_ramp &= state->greys[i] == i;
        state->is_tinted |= state->tints[i] != 0;
        has_alpha |= entry[ALPHA] < 255;
    }
    return has_alpha;
}

static bool make_named_planes(reader *state) {
    shades *picture = state->picture;
    for (size_t i = 0; i < picture->named_count; i++) {
        if (hue_named(state->colours[i]) == HUE_NONE &&
            !plane_make(&picture->named[i], picture->header.width, picture->header.height)) {
            return false;
        }
    }
    return true;
}

static bmpway_status begin(void *user, const picture_header *header, bmpway_error *error) {
    reader *state = user;
    shades *picture = state->picture;
    int32_t width = header->width, height = header->height;
    picture->header = *header;
    bool has_alpha = header->layout <= PIXELS_INDEXED ? read_palette(state, header) : header->layout == PIXELS_RGBA;
    if (header->layout == PIXELS_BITS && !has_alpha && picture->named_count == 0) {
        return plane_make(&picture->bits, width, height) ? BMPWAY_OK : FAIL_NO_MEMORY(error);
    }
    if (!raster_make(&state->scratch, width, SCRATCH_ROWS) || !raster_make(&picture->grey, width, height) ||
        !make_named_planes(state) || (has_alpha && !plane_make(&picture->opaque, width, height))) {
        return FAIL_NO_MEMORY(error);
    }
    return BMPWAY_OK;
}

/* NULL if there is no memory. */
static uint8_t *tint_row(shades *picture, int32_t y) {
    bool is_made = picture->tints.bytes || raster_make(&picture->tints, picture->grey.width, picture->grey.height);
    return is_made ? raster_row(&picture->tints, y) : NULL;
}

static void match_named(const reader *state, int32_t y) {
    const shades *picture = state->picture;
    int tolerance = picture->header.lossy ? LOSSY_TOLERANCE : 0;
    uint8_t *restrict matches = raster_row(&state->scratch, MATCHES);
    for (size_t i = 0; i < picture->named_count; i++) {
        int32_t width = picture->named[i].width;
        if (!picture->named[i].words) {
            continue;
        }
        memset(matches, true, (size_t)width);
        for (int channel = RED; channel <= BLUE; channel++) {
            const uint8_t *samples = raster_row(&state->scratch, channel);
            int wanted = (uint8_t)(state->colours[i] >> 8 * (BLUE - channel));
            for (int32_t x = 0; x < width; x++) {
                matches[x] &= abs(samples[x] - wanted) <= tolerance;
            }
        }
        row_pack(plane_row(&picture->named[i], y), matches, width, 1);
    }
}

static bool keep_channels(reader *state, int32_t y) {
    size_t width = (size_t)state->scratch.width;
    const uint8_t *red = raster_row(&state->scratch, RED), *green = red + width, *blue = green + width;
    uint8_t *grey = raster_row(&state->picture->grey, y);
    match_named(state, y);
    if (memcmp(red, green, width) == 0 && memcmp(green, blue, width) == 0) {
        memcpy(grey, green, width);
        return true;
    }
    for (size_t x = 0; x < width; x++) {
        grey[x] = luma(red[x], green[x], blue[x]);
    }
    uint8_t *tints = tint_row(state->picture, y);
    for (size_t x = 0; tints && x < width; x++) {
        tints[x] = tint_of(red[x], green[x], blue[x]);
    }
    return tints != NULL;
}

static bool keep_rgb(reader *state, int32_t y, const uint8_t *restrict pixels) {
    size_t width = (size_t)state->scratch.width;
    uint8_t *restrict red = raster_row(&state->scratch, RED), *restrict green = raster_row(&state->scratch, GREEN);
    uint8_t *restrict blue = raster_row(&state->scratch, BLUE);
    for (size_t x = 0; x < width; x++) {
        red[x] = pixels[3 * x + RED];
        green[x] = pixels[3 * x + GREEN];
        blue[x] = pixels[3 * x + BLUE];
    }
    return keep_channels(state, y);
}

static bool keep_rgba(reader *state, int32_t y, const uint8_t *restrict pixels) {
    size_t width = (size_t)state->scratch.width;
    uint8_t *restrict red = raster_row(&state->scratch, RED), *restrict green = raster_row(&state->scratch, GREEN);
    uint8_t *restrict blue = raster_row(&state->scratch, BLUE), *restrict alpha = raster_row(&state->scratch, ALPHA);
    for (size_t x = 0; x < width; x++) {
        uint8_t opacity = alpha[x] = pixels[4 * x + ALPHA];
        red[x] = on_white(pixels[4 * x + RED], opacity);
        green[x] = on_white(pixels[4 * x + GREEN], opacity);
        blue[x] = on_white(pixels[4 * x + BLUE], opacity);
    }
    return keep_channels(state, y);
}

static void look_up(uint8_t *restrict values, const uint8_t *restrict table, const uint8_t *indices, size_t count) {
    for (size_t x = 0; x < count; x++) {
        values[x] = table[indices[x]];
    }
}

static bool keep_indices(reader *state, int32_t y, const uint8_t *indices) {
    shades *picture = state->picture;
    size_t width = (size_t)picture->grey.width;
    for (int channel = RED; channel <= ALPHA; channel++) {
        if (channel == ALPHA ? picture->opaque.words != NULL : picture->named_count > 0) {
            look_up(raster_row(&state->scratch, channel), state->palette[channel], indices, width);
        }
    }
    match_named(state, y);
    if (state->is_ramp) {
        memcpy(raster_row(&picture->grey, y), indices, width);
    } else {
        look_up(raster_row(&picture->grey, y), state->greys, indices, width);
    }
    uint8_t *tints = state->is_tinted ? tint_row(picture, y) : NULL;
    if (tints) {
        look_up(tints, state->tints, indices, width);
    }
    return tints || !state->is_tinted;
}

static bool keep_bits(reader *state, int32_t y, const uint8_t *bits) {
    plane *kept = &state->picture->bits;
    size_t width = (size_t)state->picture->header.width;
    if (kept->words) {
        memcpy(plane_row(kept, y), bits, (width + 7) / 8);
        plane_row(kept, y)[kept->stride - 1] &= row_last_mask(kept->width);
        return true;
    }
    uint8_t *indices = raster_row(&state->scratch, INDICES);
    for (size_t x = 0; x < width; x++) {
        indices[x] = bits[x / 8] >> x % 8 & 1;
    }
    return keep_indices(state, y, indices);
}

static bmpway_status keep_row(void *user, int32_t y, const uint8_t *pixels, bmpway_error *error) {
    static bool (*const keep[])(reader *, int32_t, const uint8_t *) = {
        [PIXELS_BITS] = keep_bits, [PIXELS_INDEXED] = keep_indices, [PIXELS_RGB] = keep_rgb, [PIXELS_RGBA] = keep_rgba};
    reader *state = user;
    shades *picture = state->picture;
    if (!keep[picture->header.layout](state, y, pixels)) {
        return FAIL_NO_MEMORY(error);
    }
    if (picture->opaque.words) {
        row_pack(plane_row(&picture->opaque, y), raster_row(&state->scratch, ALPHA), picture->opaque.width, 128);
    }
    return BMPWAY_OK;
}

bmpway_status shades_read(const row_source *pixels, const bmpway_load_options *options, shades *picture,
                          bmpway_error *error) {
    if (options->colour_count) {
        picture->named = calloc(options->colour_count, sizeof *picture->named);
        if (!picture->named) {
            return FAIL_NO_MEMORY(error);
        }
        picture->named_count = options->colour_count;
    }
    reader state = {.picture = picture, .colours = options->colours};
    bmpway_status status =
        pixels->read(pixels->origin, &(row_sink){.begin = begin, .row = keep_row, .user = &state}, error);
    raster_release(&state.scratch);
    return status;
}

void shades_release(shades *picture) {
    raster_release(&picture->grey);
    raster_release(&picture->tints);
    plane_release(&picture->bits);
    plane_release(&picture->opaque);
    for (size_t i = 0; i < picture->named_count; i++) {
        plane_release(&picture->named[i]);
    }
    free(picture->named);
    *picture = (shades){0};
}
