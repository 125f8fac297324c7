#include "picture/tones.h"

#include "base/runs.h"

#include <stdlib.h>
#include <string.h>

enum { PLAIN_CHROMA = 32 };

static uint32_t key_at(const original *picture, size_t index) {
    uint32_t key = picture->values.bytes[index];
    return picture->reds.bytes ? key | (uint32_t)(picture->reds.bytes[index] << 8 | picture->blues.bytes[index] << 16)
                               : key;
}

static void colour_of_key(const original *picture, uint32_t key, uint8_t *colour) {
    memcpy(colour, picture->palette[key & UINT8_MAX], 3);
    colour[0] = (uint8_t)(colour[0] + (key >> 8));
    colour[2] = (uint8_t)(colour[2] + (key >> 16));
}

static flat_colours colours_of_bits(const original *picture) {
    const plane *bits = &picture->bits;
    bool first = row_bit(bits->words, 0), has_both = false;
    for (int32_t y = 0; y < bits->height && !has_both; y++) {
        has_both = row_find(plane_row(bits, y), 0, bits->width, !first) < bits->width;
    }
    flat_colours found = {.count = 1 + has_both};
    memcpy(found.colours[0], picture->palette[first], 3);
    memcpy(found.colours[1], picture->palette[!first], 3);
    return found;
}

static bool repeats(const raster *channel, size_t index, size_t count) {
    return !channel->bytes || memcmp(channel->bytes + index, channel->bytes + index - 1, count) == 0;
}

/* Passes over pixels that are like the one before them, eight at a time. */
static size_t next_change(const original *picture, size_t index, size_t count) {
    while (index + 8 <= count && repeats(&picture->values, index, 8) && repeats(&picture->reds, index, 8) &&
           repeats(&picture->blues, index, 8)) {
        index += 8;
    }
    return index;
}

static bool repeats_row(const raster *channel, int32_t y) {
    return !channel->bytes || memcmp(raster_row(channel, y), raster_row(channel, y - 1), (size_t)channel->width) == 0;
}

/* Adds the colours of row y. `keys` has one for each colour found so far. Returns false if there are too many. */
static bool add_colours(const original *picture, int32_t y, uint32_t *keys, flat_colours *found) {
    size_t first = (size_t)y * (size_t)picture->width, end = first + (size_t)picture->width;
    for (size_t i = first; i < end; i = next_change(picture, i + 1, end)) {
        uint32_t key = key_at(picture, i);
        int index = 0;
        while (index < found->count && keys[index] != key) {
            index++;
        }
        if (index == MOST_FLAT_COLOURS) {
            return false;
        }
        if (index == found->count) {
            colour_of_key(picture, key, found->colours[index]);
            keys[found->count++] = key;
        }
    }
    return true;
}

flat_colours find_flat_colours(const original *picture) {
    if (picture->bits.words) {
        return colours_of_bits(picture);
    }
    flat_colours found = {0};
    uint32_t keys[MOST_FLAT_COLOURS] = {0};
    for (int32_t y = 0; y < picture->height; y++) {
        bool is_known = y > 0 && repeats_row(&picture->values, y) && repeats_row(&picture->reds, y) &&
                        repeats_row(&picture->blues, y);
        if (!is_known && !add_colours(picture, y, keys, &found)) {
            return (flat_colours){.count = MOST_FLAT_COLOURS + 1};
        }
    }
    return found;
}

double coloured_share(const original *picture) {
    size_t count = raster_size(&picture->values), sampled = 0, coloured = 0;
    for (size_t i = 0; i < count; i += count / 4999 | 1, sampled++) {
        uint8_t rgb[3];
        colour_of_key(picture, key_at(picture, i), rgb);
        coloured += MAX(abs(rgb[0] - rgb[1]), abs(rgb[2] - rgb[1])) >= PLAIN_CHROMA;
    }
    return (double)coloured / (double)MAX(sampled, 1);
}

static bool is_all_zero(const uint8_t *bytes, size_t count) {
    return bytes[0] == 0 && memcmp(bytes, bytes + 1, count - 1) == 0;
}

bool is_grey_row(const original *picture, int32_t y) {
    return picture->reds.bytes && is_all_zero(raster_row(&picture->reds, y), (size_t)picture->width) &&
           is_all_zero(raster_row(&picture->blues, y), (size_t)picture->width);
}

static void add_rows(const uint8_t *one, const uint8_t *other, int32_t width, uint8_t *restrict sums) {
    for (int32_t x = 0; x < width; x++) {
        sums[x] = (uint8_t)(one[x] + other[x]);
    }
}

void read_channels(const original *picture, int32_t y, const raster *channels) {
    uint8_t *restrict reds = raster_row(channels, 0), *restrict greens = raster_row(channels, 1);
    uint8_t *restrict blues = raster_row(channels, 2);
    const uint8_t *values = picture->values.bytes ? raster_row(&picture->values, y) : NULL;
    int32_t width = picture->width;
    if (values && picture->reds.bytes) {
        add_rows(values, raster_row(&picture->reds, y), width, reds);
        memcpy(greens, values, (size_t)width);
        add_rows(values, raster_row(&picture->blues, y), width, blues);
        return;
    }
    for (int32_t x = 0; x < width; x++) {
        const uint8_t *colour = picture->palette[values ? values[x] : row_bit(plane_row(&picture->bits, y), x)];
        reds[x] = colour[0];
        greens[x] = colour[1];
        blues[x] = colour[2];
    }
}

