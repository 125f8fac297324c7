/* TIFF, by libtiff: opening the file, and reading the tags of its first page. */
#include "load/codec/tiff.h"

#include "load/text/span.h"

#include <float.h>
#include <math.h>

enum { GDAL_NO_DATA_TAG = 42113, MOST_DIRECTORIES = 64 };

/* ---- The file in memory, as libtiff reads it ---- */

typedef struct {
    const source *file;
    uint64_t position;
    bool is_overrun; /* something lay past the end */
} tiff_stream;

static tmsize_t read_stream(thandle_t handle, void *bytes, tmsize_t wanted) {
    tiff_stream *stream = handle;
    size_t start = (size_t)MIN(stream->position, stream->file->size);
    size_t count = MIN((size_t)wanted, stream->file->size - start);
    memcpy(bytes, stream->file->bytes + start, count);
    stream->position += count;
    stream->is_overrun |= count < (size_t)wanted;
    return (tmsize_t)count;
}

static toff_t stream_size(thandle_t handle) {
    return ((tiff_stream *)handle)->file->size;
}

static toff_t seek_stream(thandle_t handle, toff_t offset, int whence) {
    tiff_stream *stream = handle;
    return stream->position = offset + (whence == SEEK_CUR   ? stream->position
                                        : whence == SEEK_END ? stream_size(handle)
                                                             : 0);
}

static int close_stream(thandle_t handle) {
    (void)handle;
    return 0;
}

static PRINTF_LIKE(4, 0) int on_error(TIFF *tiff, void *user, const char *module, const char *format,
                                      va_list arguments) {
    (void)tiff, (void)module;
    tiff_page *page = user;
    if (!page->complaint[0]) {
        vsnprintf(page->complaint, sizeof page->complaint, format, arguments);
    }
    return 1;
}

/* The fax and JPEG codecs only warn where they make up pixels. */
static PRINTF_LIKE(4, 0) int on_warning(TIFF *tiff, void *user, const char *module, const char *format,
                                        va_list arguments) {
    span name = span_of(module ? module : "");
    return span_take(&name, "fax") || span_is(name, "jpeglib") ? on_error(tiff, user, module, format, arguments) : 1;
}

/* ---- Tags ---- */

/* GDAL writes the value as text, at times rounded so that it misses the greatest float, or overflows a double. */
static void read_no_data(tiff_page *page) {
    const TIFFField *field = TIFFFindField(page->tiff, GDAL_NO_DATA_TAG, TIFF_ANY);
    uint32_t length = 0;
    const char *text = NULL;
    if (!field || TIFFFieldDataType(field) != TIFF_ASCII) {
        return;
    }
    if (TIFFFieldPassCount(field)) {
        TIFFGetField(page->tiff, GDAL_NO_DATA_TAG, &length, &text);
    } else if (TIFFGetField(page->tiff, GDAL_NO_DATA_TAG, &text)) {
        length = UINT32_MAX;
    }
    if (!text) {
        return;
    }
    span value = span_trim((span){text, text + strnlen(text, length)});
    decimal number = {0};
    if (span_is(value, "inf")) {
        page->has_no_data = true;
        page->no_data = INFINITY;
    } else if (span_to_decimal(value, &number) || isinf(number.value)) {
        page->has_no_data = true;
        page->no_data =
            fabs(number.value) > 3.4028e38 ? (float)copysign(FLT_MAX, number.value) : nearest_sample(number.value);
    }
}

static void read_sample_tags(tiff_page *page) {
    uint16_t bits = 0;
    uint16_t format = 0;
    uint16_t extra_count = 0;
    const uint16_t *extras = NULL;
    page->photometric = PHOTOMETRIC_MINISBLACK;
    TIFFGetField(page->tiff, TIFFTAG_PHOTOMETRIC, &page->photometric);
    TIFFGetFieldDefaulted(page->tiff, TIFFTAG_SAMPLESPERPIXEL, &page->samples_per_pixel);
    TIFFGetFieldDefaulted(page->tiff, TIFFTAG_BITSPERSAMPLE, &bits);
    TIFFGetFieldDefaulted(page->tiff, TIFFTAG_SAMPLEFORMAT, &format);
    TIFFGetFieldDefaulted(page->tiff, TIFFTAG_EXTRASAMPLES, &extra_count, &extras);
    page->type.kind = format == SAMPLEFORMAT_IEEEFP ? SAMPLE_FLOAT
                      : format == SAMPLEFORMAT_INT  ? SAMPLE_SIGNED
                                                    : SAMPLE_UNSIGNED;
    page->type.bits = format > SAMPLEFORMAT_VOID || bits == 24 ? 0 : bits; /* not complex, nor what libtiff reorders */
    page->is_premultiplied = extra_count && extras[0] == EXTRASAMPLE_ASSOCALPHA;
    page->has_alpha = page->is_premultiplied || (extra_count && extras[0] == EXTRASAMPLE_UNASSALPHA);
    read_no_data(page);
}

