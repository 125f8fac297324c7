/* Telling a picture's format from its first bytes, and what all decoders share. */
#include "load/codec/codecs.h"

#include <ctype.h>
#include <string.h>

#define MAGICK "magick FILE map.png"

typedef struct {
    size_t offset;
    const char *magic;
    size_t length;
    const char *name;
    bmpway_status (*decode)(decoding *job); /* NULL for a kind that is refused */
    const char *converter;                  /* then the command that makes a map of it */
} picture_format;

#define AT(offset, magic) offset, magic, sizeof(magic) - 1

static const picture_format formats[] = {
    {AT(0, "\x89PN"), "PNG", decode_png, NULL},
    {AT(0, "BM"), "BMP", decode_bmp, NULL},
    {AT(0, "\xFF\xD8\xFF"), "JPEG", decode_jpeg, NULL},
    {AT(0, "GIF8"), "GIF", decode_gif, NULL},
    {AT(8, "WEBP"), "WebP", decode_webp, NULL},
    {AT(0, "II*\0"), "a TIFF picture", NULL, MAGICK},
    {AT(0, "MM\0*"), "a TIFF picture", NULL, MAGICK},
    {AT(0, "II+\0"), "a TIFF picture", NULL, MAGICK},
    {AT(0, "MM\0+"), "a TIFF picture", NULL, MAGICK},
    {AT(0, "%PDF"), "a PDF document", NULL, "pdftoppm -png -r 150 -singlefile FILE map"},
    {AT(0, "%!PS"), "a PostScript drawing", NULL, "magick -density 150 FILE map.png"},
    {AT(4, "ftypavi"), "an AVIF picture", NULL, MAGICK},
    {AT(4, "ftyphe"), "a HEIC picture", NULL, "heif-convert FILE map.png"},
    {AT(4, "ftypmif1"), "a HEIC picture", NULL, "heif-convert FILE map.png"},
    {AT(0, "\xFF\x0A"), "a JPEG XL picture", NULL, "djxl FILE map.png"},
    {AT(0, "\0\0\0\x0CJXL "), "a JPEG XL picture", NULL, "djxl FILE map.png"},
    {AT(0, "\0\0\0\x0CjP  "), "a JPEG 2000 picture", NULL, MAGICK},
    {AT(0, "8BPS"), "a Photoshop document", NULL, "magick 'FILE[0]' map.png"},
    {AT(0, "gimp xcf"), "a GIMP document", NULL, "magick FILE -flatten map.png"},
    {AT(0, "\0\0\1\0"), "a Windows icon", NULL, "magick 'FILE[0]' map.png"},
    {AT(0, "qoif"), "a QOI picture", NULL, MAGICK},
    {AT(0, "P7\n"), "a PAM picture", NULL, "pamtopng FILE > map.png"},
    {AT(0, "\x1F\x8B"), "a gzip archive", NULL, "gunzip -k FILE"},
    {AT(0, "PK\3\4"), "a ZIP archive or an office document", NULL, "unzip FILE"},
};

static const picture_format netpbm = {.name = "Netpbm", .decode = decode_netpbm};
static const picture_format svg = {.name = "an SVG drawing", .converter = "rsvg-convert -b white FILE -o map.png"};

static bool is_netpbm(const source *file) {
    const uint8_t *head = file->bytes;
    return file->size >= 3 && head[0] == 'P' && head[1] >= '1' && head[1] <= '6' &&
           (isspace(head[2]) || head[2] == '#');
}

static bool is_svg(const source *file) {
    return memmem(file->bytes, MIN(file->size, 1024), "<svg", 4) != NULL;
}

static const picture_format *format_of(const source *file) {
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (source_has(file, formats[i].offset, formats[i].magic, formats[i].length)) {
            return &formats[i];
        }
    }
    return is_netpbm(file) ? &netpbm : is_svg(file) ? &svg : NULL;
}

bool is_picture(const source *file) {
    return format_of(file) != NULL;
}

static bmpway_status refuse_kind(const source *file, const char *kind, const char *converter, bmpway_error *error) {
    return FAIL(error, BMPWAY_BAD_INPUT, "%s is %s, which is not read; convert it first, as with: %s", file->name, kind,
                converter);
}

bmpway_status decoding_refuse_kind(const decoding *job, const char *kind) {
    return refuse_kind(job->file, kind, "magick 'FILE[0]' map.png", job->error);
}

bmpway_status decode_picture(const source *file, const row_sink *sink, bmpway_error *error) {
    const picture_format *format = format_of(file);
    if (!format) {
        return FAIL(error, BMPWAY_BAD_INPUT, "%s is not a picture; save it as PNG, BMP, JPEG, GIF, WebP or Netpbm",
                    file->name);
    }
    if (!format->decode) {
        return refuse_kind(file, format->name, format->converter, error);
    }
    decoding job = {.file = file, .format = format->name, .sink = sink, .error = error, .header.orientation = 1};
    for (size_t i = 0; i < COUNT_OF(job.header.palette); i++) {
        palette_set_colour(&job.header, i, 0, 0, 0);
    }
    bmpway_status status = format->decode(&job);
    block_release(&job.scratch);
    return status;
}

bmpway_status decode_picture_file(const char *path, const row_sink *sink, bmpway_error *error) {
    opened_source opened;
    TRY(source_open(path, &opened, error));
    bmpway_status status = decode_picture(&opened.file, sink, error);
    source_close(&opened);
    return status;
}

bmpway_status decoding_set_size(decoding *job, int64_t width, int64_t height) {
    TRY(source_check_size(job->file, width, height, job->error));
    job->header.width = (int32_t)width;
    job->header.height = (int32_t)height;
    return BMPWAY_OK;
}

bmpway_status decoding_begin(decoding *job, pixel_layout layout, size_t scratch_size) {
    job->header.layout = layout;
    TRY(job->sink->begin(job->sink->user, &job->header, job->error));
    return block_zeroed(&job->scratch, scratch_size, 1) ? BMPWAY_OK : FAIL_NO_MEMORY(job->error);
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
