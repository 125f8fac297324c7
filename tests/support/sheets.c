#include "support/sheets.h"

#include "support/requests.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <jpeglib.h>

enum { HEADER_BYTES = 32, TIP_PIXELS = 4 };

/* A place in rooms from the maze's top left corner. */
typedef struct {
    double x, y;
} spot;

sheet plain_sheet(dice *die) {
    sheet page = {.rooms = roll(die, 7, 12),
                  .ink = 0x000000,
                  .paper = 0xFFFFFF,
                  .mark_colours = {0x20B030, 0xE02020},
                  .mark_radius = 0.3};
    page.pitch = roll(die, 12, 20);
    page.wall = roll(die, 2, 4);
    page.margin = roll(die, 4, 40);
    return page;
}

static bool has_room(const sheet *page, bmpway_point room) {
    double half = page->rooms / 2.0;
    return room.x >= 0 && room.y >= 0 && room.x < page->rooms && room.y < page->rooms &&
           (!page->is_round || hypot(room.x + 0.5 - half, room.y + 0.5 - half) < half);
}

static bool has_door(const sheet *page, bmpway_point room, bmpway_direction side) {
    bmpway_point next = bmpway_neighbour(room, side);
    return (has_room(page, room) && page->doors[room.y][room.x] >> side & 1) ||
           (has_room(page, next) && page->doors[next.y][next.x] >> (side + 2) % 4 & 1);
}

static void carve(dice *die, sheet *page) {
    bmpway_point trail[MOST_ROOMS * MOST_ROOMS] = {{page->rooms / 2, page->rooms / 2}};
    bool is_carved[MOST_ROOMS][MOST_ROOMS] = {0};
    for (int depth = 0; depth >= 0; depth--) {
        bmpway_point room = trail[depth];
        is_carved[room.y][room.x] = true;
        for (int turn = roll(die, 0, 3), last = turn + 4; turn < last; turn++) {
            bmpway_point next = bmpway_neighbour(room, turn % 4);
            if (has_room(page, next) && !is_carved[next.y][next.x]) {
                page->doors[room.y][room.x] |= 1 << turn % 4;
                trail[depth + 1] = next;
                depth += 2;
                break;
            }
        }
    }
}

/* The last room on a way from near the middle toward `side`. */
static bmpway_point room_at_rim(dice *die, const sheet *page, bmpway_direction side) {
    int32_t least = page->rooms / 4, most = page->rooms - 1 - least;
    bmpway_point room = {roll(die, least, most), roll(die, least, most)};
    while (has_room(page, bmpway_neighbour(room, side))) {
        room = bmpway_neighbour(room, side);
    }
    return room;
}

static bool is_opening(const sheet *page, int end) {
    return page->kind == TWO_OPENINGS || page->kind == THREE_OPENINGS || (page->kind != TWO_MARKS && end == 0);
}

static void clear_chamber(sheet *page) {
    int32_t middle = page->rooms / 2;
    for (int32_t i = 0; i < 6; i++) {
        page->doors[middle - 1 + i / 2][middle - 1 + i % 2] |= 1 << BMPWAY_EAST;
        page->doors[middle - 1 + i % 2][middle - 1 + i / 2] |= 1 << BMPWAY_SOUTH;
    }
    page->ends[1] = (bmpway_point){middle, middle};
}

void plan_sheet(dice *die, sheet *page) {
    page->rooms |= page->kind == OPENING_AND_CHAMBER;
    carve(die, page);
    int first = roll(die, 0, 3), step = 2 * roll(die, 0, 1) + 1;
    int sides[] = {first, first + 2, first + step};
    if (page->kind == TWO_OPENINGS && !page->is_round && roll(die, 0, 1)) {
        sides[1] = first + step;
    }
    for (int i = 0; i < (page->kind == THREE_OPENINGS ? 3 : 2); i++) {
        bmpway_point room = room_at_rim(die, page, sides[i] % 4);
        page->doors[room.y][room.x] |= is_opening(page, i) << sides[i] % 4;
        if (i < 2) {
            page->ends[i] = room;
            page->exits[i] = sides[i] % 4;
        }
    }
    if (page->kind == OPENING_AND_CHAMBER) {
        clear_chamber(page);
    }
    double extent = (page->rooms * page->pitch + page->wall) * (fabs(cos(page->turn)) + fabs(sin(page->turn)));
    page->side = (int32_t)lround(extent + 2 * page->margin);
}

