/* The first frame of a GIF, by giflib. */
#include "load/codec/codecs.h"

#include <gif_lib.h>
#include <string.h>

typedef struct {
    decoding *job;
    GifFileType *gif;
    size_t position;
    bool ran_out;
    int clear_index; /* or NO_TRANSPARENT_COLOR */
} gif_reader;

static int read_bytes(GifFileType *gif, GifByteType *bytes, int wanted) {
    gif_reader *reader = gif->UserData;
    const source *file = reader->job->file;
    size_t count = MIN((size_t)wanted, file->size - reader->position);
    memcpy(bytes, file->bytes + reader->position, count);
    reader->position += count;
    reader->ran_out |= count < (size_t)wanted;
    return (int)count;
}

static bmpway_status explain_failure(const gif_reader *reader, int code) {
    if (reader->ran_out) {
        return FAIL_TRUNCATED(reader->job);
    }
    if (code == D_GIF_ERR_NOT_ENOUGH_MEM) {
        return FAIL_NO_MEMORY(reader->job->error);
    }
    const char *cause = GifErrorString(code);
    return FAIL_DAMAGED(reader->job, cause ? cause : "it has no picture");
}

static bool read_extension(gif_reader *reader) {
    int kind = 0;
    GifByteType *piece = NULL; /* its length, and then its bytes */
    if (!DGifGetExtension(reader->gif, &kind, &piece)) {
        return false;
    }
    GraphicsControlBlock control;
    if (kind == GRAPHICS_EXT_FUNC_CODE && piece && DGifExtensionToGCB(piece[0], piece + 1, &control)) {
        reader->clear_index = control.TransparentColor;
    }
    while (piece) {
        if (!DGifGetExtensionNext(reader->gif, &piece)) {
            return false;
        }
    }
    return true;
}

static bool find_first_frame(gif_reader *reader) {
    GifRecordType record = UNDEFINED_RECORD_TYPE;
    while (DGifGetRecordType(reader->gif, &record)) {
        if (record != EXTENSION_RECORD_TYPE || !read_extension(reader)) {
            return record == IMAGE_DESC_RECORD_TYPE && DGifGetImageDesc(reader->gif);
        }
    }
    return false;
}

/* Gives the index for the screen round the frame: a transparent one, if the palette has one or has room for one. */
static uint8_t read_palette(const gif_reader *reader, const ColorMapObject *colours) {
    picture_header *header = &reader->job->header;
    for (int i = 0; i < colours->ColorCount; i++) {
        GifColorType colour = colours->Colors[i];
        palette_set_colour(header, (size_t)i, colour.Red, colour.Green, colour.Blue);
    }
    if (reader->clear_index == NO_TRANSPARENT_COLOR && colours->ColorCount > UINT8_MAX) {
        return (uint8_t)reader->gif->SBackGroundColor;
    }
    uint8_t clear = reader->clear_index == NO_TRANSPARENT_COLOR ? UINT8_MAX : (uint8_t)reader->clear_index;
    header->palette[clear][3] = 0;
    return clear;
}

static bmpway_status read_pass(gif_reader *reader, int first, int step) {
    const GifImageDesc *frame = &reader->gif->Image;
    uint8_t *row = reader->job->scratch.bytes;
    for (int y = first; y < frame->Height; y += step) {
        if (!DGifGetLine(reader->gif, row + frame->Left, frame->Width)) {
            return explain_failure(reader, reader->gif->Error);
        }
        TRY(decoding_put_row(reader->job, frame->Top + y, row));
    }
    return BMPWAY_OK;
}

static bmpway_status read_rows(gif_reader *reader, uint8_t margin) {
    decoding *job = reader->job;
    const GifImageDesc *frame = &reader->gif->Image;
    memset(job->scratch.bytes, margin, (size_t)job->header.width);
    for (int32_t y = 0; y < job->header.height; y++) {
        if (y < frame->Top || y >= frame->Top + frame->Height) {
            TRY(decoding_put_row(job, y, job->scratch.bytes));
        }
    }
    if (!frame->Interlace) {
        return read_pass(reader, 0, 1);
    }
    TRY(read_pass(reader, 0, 8));
    TRY(read_pass(reader, 4, 8));
    TRY(read_pass(reader, 2, 4));
    return read_pass(reader, 1, 2);
}

static bmpway_status read_picture(gif_reader *reader) {
    decoding *job = reader->job;
    const GifFileType *gif = reader->gif;
    if (!find_first_frame(reader)) {
        return explain_failure(reader, gif->Error);
    }
    const GifImageDesc *frame = &gif->Image;
    const ColorMapObject *colours = frame->ColorMap ? frame->ColorMap : gif->SColorMap;
    if (!colours || frame->Width == 0 || frame->Height == 0) {
        return FAIL_DAMAGED(job, "its first frame has no palette or no pixels");
    }
    TRY(decoding_set_size(job, MAX(gif->SWidth, frame->Left + frame->Width),
                          MAX(gif->SHeight, frame->Top + frame->Height)));
    uint8_t margin = read_palette(reader, colours);
    TRY(decoding_begin(job, PIXELS_INDEXED, (size_t)job->header.width));
    return read_rows(reader, margin);
}

bmpway_status decode_gif(decoding *job) {
    gif_reader reader = {.job = job, .clear_index = NO_TRANSPARENT_COLOR};
    int code = 0;
    reader.gif = DGifOpen(&reader, read_bytes, &code);
    if (!reader.gif) {
        return explain_failure(&reader, code);
    }
    bmpway_status status = read_picture(&reader);
    DGifCloseFile(reader.gif, &code);
    return status;
}
