/* A scene's pixels, handed to libjpeg or stb_image_write. */
#include "write/full_colour.h"

#include "base/fail.h"
#include "draw/pixels.h"

#include <jpeglib.h>
#include <setjmp.h>
#include <stdlib.h>

#ifndef __clang_analyzer__ /* which is to look at this project's code alone */
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb/stb_image_write.h>

enum { CHANNELS = 3, JPEG_QUALITY = 92, JPEG_BAND_ROWS = 32 };

static void take_bytes(void *stream, void *bytes, int size) {
    fwrite(bytes, 1, (size_t)size, stream);
}

typedef int (*stb_encoder)(stbi_write_func *take, void *user, int width, int height, int channels, const void *pixels);

static bmpway_status write_whole(stb_encoder encode, FILE *stream, const scene *picture, bmpway_error *error) {
    size_t stride = CHANNELS * (size_t)picture->width;
    uint8_t *pixels = malloc(stride * (size_t)picture->height);
    if (!pixels) {
        return FAIL(error, BMPWAY_NO_MEMORY, "out of memory for the picture; a .png needs far less");
    }
    bmpway_status status = bmpway_picture_paint(picture, 0, picture->height, CHANNELS, pixels, stride, error);
    if (status == BMPWAY_OK) {
        encode(take_bytes, stream, picture->width, picture->height, CHANNELS, pixels);
    }
    free(pixels);
    return status;
}

bmpway_status write_bmp(FILE *stream, const void *picture, bmpway_error *error) {
    return write_whole(stbi_write_bmp_to_func, stream, picture, error);
}

bmpway_status write_tga(FILE *stream, const void *picture, bmpway_error *error) {
    return write_whole(stbi_write_tga_to_func, stream, picture, error);
}

typedef struct {
    struct jpeg_compress_struct codec;
    struct jpeg_error_mgr errors;
    jmp_buf on_error;
} jpeg_writer;

static void leave_codec(j_common_ptr codec) {
    longjmp(((jpeg_writer *)codec)->on_error, 1);
}

/* `memory` has the painter's scratch memory, and then room for a band of rows. False if libjpeg fails. */
static bool compress_jpeg(jpeg_writer *writer, FILE *stream, const scene *picture, uint8_t *memory) {
    struct jpeg_compress_struct *codec = &writer->codec;
    if (setjmp(writer->on_error)) {
        return false;
    }
    jpeg_create_compress(codec);
    jpeg_stdio_dest(codec, stream);
    codec->image_width = (JDIMENSION)picture->width;
    codec->image_height = (JDIMENSION)picture->height;
    codec->input_components = CHANNELS;
    codec->in_color_space = JCS_RGB;
    jpeg_set_defaults(codec);
    jpeg_set_quality(codec, JPEG_QUALITY, TRUE);
    /* Colour is kept at full resolution, for thin lines. */
    codec->comp_info[0].h_samp_factor = codec->comp_info[0].v_samp_factor = 1;
    jpeg_start_compress(codec, TRUE);
    uint8_t *band = memory + pixels_scratch_size(picture);
    size_t stride = CHANNELS * (size_t)picture->width;
    for (int32_t y = 0; y < picture->height; y++) {
        if (y % JPEG_BAND_ROWS == 0) {
            paint_pixels(picture, y, MIN(JPEG_BAND_ROWS, picture->height - y), CHANNELS, band, stride, memory);
        }
        jpeg_write_scanlines(codec, &(JSAMPROW){band + (size_t)(y % JPEG_BAND_ROWS) * stride}, 1);
    }
    jpeg_finish_compress(codec);
    return true;
}

bmpway_status write_jpeg(FILE *stream, const void *content, bmpway_error *error) {
    const scene *picture = content;
    jpeg_writer writer = {0};
    writer.codec.err = jpeg_std_error(&writer.errors);
    writer.errors.error_exit = leave_codec;
    uint8_t *memory = malloc(pixels_scratch_size(picture) + (size_t)picture->width * CHANNELS * JPEG_BAND_ROWS);
    bool is_written = memory && compress_jpeg(&writer, stream, picture, memory);
    jpeg_destroy_compress(&writer.codec);
    free(memory);
    /* A stream that failed is reported by whoever closes it. */
    return is_written || ferror(stream) ? BMPWAY_OK : FAIL_NO_MEMORY(error);
}
