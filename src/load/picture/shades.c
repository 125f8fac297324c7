/* Takes rows from a decoder and keeps their shades, so that no full-colour copy of a picture is ever made. */
#include "load/picture/shades.h"

#include "base/fail.h"

#include <stdlib.h>
#include <string.h>

enum {
    LEAST_CHROMA = 24,    /* below it a pixel is grey */
    LOSSY_TOLERANCE = 40, /* how far lossy compression moves a channel of a flat colour */
    PALETTE_SIZE = 256
};

bool raster_make(raster *image, int32_t width, int32_t height) {
    image->width = width;
    image->height = height;
    image->bytes = block_zeroed(&image->memory, (size_t)width * (size_t)height, 1);
    return image->bytes != NULL;
}

void raster_release(raster *image) {
    block_release(&image->memory);
    *image = (raster){0};
}

hue hue_named(uint32_t colour) {
    return colour == BMPWAY_RED     ? HUE_RED
           : colour == BMPWAY_GREEN ? HUE_GREEN
           : colour == BMPWAY_BLUE  ? HUE_BLUE
                                    : HUE_NONE;
}

/* Red is within 24 degrees of its primary. Green and blue reach further, as their names do: from lime to sea green,
 * and from sky blue to indigo. */
static uint8_t tint_of(const uint8_t *rgb) {
    int red = rgb[0], green = rgb[1], blue = rgb[2];
    int most = MAX(red, MAX(green, blue));
    int chroma = most - MIN(red, MIN(green, blue));
    hue found = HUE_NONE;
    if (most == red) {
        found = 5 * abs(green - blue) <= 2 * chroma ? HUE_RED : HUE_NONE;
    } else if (most == green) {
        found = 4 * abs(blue - red) <= 3 * chroma ? HUE_GREEN : HUE_NONE;
    } else {
        found = 3 * (red - green) <= chroma && 5 * (green - red) <= 4 * chroma ? HUE_BLUE : HUE_NONE;
    }
    return chroma < LEAST_CHROMA || found == HUE_NONE ? 0 : (uint8_t)((chroma & ~3) | (int)found);
}

static void lay_on_white(const uint8_t *rgba, uint8_t *rgb) {
    for (int channel = 0; channel < 3; channel++) {
        rgb[channel] = (uint8_t)(255 - ((255 - rgba[channel]) * rgba[3] + 127) / 255);
    }
}

typedef struct {
    shades *picture;
    const uint32_t *colours;

    uint8_t palette[PALETTE_SIZE][3]; /* laid on white */
    uint8_t greys[PALETTE_SIZE], tints[PALETTE_SIZE];
    bool is_ramp, is_tinted;

    uint8_t *rgb, *alpha, *indices; /* scratch rows */
    block scratch;
} reader;

