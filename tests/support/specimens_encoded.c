/* The specimens that a library's encoder writes: PNG, JPEG, GIF and WebP. */
#include "support/specimens.h"

#include "base/memory.h"

#include <stdio.h>

#include <gif_lib.h>
#include <jpeglib.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <webp/encode.h>

/* ---- PNG ---- */

static void write_png_bytes(png_structp png, png_bytep bytes, size_t count) {
    specimen_append(png_get_io_ptr(png), bytes, count);
}

static void set_png_palette(png_structp png, png_infop info, dice *die, bool has_clear, specimen_pixel *palette) {
    int count = 1 << png_get_bit_depth(png, info);
    png_color colours[256];
    png_byte alphas[256];
    for (int i = 0; i < count; i++) {
        palette[i] = specimen_colour(die);
        alphas[i] = palette[i].alpha = has_clear && i < count / 2 ? roll(die, 0, 255) : 255;
        colours[i] = (png_color){palette[i].red, palette[i].green, palette[i].blue};
    }
    png_set_PLTE(png, info, colours, count);
    if (has_clear) {
        png_set_tRNS(png, info, alphas, count / 2, NULL);
    }
}

/* Where there is a transparent colour, it is black. */
static specimen_pixel png_pixel(const uint32_t *samples, int channels, uint32_t most, bool has_clear) {
    uint32_t red = samples[0];
    uint32_t green = samples[channels < 3 ? 0 : 1];
    uint32_t blue = samples[channels < 3 ? 0 : 2];
    uint32_t alpha = channels % 2 == 0 ? samples[channels - 1] : has_clear && !(red | green | blue) ? 0 : most;
    return (specimen_pixel){specimen_scale(red, most), specimen_scale(green, most), specimen_scale(blue, most),
                            specimen_scale(alpha, most)};
}

void specimen_png(specimen *made, dice *die, int variant) {
    static const int types_and_depths[][2] = {{0, 1}, {0, 2}, {0, 4}, {0, 8}, {0, 16}, {2, 8}, {2, 16}, {3, 1},
                                              {3, 2}, {3, 4}, {3, 8}, {4, 8}, {4, 16}, {6, 8}, {6, 16}};
    int type = types_and_depths[variant % 15][0];
    int depth = types_and_depths[variant % 15][1];
    bool has_clear = variant >= 30 && !(type & PNG_COLOR_MASK_ALPHA);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, made, write_png_bytes, NULL);
    png_set_compression_buffer_size(png, roll(die, 20, 2000));
    png_set_IHDR(png, info, made->width, made->height, depth, type, variant / 15 % 2, 0, 0);
    png_set_gAMA(png, info, 1.0);
    specimen_pixel palette[256];
    if (type == PNG_COLOR_TYPE_PALETTE) {
        set_png_palette(png, info, die, has_clear, palette);
    } else if (has_clear) {
        png_set_tRNS(png, info, NULL, 0, &(png_color_16){0});
    }
    int channels = png_get_channels(png, info);
    uint8_t rows[SPECIMEN_SIDE][8 * SPECIMEN_SIDE] = {0};
    png_bytep row_pointers[SPECIMEN_SIDE];
    for (int32_t y = 0; y < made->height; y++) {
        row_pointers[y] = rows[y];
        for (int32_t x = 0; x < made->width; x++) {
            uint32_t samples[4] = {0};
            for (int i = 0, is_black = roll(die, 0, 3) == 0; i < channels && !is_black; i++) {
                samples[i] = roll(die, 0, (1 << depth) - 1);
                specimen_pack(rows[y], (size_t)x * channels + i, depth, samples[i]);
            }
            made->pixels[y][x] = type == PNG_COLOR_TYPE_PALETTE
                                     ? palette[samples[0]]
                                     : png_pixel(samples, channels, (1U << depth) - 1, has_clear);
        }
    }
    png_write_info(png, info);
    png_write_image(png, row_pointers);
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
}

/* ---- JPEG ---- */

static void write_orientation(struct jpeg_compress_struct *jpeg, int orientation) {
    static const char other[] = "http://ns.adobe.com/xap/1.0/";
    uint8_t exif[] = "Exif\0\0MM\0*\0\0\0\x08\0\1\x01\x12\0\3\0\0\0\1\0?\0\0\0\0\0";
    *(uint8_t *)memchr(exif, '?', sizeof exif) = orientation;
    jpeg_write_marker(jpeg, JPEG_APP0 + 1, (const JOCTET *)other, sizeof other);
    jpeg_write_marker(jpeg, JPEG_APP0 + 1, exif, sizeof exif);
}

/* Gentle slopes, which JPEG keeps well. Inks are stored inverted, as Adobe's marker says. */
static void write_jpeg_row(struct jpeg_compress_struct *jpeg, specimen *made, int32_t y) {
    int channels = jpeg->input_components;
    uint8_t row[4 * SPECIMEN_SIDE];
    for (int32_t x = 0; x < made->width; x++) {
        uint8_t samples[4] = {40 + 3 * x + 2 * y, 200 - 3 * y, 90, channels == 4 ? 250 - 2 * x : 255};
        memcpy(row + (size_t)x * channels, samples, channels);
        made->pixels[y][x] = (specimen_pixel){samples[0] * samples[3] / 255, samples[1 % channels] * samples[3] / 255,
                                              samples[2 % channels] * samples[3] / 255, 255};
    }
    jpeg_write_scanlines(jpeg, &(JSAMPROW){row}, 1);
}

