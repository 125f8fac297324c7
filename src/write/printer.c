#include "write/printer.h"

#include <math.h>
#include <stdlib.h>

enum { BUFFER_SIZE = 1 << 17, EIGHT_DIGITS = 100000000 };

#define EIGHT_ZEROS UINT64_C(0x3030303030303030)

/* The eight digits of a value below 10^8, one a byte, with the first in the lowest. Each step halves every group of
 * digits at once, dividing by a multiplication and a shift. */
static uint64_t spread_digits(uint64_t value) {
    uint64_t fours = value / 10000 | value % 10000 << 32;
    uint64_t hundreds = fours * 10486 >> 20 & UINT64_C(0x0000007F0000007F);
    uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
    uint64_t tens = twos * 103 >> 10 & UINT64_C(0x000F000F000F000F);
    return tens | (twos - 10 * tens) << 8;
}

static char *put_digits(char *at, uint64_t digits, int count) {
    digits |= EIGHT_ZEROS;
    memcpy(at, &digits, sizeof digits);
    return at + count;
}

char *put_whole(char *at, uint64_t value) {
    if (value < 10) {
        return put_digits(at, value, 1);
    }
    if (value >= EIGHT_DIGITS) {
        return put_digits(put_whole(at, value / EIGHT_DIGITS), spread_digits(value % EIGHT_DIGITS), 8);
    }
    uint64_t digits = spread_digits(value);
    int leading_zeros = __builtin_ctzll(digits) / 8;
    return put_digits(at, digits >> 8 * leading_zeros, 8 - leading_zeros);
}

static char *put_with_exponent(char *at, double value) {
    double exponent = fmax(floor(log10(value)), -307);
    at = put_decimal(at, value / pow(10, exponent));
    *at++ = 'e';
    return put_decimal(at, exponent);
}

char *put_decimal(char *at, double value) {
    if (value <= -0.5 / EIGHT_DIGITS) {
        *at++ = '-';
    }
    value = fabs(value);
    if (!(value < 1e18)) {
        return isfinite(value) ? put_with_exponent(at, value) : put_text(at, "inf");
    }
    int64_t whole = (int64_t)value;
    if (value == (double)whole) {
        return put_whole(at, (uint64_t)whole);
    }
    int64_t half_decimals = (int64_t)((value - (double)whole) * 2 * EIGHT_DIGITS);
    uint64_t decimals = (uint64_t)(half_decimals + 1) / 2;
    at = put_whole(at, (uint64_t)whole + (decimals == EIGHT_DIGITS));
    if (decimals == 0 || decimals == EIGHT_DIGITS) {
        return at;
    }
    *at++ = '.';
    uint64_t digits = spread_digits(decimals);
    return put_digits(at, digits, 8 - __builtin_clzll(digits) / 8);
}

char *put_length(char *at, double value) {
    return value > 0 && value < 0.01 ? put_with_exponent(at, value) : put_decimal(at, value);
}

bool printer_open(printer *out, FILE *stream, int32_t side) {
    uint64_t *numerals = malloc((size_t)side * sizeof *numerals + BUFFER_SIZE + 2 * (size_t)PRINTER_LINE);
    if (!numerals) {
        return false;
    }
    for (int32_t i = 0; i < side; i++) {
        char *text = (char *)&numerals[i];
        text[7] = (char)(put_whole(text, (uint64_t)i) - text);
    }
    char *buffer = (char *)(numerals + side);
    *out = (printer){stream, buffer, buffer, buffer + BUFFER_SIZE, numerals, false};
    return true;
}

void printer_flush(printer *out) {
    if (!ferror(out->stream)) {
        fwrite(out->buffer, 1, (size_t)(out->at - out->buffer), out->stream);
    }
    out->at = out->buffer;
}

void printer_close(printer *out) {
    printer_flush(out);
    free(out->numerals);
}

void print_text(printer *out, const char *text) {
    out->at = put_text(printer_room(out, out->at), text);
}

void print_length(printer *out, const char *before, double value) {
    print_text(out, before);
    out->at = put_length(out->at, value);
}

void print_cell(printer *out, const char *before, bmpway_point cell, const char *after) {
    print_text(out, before);
    out->at = put_text(put_cell(out->at, out->numerals, cell), after);
}