/* Returns whether any entry is transparent. */
static bool read_palette(reader *state, const picture_header *header) {
    int count = header->layout == PIXELS_BITS ? 2 : PALETTE_SIZE;
    bool has_alpha = false;
    state->is_ramp = true;
    for (int i = 0; i < count; i++) {
        lay_on_white(header->palette[i], state->palette[i]);
        state->greys[i] = luma(state->palette[i]);
        state->tints[i] = tint_of(state->palette[i]);
        state->is_ramp &= state->greys[i] == i;
        state->is_tinted |= state->tints[i] != 0;
        has_alpha |= header->palette[i][3] < 255;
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
    state->rgb = block_reserve(&state->scratch, (size_t)width, 5);
    if (!state->rgb || !raster_make(&picture->grey, width, height) || !make_named_planes(state) ||
        (has_alpha && !plane_make(&picture->opaque, width, height))) {
        return FAIL_NO_MEMORY(error);
    }
    state->alpha = state->rgb + 3 * (size_t)width;
    state->indices = state->alpha + width;
    return BMPWAY_OK;
}

/* NULL if there is no memory. */
static uint8_t *tint_row(shades *picture, int32_t y) {
    bool is_made = picture->tints.bytes || raster_make(&picture->tints, picture->grey.width, picture->grey.height);
    return is_made ? raster_row(&picture->tints, y) : NULL;
}

static void match_named(const reader *state, int32_t y, const uint8_t *rgb) {
    const shades *picture = state->picture;
    int tolerance = picture->header.lossy ? LOSSY_TOLERANCE : 0;
    for (size_t i = 0; i < picture->named_count; i++) {
        int red = state->colours[i] >> 16 & 255, green = state->colours[i] >> 8 & 255, blue = state->colours[i] & 255;
        for (int32_t x = 0; x < picture->named[i].width; x++) {
            const uint8_t *pixel = rgb + 3 * (size_t)x;
            if (abs(pixel[0] - red) <= tolerance && abs(pixel[1] - green) <= tolerance &&
                abs(pixel[2] - blue) <= tolerance) {
                plane_put(&picture->named[i], (bmpway_point){x, y}, true);
            }
        }
    }
}

static bool keep_rgb(reader *state, int32_t y, const uint8_t *restrict rgb) {
    size_t width = (size_t)state->picture->grey.width;
    uint8_t *restrict grey = raster_row(&state->picture->grey, y);
    int differences = 0;
    for (size_t x = 0; x < width; x++) {
        grey[x] = rgb[3 * x + 1];
        differences |= (rgb[3 * x] ^ rgb[3 * x + 1]) | (rgb[3 * x + 2] ^ rgb[3 * x + 1]);
    }
    match_named(state, y, rgb);
    if (!differences) {
        return true;
    }
    uint8_t *tints = tint_row(state->picture, y);
    for (size_t x = 0; tints && x < width; x++) {
        grey[x] = luma(rgb + 3 * x);
        tints[x] = tint_of(rgb + 3 * x);
    }
    return tints != NULL;
}

static bool keep_rgba(reader *state, int32_t y, const uint8_t *rgba) {
    size_t width = (size_t)state->picture->grey.width;
    for (size_t x = 0; x < width; x++) {
        lay_on_white(rgba + 4 * x, state->rgb + 3 * x);
        state->alpha[x] = rgba[4 * x + 3];
    }
    return keep_rgb(state, y, state->rgb);
}

static void look_up(uint8_t *restrict values, const uint8_t *restrict table, const uint8_t *indices, size_t count) {
    for (size_t x = 0; x < count; x++) {
        values[x] = table[indices[x]];
    }
}

static bool keep_indices(reader *state, int32_t y, const uint8_t *indices) {
    shades *picture = state->picture;
    size_t width = (size_t)picture->grey.width;
    for (size_t x = 0; picture->opaque.words && x < width; x++) {
        state->alpha[x] = picture->header.palette[indices[x]][3];
    }
    if (picture->named_count) {
        for (size_t x = 0; x < width; x++) {
            memcpy(state->rgb + 3 * x, state->palette[indices[x]], 3);
        }
        match_named(state, y, state->rgb);
    }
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
    for (size_t x = 0; x < width; x++) {
        state->indices[x] = bits[x / 8] >> x % 8 & 1;
    }
    return keep_indices(state, y, state->indices);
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
        row_pack(plane_row(&picture->opaque, y), state->alpha, picture->opaque.width, 128);
    }
    return BMPWAY_OK;
}

bmpway_status shades_read(const source *file, const bmpway_load_options *options, shades *picture,
                          bmpway_error *error) {
    if (options->colour_count) {
        picture->named = calloc(options->colour_count, sizeof *picture->named);
        if (!picture->named) {
            return FAIL_NO_MEMORY(error);
        }
        picture->named_count = options->colour_count;
    }
    reader state = {.picture = picture, .colours = options->colours};
    bmpway_status status = decode_picture(file, &(row_sink){.begin = begin, .row = keep_row, .user = &state}, error);
    block_release(&state.scratch);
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