void specimen_jpeg(specimen *made, dice *die, int variant) {
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    jpeg_create_compress(&jpeg);
    unsigned long size = sizeof made->bytes;
    uint8_t *bytes = made->bytes;
    jpeg_mem_dest(&jpeg, &bytes, &size);
    jpeg.image_width = made->width;
    jpeg.image_height = made->height;
    jpeg.input_components = (int[]){1, 3, 4, 4}[variant % 4];
    jpeg.in_color_space = (J_COLOR_SPACE[]){JCS_GRAYSCALE, JCS_RGB, JCS_CMYK, JCS_CMYK}[variant % 4];
    jpeg_set_defaults(&jpeg);
    if (variant % 4 == 3) {
        jpeg_set_colorspace(&jpeg, JCS_YCCK);
    }
    jpeg_set_quality(&jpeg, 100, TRUE);
    if (roll(die, 0, 1)) {
        jpeg_simple_progression(&jpeg);
    }
    jpeg_start_compress(&jpeg, TRUE);
    int orientation = variant / 4 % 10; /* 0 and 9 mean nothing */
    write_orientation(&jpeg, orientation);
    made->orientation = orientation % 9 ? orientation : 1;
    for (int32_t y = 0; y < made->height; y++) {
        write_jpeg_row(&jpeg, made, y);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    made->size = size;
    made->slack = 8;
}

/* ---- GIF ---- */

static int write_gif_bytes(GifFileType *gif, const GifByteType *bytes, int count) {
    specimen_append(gif->UserData, bytes, count);
    return count;
}

static void write_gif_frame(GifFileType *gif, specimen *made, dice *die, const specimen_pixel *palette) {
    static const int passes[][2] = {{0, 1}, {0, 8}, {4, 8}, {2, 4}, {1, 2}};
    const GifImageDesc *frame = &gif->Image;
    for (int pass = frame->Interlace; pass <= (frame->Interlace ? 4 : 0); pass++) {
        for (int y = passes[pass][0]; y < frame->Height; y += passes[pass][1]) {
            GifPixelType row[SPECIMEN_SIDE];
            for (int x = 0; x < frame->Width; x++) {
                row[x] = roll(die, 0, 15);
                made->pixels[frame->Top + y][frame->Left + x] = palette[row[x]];
            }
            EGifPutLine(gif, row, frame->Width);
        }
    }
}

void specimen_gif(specimen *made, dice *die, int variant) {
    bool is_local = variant & 1, is_interlaced = variant & 2, has_clear = variant & 4, has_margin = variant & 8;
    specimen_pixel palette[16];
    GifColorType colours[16];
    for (size_t i = 0; i < COUNT_OF(palette); i++) {
        palette[i] = specimen_colour(die);
        colours[i] = (GifColorType){palette[i].red, palette[i].green, palette[i].blue};
    }
    ColorMapObject map = {.ColorCount = 16, .BitsPerPixel = 4, .Colors = colours};
    GifFileType *gif = EGifOpen(made, write_gif_bytes, NULL);
    EGifSetGifVersion(gif, true);
    EGifPutScreenDesc(gif, made->width, made->height, 8, 0, is_local ? NULL : &map);
    EGifPutComment(gif, "a comment");
    if (has_clear) {
        EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, 4, "\1\0\0\5");
        palette[5].alpha = 0;
    }
    int left = has_margin * made->width / 3;
    int top = has_margin * made->height / 4;
    EGifPutImageDesc(gif, left, top, made->width - 2 * left, made->height - 2 * top, is_interlaced,
                     is_local ? &map : NULL);
    write_gif_frame(gif, made, die, palette);
    EGifCloseFile(gif, NULL);
    made->spare = 1;
}

/* ---- WebP ---- */

void specimen_webp(specimen *made, dice *die, int variant) {
    bool is_lossy = variant % 2, has_alpha = variant / 2 % 2;
    for (int32_t y = 0; y < made->height; y++) {
        for (int32_t x = 0; x < made->width; x++) {
            uint8_t grey = 30 + 3 * x + 2 * y;
            made->pixels[y][x] = is_lossy ? (specimen_pixel){grey, grey, grey} : specimen_colour(die);
            made->pixels[y][x].alpha = has_alpha ? roll(die, 1, 255) : 255;
        }
    }
    const uint8_t *pixels = (const uint8_t *)made->pixels;
    uint8_t *bytes = NULL;
    size_t size = is_lossy ? WebPEncodeRGBA(pixels, made->width, made->height, sizeof *made->pixels, 100, &bytes)
                           : WebPEncodeLosslessRGBA(pixels, made->width, made->height, sizeof *made->pixels, &bytes);
    specimen_append(made, bytes, size);
    WebPFree(bytes);
    made->slack = is_lossy ? 8 : 0;
}
