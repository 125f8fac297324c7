/* A map that is packed and unpacked gives the same answer and the same picture. */
#include "support/requests.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *path, *from, *to, *costs;
    bool is_plan;
} MAPS[] = {
    {"samples/maze.png", "", ""},
    {"samples/round-maze.png", "", ""},
    {"samples/floorplan.png", "150,130", "farthest", .is_plan = true},
    {"samples/warehouse.yaml", "-10.5m,-6.5m", "10.4m,6.5m"},
    {"samples/terrain.png", "90,30", "4,20", "samples/terrain-costs.png"},
    {"samples/rooms.txt", "", ""},
    {"samples/micromouse.txt", "", ""},
};

typedef struct {
    uint8_t *bytes;
    size_t size;
} buffer;

static buffer packed(const bmpway_map *map) {
    size_t size = bmpway_map_pack(map, NULL);
    buffer made = {malloc(size), size};
    ck_assert_uint_eq(bmpway_map_pack(map, made.bytes), size);
    return made;
}

/* The picture of the answer, whose legend has the lengths. */
static buffer pictured(const bmpway_map *map, int number) {
    bmpway_request request = request_for(MAPS[number].from, MAPS[number].to);
    bmpway_answer *answer = answer_for(map, &request);
    ck_assert(bmpway_answer_result(answer, 0)->found);
    bmpway_picture_options options = bmpway_default_picture_options();
    bmpway_picture *picture = NULL;
    EXPECT_OK(bmpway_picture_create(answer, &options, &picture, NULL));
    size_t stride = 3 * (size_t)bmpway_picture_width(picture);
    int32_t height = bmpway_picture_height(picture);
    buffer made = {malloc(stride * (size_t)height), stride * (size_t)height};
    EXPECT_OK(bmpway_picture_paint(picture, 0, height, 3, made.bytes, stride, NULL));
    bmpway_picture_destroy(picture);
    finish_query(NULL, &request, answer);
    return made;
}

static void expect_same(buffer a, buffer b) {
    ck_assert(a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0);
    free(a.bytes);
    free(b.bytes);
}

START_TEST(an_unpacked_map_is_the_same_map) {
    bmpway_load_options options = bmpway_default_load_options();
    options.plan = MAPS[_i].is_plan;
    bmpway_map *map = NULL;
    EXPECT_OK(bmpway_map_load(MAPS[_i].path, &options, &map, NULL));
    EXPECT_OK(MAPS[_i].costs ? bmpway_map_load_costs(map, MAPS[_i].costs, NULL) : BMPWAY_OK);
    EXPECT_OK(bmpway_map_set_box(map, (bmpway_point){1, 1}, (bmpway_point){2, 1}, true, NULL));
    buffer bytes = packed(map);
    bmpway_map *copy = NULL;
    EXPECT_OK(bmpway_map_unpack(bytes.bytes, bytes.size, &copy, NULL));
    ck_assert_str_eq(bmpway_map_notes(copy), bmpway_map_notes(map));
    expect_same(pictured(copy, _i), pictured(map, _i));
    expect_same(packed(copy), bytes);
    bmpway_map_destroy(copy);
    bmpway_map_destroy(map);
}

START_TEST(damaged_bytes_are_refused) {
    bmpway_map *map = NULL;
    EXPECT_OK(bmpway_map_load("samples/rooms.txt", NULL, &map, NULL));
    buffer bytes = packed(map);
    bmpway_map_destroy(map);
    for (size_t at = 0; at < bytes.size; at += 13) {
        EXPECT(bmpway_map_unpack(bytes.bytes, at, &map, NULL) == BMPWAY_BAD_INPUT && !map, "cut at %zu", at);
        bytes.bytes[at] ^= (uint8_t)(1 << at % 8);
        EXPECT(bmpway_map_unpack(bytes.bytes, bytes.size, &map, NULL) == BMPWAY_BAD_INPUT && !map, "byte %zu", at);
        bytes.bytes[at] ^= (uint8_t)(1 << at % 8);
    }
    free(bytes.bytes);
}

SUITE({an_unpacked_map_is_the_same_map, COUNT_OF(MAPS)}, {damaged_bytes_are_refused})
