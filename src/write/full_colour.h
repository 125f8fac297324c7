/* BMP, JPEG and TGA. JPEG is made in bands, and the others from the whole picture, at three bytes a pixel. */
#ifndef BMPWAY_WRITE_FULL_COLOUR_H
#define BMPWAY_WRITE_FULL_COLOUR_H

#include <bmpway/io.h>

/* stb_image_write counts bytes in an int, unchecked, and JPEG and TGA keep a side in 16 bits. */
#define FULL_COLOUR_MOST_PIXELS 500000000
#define FULL_COLOUR_MOST_SIDE 65500

/* Each is a content_writer for a scene within those limits. */
bmpway_status write_bmp(FILE *stream, const void *picture, bmpway_error *error);
bmpway_status write_jpeg(FILE *stream, const void *content, bmpway_error *error);
bmpway_status write_tga(FILE *stream, const void *picture, bmpway_error *error);

#endif
