/* Telling a file's format from its first bytes, and what all decoders share. */
#include "load/codec/codecs.h"

#include "load/text/span.h"

#include <ctype.h>
#include <string.h>

/* ImageMagick 6 has no other name for its command, and 7 still answers to it. */
#define CONVERT "convert FILE map.png"
#define CONVERT_FIRST "convert 'FILE[0]' map.png"

/* Unlike ImageMagick, GDAL keeps a raster's numbers. */
#define TRANSLATE "gdal_translate -of GTiff FILE raster.tif"

typedef struct {
    size_t offset;
    const char *magic;
    size_t length;
    const char *name;
    bmpway_status (*decode)(decoding *job); /* NULL for a kind that is refused */
    const char *converter;                  /* then the command that makes a map of it */
} picture_format;

#define NPY_MAGIC "\x93NUMPY"
#define AT(offset, magic) offset, magic, sizeof(magic) - 1

static const picture_format formats[] = {
    {AT(0, "\x89PN"), "PNG", decode_png, NULL},
    {AT(0, "BM"), "BMP", decode_bmp, NULL},
    {AT(0, "\xFF\xD8\xFF"), "JPEG", decode_jpeg, NULL},
    {AT(0, "GIF8"), "GIF", decode_gif, NULL},
    {AT(8, "WEBP"), "WebP", decode_webp, NULL},
    {AT(0, "II*\0"), "TIFF", decode_tiff, NULL},
    {AT(0, "MM\0*"), "TIFF", decode_tiff, NULL},
    {AT(0, "II+\0"), "TIFF", decode_tiff, NULL},
    {AT(0, "MM\0+"), "TIFF", decode_tiff, NULL},
    {AT(0, NPY_MAGIC), "NumPy", decode_npy, NULL},
    {AT(0, "EHFA_HEADER_TAG"), "an ERDAS raster", NULL, TRANSLATE},
    {AT(0, "%PDF"), "a PDF document", NULL, "pdftoppm -png -r 150 -singlefile FILE map"},
    {AT(0, "%!PS"), "a PostScript drawing", NULL, "convert -density 150 FILE map.png"},
    {AT(4, "ftypavi"), "an AVIF picture", NULL, CONVERT},
    {AT(4, "ftyphe"), "a HEIC picture", NULL, "heif-convert FILE map.png"},
    {AT(4, "ftypmif1"), "a HEIC picture", NULL, "heif-convert FILE map.png"},
    {AT(0, "\xFF\x0A"), "a JPEG XL picture", NULL, "djxl FILE map.png"},
    {AT(0, "\0\0\0\x0CJXL "), "a JPEG XL picture", NULL, "djxl FILE map.png"},
    {AT(0, "\0\0\0\x0CjP  "), "a JPEG 2000 picture", NULL, CONVERT},
    {AT(0, "8BPS"), "a Photoshop document", NULL, CONVERT_FIRST},
    {AT(0, "gimp xcf"), "a GIMP document", NULL, "convert FILE -flatten map.png"},
    {AT(0, "\0\0\1\0"), "a Windows icon", NULL, CONVERT_FIRST},
    {AT(0, "qoif"), "a QOI picture", NULL, CONVERT},
    {AT(0, "P7\n"), "a PAM picture", NULL, "pamtopng FILE > map.png"},
    {AT(0, "\x1F\x8B"), "a gzip archive", NULL, "gunzip -k FILE"},
    {AT(0, "PK\3\4"), "a ZIP archive or an office document", NULL, "unzip FILE"},
};

static const picture_format netpbm = {.name = "Netpbm", .decode = decode_netpbm};
static const picture_format svg = {.name = "an SVG drawing", .converter = "rsvg-convert -b white FILE -o map.png"};

static const picture_format esri_grid = {.name = "an ESRI ASCII grid", .converter = TRANSLATE};

static bool is_netpbm(const source *file) {
    const uint8_t *head = file->bytes;
    return file->size >= 3 && head[0] == 'P' && head[1] >= '1' && head[1] <= '6' &&
           (isspace(head[2]) || head[2] == '#');
}

static bool is_svg(const source *file) {
    return memmem(file->bytes, MIN(file->size, 1024), "<svg", 4) != NULL;
}

static bool is_esri_grid(const source *file) {
    span head = {(const char *)file->bytes, (const char *)file->bytes + MIN(file->size, 1024)};
    span_take(&head, BYTE_ORDER_MARK);
    span key = span_next_word(&head, "");
    return span_is(key, "ncols") || span_is(key, "nrows");
}

