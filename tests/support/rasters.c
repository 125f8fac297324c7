#include "support/rasters.h"

#include "base/memory.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <tiffio.h>
#include <unistd.h>

enum { NO_DATA = 111, TILE = 16, GDAL_NO_DATA_TAG = 42113 };

typedef struct {
    char kind;
    size_t size;
} number_type;

static void store(number_type type, double value, bool is_big_endian, uint8_t *bytes) {
    union {
        int64_t whole;
        float single;
        double wide;
        uint8_t bytes[8];
    } number = {.wide = value};
    if (type.kind != 'f') {
        number.whole = (int64_t)value;
    } else if (type.size == sizeof(float)) {
        number.single = (float)value;
    }
    for (size_t i = 0; i < type.size; i++) {
        bytes[i] = number.bytes[is_big_endian ? type.size - 1 - i : i];
    }
}

static double some_value(dice *die, number_type type) {
    static const double odd_floats[] = {NAN, INFINITY, -INFINITY, 0.375};
    int32_t most = type.size == 1 ? 100 : 30000;
    int32_t whole = roll(die, 0, 5) ? roll(die, type.kind == 'u' ? 0 : -most / 4, most) : 0;
    return type.kind == 'f' && !roll(die, 0, 4) ? odd_floats[roll(die, 0, 3)] : whole;
}

void append_npy_header(specimen *made, int version, const char *type, bool is_by_columns, const char *shape) {
    char text[128];
    uint32_t length = (uint32_t)snprintf(text, sizeof text, "{'descr': '%s', 'fortran_order': %s, 'shape': (%s), }\n",
                                         type, is_by_columns ? "True" : "False", shape);
    specimen_append(made, (uint8_t[]){0x93, 'N', 'U', 'M', 'P', 'Y', version, 0}, 8);
    specimen_append(made, &length, version == 1 ? 2 : 4);
    specimen_append(made, text, length);
}

static void write_npy(specimen *made, number_type type, bool is_big_endian, bool is_by_columns, raster_values values) {
    char name[32];
    char shape[32];
    snprintf(name, sizeof name, "%c%c%zu", is_big_endian ? '>' : '<', type.kind, type.size);
    snprintf(shape, sizeof shape, "%d, %d", made->height, made->width);
    append_npy_header(made, 1 + made->width % 3, name, is_by_columns, shape);
    for (int32_t i = 0; i < made->width * made->height; i++) {
        uint8_t bytes[8];
        store(type,
              is_by_columns ? values[i % made->height][i / made->height] : values[i / made->width][i % made->width],
              is_big_endian, bytes);
        specimen_append(made, bytes, type.size);
    }
}

static void set_tags(TIFF *tiff, const specimen *made, number_type type) {
    static const TIFFFieldInfo no_data = {GDAL_NO_DATA_TAG, -1, -1, TIFF_ASCII, FIELD_CUSTOM, true, false, "NoData"};
    TIFFMergeFieldInfo(tiff, &no_data, 1);
    TIFFSetField(tiff, GDAL_NO_DATA_TAG, "1.11e+2");
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, made->width);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, made->height);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, (int)(8 * type.size));
    TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT,
                 type.kind == 'f'   ? SAMPLEFORMAT_IEEEFP
                 : type.kind == 'i' ? SAMPLEFORMAT_INT
                                    : SAMPLEFORMAT_UINT);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    TIFFSetField(tiff, TIFFTAG_COMPRESSION, made->width % 2 ? COMPRESSION_LZW : COMPRESSION_NONE);
}

static void finish_tiff(TIFF *tiff, FILE *file, specimen *made) {
    TIFFClose(tiff);
    made->size = (size_t)pread(fileno(file), made->bytes, sizeof made->bytes, 0);
    fclose(file);
}

void two_pixel_tiff(specimen *made, char kind, const char *no_data, const double *samples) {
    FILE *file = tmpfile();
    assert(file);
    TIFF *tiff = TIFFFdOpen(dup(fileno(file)), "specimen", "wl");
    number_type type = {kind, 8};
    made->width = 2;
    made->height = 1;
    set_tags(tiff, made, type);
    if (no_data) {
        TIFFSetField(tiff, GDAL_NO_DATA_TAG, no_data);
    } else {
        TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, 2);
        TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, (uint16_t[]){EXTRASAMPLE_UNASSALPHA});
    }
    _Alignas(8) uint8_t bytes[4 * 8];
    size_t count = no_data ? 2 : 4;
    for (size_t i = 0; i < count; i++) {
        store(type, samples[i], false, bytes + i * type.size);
    }
    TIFFWriteEncodedStrip(tiff, 0, bytes, (tmsize_t)(count * type.size));
    finish_tiff(tiff, file, made);
}

static void write_tiff(specimen *made, number_type type, bool is_big_endian, bool is_tiled, raster_values values) {
    FILE *file = tmpfile();
    assert(file);
    TIFF *tiff = TIFFFdOpen(dup(fileno(file)), "specimen", is_big_endian ? "wb" : "wl");
    set_tags(tiff, made, type);
    int32_t across = is_tiled ? TILE : made->width;
    TIFFSetField(tiff, is_tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, TILE);
    if (is_tiled) {
        TIFFSetField(tiff, TIFFTAG_TILEWIDTH, TILE);
    }
    uint32_t number = 0;
    for (int32_t top = 0; top < made->height; top += TILE) {
        for (int32_t left = 0; left < made->width; left += across) {
            _Alignas(8) uint8_t bytes[8 * TILE * SPECIMEN_SIDE];
            int32_t count = across * (is_tiled ? TILE : MIN(TILE, made->height - top));
            for (int32_t i = 0; i < count; i++) {
                double value = values[(top + i / across) % made->height][(left + i % across) % made->width];
                store(type, value, false, bytes + (size_t)i * type.size);
            }
            (is_tiled ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip)(tiff, number++, bytes,
                                                                      (tmsize_t)(count * type.size));
        }
    }
    finish_tiff(tiff, file, made);
}

void raster_specimen(specimen *made, int number, raster_values values) {
    static const number_type types[] = {{'u', 1}, {'i', 1}, {'u', 2}, {'i', 2}, {'u', 4},
                                        {'i', 4}, {'u', 8}, {'i', 8}, {'f', 4}, {'f', 8}};
    dice die = dice_from(number);
    number_type type = types[number / 8];
    bool is_tiff = number % 2;
    memset(made, 0, sizeof *made);
    made->width = roll(&die, 1, SPECIMEN_SIDE);
    made->height = roll(&die, 1, SPECIMEN_SIDE);
    for (int32_t i = 0; i < made->width * made->height; i++) {
        values[i / made->width][i % made->width] = roll(&die, 0, 9) ? some_value(&die, type) : NO_DATA;
    }
    (is_tiff ? write_tiff : write_npy)(made, type, number / 2 % 2, number / 4 % 2, values);
    for (int32_t i = 0; is_tiff && i < made->width * made->height; i++) {
        double *value = &values[i / made->width][i % made->width];
        *value = *value == NO_DATA ? NAN : *value;
    }
}
