/* A scene's inks as colours, handed to stb_image_write. */
#include "write/full_colour.h"

#include "base/fail.h"
#include "draw/scene.h"

#include <stdlib.h>

#ifndef __clang_analyzer__ /* which is to look at this project's code alone */
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb/stb_image_write.h>

enum { BAND_ROWS = 64, JPEG_QUALITY = 92 /* above 90, thin coloured lines keep their full resolution */ };

typedef enum { AS_BMP, AS_JPEG, AS_TGA } encoding;

static rgb *paint_in_colour(const scene *picture) {
    size_t width = (size_t)picture->width;
    size_t scratch_size = (size_t)picture->panels[0].heat.width;
    rgb *pixels = malloc(width * (size_t)picture->height * sizeof *pixels + BAND_ROWS * width + scratch_size);
    if (!pixels) {
        return NULL;
    }
    uint8_t *inks = (uint8_t *)(pixels + width * (size_t)picture->height);
    for (int32_t top = 0; top < picture->height; top += BAND_ROWS) {
        int32_t count = MIN(BAND_ROWS, picture->height - top);
        scene_paint(picture, top, count, inks, width, inks + BAND_ROWS * width);
        for (size_t i = 0; i < (size_t)count * width; i++) {
            pixels[(size_t)top * width + i] = picture->colours[inks[i]];
        }
    }
    return pixels;
}

static void take_bytes(void *stream, void *bytes, int size) {
    fwrite_unlocked(bytes, 1, (size_t)size, stream);
}

static bmpway_status write_as(encoding format, FILE *stream, const scene *picture, bmpway_error *error) {
    rgb *pixels = paint_in_colour(picture);
    if (!pixels) {
        return FAIL(error, BMPWAY_NO_MEMORY, "out of memory for the picture; a .png needs far less");
    }
    int channels = sizeof *pixels;
    if (format == AS_BMP) {
        stbi_write_bmp_to_func(take_bytes, stream, picture->width, picture->height, channels, pixels);
    } else if (format == AS_JPEG) {
        stbi_write_jpg_to_func(take_bytes, stream, picture->width, picture->height, channels, pixels, JPEG_QUALITY);
    } else {
        stbi_write_tga_to_func(take_bytes, stream, picture->width, picture->height, channels, pixels);
    }
    free(pixels);
    return BMPWAY_OK;
}

bmpway_status write_bmp(FILE *stream, const void *picture, bmpway_error *error) {
    return write_as(AS_BMP, stream, picture, error);
}

bmpway_status write_jpeg(FILE *stream, const void *picture, bmpway_error *error) {
    return write_as(AS_JPEG, stream, picture, error);
}

bmpway_status write_tga(FILE *stream, const void *picture, bmpway_error *error) {
    return write_as(AS_TGA, stream, picture, error);
}