static spot turned(spot place, double turn) {
    return (spot){place.x * cos(turn) - place.y * sin(turn), place.x * sin(turn) + place.y * cos(turn)};
}

static spot place_of(const sheet *page, double x, double y) {
    spot place = turned((spot){x - page->side / 2.0, y - page->side / 2.0}, -page->turn);
    return (spot){place.x / page->pitch + page->rooms / 2.0, place.y / page->pitch + page->rooms / 2.0};
}

static spot end_place(const sheet *page, int end, double beyond) {
    bmpway_point step = bmpway_neighbour((bmpway_point){0, 0}, page->exits[end]);
    return (spot){page->ends[end].x + 0.5 + step.x * beyond, page->ends[end].y + 0.5 + step.y * beyond};
}

bmpway_point sheet_end(const sheet *page, int end, double beyond) {
    spot place = end_place(page, end, beyond);
    place = turned((spot){place.x - page->rooms / 2.0, place.y - page->rooms / 2.0}, page->turn);
    return (bmpway_point){(int32_t)(place.x * page->pitch + page->side / 2.0),
                          (int32_t)(place.y * page->pitch + page->side / 2.0)};
}

static bool has_wall(const sheet *page, double x, double y, bmpway_direction side) {
    bmpway_point room = {(int32_t)floor(x), (int32_t)floor(y)};
    return (has_room(page, room) || has_room(page, bmpway_neighbour(room, side))) && !has_door(page, room, side);
}

static bool is_on_wall(const sheet *page, spot at) {
    double half = page->wall / page->pitch / 2, x = round(at.x), y = round(at.y);
    return (fabs(at.x - x) < half &&
            (has_wall(page, x, at.y - half, BMPWAY_WEST) || has_wall(page, x, at.y + half, BMPWAY_WEST))) ||
           (fabs(at.y - y) < half &&
            (has_wall(page, at.x - half, y, BMPWAY_NORTH) || has_wall(page, at.x + half, y, BMPWAY_NORTH)));
}

static bool is_on_clutter(const sheet *page, spot at) {
    bool is_inked = at.x > 1 && at.x < 5 && at.y > page->rooms + 2.2 && at.y < page->rooms + 2.8 &&
                    fmod(at.x, 0.5) < 0.35 && (fmod(at.x, 0.5) < 0.12 || fmod(at.y, 0.25) < 0.1);
    for (int end = 0; end < 2; end++) {
        spot tip = end_place(page, end, 0.9);
        spot from_tip = turned((spot){at.x - tip.x, at.y - tip.y}, -M_PI_2 * page->exits[end]);
        is_inked |=
            from_tip.x > 0 && from_tip.x < 1.2 && fabs(from_tip.y) < (from_tip.x < 0.5 ? from_tip.x * 0.6 : 0.08);
    }
    return is_inked;
}

static bool is_in_crack(const sheet *page, spot at) {
    return fmin(fabs(at.x - floor(at.x) - 0.5), fabs(at.y - floor(at.y) - 0.5)) * page->pitch < page->crack / 2;
}

