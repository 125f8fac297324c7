/* Sampling, pooling and ties all depend on which corner comes first, and near a threshold that could change a verdict.
 * So the picture is read with its longer side across, and its brighter halves to the right and below. */
#include "picture/view.h"

#include "picture/levels.h"
#include "picture/passages.h"
#include "picture/reshape.h"
#include "picture/tones.h"

#include <stdlib.h>

enum {
    WANTED_PIXELS = 1500000,
    LEAST_REDUCED_WIDTH = 10, /* pixels across a passage */
    MOST_SCALE = 16,
    MOST_TURNED_PIXELS = 4000000,
    MOST_CLEAN_TURNED_PIXELS = 500000 /* flat colours are read quickly, and are seldom near a threshold */
};

void view_plainly(const original *picture, picture_view *view) {
    view->picture = picture;
    view->size = (box){0, 0, picture->width, picture->height};
    view->scale = 1;
    view->turn = (picture_header){.width = picture->width, .height = picture->height, .orientation = 1};
}

/* As far as the passages allow, whether they are the picture's light or its dark parts. */
static bool reduce(const original *picture, picture_view *view) {
    double wanted = fmin(floor(sqrt((double)box_area(view->size) / WANTED_PIXELS) + 0.7), MOST_SCALE), width = 0;
    if (wanted < 2) {
        return true;
    }
    raster values = {0};
    plane ink = {0};
    bool is_done = read_tone(picture, TONE_DARK, &values) && cut_at(&values, find_levels(&values, &ink).middle, &ink);
    for (int polarity = 0; is_done && polarity < 2; polarity++) {
        passage_size sizes[MOST_SIZES];
        width = measure_passages(&ink, sizes) ? fmax(width, sizes[0].width) : width;
        plane_invert(&ink);
    }
    raster_release(&values);
    plane_release(&ink);
    view->scale = (int32_t)fmax(1, width > 0 ? fmin(wanted, width / LEAST_REDUCED_WIDTH) : wanted);
    view->picture = view->scale > 1 ? &view->copy : picture;
    return is_done && (view->scale == 1 || reduce_original(picture, view->scale, &view->copy));
}

static bool choose_orientation(const original *picture, int *orientation) {
    static const int EXIF_CODES[2][2][2] = {{{1, 2}, {4, 3}}, {{5, 8}, {6, 7}}}; /* swapped, upside down, mirrored */
    raster values = {0};
    if (!read_tone(picture, TONE_DARK, &values)) {
        raster_release(&values);
        return false;
    }
    int64_t rightward = 0, downward = 0;
    for (int32_t y = 0; y < values.height; y++) {
        const uint8_t *row = raster_row(&values, y);
        int64_t sum = 0, moment = 0;
        for (int32_t x = 0; x < values.width; x++) {
            sum += row[x];
            moment += sum;
        }
        rightward += (values.width + 1) * sum - 2 * moment;
        downward += (2 * y + 1 - values.height) * sum;
    }
    bool swaps = values.width != values.height ? values.width < values.height : llabs(rightward) < llabs(downward);
    *orientation = EXIF_CODES[swaps][downward < 0][rightward < 0];
    raster_release(&values);
    return true;
}

static bool turn(picture_view *view) {
    original *copy = &view->copy;
    if (view->picture != copy) {
        /* Turning replaces each of these, and with no memory of their own they free none of the user's. */
        *copy = *view->picture;
        copy->bits.memory = copy->values.memory = copy->reds.memory = copy->blues.memory = (block){0};
        view->picture = copy;
    }
    return turn_original(copy, &view->turn);
}

bool view_for_reading(const original *picture, bool is_clean, picture_view *view) {
    view_plainly(picture, view);
    if (!is_clean && !reduce(picture, view)) {
        return false;
    }
    view->turn.width = view->picture->width;
    view->turn.height = view->picture->height;
    int64_t most = is_clean ? MOST_CLEAN_TURNED_PIXELS : MOST_TURNED_PIXELS;
    if ((int64_t)view->turn.width * view->turn.height > most) {
        return true;
    }
    return choose_orientation(view->picture, &view->turn.orientation) && (view->turn.orientation == 1 || turn(view));
}

void view_release(picture_view *view) {
    original_release(&view->copy);
}

static int32_t floor_divide(int32_t value, int32_t divisor) {
    return value / divisor - (value % divisor < 0);
}

bmpway_point pixel_to_view(const picture_view *view, bmpway_point pixel) {
    return upright_point(&view->turn, floor_divide(pixel.x, view->scale), floor_divide(pixel.y, view->scale));
}

static picture_header turn_back(const picture_view *view) {
    int code = view->turn.orientation;
    return (picture_header){.width = view->picture->width,
                            .height = view->picture->height,
                            .orientation = code == 6   ? 8
                                           : code == 8 ? 6
                                                       : code};
}

box box_from_view(const picture_view *view, box area) {
    picture_header back = turn_back(view);
    box turned = box_union(cell_box(upright_point(&back, area.left, area.top)),
                           cell_box(upright_point(&back, area.right - 1, area.bottom - 1)));
    return unpooled_box((pooling){view->scale, 0}, turned);
}

bool plane_from_view(const picture_view *view, plane *bits) {
    picture_header back = turn_back(view);
    if (!turn_upright(bits, &back)) {
        return false;
    }
    if (view->scale == 1 || !bits->words) {
        return true;
    }
    plane small = *bits;
    *bits = (plane){0};
    bool is_done = unpool_plane(&small, (pooling){view->scale, 0}, view->size, bits);
    plane_release(&small);
    return is_done;
}