static bmpway_status read_size(tiff_page *page) {
    uint32_t width = 0;
    uint32_t height = 0;
    uint16_t orientation = 1;
    TIFFGetField(page->tiff, TIFFTAG_IMAGEWIDTH, &width);
    TIFFGetField(page->tiff, TIFFTAG_IMAGELENGTH, &height);
    TIFFGetField(page->tiff, TIFFTAG_ORIENTATION, &orientation);
    page->job->header.orientation = orientation >= 1 && orientation <= 8 ? orientation : 1;
    page->tile_width = width;
    if (TIFFIsTiled(page->tiff)) {
        TIFFGetField(page->tiff, TIFFTAG_TILEWIDTH, &page->tile_width);
        TIFFGetField(page->tiff, TIFFTAG_TILELENGTH, &page->tile_height);
    } else {
        TIFFGetFieldDefaulted(page->tiff, TIFFTAG_ROWSPERSTRIP, &page->tile_height);
        page->tile_height = MIN(page->tile_height, height);
    }
    TRY(decoding_set_size(page->job, width, height));
    return page->tile_width && page->tile_height ? BMPWAY_OK : FAIL_DAMAGED(page->job, "its tiles have no size");
}

static bmpway_status check_storage(const tiff_page *page) {
    uint16_t compression = COMPRESSION_NONE;
    TIFFGetFieldDefaulted(page->tiff, TIFFTAG_COMPRESSION, &compression);
    if (!TIFFIsCODECConfigured(compression)) {
        return decoding_refuse_kind(page->job, "a TIFF with a rare compression");
    }
    page->job->header.lossy = compression == COMPRESSION_JPEG || compression == COMPRESSION_OJPEG;
    uint64_t size = page->job->file->size;
    uint32_t count = TIFFIsTiled(page->tiff) ? TIFFNumberOfTiles(page->tiff) : TIFFNumberOfStrips(page->tiff);
    for (uint32_t i = 0; i < count; i++) {
        uint64_t offset = TIFFGetStrileOffset(page->tiff, i);
        if (offset > size || TIFFGetStrileByteCount(page->tiff, i) > size - offset) {
            return FAIL_TRUNCATED(page->job);
        }
    }
    return BMPWAY_OK;
}

/* Later directories are pages, small previews, or masks that say where there is no data. */
static bmpway_status look_at_later_directories(tiff_page *page) {
    bool has_pages = false;
    bool has_mask = false;
    if (TIFFLastDirectory(page->tiff)) {
        return BMPWAY_OK;
    }
    for (int i = 0; i < MOST_DIRECTORIES && !has_pages && TIFFReadDirectory(page->tiff); i++) {
        uint32_t kind = 0;
        TIFFGetField(page->tiff, TIFFTAG_SUBFILETYPE, &kind);
        has_mask |= kind & FILETYPE_MASK;
        has_pages |= !(kind & (FILETYPE_MASK | FILETYPE_REDUCEDIMAGE));
    }
    const source *file = page->job->file;
    if (has_mask && page->job->sink->wants_numbers) {
        return FAIL(page->job->error, BMPWAY_BAD_INPUT,
                    "%s has a mask band, which is not read; make it a no-data value, as with: gdalwarp -dstnodata 0 "
                    "FILE costs.tif",
                    file->name);
    }
    if (has_pages && file->notes) {
        notes_add(file->notes, "%s has several pages, and only the first is read", file->name);
    }
    return TIFFSetDirectory(page->tiff, 0) ? BMPWAY_OK : tiff_check_read(page, false);
}

static bmpway_status read_page(tiff_page *page) {
    TRY(look_at_later_directories(page));
    TRY(read_size(page));
    TRY(check_storage(page));
    read_sample_tags(page);
    page->complaint[0] = '\0'; /* about tags that libtiff could do without */
    if (page->photometric <= PHOTOMETRIC_RGB) {
        return read_tiff_samples(page);
    }
    if (page->has_no_data && page->job->sink->wants_numbers) {
        return FAIL(page->job->error, BMPWAY_BAD_INPUT, "%s holds colours; save the costs as plain numbers",
                    page->job->file->name);
    }
    return read_tiff_colours(page);
}

bmpway_status decode_tiff(decoding *job) {
    tiff_page page = {.job = job};
    tiff_stream stream = {.file = job->file};
    TIFFOpenOptions *options = TIFFOpenOptionsAlloc();
    if (!options) {
        return FAIL_NO_MEMORY(job->error);
    }
    TIFFOpenOptionsSetErrorHandlerExtR(options, on_error, &page);
    TIFFOpenOptionsSetWarningHandlerExtR(options, on_warning, &page);
    TIFFOpenOptionsSetMaxSingleMemAlloc(options, TIFF_BAND_LIMIT);
    page.tiff = TIFFClientOpenExt("TIFF", "rm", &stream, read_stream, read_stream, seek_stream, close_stream,
                                  stream_size, NULL, NULL, options);
    TIFFOpenOptionsFree(options);
    /* A tag that lies past the end is only dropped, and it may be the one that marks no data. */
    bmpway_status status = stream.is_overrun ? FAIL_TRUNCATED(job)
                           : page.tiff       ? read_page(&page)
                                             : tiff_check_read(&page, false);
    if (page.tiff) {
        TIFFClose(page.tiff);
    }
    return status;
}