static uint32_t colour_at(const sheet *page, spot at) {
    for (int end = 0; end < 2 && page->kind != OPENING_AND_CHAMBER; end++) {
        spot mark = end_place(page, end, 0);
        double beyond = hypot(at.x - mark.x - page->mark_shift, at.y - mark.y - page->mark_shift) - page->mark_radius;
        if (!is_opening(page, end) && beyond < page->has_outlined_marks * 1.3 / page->pitch) {
            return beyond < 0 ? page->mark_colours[end] : page->ink;
        }
    }
    double from_stamp = hypot(at.x + 1.5, at.y + 1.5);
    if (page->has_stamp && from_stamp < 1.3 && (from_stamp > 1.15 || fmod(at.x + 3, 0.4) < 0.15)) {
        return 0xD02020;
    }
    double beyond = fmax(fabs(at.x - page->rooms / 2.0), fabs(at.y - page->rooms / 2.0)) - page->rooms / 2.0;
    if (is_on_wall(page, at) && !is_in_crack(page, at)) {
        return page->inner_ink && beyond * page->pitch < -page->wall / 2 ? page->inner_ink : page->ink;
    }
    bool is_on_frame = page->has_frame && fabs(beyond - 1) * page->pitch < page->wall / 2;
    return is_on_frame || (page->has_clutter && is_on_clutter(page, at)) ? page->ink : page->paper;
}

/* A large sheet is not worth smooth edges. */
static void draw(const sheet *page, float *samples) {
    int32_t fine = page->side < 1000 ? 3 : 1;
    for (int32_t y = 0; y < page->side * fine; y++) {
        for (int32_t x = 0; x < page->side * fine; x++) {
            spot at = place_of(page, (x + 0.5) / fine, (y + 0.5) / fine);
            uint32_t colour = colour_at(page, at);
            for (int end = 0; page->overlay && end < 2; end++) {
                colour = page->overlay(page, end, (bmpway_vertex){at.x, at.y}, colour);
            }
            float *pixel = samples + 3 * (size_t)(y / fine * page->side + x / fine);
            for (int channel = 0; channel < 3; channel++) {
                pixel[channel] += (float)(colour >> 8 * (2 - channel) & 255) / (float)(fine * fine);
            }
        }
    }
}

/* Mixes each sample with those `step` before and after it. */
static void blur(float *samples, size_t count, size_t step) {
    for (size_t i = 0; i + step < count; i++) {
        samples[i] = (samples[i] + samples[i + step]) / 2;
    }
    for (size_t i = count; i-- > step;) {
        samples[i] = (samples[i] + samples[i - step]) / 2;
    }
}

static void expose(dice *die, const sheet *page, const float *samples, uint8_t *bytes) {
    for (int32_t i = 0; i < page->side * page->side; i++) {
        int32_t x = i % page->side, y = i / page->side;
        double light = 1 - page->shade * (x + y) / (2.0 * page->side);
        double grain = page->grain * sqrt(-2 * log(1 - roll_share(die))) * cos(2 * M_PI * roll_share(die));
        for (int channel = 0; channel < 3; channel++) {
            bytes[3 * i + channel] = (uint8_t)lround(fmin(fmax(samples[3 * i + channel] * light + grain, 0), 255));
        }
    }
}

static uint8_t *as_jpeg(const sheet *page, uint8_t *pixels, unsigned long *size) {
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct coder = {.err = jpeg_std_error(&errors)};
    uint8_t *file = NULL;
    jpeg_create_compress(&coder);
    jpeg_mem_dest(&coder, &file, size);
    coder.image_width = coder.image_height = page->side;
    coder.input_components = 3;
    coder.in_color_space = JCS_RGB;
    jpeg_set_defaults(&coder);
    jpeg_set_quality(&coder, page->quality, TRUE);
    jpeg_start_compress(&coder, TRUE);
    for (uint8_t *row = pixels; coder.next_scanline < coder.image_height; row += 3 * (size_t)page->side) {
        jpeg_write_scanlines(&coder, &row, 1);
    }
    jpeg_finish_compress(&coder);
    jpeg_destroy_compress(&coder);
    return file;
}

