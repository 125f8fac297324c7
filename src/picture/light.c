/* Light changes slowly, and ink has edges. So where a tile shows both ink and paper, the lightest pixel near it is
 * paper, however dim. From those tiles the paper's level spreads over the flat ones: it follows a gentle change, and
 * is carried unchanged across a sudden drop, which is why a large solid barrier does not turn hollow. */
#include "picture/light.h"

#include "base/runs.h"

#include <stdlib.h>

enum { LEAST_TILE = 8, TILES_A_SIDE = 64, LEVELS = 256 };

typedef struct {
    uint8_t low, high;
} range;

typedef struct {
    range own, near; /* of the tile's pixels, and of its eight neighbours' too */
    bool is_known;
} tile_light;

static void measure_tiles(const raster *grey, const lighting *light, tile_light *tiles) {
    for (int32_t y = 0; y < grey->height; y++) {
        const uint8_t *row = raster_row(grey, y);
        tile_light *tile = tiles + (size_t)(y / light->tile) * (size_t)light->paper.width;
        for (int32_t left = 0; left < grey->width; left += light->tile, tile++) {
            uint8_t low = y % light->tile ? tile->own.low : UINT8_MAX, high = tile->own.high;
            for (int32_t x = left, end = MIN(left + light->tile, grey->width); x < end; x++) {
                low = MIN(low, row[x]);
                high = MAX(high, row[x]);
            }
            tile->own = (range){low, high};
        }
    }
}

/* The tile with this index and its neighbours. */
static box tiles_round(const raster *paper, int32_t index) {
    box tile = cell_box((bmpway_point){index % paper->width, index / paper->width});
    return box_overlap(box_grown(tile, 1), (box){0, 0, paper->width, paper->height});
}

static range range_near(const raster *paper, const tile_light *tiles, int32_t index) {
    box near = tiles_round(paper, index);
    range all = tiles[index].own;
    for (int32_t y = near.top; y < near.bottom; y++) {
        for (int32_t x = near.left; x < near.right; x++) {
            range other = tiles[y * paper->width + x].own;
            all = (range){MIN(all.low, other.low), MAX(all.high, other.high)};
        }
    }
    return all;
}

static int depth_of(range levels) {
    return (levels.high - levels.low) * LEVELS / (levels.high + 1);
}

static int weighted_median(const int64_t weights[LEVELS]) {
    int64_t total = 0;
    for (int level = 0; level < LEVELS; level++) {
        total += weights[level];
    }
    int level = 0;
    for (int64_t below = weights[0]; 2 * below < total;) {
        below += weights[++level];
    }
    return level;
}

/* A tile's say grows with its contrast above the grain, so that neither blank paper nor one black caption decides. */
static void measure_ink(const tile_light *tiles, int32_t count, int noise, lighting *light) {
    int64_t depths[LEVELS] = {0}, contrasts[LEVELS] = {0};
    for (int32_t i = 0; i < count; i++) {
        int contrast = light->contrasts.bytes[i];
        int weight = MAX(contrast - NOISE_SPREAD * noise, 0) * LEVELS + contrast;
        depths[depth_of(tiles[i].near)] += weight;
        contrasts[contrast] += weight;
    }
    light->depth = weighted_median(depths);
    light->contrast = weighted_median(contrasts);
}

static bool shows_ink_on_paper(const tile_light *tile, const lighting *light, int noise) {
    int contrast = tile->own.high - tile->own.low;
    return 2 * depth_of(tile->own) >= light->depth && contrast > MAX(NOISE_SPREAD * noise, light->contrast / 4);
}

/* `queue` holds the tiles whose paper is known. Returns how many there are afterwards. */
static int32_t spread_paper(tile_light *tiles, int32_t *queue, int32_t count, bool crosses_drops, lighting *light) {
    const raster *paper = &light->paper;
    for (int32_t head = 0; head < count; head++) {
        uint8_t level = paper->bytes[queue[head]];
        box near = tiles_round(paper, queue[head]);
        for (int32_t y = near.top; y < near.bottom; y++) {
            for (int32_t next = y * paper->width + near.left; next < y * paper->width + near.right; next++) {
                uint8_t seen = tiles[next].near.high;
                bool is_gentle = !tiles[next].is_known && 4 * depth_of((range){seen, level}) <= light->depth;
                if (is_gentle || (crosses_drops && !tiles[next].is_known)) {
                    paper->bytes[next] = is_gentle ? seen : level;
                    tiles[next].is_known = true;
                    queue[count++] = next;
                }
            }
        }
    }
    return count;
}

static void find_paper(tile_light *tiles, int32_t *queue, int noise, lighting *light) {
    int32_t count = light->paper.width * light->paper.height, known = 0;
    uint8_t lightest = 0;
    for (int32_t i = 0; i < count; i++) {
        tiles[i].near = range_near(&light->paper, tiles, i);
        light->contrasts.bytes[i] = (uint8_t)(tiles[i].near.high - tiles[i].near.low);
        lightest = MAX(lightest, tiles[i].own.high);
    }
    measure_ink(tiles, count, noise, light);
    for (int32_t i = 0; i < count; i++) {
        if (tiles[i].own.high == lightest || shows_ink_on_paper(&tiles[i], light, noise)) {
            light->paper.bytes[i] = tiles[i].near.high;
            tiles[i].is_known = true;
            queue[known++] = i;
        }
    }
    known = spread_paper(tiles, queue, known, false, light);
    spread_paper(tiles, queue, known, true, light);
}

bool measure_light(const raster *grey, int noise, lighting *light) {
    light->noise = noise;
    light->tile = MAX(LEAST_TILE, MAX(grey->width, grey->height) / TILES_A_SIDE);
    int32_t columns = (grey->width + light->tile - 1) / light->tile;
    int32_t rows = (grey->height + light->tile - 1) / light->tile;
    tile_light *tiles = calloc((size_t)columns * (size_t)rows, sizeof *tiles);
    int32_t *queue = calloc((size_t)columns * (size_t)rows, sizeof *queue);
    bool is_made =
        tiles && queue && raster_make(&light->paper, columns, rows) && raster_make(&light->contrasts, columns, rows);
    if (is_made) {
        measure_tiles(grey, light, tiles);
        find_paper(tiles, queue, noise, light);
    }
    free(tiles);
    free(queue);
    return is_made;
}

void lighting_release(lighting *light) {
    raster_release(&light->paper);
    raster_release(&light->contrasts);
}
