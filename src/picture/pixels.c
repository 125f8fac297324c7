/* Each row is split into the original's three channels. The picture is held as bits until a third colour comes, and
 * without `reds` and `blues` until a pixel needs them, so a plain picture never takes more than a bit a pixel. */
#include "picture/pixels.h"

#include "base/fail.h"
#include "base/runs.h"
#include "picture/reshape.h"

#include <string.h>

/* The rows of the scratch. With a row for each channel, the compiler can work on many pixels at once. */
enum { VALUES, REDS, BLUES, CHANNELS, ALPHAS = CHANNELS, MATCHES, SCRATCH_ROWS };

typedef struct {
    original *picture;
    pixel_extras *extras;
    picture_header header;
    raster scratch;
    uint8_t first_alike[256]; /* for each palette entry, the first that looks the same */
    bool has_alike;
    uint8_t tones[2][CHANNELS]; /* what the bits stand for */
    int tone_count;
} keeper;

static inline uint8_t on_white(uint8_t sample, uint8_t alpha) {
    return (uint8_t)(255 - (uint16_t)((255 - sample) * alpha + 127) / 255);
}

/* Returns whether any entry is transparent. */
static bool keep_palette(keeper *state, int count) {
    uint8_t(*palette)[3] = state->picture->palette;
    bool has_alpha = false;
    for (int i = 0; i < count; i++) {
        const uint8_t *entry = state->header.palette[i];
        for (int channel = 0; channel < 3; channel++) {
            palette[i][channel] = on_white(entry[channel], entry[3]);
        }
        while (memcmp(palette[state->first_alike[i]], palette[i], 3) != 0) {
            state->first_alike[i]++;
        }
        state->has_alike |= state->first_alike[i] != i;
        has_alpha |= entry[3] < 255;
    }
    return has_alpha;
}

static bmpway_status begin(void *user, const picture_header *header, bmpway_error *error) {
    keeper *state = user;
    state->header = *header;
    state->extras->lossy = header->lossy;
    for (int i = 0; i < 256; i++) {
        memset(state->picture->palette[i], i, 3);
    }
    bool has_alpha = header->layout == PIXELS_RGBA;
    if (header->layout == PIXELS_BITS || header->layout == PIXELS_INDEXED) {
        has_alpha = keep_palette(state, header->layout == PIXELS_BITS ? 2 : 256);
    }
    bool is_made = raster_make(&state->scratch, header->width, SCRATCH_ROWS) &&
                   plane_make(&state->picture->bits, header->width, header->height) &&
                   (!has_alpha || plane_make(&state->extras->opaque, header->width, header->height));
    return is_made ? BMPWAY_OK : FAIL_NO_MEMORY(error);
}

static void split_rgb(const raster *scratch, const uint8_t *restrict pixels) {
    uint8_t *restrict greens = raster_row(scratch, VALUES), *restrict reds = raster_row(scratch, REDS);
    uint8_t *restrict blues = raster_row(scratch, BLUES);
    for (size_t x = 0, width = (size_t)scratch->width; x < width; x++) {
        greens[x] = pixels[3 * x + 1];
        reds[x] = (uint8_t)(pixels[3 * x] - greens[x]);
        blues[x] = (uint8_t)(pixels[3 * x + 2] - greens[x]);
    }
}

static void split_rgba(const raster *scratch, const uint8_t *restrict pixels) {
    uint8_t *restrict greens = raster_row(scratch, VALUES), *restrict reds = raster_row(scratch, REDS);
    uint8_t *restrict blues = raster_row(scratch, BLUES), *restrict alphas = raster_row(scratch, ALPHAS);
    for (size_t x = 0, width = (size_t)scratch->width; x < width; x++) {
        uint8_t alpha = alphas[x] = pixels[4 * x + 3];
        greens[x] = on_white(pixels[4 * x + 1], alpha);
        reds[x] = (uint8_t)(on_white(pixels[4 * x], alpha) - greens[x]);
        blues[x] = (uint8_t)(on_white(pixels[4 * x + 2], alpha) - greens[x]);
    }
}

static void split_indices(const keeper *state, const uint8_t *pixels) {
    uint8_t *values = raster_row(&state->scratch, VALUES), *alphas = raster_row(&state->scratch, ALPHAS);
    size_t width = (size_t)state->scratch.width;
    bool is_bits = state->header.layout == PIXELS_BITS;
    if (!is_bits && !state->has_alike && !state->extras->opaque.words) {
        memcpy(values, pixels, width);
        return;
    }
    for (size_t x = 0; x < width; x++) {
        uint8_t index = is_bits ? bits_pixel(pixels, x) : pixels[x];
        values[x] = state->first_alike[index];
        alphas[x] = state->header.palette[index][3];
    }
}

/* Sets each match to 0 for the first tone, 1 for the second and 2 for any other. Returns the first other, or NULL. */
static const uint8_t *match_tones(const keeper *state) {
    const raster *scratch = &state->scratch;
    const uint8_t *values = raster_row(scratch, VALUES), *reds = raster_row(scratch, REDS);
    const uint8_t *blues = raster_row(scratch, BLUES);
    uint8_t *restrict matches = raster_row(scratch, MATCHES);
    uint8_t one[CHANNELS], two[CHANNELS];
    memcpy(one, state->tones[0], CHANNELS);
    memcpy(two, state->tones[state->tone_count - 1], CHANNELS);
    for (size_t x = 0, width = (size_t)scratch->width; x < width; x++) {
        uint8_t not_one = ((values[x] ^ one[VALUES]) | (reds[x] ^ one[REDS]) | (blues[x] ^ one[BLUES])) != 0;
        uint8_t not_two = ((values[x] ^ two[VALUES]) | (reds[x] ^ two[REDS]) | (blues[x] ^ two[BLUES])) != 0;
        matches[x] = (uint8_t)(not_one + (not_one & not_two));
    }
    return memchr(matches, 2, (size_t)scratch->width);
}

