/* PNG, by libpng's classic API, which leaves the samples as they are. The simplified one applies gamma. */
#include "load/codec/png_feed.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

/* Deflate gives no more bytes than this for each that it reads. */
enum { GREATEST_INFLATION = 1032 };

typedef struct {
    decoding *job;
    png_structp png;
    png_infop info;
    png_feed *feed;
    bmpway_status status; /* of a failure that left libpng by its jump */
    bool out_of_memory;
} png_reader;

static void on_error(png_structp png, png_const_charp message) {
    png_reader *reader = png_get_error_ptr(png);
    reader->status = reader->out_of_memory ? FAIL_NO_MEMORY(reader->job->error) : FAIL_DAMAGED(reader->job, message);
    png_longjmp(png, 1);
}

/* libpng drops a damaged chunk that it can do without, but transparency decides which cells are free. The damage may
 * be in the chunk's name. */
static void on_warning(png_structp png, png_const_charp message) {
    png_uint_32 name = png_get_io_chunk_type(png);
    int same_letters = 0;
    for (int i = 0; i < 4; i++) {
        same_letters += (char)(name >> (24 - 8 * i)) == "tRNS"[i];
    }
    if (same_letters >= 3 && strstr(message, "CRC error")) {
        on_error(png, message);
    }
}

static png_voidp allocate(png_structp png, png_alloc_size_t size) {
    png_reader *reader = png_get_mem_ptr(png);
    void *memory = malloc(size);
    reader->out_of_memory |= !memory;
    return memory;
}

static void release(png_structp png, png_voidp memory) {
    (void)png;
    free(memory);
}

static void read_bytes(png_structp png, png_bytep bytes, size_t count) {
    png_reader *reader = png_get_io_ptr(png);
    reader->status = png_feed_read(reader->feed, bytes, count);
    if (reader->status != BMPWAY_OK) {
        png_longjmp(png, 1);
    }
}

static void read_palette(const png_reader *reader, picture_header *header) {
    png_colorp colours = NULL;
    png_bytep alphas = NULL;
    int colour_count = 0;
    int alpha_count = 0;
    png_get_PLTE(reader->png, reader->info, &colours, &colour_count);
    png_get_tRNS(reader->png, reader->info, &alphas, &alpha_count, NULL);
    for (int i = 0; i < colour_count; i++) {
        palette_set_colour(header, (size_t)i, colours[i].red, colours[i].green, colours[i].blue);
        header->palette[i][3] = i < alpha_count ? alphas[i] : 255;
    }
}

static void make_grey_palette(const png_reader *reader, int depth, picture_header *header) {
    unsigned white = (1U << depth) - 1;
    palette_set_ramp(header, white);
    png_color_16p clear = NULL;
    if (png_get_tRNS(reader->png, reader->info, NULL, NULL, &clear)) {
        header->palette[clear->gray & white][3] = 0;
    }
}

/* Asks libpng for the least conversion that gives one of the layouts, up to 8 bits. */
static pixel_layout choose_layout(const png_reader *reader) {
    png_structp png = reader->png;
    int type = png_get_color_type(png, reader->info);
    int depth = png_get_bit_depth(png, reader->info);
    bool has_clear_colour = png_get_valid(png, reader->info, PNG_INFO_tRNS);
    if (type == PNG_COLOR_TYPE_PALETTE) {
        read_palette(reader, &reader->job->header);
    } else if (type == PNG_COLOR_TYPE_GRAY) {
        make_grey_palette(reader, depth, &reader->job->header);
    } else {
        png_set_tRNS_to_alpha(png);
        png_set_gray_to_rgb(png);
        return type == PNG_COLOR_TYPE_RGB && !has_clear_colour ? PIXELS_RGB : PIXELS_RGBA;
    }
    if (depth == 1) {
        return PIXELS_BITS;
    }
    png_set_packing(png);
    return PIXELS_INDEXED;
}

