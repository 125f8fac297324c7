/* Numbers as files store them, read as floats. */
#ifndef BMPWAY_LOAD_CODEC_SAMPLES_H
#define BMPWAY_LOAD_CODEC_SAMPLES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { SAMPLE_UNSIGNED, SAMPLE_SIGNED, SAMPLE_FLOAT } sample_kind;

typedef struct {
    sample_kind kind;
    size_t bits;
    bool is_big_endian; /* of whole bytes; samples of any other size are packed from each byte's highest bit */
} sample_type;

/* Integers of 8, 16, 32 and 64 bits, unsigned ones of any size below 32, and floats of 16, 32 and 64 bits. */
bool sample_type_is_known(sample_type type);

/* `bytes` need not be aligned. */
void read_samples(sample_type type, const uint8_t *bytes, size_t count, float *samples);

/* The nearest float, except that a finite value stays finite and one above 0 stays above 0. */
float nearest_sample(double value);

#endif