bmpway_map *load_sheet(dice *die, const sheet *page, const bmpway_load_options *options) {
    size_t row = 3 * (size_t)page->side, count = row * page->side;
    float *samples = calloc(count, sizeof *samples);
    uint8_t *file = malloc(HEADER_BYTES + count);
    EXPECT(samples && file, "no memory");
    draw(page, samples);
    for (int i = 0; i < page->blurs; i++) {
        blur(samples, count, 3);
        blur(samples, count, row);
    }
    size_t header = snprintf((char *)file, HEADER_BYTES, "P6 %d %d 255\n", page->side, page->side);
    expose(die, page, samples, file + header);
    unsigned long size = header + count;
    uint8_t *jpeg = page->quality ? as_jpeg(page, file + header, &size) : NULL;
    bmpway_map *map;
    EXPECT_OK(bmpway_map_parse(jpeg ? jpeg : file, size, "sheet", options, &map, NULL));
    free(jpeg);
    free(file);
    free(samples);
    return map;
}

static bmpway_point room_of(spot place) {
    return (bmpway_point){(int32_t)floor(place.x), (int32_t)floor(place.y)};
}

/* A threshold may take a little off the free end of a wall. */
static bool is_at_a_tip(const sheet *page, spot at) {
    double x = round(at.x), y = round(at.y);
    int walls = has_wall(page, x, y, BMPWAY_WEST) + has_wall(page, x, y - 1, BMPWAY_WEST) +
                has_wall(page, x, y, BMPWAY_NORTH) + has_wall(page, x - 1, y, BMPWAY_NORTH);
    return walls <= 1 && hypot(at.x - x, at.y - y) * page->pitch < TIP_PIXELS;
}

static bool is_open_between(const sheet *page, bmpway_point from, bmpway_point to) {
    bool is_open = (from.x == to.x && from.y == to.y) || (!has_room(page, from) && !has_room(page, to));
    for (bmpway_direction side = BMPWAY_EAST; side <= BMPWAY_NORTH; side++) {
        bmpway_point next = bmpway_neighbour(from, side);
        is_open |= next.x == to.x && next.y == to.y && has_door(page, from, side);
    }
    return is_open;
}

static double rooms_from_end(const sheet *page, int end, spot at) {
    spot middle = end_place(page, end, is_opening(page, end) ? 0.5 : 0);
    return hypot(at.x - middle.x, at.y - middle.y);
}

void expect_way_through(const sheet *page, const bmpway_route *route) {
    EXPECT(route, "there is no route");
    const bmpway_point *pixels = bmpway_route_points(route);
    bool has_passed[2] = {0};
    spot before = place_of(page, pixels[0].x + 0.5, pixels[0].y + 0.5);
    for (size_t i = 0; i < bmpway_route_count(route); i++) {
        spot at = place_of(page, pixels[i].x + 0.5, pixels[i].y + 0.5);
        bool is_at_end = false;
        for (int end = 0; end < 2; end++) {
            is_at_end |= rooms_from_end(page, end, at) < 1.5;
            has_passed[end] |= rooms_from_end(page, end, at) < 1;
        }
        EXPECT(is_open_between(page, room_of(before), room_of(at)) || is_at_a_tip(page, at),
               "the route leaks through a wall at %d,%d", pixels[i].x, pixels[i].y);
        EXPECT(has_room(page, room_of(at)) || is_at_end || has_passed[0] == has_passed[1],
               "the route goes round the outside");
        before = at;
    }
    EXPECT(has_passed[0] && has_passed[1], "the route misses an end");
}

bmpway_map *load_planned(dice *die, sheet *page) {
    bmpway_load_options options = bmpway_default_load_options();
    plan_sheet(die, page);
    return load_sheet(die, page, &options);
}

void expect_sheet_answer(const sheet *page, bmpway_map *map, bmpway_request *request) {
    bmpway_answer *answer = answer_for(map, request);
    expect_way_through(page, bmpway_answer_result(answer, 0)->path);
    finish_query(map, request, answer);
}

void expect_solved(dice *die, sheet *page) {
    bmpway_request request = bmpway_default_request();
    expect_sheet_answer(page, load_planned(die, page), &request);
}