static const picture_format *format_of(const source *file) {
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (source_has(file, formats[i].offset, formats[i].magic, formats[i].length)) {
            return &formats[i];
        }
    }
    return is_netpbm(file) ? &netpbm : is_svg(file) ? &svg : is_esri_grid(file) ? &esri_grid : NULL;
}

bool is_raster(const source *file) {
    return format_of(file) != NULL;
}

bool is_array(const source *file) {
    return source_has(file, AT(0, NPY_MAGIC));
}

static bmpway_status refuse_kind(const decoding *job, const char *kind, const char *converter) {
    bool spoils_numbers = job->sink->wants_numbers && strncmp(converter, "convert ", strlen("convert ")) == 0;
    return FAIL(job->error, BMPWAY_BAD_INPUT, "%s is %s, which is not read; convert it first, as with: %s",
                job->file->name, kind, spoils_numbers ? TRANSLATE : converter);
}

bmpway_status decoding_refuse_kind(const decoding *job, const char *kind) {
    return refuse_kind(job, kind, CONVERT_FIRST);
}

bmpway_status decode_raster(const source *file, const raster_sink *sink, bmpway_error *error) {
    const picture_format *format = format_of(file);
    if (!format) {
        return FAIL(error, BMPWAY_BAD_INPUT,
                    "%s is not a picture or an array; save it as PNG, TIFF, BMP, JPEG, GIF, WebP, Netpbm or .npy",
                    file->name);
    }
    decoding job = {.file = file, .format = format->name, .sink = sink, .error = error, .header.orientation = 1};
    if (!format->decode) {
        return refuse_kind(&job, format->name, format->converter);
    }
    for (size_t i = 0; i < COUNT_OF(job.header.palette); i++) {
        palette_set_colour(&job.header, i, 0, 0, 0);
    }
    bmpway_status status = format->decode(&job);
    block_release(&job.scratch);
    return status;
}

static bmpway_status stop_at_pixels(void *user, const picture_header *header, bmpway_error *error) {
    (void)user, (void)header;
    return FAIL(error, BMPWAY_CANCELLED, "the header is sound");
}

static bmpway_status stop_at_samples(void *user, const picture_header *header, sample_format format,
                                     bmpway_error *error) {
    (void)format;
    return stop_at_pixels(user, header, error);
}

bmpway_status check_raster_head(const source *head, bmpway_error *error) {
    static const raster_sink stopper = {{.begin = stop_at_pixels}, {.begin = stop_at_samples}, true};
    const picture_format *format = format_of(head);
    bool is_refused = !format || !format->decode || decode_raster(head, &stopper, NULL) == BMPWAY_LIMIT;
    return is_refused ? decode_raster(head, &stopper, error) : BMPWAY_OK;
}

bmpway_status decoding_set_size(decoding *job, int64_t width, int64_t height) {
    TRY(source_check_size(job->file, width, height, job->error));
    job->header.width = (int32_t)width;
    job->header.height = (int32_t)height;
    return BMPWAY_OK;
}

static bmpway_status make_scratch(decoding *job, size_t size) {
    return block_zeroed(&job->scratch, size, 1) ? BMPWAY_OK : FAIL_NO_MEMORY(job->error);
}

bmpway_status decoding_begin(decoding *job, pixel_layout layout, size_t scratch_size) {
    job->header.layout = layout;
    TRY(job->sink->pixels.begin(job->sink->pixels.user, &job->header, job->error));
    return make_scratch(job, scratch_size);
}

bmpway_status decoding_begin_samples(decoding *job, sample_format format, size_t scratch_size) {
    TRY(job->sink->samples.begin(job->sink->samples.user, &job->header, format, job->error));
    return make_scratch(job, scratch_size);
}

void palette_set_colour(picture_header *header, size_t index, uint8_t red, uint8_t green, uint8_t blue) {
    memcpy(header->palette[index], (uint8_t[]){red, green, blue, 255}, 4);
}

void palette_set_ramp(picture_header *header, unsigned white) {
    for (unsigned i = 0; i <= white; i++) {
        uint8_t grey = scale_sample(i, white);
        palette_set_colour(header, i, grey, grey, grey);
    }
}

void reverse_bits(uint8_t *reversed, const uint8_t *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint8_t bits = (uint8_t)(bytes[i] << 4 | bytes[i] >> 4);
        bits = (uint8_t)((bits & 0x33) << 2 | (bits >> 2 & 0x33));
        reversed[i] = (uint8_t)((bits & 0x55) << 1 | (bits >> 1 & 0x55));
    }
}
