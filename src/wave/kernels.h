/* The tuned paths. They are written once, in kernel/, and compiled for each instruction set. Every set gives the
 * same result, to the last bit. */
#ifndef BMPWAY_WAVE_KERNELS_H
#define BMPWAY_WAVE_KERNELS_H

#include "wave/damage.h"
#include "wave/watch.h"

/* The BFS takes tiles in buckets of 2^3 steps: about the way across one. */
enum { BFS_BUCKET_SHIFT = 3 };

typedef struct {
    /* The waves, from the nodes that are queued: for steps of length 1, for any others, and at any angle over costs. */
    void (*bfs)(bmpway_field *field, watch *progress);
    void (*relax)(bmpway_field *field, watch *progress);
    void (*eikonal)(bmpway_field *field, watch *progress);

    /* The exact wave at any angle, from the wedges of the bases. The second is false if it gave up. */
    void (*cast_by_rounds)(bmpway_field *field, watch *progress);
    bool (*cast_depth_first)(bmpway_field *field, watch *progress);

    /* Its distances, for `count` cells of a row from `first` on, whose x is a multiple of 8. */
    void (*any_angle_distances)(const bmpway_field *field, bmpway_point first, int32_t count, double *distances);

    /* Brings a finished wave and its summary up to date with edits in the `tiles` that are marked. False if it gave
     * up, which leaves the field fit only to be cleared. */
    bool (*repair)(bmpway_field *field, damage *tiles, watch *progress);

    /* Forgets the cells beyond the horizon, and finds the reached cells, their extent and the farthest. */
    void (*summarize)(bmpway_field *field, double horizon);

    /* As the public functions, for rows that the field covers. */
    void (*distance_row)(const bmpway_field *field, int32_t y, double *distances);
    void (*shade_rows)(const bmpway_field *field, int32_t top, int32_t count, const bmpway_shading *shading,
                       uint8_t *shades, size_t stride);
    void (*direction_row)(const bmpway_field *field, int32_t y, uint8_t *directions); /* without hooks; pinches aside */

    /* Where steps are counted, without hooks and pinches aside: for each reached cell, a bit for each way back. */
    void (*tile_ways)(const bmpway_field *field, uint32_t tile, uint8_t ways[TILE_CELLS]);
} kernel_set;

extern const kernel_set portable_kernels, avx2_kernels, avx512_kernels;

const kernel_set *kernels_at(vector_level level);

#endif
