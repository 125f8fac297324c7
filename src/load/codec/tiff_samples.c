/* A grey or RGB TIFF, one band at a time. Its channels are side by side, or each in a plane of its own. */
#include "load/codec/tiff.h"

#include <math.h>
#include <string.h>

typedef struct {
    tiff_page *page;
    sample_format format;
    size_t width;
    size_t planes, interleaved; /* the planes that are read, and the samples of a pixel in each */
    size_t tiles_across, tile_row_size, tile_size;
    bool is_plain;   /* a row is handed on as its bytes, with no detour through floats */
    uint8_t *tiles;  /* the band, plane by plane */
    float *stored;   /* one row of one tile */
    float *samples;  /* one row of the picture */
    bool lacks_data; /* somewhere */
} band_reader;

static uint32_t tile_number(const band_reader *reader, size_t index, uint32_t top) {
    TIFF *tiff = reader->page->tiff;
    uint16_t channel = (uint16_t)(index / reader->tiles_across);
    uint32_t left = (uint32_t)(index % reader->tiles_across) * reader->page->tile_width;
    return TIFFIsTiled(tiff) ? TIFFComputeTile(tiff, left, top, 0, channel) : TIFFComputeStrip(tiff, top, channel);
}

/* GDAL leaves out tiles that hold no data. */
static bool is_left_out(const band_reader *reader, size_t index, uint32_t top) {
    return !reader->is_plain && TIFFGetStrileByteCount(reader->page->tiff, tile_number(reader, index, top)) == 0;
}

static bmpway_status read_band(const band_reader *reader, uint32_t top) {
    TIFF *tiff = reader->page->tiff;
    for (size_t i = 0; i < reader->planes * reader->tiles_across; i++) {
        if (!is_left_out(reader, i, top)) {
            tmsize_t size = (TIFFIsTiled(tiff) ? TIFFReadEncodedTile : TIFFReadEncodedStrip)(
                tiff, tile_number(reader, i, top), reader->tiles + i * reader->tile_size, (tmsize_t)reader->tile_size);
            TRY(tiff_check_read(reader->page, size >= 0));
        }
    }
    return BMPWAY_OK;
}

static const uint8_t *tile_row(const band_reader *reader, size_t index, uint32_t y) {
    return reader->tiles + index * reader->tile_size + y % reader->page->tile_height * reader->tile_row_size;
}

/* Puts one tile's share of row y in its place among the samples. */
static void gather_tile(const band_reader *reader, size_t index, uint32_t y) {
    size_t channels = reader->format.channels;
    size_t left = index % reader->tiles_across * reader->page->tile_width;
    size_t count = MIN(reader->page->tile_width, reader->width - left);
    float *place = reader->samples + left * channels + index / reader->tiles_across;
    float *stored = reader->interleaved == channels ? place : reader->stored;
    read_samples(reader->page->type, tile_row(reader, index, y), count * reader->interleaved, stored);
    for (size_t i = 0, end = is_left_out(reader, index, y) ? count * reader->interleaved : 0; i < end; i++) {
        stored[i] = NAN;
    }
    for (size_t x = 0; stored != place && x < count; x++) {
        memcpy(place + x * channels, stored + x * reader->interleaved,
               MIN(channels, reader->interleaved) * sizeof *place);
    }
}

/* Applies the tags that say what a stored value means. */
static void interpret_row(band_reader *reader) {
    const tiff_page *page = reader->page;
    sample_format format = reader->format;
    bool is_negative = page->photometric == PHOTOMETRIC_MINISWHITE && !page->job->sink->wants_numbers;
    if (!page->has_no_data && !page->is_premultiplied && !is_negative) {
        return;
    }
    size_t colours = format.channels - page->has_alpha;
    for (float *pixel = reader->samples; pixel < reader->samples + reader->width * format.channels;
         pixel += format.channels) {
        bool lacks_data = page->has_no_data;
        for (size_t i = 0; i < colours; i++) {
            lacks_data &= pixel[i] == page->no_data;
        }
        float gain = page->is_premultiplied && pixel[colours] > 0 ? format.opaque / pixel[colours] : 1;
        for (size_t i = 0; i < colours; i++) {
            pixel[i] = lacks_data ? NAN : is_negative ? format.opaque - gain * pixel[i] : gain * pixel[i];
        }
        reader->lacks_data |= lacks_data;
    }
}

static bmpway_status put_row(band_reader *reader, uint32_t y) {
    decoding *job = reader->page->job;
    if (reader->is_plain) {
        const uint8_t *row = tile_row(reader, 0, y);
        if (job->header.layout == PIXELS_BITS) {
            reverse_bits((uint8_t *)reader->samples, row, reader->tile_row_size);
            row = (uint8_t *)reader->samples;
        }
        return decoding_put_row(job, (int32_t)y, row);
    }
    for (size_t i = 0; i < reader->planes * reader->tiles_across; i++) {
        gather_tile(reader, i, y);
    }
    interpret_row(reader);
    return decoding_put_samples(job, (int32_t)y, reader->samples);
}

