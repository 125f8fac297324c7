/* Where the tones depend on which values a picture holds, it is decoded twice: for a census, and then for its rows. */
#include "load/codec/tones.h"

#include "base/fail.h"
#include "load/codec/codecs.h"

#include <math.h>
#include <string.h>

enum { TONES = 256 };

typedef struct {
    float values[TONES]; /* rising */
    size_t count;
    bool has_too_many;
    float greatest; /* of the finite values */
} census;

typedef struct {
    const row_sink *sink;
    bool keeps_tones_apart;
    enum { NO_CENSUS, TAKING_CENSUS, HAS_CENSUS } stage;
    census seen;
    uint8_t tones[TONES]; /* for each value that was seen */
    bool uses_tones;      /* they differ from what scaling gives */

    sample_format format;
    picture_header header;
    block row;
} tone_mapper;

static bool has_alpha(sample_format format) {
    return format.channels % 2 == 0;
}

static inline float with_data(float sample) {
    return isnan(sample) ? 0 : sample;
}

static inline uint8_t scaled(float sample, float white) {
    float tone = sample * (255 / white) + 0.5F;
    tone = tone > 1 ? MIN(tone, 255) : 1;
    return (uint8_t)(sample > 0 ? tone : 0);
}

/* ---- The census ---- */

/* The index of the first value that is not below this one. */
static size_t rank_of(const census *seen, float value) {
    size_t low = 0;
    for (size_t high = seen->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (seen->values[middle] < value) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void count_value(census *seen, float value) {
    seen->greatest = isfinite(value) ? MAX(seen->greatest, value) : seen->greatest;
    size_t rank = seen->has_too_many ? 0 : rank_of(seen, value);
    bool is_new = rank == seen->count || seen->values[rank] != value;
    seen->has_too_many |= is_new && seen->count == TONES;
    if (is_new && !seen->has_too_many) {
        memmove(&seen->values[rank + 1], &seen->values[rank], (seen->count++ - rank) * sizeof value);
        seen->values[rank] = value;
    }
}

/* Cancels the decoding once the census can tell no more. */
static bmpway_status count_row(tone_mapper *mapper, const float *samples, bmpway_error *error) {
    size_t channels = mapper->format.channels;
    float last = NAN;
    for (size_t channel = 0; channel < channels - has_alpha(mapper->format); channel++) {
        for (size_t x = 0; x < (size_t)mapper->header.width; x++) {
            float value = with_data(samples[x * channels + channel]);
            if (value != last) {
                count_value(&mapper->seen, last = value);
            }
        }
    }
    bool is_over = mapper->seen.has_too_many && mapper->format.white > 0;
    return is_over ? FAIL(error, BMPWAY_CANCELLED, "the census is over") : BMPWAY_OK;
}

/* The least of the usual ranges that holds every value. */
static float white_for(float greatest) {
    return greatest <= 1 ? 1 : greatest <= UINT8_MAX ? UINT8_MAX : MAX(greatest, UINT16_MAX);
}

/* Each value gets a tone above the one before, and leaves room for those after it. */
static void spread_tones(tone_mapper *mapper) {
    const census *seen = &mapper->seen;
    size_t least = 0;
    for (size_t i = 0; i < seen->count; i++) {
        size_t plain = scaled(seen->values[i], mapper->format.white);
        size_t tone = MIN(MAX(plain, least), TONES - (seen->count - i));
        mapper->tones[i] = (uint8_t)tone;
        mapper->uses_tones |= tone != plain;
        least = tone + 1;
    }
}

/* ---- Rows ---- */

static void convert_row(const tone_mapper *mapper, const float *restrict samples, uint8_t *restrict tones) {
    sample_format format = mapper->format;
    size_t count = (size_t)mapper->header.width * format.channels;
    for (size_t i = 0; i < count; i++) {
        tones[i] = scaled(samples[i], format.white);
    }
    for (size_t i = 0; mapper->uses_tones && i < count; i++) {
        tones[i] = mapper->tones[rank_of(&mapper->seen, with_data(samples[i])) % TONES];
    }
    for (size_t i = format.channels - 1; has_alpha(format) && i < count; i += format.channels) {
        tones[i] = scaled(samples[i], format.opaque);
    }
}

/* In place, and so from the end. */
static void grey_and_alpha_to_rgba(uint8_t *row, size_t width) {
    for (size_t x = width; x-- > 0;) {
        memcpy(row + 4 * x, (uint8_t[]){row[2 * x], row[2 * x], row[2 * x], row[2 * x + 1]}, 4);
    }
}

static bmpway_status take_samples(void *user, int32_t y, float *samples, bmpway_error *error) {
    tone_mapper *mapper = user;
    if (mapper->stage == TAKING_CENSUS) {
        return count_row(mapper, samples, error);
    }
    convert_row(mapper, samples, mapper->row.bytes);
    if (mapper->format.channels == 2) {
        grey_and_alpha_to_rgba(mapper->row.bytes, (size_t)mapper->header.width);
    }
    return mapper->sink->row(mapper->sink->user, y, mapper->row.bytes, error);
}

static bmpway_status begin_samples(void *user, const picture_header *header, sample_format format,
                                   bmpway_error *error) {
    tone_mapper *mapper = user;
    mapper->header = *header;
    mapper->format = format;
    if (mapper->stage == NO_CENSUS && (format.white == 0 || (mapper->keeps_tones_apart && format.white > UINT8_MAX))) {
        mapper->stage = TAKING_CENSUS;
        return BMPWAY_OK;
    }
    mapper->format.white = format.white > 0 ? format.white : white_for(mapper->seen.greatest);
    if (mapper->keeps_tones_apart && !mapper->seen.has_too_many) {
        spread_tones(mapper);
    }
    mapper->header.layout = has_alpha(format) ? PIXELS_RGBA : format.channels == 1 ? PIXELS_INDEXED : PIXELS_RGB;
    palette_set_ramp(&mapper->header, UINT8_MAX);
    if (!block_reserve(&mapper->row, (size_t)header->width, 4)) {
        return FAIL_NO_MEMORY(error);
    }
    return mapper->sink->begin(mapper->sink->user, &mapper->header, error);
}

static bmpway_status decode_tones(const source *file, tone_mapper *mapper, bmpway_error *error) {
    raster_sink sink = {*mapper->sink, {begin_samples, take_samples, mapper}, false};
    bmpway_error cause;
    bmpway_status status = decode_raster(file, &sink, &cause);
    if (mapper->stage == TAKING_CENSUS && (status == BMPWAY_OK || status == BMPWAY_CANCELLED)) {
        mapper->stage = HAS_CENSUS;
        status = decode_raster(&(source){file->bytes, file->size, file->name, NULL}, &sink, &cause);
    }
    block_release(&mapper->row);
    return status == BMPWAY_OK ? status : FAIL_ABOUT(error, status, cause.setting, "%s", cause.message);
}

bmpway_status decode_picture(const source *file, const row_sink *sink, bmpway_error *error) {
    return decode_tones(file, &(tone_mapper){.sink = sink}, error);
}

bmpway_status decode_distinct_tones(const source *file, const row_sink *sink, bmpway_error *error) {
    return decode_tones(file, &(tone_mapper){.sink = sink, .keeps_tones_apart = true}, error);
}