static bmpway_status read_header(png_reader *reader) {
    png_structp png = reader->png;
    decoding *job = reader->job;
    png_set_read_fn(png, reader, read_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);         /* ours are checked below */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1); /* skips all that hold no pixels or palette */
    png_set_chunk_malloc_max(png, 0);                                   /* so their size does not matter */
    png_set_check_for_invalid_index(png, 0);
    png_read_info(png, reader->info);
    png_set_crc_action(png, PNG_CRC_QUIET_USE, PNG_CRC_QUIET_USE); /* from here on, the feed checks the pixels */
#ifdef PNG_IGNORE_ADLER32
    png_set_option(png, PNG_IGNORE_ADLER32, PNG_OPTION_ON);
#endif
    TRY(decoding_set_size(job, png_get_image_width(png, reader->info), png_get_image_height(png, reader->info)));
    if (png_get_rowbytes(png, reader->info) * (size_t)job->header.height / GREATEST_INFLATION > job->file->size) {
        return FAIL_TRUNCATED(job);
    }
    return BMPWAY_OK;
}

static bool is_deep(const png_reader *reader) {
    return png_get_bit_depth(reader->png, reader->info) == 16;
}

/* The scratch starts with room for a deep row's samples. */
static bmpway_status put_row(const png_reader *reader, int32_t y, uint8_t *row, size_t size) {
    decoding *job = reader->job;
    if (is_deep(reader)) {
        read_samples((sample_type){SAMPLE_UNSIGNED, 16, true}, row, size / 2, job->scratch.bytes);
        return decoding_put_samples(job, y, job->scratch.bytes);
    }
    if (job->header.layout == PIXELS_BITS) {
        reverse_bits(row, row, size);
    }
    return decoding_put_row(job, y, row);
}

/* An interlaced picture is whole only after its last pass, so it needs all its rows in memory. */
static bmpway_status read_rows(png_reader *reader) {
    decoding *job = reader->job;
    pixel_layout layout = PIXELS_RGBA;
    if (is_deep(reader)) {
        png_set_tRNS_to_alpha(reader->png);
    } else {
        layout = choose_layout(reader);
    }
    int passes = png_set_interlace_handling(reader->png);
    png_read_update_info(reader->png, reader->info);
    size_t row_size = png_get_rowbytes(reader->png, reader->info);
    size_t stride = passes > 1 ? row_size : 0;
    size_t first_row = is_deep(reader) ? row_size / 2 * sizeof(float) : 0;
    size_t scratch_size = first_row + row_size + stride * (size_t)job->header.height;
    sample_format format = {png_get_channels(reader->png, reader->info), UINT16_MAX, UINT16_MAX};
    TRY(is_deep(reader) ? decoding_begin_samples(job, format, scratch_size)
                        : decoding_begin(job, layout, scratch_size));
    for (int pass = 1; pass <= passes; pass++) {
        for (int32_t y = 0; y < job->header.height; y++) {
            uint8_t *row = (uint8_t *)job->scratch.bytes + first_row + stride * (size_t)y;
            png_read_row(reader->png, row, NULL);
            TRY(pass == passes ? put_row(reader, y, row, row_size) : BMPWAY_OK);
        }
    }
    png_read_end(reader->png, NULL);
    return BMPWAY_OK;
}

static bmpway_status read_picture(png_reader *reader) {
    if (setjmp(png_jmpbuf(reader->png))) {
        return reader->status;
    }
    TRY(read_header(reader));
    return read_rows(reader);
}

bmpway_status decode_png(decoding *job) {
    png_reader reader = {.job = job, .feed = png_feed_create(job)};
    reader.png =
        png_create_read_struct_2(PNG_LIBPNG_VER_STRING, &reader, on_error, on_warning, &reader, allocate, release);
    reader.info = png_create_info_struct(reader.png);
    bmpway_status status = reader.info && reader.feed ? read_picture(&reader) : FAIL_NO_MEMORY(job->error);
    png_destroy_read_struct(&reader.png, &reader.info, NULL);
    free(reader.feed);
    return status;
}
