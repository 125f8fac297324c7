/* Printing millions of numbers: a buffer before a stream, and decimal digits without printf or the locale. */
#ifndef BMPWAY_WRITE_PRINTER_H
#define BMPWAY_WRITE_PRINTER_H

#include <bmpway/bmpway.h>
#include <stdio.h>
#include <string.h>

/* The most that may be put after one call of printer_room. */
enum { PRINTER_LINE = 256 };

typedef struct {
    FILE *stream;
    char *buffer, *at, *full;
    uint64_t *numerals; /* for each coordinate, its characters, with their count in the top byte */
    bool lacks_memory;  /* set by a format that could not finish */
} printer;

/* For a map whose coordinates are all below `side`. False if there is no memory. */
bool printer_open(printer *out, FILE *stream, int32_t side);

/* Hands the text so far to the stream, unless the stream has already failed. */
void printer_flush(printer *out);
void printer_close(printer *out);

/* Makes room for PRINTER_LINE characters at `at`, the end of the text so far, and gives the place where they go. */
static inline char *printer_room(printer *out, char *at) {
    if (at < out->full) {
        return at;
    }
    out->at = at;
    printer_flush(out);
    return out->at;
}

/* Each of these puts text at `at`, may spoil the 8 bytes after it, and gives the text's end. */

static inline char *put_text(char *at, const char *text) {
    return stpcpy(at, text);
}

char *put_whole(char *at, uint64_t value);

/* With up to eight decimals; "inf" for infinity. */
char *put_decimal(char *at, double value);

/* The same for a length, but with an exponent where eight decimals would keep fewer than seven digits. */
char *put_length(char *at, double value);

/* "x,y", for a cell on the map. */
static inline char *put_cell(char *at, const uint64_t *numerals, bmpway_point cell) {
    uint64_t x = numerals[cell.x];
    uint64_t y = numerals[cell.y];
    memcpy(at, &x, sizeof x);
    at += x >> 56;
    *at++ = ',';
    memcpy(at, &y, sizeof y);
    return at + (y >> 56);
}

/* The same, straight to the printer, for text that is not in an inner loop. */
void print_text(printer *out, const char *text);
void print_length(printer *out, const char *before, double value);
void print_cell(printer *out, const char *before, bmpway_point cell, const char *after);

#endif