static void tone_row(tone kind, const uint8_t *reds, size_t width, uint8_t *restrict values) {
    const uint8_t *greens = reds + width, *blues = greens + width;
    uint8_t flip = kind == TONE_LIGHT || kind == TONE_GLOW || kind == TONE_WARM ? UINT8_MAX : 0;
    for (size_t x = 0; x < width && (kind == TONE_DARK || kind == TONE_LIGHT); x++) {
        values[x] = luma(reds[x], greens[x], blues[x]) ^ flip;
    }
    for (size_t x = 0; x < width && (kind == TONE_VIVID || kind == TONE_GLOW); x++) {
        uint8_t red = reds[x] ^ flip, green = greens[x] ^ flip, blue = blues[x] ^ flip;
        values[x] = MIN(red, MIN(green, blue));
    }
    for (size_t x = 0; x < width && (kind == TONE_WARM || kind == TONE_COOL); x++) {
        values[x] = (uint8_t)((2 * reds[x] - greens[x] - blues[x] + 512) / 4) ^ flip;
    }
}

/* A palette's entries are converted once. */
static void look_up_tone(const original *picture, tone kind, raster *values) {
    uint8_t channels[3][256], table[256], differences = 0;
    for (int i = 0; i < 3 * 256; i++) {
        channels[i % 3][i / 3] = picture->palette[i / 3][i % 3];
    }
    tone_row(kind, (const uint8_t *)channels, 256, table);
    for (int i = 0; i < 256; i++) {
        differences |= (uint8_t)(table[i] ^ table[0] ^ i);
    }
    const uint8_t *indices = picture->values.bytes;
    uint8_t *restrict out = values->bytes, flip = table[0];
    for (size_t i = 0, count = raster_size(values); i < count; i++) {
        out[i] = differences ? table[indices[i]] : indices[i] ^ flip;
    }
}

bool read_tone(const original *picture, tone kind, raster *values) {
    raster channels = {0};
    bool is_done = raster_make(values, picture->width, picture->height) && raster_make(&channels, picture->width, 3);
    if (is_done && picture->values.bytes && !picture->reds.bytes) {
        look_up_tone(picture, kind, values);
    } else {
        for (int32_t y = 0; is_done && y < picture->height; y++) {
            if (kind == TONE_DARK && is_grey_row(picture, y)) {
                memcpy(raster_row(values, y), raster_row(&picture->values, y), (size_t)picture->width);
                continue;
            }
            read_channels(picture, y, &channels);
            tone_row(kind, channels.bytes, (size_t)picture->width, raster_row(values, y));
        }
    }
    raster_release(&channels);
    return is_done;
}

/* `sums` holds the three channels' rows, each summed over `rows` of the picture's. */
static void keep_means(const uint16_t *sums, int32_t width, int32_t rows, int32_t side, const original *small,
                       int32_t y) {
    for (int32_t x = 0; x < small->width; x++) {
        int32_t columns = MIN(side, width - x * side), red = 0, green = 0, blue = 0;
        for (int32_t i = x * side; i < x * side + columns; i++) {
            red += sums[i];
            green += sums[width + i];
            blue += sums[2 * width + i];
        }
        int32_t part = (1 << 22) / (rows * columns), half = 1 << 21;
        uint8_t mean = raster_row(&small->values, y)[x] = (uint8_t)((green * part + half) >> 22);
        raster_row(&small->reds, y)[x] = (uint8_t)(((red * part + half) >> 22) - mean);
        raster_row(&small->blues, y)[x] = (uint8_t)(((blue * part + half) >> 22) - mean);
    }
}

bool reduce_original(const original *picture, int32_t side, original *small) {
    int32_t width = small->width = (picture->width + side - 1) / side;
    int32_t height = small->height = (picture->height + side - 1) / side;
    size_t count = 3 * (size_t)picture->width;
    raster channels = {0};
    uint16_t *sums = malloc(count * sizeof *sums);
    bool is_done = sums && raster_make(&channels, picture->width, 3) && raster_make(&small->values, width, height) &&
                   raster_make(&small->reds, width, height) && raster_make(&small->blues, width, height);
    for (int i = 0; i < 256; i++) {
        memset(small->palette[i], i, 3);
    }
    for (int32_t y = 0; is_done && y < height; y++) {
        int32_t rows = MIN(side, picture->height - y * side);
        memset(sums, 0, count * sizeof *sums);
        for (int32_t row = 0; row < rows; row++) {
            read_channels(picture, y * side + row, &channels);
            for (size_t i = 0; i < count; i++) {
                sums[i] = (uint16_t)(sums[i] + channels.bytes[i]);
            }
        }
        keep_means(sums, picture->width, rows, side, small, y);
    }
    free(sums);
    raster_release(&channels);
    return is_done;
}