/* Floats and integers of 32 bits or more never span their type's range, so their white is left open. GDAL's alpha
 * beside them is 255 where it is opaque. */
static sample_format format_of(const tiff_page *page) {
    sample_type type = page->type;
    float most = type.kind == SAMPLE_FLOAT ? 1 : ldexpf(1, (int)type.bits - (type.kind == SAMPLE_SIGNED)) - 1;
    size_t colours = page->photometric == PHOTOMETRIC_RGB ? 3 : 1;
    bool is_open = type.kind == SAMPLE_FLOAT || type.bits >= 32;
    float opaque = is_open && page->has_alpha && !page->is_premultiplied ? MIN(most, UINT8_MAX) : most;
    return (sample_format){colours + page->has_alpha, is_open ? 0 : most, opaque};
}

/* Scans and photographs are nearly always stored so. */
static bool is_plain(const band_reader *reader) {
    const tiff_page *page = reader->page;
    size_t channels = reader->format.channels;
    return !page->job->sink->wants_numbers && !TIFFIsTiled(page->tiff) && !page->has_no_data &&
           !page->is_premultiplied && page->type.kind == SAMPLE_UNSIGNED && reader->interleaved == channels &&
           channels != 2 && (page->type.bits == 8 || (page->type.bits == 1 && channels == 1));
}

static bmpway_status begin_rows(const band_reader *reader, size_t scratch_size) {
    const tiff_page *page = reader->page;
    if (!reader->is_plain) {
        return decoding_begin_samples(page->job, reader->format, scratch_size);
    }
    unsigned white = (unsigned)reader->format.white;
    for (unsigned i = 0; i <= white; i++) {
        uint8_t grey = scale_sample(page->photometric == PHOTOMETRIC_MINISWHITE ? white - i : i, white);
        palette_set_colour(&page->job->header, i, grey, grey, grey);
    }
    static const pixel_layout layouts[] = {[1] = PIXELS_INDEXED, [3] = PIXELS_RGB, [4] = PIXELS_RGBA};
    return decoding_begin(page->job, white == 1 ? PIXELS_BITS : layouts[reader->format.channels], scratch_size);
}

static bmpway_status prepare(band_reader *reader) {
    const tiff_page *page = reader->page;
    uint16_t arrangement = PLANARCONFIG_CONTIG;
    TIFFGetFieldDefaulted(page->tiff, TIFFTAG_PLANARCONFIG, &arrangement);
    reader->planes = arrangement == PLANARCONFIG_CONTIG ? 1 : reader->format.channels;
    reader->interleaved = arrangement == PLANARCONFIG_CONTIG ? page->samples_per_pixel : 1;
    reader->tiles_across = (reader->width - 1) / page->tile_width + 1;
    reader->is_plain = is_plain(reader);
    double row_samples = (double)page->tile_width * (double)reader->interleaved;
    double row_size = ceil(row_samples * (double)page->type.bits / 8);
    double band_size = row_size * page->tile_height * (double)(reader->planes * reader->tiles_across);
    TRY(tiff_check_band(page, MAX(band_size, row_samples * sizeof(float))));
    reader->tile_row_size = (size_t)row_size;
    reader->tile_size = reader->tile_row_size * page->tile_height;
    size_t floats = reader->width * reader->format.channels + (size_t)row_samples;
    TRY(begin_rows(reader, floats * sizeof(float) + (size_t)band_size));
    reader->samples = page->job->scratch.bytes;
    reader->stored = reader->samples + reader->width * reader->format.channels;
    reader->tiles = (uint8_t *)(reader->samples + floats);
    return BMPWAY_OK;
}

bmpway_status read_tiff_samples(tiff_page *page) {
    decoding *job = page->job;
    band_reader reader = {.page = page, .format = format_of(page), .width = (size_t)job->header.width};
    if (!sample_type_is_known(page->type) || page->samples_per_pixel < reader.format.channels) {
        return decoding_refuse_kind(job, "a TIFF with a rare kind of sample");
    }
    if (page->samples_per_pixel > reader.format.channels && job->sink->wants_numbers) {
        return FAIL(job->error, BMPWAY_BAD_INPUT,
                    "%s has %d bands; keep one, as with: gdal_translate -b 1 FILE costs.tif", job->file->name,
                    page->samples_per_pixel);
    }
    if (page->type.kind == SAMPLE_FLOAT && reader.format.channels == 1 && !job->sink->wants_numbers &&
        job->file->notes) {
        notes_about(job->file->notes, BMPWAY_SETTING_COSTS, "the floats in %s are read as brightness, and not as costs",
                    job->file->name);
    }
    TRY(prepare(&reader));
    for (uint32_t y = 0; y < (uint32_t)job->header.height; y++) {
        TRY(y % page->tile_height == 0 ? read_band(&reader, y) : BMPWAY_OK);
        TRY(put_row(&reader, y));
    }
    if (reader.lacks_data && !job->sink->wants_numbers && job->file->notes) {
        notes_add(job->file->notes, "the pixels of %s that have no data are read as black", job->file->name);
    }
    return BMPWAY_OK;
}
