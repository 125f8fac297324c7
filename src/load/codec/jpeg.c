/* JPEG, by libjpeg, with its orientation by libexif. */
#include "load/codec/codecs.h"

#include <jpeglib.h>

#include <jerror.h>
#include <libexif/exif-data.h>
#include <setjmp.h>
#include <string.h>

/* Each scan of a progressive file is a pass over the whole picture. Encoders write about ten. */
enum { SCAN_LIMIT = 100 };

typedef struct {
    decoding *job;
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    bmpway_status status; /* of the failure that took the escape */
} jpeg_reader;

static bmpway_status explain_failure(j_common_ptr jpeg, decoding *job) {
    char cause[JMSG_LENGTH_MAX];
    switch (jpeg->err->msg_code) {
    case JERR_OUT_OF_MEMORY:
        return FAIL_NO_MEMORY(job->error);
    case JWRN_JPEG_EOF:
        return FAIL_TRUNCATED(job);
    case JERR_BAD_PRECISION:
    case JERR_SOF_UNSUPPORTED:
        return decoding_refuse_kind(job, "a lossless or 12-bit JPEG");
    case JERR_IMAGE_TOO_BIG:
        return FAIL(job->error, BMPWAY_LIMIT, "%s is past the limit of 65,500 pixels a side for JPEG; save it as PNG",
                    job->file->name);
    default:
        jpeg->err->format_message(jpeg, cause);
        return FAIL_DAMAGED(job, cause);
    }
}

static void on_error(j_common_ptr jpeg) {
    jpeg_reader *reader = jpeg->client_data;
    reader->status = explain_failure(jpeg, reader->job);
    longjmp(reader->escape, 1);
}

/* libjpeg only warns where it makes up pixels, so a warning is a failure unless it is known to cost none. */
static void on_message(j_common_ptr jpeg, int level) {
    int code = jpeg->err->msg_code;
    bool is_harmless = code == JWRN_EXTRANEOUS_DATA || code == JWRN_JFIF_MAJOR || code == JWRN_ADOBE_XFORM ||
                       code == JWRN_NOT_SEQUENTIAL;
    if (level < 0 && !is_harmless) {
        on_error(jpeg);
    }
}

static void limit_scans(j_common_ptr jpeg) {
    jpeg_reader *reader = jpeg->client_data;
    if (reader->jpeg.input_scan_number > SCAN_LIMIT) {
        reader->status = FAIL(reader->job->error, BMPWAY_LIMIT, "%s is past the limit of %d JPEG scans; save it as PNG",
                              reader->job->file->name, SCAN_LIMIT);
        longjmp(reader->escape, 1);
    }
}

/* The standard asks for a SHORT, and some writers store a LONG. 0 for anything else. */
static uint32_t whole_value(const ExifEntry *entry, ExifByteOrder order) {
    if (entry->format == EXIF_FORMAT_SHORT && entry->size >= sizeof(ExifShort)) {
        return exif_get_short(entry->data, order);
    }
    return entry->format == EXIF_FORMAT_LONG && entry->size >= sizeof(ExifLong) ? exif_get_long(entry->data, order) : 0;
}

static bmpway_status read_orientation(const struct jpeg_marker_struct *marker, decoding *job) {
    static const char magic[] = "Exif\0";
    while (marker && (marker->data_length < sizeof magic || memcmp(marker->data, magic, sizeof magic) != 0)) {
        marker = marker->next;
    }
    if (!marker) {
        return BMPWAY_OK;
    }
    ExifData *exif = exif_data_new();
    if (!exif) {
        return FAIL_NO_MEMORY(job->error);
    }
    exif_data_unset_option(exif, EXIF_DATA_OPTION_FOLLOW_SPECIFICATION);
    exif_data_load_data(exif, marker->data, marker->data_length);
    const ExifEntry *entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    uint32_t orientation = entry && entry->data ? whole_value(entry, exif_data_get_byte_order(exif)) : 0;
    job->header.orientation = orientation >= 1 && orientation <= 8 ? (int)orientation : 1;
    exif_data_unref(exif);
    return BMPWAY_OK;
}

/* In place. Adobe's files hold the light that each ink leaves, and others the ink itself. */
static void cmyk_to_rgb(uint8_t *row, size_t width, bool is_adobe) {
    unsigned flip = is_adobe ? 0 : 255;
    for (size_t x = 0; x < width; x++) {
        unsigned light = row[4 * x + 3] ^ flip;
        for (size_t channel = 0; channel < 3; channel++) {
            row[3 * x + channel] = scale_sample((row[4 * x + channel] ^ flip) * light, 255 * 255);
        }
    }
}

static bmpway_status read_rows(struct jpeg_decompress_struct *jpeg, decoding *job) {
    bool is_grey = jpeg->out_color_space == JCS_GRAYSCALE;
    if (!is_grey && jpeg->out_color_space != JCS_RGB && jpeg->out_color_space != JCS_CMYK) {
        return FAIL_DAMAGED(job, "its colours are not grey, RGB or CMYK");
    }
    palette_set_ramp(&job->header, 255);
    job->header.lossy = true;
    TRY(decoding_begin(job, is_grey ? PIXELS_INDEXED : PIXELS_RGB, 4 * (size_t)job->header.width));
    jpeg_start_decompress(jpeg);
    JSAMPROW row = job->scratch.bytes;
    for (int32_t y = 0; y < job->header.height; y++) {
        jpeg_read_scanlines(jpeg, &row, 1);
        if (jpeg->out_color_space == JCS_CMYK) {
            cmyk_to_rgb(row, jpeg->output_width, jpeg->saw_Adobe_marker);
        }
        TRY(decoding_put_row(job, y, row));
    }
    jpeg_finish_decompress(jpeg);
    return BMPWAY_OK;
}

static bmpway_status read_picture(jpeg_reader *reader) {
    if (setjmp(reader->escape)) {
        return reader->status;
    }
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    decoding *job = reader->job;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &reader->progress;
    jpeg_mem_src(jpeg, job->file->bytes, job->file->size);
    jpeg_save_markers(jpeg, JPEG_APP0 + 1, UINT16_MAX);
    jpeg_read_header(jpeg, TRUE);
    TRY(decoding_set_size(job, jpeg->image_width, jpeg->image_height));
    TRY(read_orientation(jpeg->marker_list, job));
    return read_rows(jpeg, job);
}

bmpway_status decode_jpeg(decoding *job) {
    jpeg_reader reader = {.job = job, .progress.progress_monitor = limit_scans};
    reader.jpeg.client_data = &reader;
    reader.jpeg.err = jpeg_std_error(&reader.errors);
    reader.errors.error_exit = on_error;
    reader.errors.emit_message = on_message;
    bmpway_status status = read_picture(&reader);
    jpeg_destroy_decompress(&reader.jpeg);
    return status;
}
