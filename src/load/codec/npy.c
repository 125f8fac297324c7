/* NumPy's .npy: a version, a header that is a Python dictionary, and then the numbers. */
#include "load/codec/codecs.h"
#include "load/text/span.h"

enum { VERSION_AT = 6, LENGTH_AT = 8, HEADER_LIMIT = 64 << 10, BATCH_ROWS = 32 };

#define BETWEEN_WORDS "{}:,'\""

typedef struct {
    span type_name, order;
    size_t dimensions;
    int64_t shape[2];
    bool has_shape;
} npy_header;

/* Python 2 wrote an L after each number. */
static bool read_shape(span *text, npy_header *header) {
    span_split(text, '(');
    span sides = span_split(text, ')');
    for (span side; !span_is_empty(side = span_next_word(&sides, ",L")); header->dimensions++) {
        if (!span_to_count(side, &header->shape[header->dimensions % 2])) {
            return false;
        }
    }
    return !span_is_empty(*text);
}

static void read_dictionary(span text, npy_header *header) {
    for (span key; !span_is_empty(key = span_next_word(&text, BETWEEN_WORDS));) {
        if (span_is(key, "descr")) {
            header->type_name = span_next_word(&text, BETWEEN_WORDS);
        } else if (span_is(key, "fortran_order")) {
            header->order = span_next_word(&text, BETWEEN_WORDS);
        } else if (span_is(key, "shape")) {
            header->has_shape = read_shape(&text, header);
        }
    }
}

/* Leaves `*data` at the first number. */
static bmpway_status read_header(decoding *job, npy_header *header, const uint8_t **data) {
    const source *file = job->file;
    if (file->size < LENGTH_AT + sizeof(uint32_t)) {
        return FAIL_TRUNCATED(job);
    }
    int version = file->bytes[VERSION_AT];
    if (version < 1 || version > 3) {
        return FAIL_DAMAGED(job, "its version is not 1, 2 or 3");
    }
    uint32_t length = 0;
    size_t start = LENGTH_AT + (version == 1 ? sizeof(uint16_t) : sizeof(uint32_t));
    memcpy(&length, file->bytes + LENGTH_AT, start - LENGTH_AT);
    if (length > HEADER_LIMIT) {
        return FAIL(job->error, BMPWAY_LIMIT, "the header of %s is past the limit of 64 KiB; save a plain array",
                    file->name);
    }
    if (length > file->size - start) {
        return FAIL_TRUNCATED(job);
    }
    *data = file->bytes + start + length;
    read_dictionary((span){(const char *)file->bytes + start, (const char *)*data}, header);
    bool has_order = span_is(header->order, "true") || span_is(header->order, "false");
    return header->has_shape && has_order ? BMPWAY_OK : FAIL_DAMAGED(job, "its header lacks the shape or the order");
}

/* A name such as "<f8": the byte order, the kind, and the bytes. */
static bool read_type(span name, sample_type *type) {
    type->is_big_endian = !span_is_empty(name) && *name.begin == '>';
    name.begin += !span_is_empty(name) && is_one_of(*name.begin, "<>|=");
    int64_t size = 0;
    if (span_is_empty(name) || !is_one_of(*name.begin, "buif") ||
        !span_to_count((span){name.begin + 1, name.end}, &size)) {
        return false;
    }
    type->kind = *name.begin == 'f' ? SAMPLE_FLOAT : *name.begin == 'i' ? SAMPLE_SIGNED : SAMPLE_UNSIGNED;
    type->bits = 8 * (size_t)size;
    return size != 3 && sample_type_is_known(*type);
}

/* In Fortran's order the file holds column after column, so several rows are gathered at once to spare the cache. */
static bmpway_status put_gathered_rows(decoding *job, sample_type type, const uint8_t *data) {
    size_t width = (size_t)job->header.width;
    size_t height = (size_t)job->header.height;
    float *rows = job->scratch.bytes;
    for (size_t top = 0; top < height; top += BATCH_ROWS) {
        size_t count = MIN(BATCH_ROWS, height - top);
        for (size_t x = 0; x < width; x++) {
            float column[BATCH_ROWS];
            read_samples(type, data + (x * height + top) * (type.bits / 8), count, column);
            for (size_t i = 0; i < count; i++) {
                rows[i * width + x] = column[i];
            }
        }
        for (size_t i = 0; i < count; i++) {
            TRY(decoding_put_samples(job, (int32_t)(top + i), rows + i * width));
        }
    }
    return BMPWAY_OK;
}

static bmpway_status put_rows(decoding *job, sample_type type, const uint8_t *data) {
    size_t width = (size_t)job->header.width;
    for (int32_t y = 0; y < job->header.height; y++, data += width * (type.bits / 8)) {
        read_samples(type, data, width, job->scratch.bytes);
        TRY(decoding_put_samples(job, y, job->scratch.bytes));
    }
    return BMPWAY_OK;
}

bmpway_status decode_npy(decoding *job) {
    npy_header header = {.type_name = span_of(""), .order = span_of("")};
    const uint8_t *data = NULL;
    sample_type type;
    TRY(read_header(job, &header, &data));
    if (!read_type(header.type_name, &type)) {
        return FAIL(job->error, BMPWAY_BAD_INPUT,
                    "%s holds values of the type %s, which is not read; save booleans, integers or floats of up to 64 "
                    "bits, as with array.astype(float)",
                    job->file->name, span_quote(header.type_name).text);
    }
    if (header.dimensions != 2) {
        return FAIL(job->error, BMPWAY_BAD_INPUT, "%s is a %zu-dimensional array; save one of rows and columns only",
                    job->file->name, header.dimensions);
    }
    TRY(decoding_set_size(job, header.shape[1], header.shape[0]));
    if ((uint64_t)(job->file->bytes + job->file->size - data) / (type.bits / 8) <
        (uint64_t)(header.shape[0] * header.shape[1])) {
        return FAIL_TRUNCATED(job);
    }
    bool is_by_columns = span_is(header.order, "true");
    size_t rows = is_by_columns ? (size_t)MIN(BATCH_ROWS, job->header.height) : 1;
    TRY(decoding_begin_samples(job, (sample_format){.channels = 1}, rows * (size_t)job->header.width * sizeof(float)));
    return is_by_columns ? put_gathered_rows(job, type, data) : put_rows(job, type, data);
}
