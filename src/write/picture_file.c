/* Choosing a picture's format from its file name, and checking that format's limits. */
#include "base/fail.h"
#include "draw/pixels.h"
#include "write/destination.h"
#include "write/full_colour.h"
#include "write/output.h"
#include "write/page.h"
#include "write/png_file.h"

#include <bmpway/io.h>

static void fill_inks(const void *picture, int32_t top, int32_t count, uint8_t *bytes, size_t stride, void *scratch) {
    canvas band = band_of(picture, top, count, bytes, stride);
    scene_paint(picture, &band, scratch);
}

static void fill_colours(const void *picture, int32_t top, int32_t count, uint8_t *bytes, size_t stride,
                         void *scratch) {
    paint_pixels(picture, top, count, sizeof(rgb), bytes, stride, scratch);
}

static bmpway_status write_scene_png(FILE *stream, const void *content, bmpway_error *error) {
    const scene *picture = content;
    row_source rows = {fill_inks,       picture, picture->height, (size_t)picture->width, scene_scratch_size(picture),
                       picture->threads};
    if (picture->has_backdrop) {
        rows.fill = fill_colours;
        rows.row_size *= sizeof(rgb);
        rows.scratch_size = pixels_scratch_size(picture);
    }
    png_content png = {picture->width, 8, picture->has_backdrop ? NULL : picture->colours, !picture->is_grainy, rows};
    return write_png(stream, &png, error);
}

static content_writer writer_for(const char *path) {
    static const struct {
        const char *extension;
        content_writer writer;
    } FORMATS[] = {{".png", write_scene_png},
                   {".bmp", write_bmp},
                   {".jpg", write_jpeg},
                   {".jpeg", write_jpeg},
                   {".tga", write_tga}};
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        if (has_extension(path, FORMATS[i].extension)) {
            return FORMATS[i].writer;
        }
    }
    return is_stream(path) ? write_scene_png : NULL;
}

static bmpway_status check_file(const bmpway_map *map, size_t panel_count, const bmpway_picture_options *options,
                                const char *path, bmpway_error *error) {
    if (has_extension(path, ".html")) {
        return check_page(map, error);
    }
    content_writer writer = writer_for(path);
    if (!writer) {
        return FAIL_ABOUT(error, BMPWAY_INVALID, BMPWAY_SETTING_OUTPUT,
                          "cannot tell a picture format from '%s'; end it in .png, .bmp, .jpg, .tga or .html", path);
    }
    layout plan;
    TRY(plan_layout(map, panel_count, options, &plan, error));
    int64_t height = plan.legend.bottom;
    if (writer != write_scene_png &&
        (MAX(plan.width, height) > FULL_COLOUR_MOST_SIDE || plan.width * height > FULL_COLOUR_MOST_PIXELS)) {
        return FAIL(error, BMPWAY_LIMIT,
                    "the picture is too large for '%s', at over %d pixels a side or %d million in all; write a .png",
                    path, FULL_COLOUR_MOST_SIDE, FULL_COLOUR_MOST_PIXELS / 1000000);
    }
    return BMPWAY_OK;
}

bmpway_status bmpway_check_picture(const bmpway_map *map, const bmpway_request *request,
                                   const bmpway_picture_options *options, const char *path, bmpway_error *error) {
    TRY(check_picture_options(options, error));
    return check_file(map, request->compare ? 2 : 1, options, path, error);
}

bmpway_status bmpway_write_picture(const bmpway_answer *answer, const bmpway_picture_options *options, const char *path,
                                   bmpway_error *error) {
    TRY(check_file(answer->map, answer->panel_count, options, path, error));
    if (has_extension(path, ".html")) {
        TRY(answer->panel_count ? check_drawable(answer, options, error) : check_picture_options(options, error));
        return write_page(answer, options, path, error);
    }
    scene picture;
    bmpway_status status = scene_prepare(&picture, answer, options, error);
    if (status == BMPWAY_OK) {
        status = write_file(path, writer_for(path), &picture, error);
    }
    scene_release(&picture);
    return status;
}
