/* The bytes of a PNG file for libpng, with its pixels already inflated.
 *
 * Most of libpng's time goes to zlib, and ISA-L inflates several times as fast. So the file's IDAT chunks are replaced
 * on the way by ones that hold the same data in deflate's stored blocks, which zlib only copies. Their checksums are
 * verified here; the new chunks have no CRC, so libpng must be told to ignore it. */
#ifndef BMPWAY_LOAD_CODEC_PNG_FEED_H
#define BMPWAY_LOAD_CODEC_PNG_FEED_H

#include "load/codec/codecs.h"

typedef struct png_feed png_feed;

/* NULL if there is no memory. It ends with free(). */
png_feed *png_feed_create(decoding *job);

bmpway_status png_feed_read(png_feed *feed, uint8_t *bytes, size_t count);

#endif