/* False if the row brings a third colour. */
static bool keep_as_bits(keeper *state, int32_t y) {
    const uint8_t *matches = raster_row(&state->scratch, MATCHES);
    for (const uint8_t *other = state->tone_count ? match_tones(state) : matches; other; other = match_tones(state)) {
        if (state->tone_count == 2) {
            return false;
        }
        for (int channel = 0; channel < CHANNELS; channel++) {
            state->tones[state->tone_count][channel] = raster_row(&state->scratch, channel)[other - matches];
        }
        state->tone_count++;
    }
    row_pack(plane_row(&state->picture->bits, y), matches, state->scratch.width, 1);
    return true;
}

static raster *channel_of(original *picture, int channel) {
    return channel == VALUES ? &picture->values : channel == REDS ? &picture->reds : &picture->blues;
}

static bool make_channels(keeper *state, bool has_colour) {
    for (int channel = 0; channel < (has_colour ? CHANNELS : 1); channel++) {
        raster *kept = channel_of(state->picture, channel);
        if (!kept->bytes && !raster_make(kept, state->header.width, state->header.height)) {
            return false;
        }
    }
    return true;
}

static bool bits_to_channels(keeper *state) {
    plane *bits = &state->picture->bits;
    uint8_t(*tones)[CHANNELS] = state->tones;
    if (!make_channels(state, tones[0][REDS] | tones[0][BLUES] | tones[1][REDS] | tones[1][BLUES])) {
        return false;
    }
    for (int channel = 0; channel < CHANNELS; channel++) {
        const raster *kept = channel_of(state->picture, channel);
        for (int32_t y = 0; (tones[0][channel] | tones[1][channel]) && y < bits->height; y++) {
            uint8_t *row = raster_row(kept, y);
            memset(row, tones[0][channel], (size_t)bits->width);
            for (span run = {y, 0, 0}; next_span(bits, &run, bits->width);) {
                memset(row + run.begin, tones[1][channel], (size_t)(run.end - run.begin));
            }
        }
    }
    plane_release(bits);
    return true;
}

static bool keep_as_channels(keeper *state, int32_t y) {
    size_t width = (size_t)state->scratch.width;
    const uint8_t *differences = raster_row(&state->scratch, REDS);
    if (!make_channels(state, differences[0] || memcmp(differences, differences + 1, 2 * width - 1) != 0)) {
        return false;
    }
    for (int channel = 0; channel < CHANNELS; channel++) {
        const raster *kept = channel_of(state->picture, channel);
        const uint8_t *row = raster_row(&state->scratch, channel);
        /* Pages that are never written take no memory, so a grey picture with two marks stays small. */
        if (kept->bytes && memcmp(raster_row(kept, y), row, width) != 0) {
            memcpy(raster_row(kept, y), row, width);
        }
    }
    return true;
}

static bmpway_status keep_row(void *user, int32_t y, const uint8_t *pixels, bmpway_error *error) {
    keeper *state = user;
    plane *bits = &state->picture->bits, *opaque = &state->extras->opaque;
    if (state->header.layout == PIXELS_BITS && !opaque->words && !state->has_alike) {
        memcpy(plane_row(bits, y), pixels, ((size_t)bits->width + 7) / 8);
        plane_row(bits, y)[bits->stride - 1] &= row_last_mask(bits->width);
        return BMPWAY_OK;
    }
    if (state->header.layout == PIXELS_RGB) {
        split_rgb(&state->scratch, pixels);
    } else if (state->header.layout == PIXELS_RGBA) {
        split_rgba(&state->scratch, pixels);
    } else {
        split_indices(state, pixels);
    }
    if (opaque->words) {
        row_pack(plane_row(opaque, y), raster_row(&state->scratch, ALPHAS), opaque->width, 128);
    }
    if (bits->words && keep_as_bits(state, y)) {
        return BMPWAY_OK;
    }
    return (!bits->words || bits_to_channels(state)) && keep_as_channels(state, y) ? BMPWAY_OK : FAIL_NO_MEMORY(error);
}

/* Makes the two tones the first entries of the palette. */
static void name_tones(const keeper *state) {
    uint8_t colours[2][3];
    for (int i = 0; i < 2; i++) {
        const uint8_t *tone = state->tones[MIN(i, state->tone_count - 1)];
        memcpy(colours[i], state->picture->palette[tone[VALUES]], 3);
        colours[i][0] = (uint8_t)(colours[i][0] + tone[REDS]);
        colours[i][2] = (uint8_t)(colours[i][2] + tone[BLUES]);
    }
    memcpy(state->picture->palette, colours, sizeof colours);
}

static bool finish(const keeper *state) {
    original *picture = state->picture;
    if (picture->bits.words && state->tone_count) {
        name_tones(state);
    }
    return turn_original(picture, &state->header) && turn_upright(&state->extras->opaque, &state->header);
}

bmpway_status read_pixels(const row_source *source, original *picture, pixel_extras *extras, bmpway_error *error) {
    keeper state = {.picture = picture, .extras = extras};
    bmpway_status status =
        source->read(source->origin, &(row_sink){.begin = begin, .row = keep_row, .user = &state}, error);
    raster_release(&state.scratch);
    TRY(status);
    return finish(&state) ? BMPWAY_OK : FAIL_NO_MEMORY(error);
}
