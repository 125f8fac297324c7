/* WebP, by libwebp, which decodes only whole pictures. */
#include "load/codec/codecs.h"

#include <webp/decode.h>

enum { LOSSLESS_FORMAT = 2, LONGEST_SIDE = 16384 };

static bmpway_status explain(VP8StatusCode code, decoding *job) {
    switch (code) {
    case VP8_STATUS_OK:
        return BMPWAY_OK;
    case VP8_STATUS_OUT_OF_MEMORY:
        return FAIL_NO_MEMORY(job->error);
    case VP8_STATUS_NOT_ENOUGH_DATA:
        return FAIL_TRUNCATED(job);
    default:
        return FAIL_DAMAGED(job, "its pixels do not decode");
    }
}

bmpway_status decode_webp(decoding *job) {
    const source *file = job->file;
    WebPDecoderConfig config;
    if (!WebPInitDecoderConfig(&config)) {
        return FAIL(job->error, BMPWAY_IO, "this libwebp is not the one that bmpway was built with; build it again");
    }
    TRY(explain(WebPGetFeatures(file->bytes, file->size, &config.input), job));
    if (config.input.has_animation) {
        return decoding_refuse_kind(job, "an animated WebP");
    }
    TRY(decoding_set_size(job, config.input.width, config.input.height));
    /* libwebp reports the size of an extended file's canvas even if no picture follows to bear it out. */
    if (MAX(config.input.width, config.input.height) > LONGEST_SIDE) {
        return FAIL_DAMAGED(job, "it claims a size that the format cannot hold");
    }
    job->header.lossy = config.input.format != LOSSLESS_FORMAT;
    bool has_alpha = config.input.has_alpha;
    size_t stride = (size_t)job->header.width * (has_alpha ? 4 : 3);
    size_t size = stride * (size_t)job->header.height;
    TRY(decoding_begin(job, has_alpha ? PIXELS_RGBA : PIXELS_RGB, size));

    uint8_t *pixels = job->scratch.bytes;
    config.output.colorspace = has_alpha ? MODE_RGBA : MODE_RGB;
    config.output.is_external_memory = 1;
    config.output.u.RGBA = (WebPRGBABuffer){.rgba = pixels, .stride = (int)stride, .size = size};
    TRY(explain(WebPDecode(file->bytes, file->size, &config), job));
    for (int32_t y = 0; y < job->header.height; y++) {
        TRY(decoding_put_row(job, y, pixels + stride * (size_t)y));
    }
    return BMPWAY_OK;
}
