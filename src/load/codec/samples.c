#include "load/codec/samples.h"

#include <float.h>
#include <math.h>
#include <string.h>

bool sample_type_is_known(sample_type type) {
    bool is_word = type.bits == 16 || type.bits == 32 || type.bits == 64;
    return is_word || (type.kind == SAMPLE_SIGNED && type.bits == 8) ||
           (type.kind == SAMPLE_UNSIGNED && type.bits >= 1 && type.bits < 32);
}

float nearest_sample(double value) {
    if (isfinite(value) && fabs(value) > FLT_MAX) {
        return value > 0 ? FLT_MAX : -FLT_MAX;
    }
    return value > 0 && value < FLT_MIN ? FLT_MIN : (float)value;
}

static float half_to_float(uint16_t half) {
    int exponent = half >> 10 & 31;
    int fraction = half & 1023;
    float size = exponent == 31  ? (fraction ? NAN : INFINITY)
                 : exponent == 0 ? ldexpf((float)fraction, -24)
                                 : ldexpf((float)(1024 + fraction), exponent - 25);
    return half >> 15 ? -size : size;
}

#define AS_IT_IS(word) (word)
#define TO_FLOAT(value) (float)(value)

/* A loop for each type and byte order, so that the compiler can use vectors. */
#define READ_IN_ORDER(word_type, order, value_type, convert)                                                           \
    for (size_t i = 0; i < count; i++) {                                                                               \
        word_type word;                                                                                                \
        value_type value;                                                                                              \
        memcpy(&word, bytes + i * sizeof word, sizeof word);                                                           \
        word = order(word);                                                                                            \
        memcpy(&value, &word, sizeof value);                                                                           \
        samples[i] = convert(value);                                                                                   \
    }

#define DEFINE_READER(name, bits, value_type, convert)                                                                 \
    static void name(const uint8_t *restrict bytes, size_t count, bool is_big_endian, float *restrict samples) {       \
        if (is_big_endian) {                                                                                           \
            READ_IN_ORDER(uint##bits##_t, __builtin_bswap##bits, value_type, convert)                                  \
        } else {                                                                                                       \
            READ_IN_ORDER(uint##bits##_t, AS_IT_IS, value_type, convert)                                               \
        }                                                                                                              \
    }

DEFINE_READER(read_uint16, 16, uint16_t, TO_FLOAT)
DEFINE_READER(read_uint32, 32, uint32_t, TO_FLOAT)
DEFINE_READER(read_uint64, 64, uint64_t, TO_FLOAT)
DEFINE_READER(read_int16, 16, int16_t, TO_FLOAT)
DEFINE_READER(read_int32, 32, int32_t, TO_FLOAT)
DEFINE_READER(read_int64, 64, int64_t, TO_FLOAT)
DEFINE_READER(read_float16, 16, uint16_t, half_to_float)
DEFINE_READER(read_float32, 32, float, AS_IT_IS)
DEFINE_READER(read_float64, 64, double, nearest_sample)

static void read_bytes(const uint8_t *restrict bytes, size_t count, bool is_signed, float *restrict samples) {
    int sign_bit = is_signed ? 128 : 0;
    for (size_t i = 0; i < count; i++) {
        samples[i] = (float)((bytes[i] ^ sign_bit) - sign_bit);
    }
}

static void read_packed(const uint8_t *bytes, size_t count, size_t bits, float *samples) {
    uint64_t window = 0;
    size_t held = 0;
    for (size_t i = 0; i < count; i++) {
        for (; held < bits; held += 8) {
            window = window << 8 | *bytes++;
        }
        held -= bits;
        samples[i] = (float)(window >> held & ((UINT64_C(1) << bits) - 1));
    }
}

void read_samples(sample_type type, const uint8_t *bytes, size_t count, float *samples) {
    static void (*const word_readers[][3])(const uint8_t *, size_t, bool, float *) = {
        [SAMPLE_UNSIGNED] = {read_uint16, read_uint32, read_uint64},
        [SAMPLE_SIGNED] = {read_int16, read_int32, read_int64},
        [SAMPLE_FLOAT] = {read_float16, read_float32, read_float64},
    };
    if (type.bits == 8) {
        read_bytes(bytes, count, type.kind == SAMPLE_SIGNED, samples);
    } else if (type.bits == 16 || type.bits == 32 || type.bits == 64) {
        word_readers[type.kind][type.bits / 32](bytes, count, type.is_big_endian, samples);
    } else {
        read_packed(bytes, count, type.bits, samples);
    }
}
