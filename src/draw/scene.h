/* An answer as a picture that is ready to paint. It holds no pixels: any band of rows can be painted from it, in any
 * order and by any number of threads. */
#ifndef BMPWAY_DRAW_SCENE_H
#define BMPWAY_DRAW_SCENE_H

#include "draw/heat.h"
#include "draw/layout.h"
#include "draw/shapes.h"

/* Its shapes are in pixels from the map's corner. */
typedef struct {
    const answer_panel *source;
    heatmap heat;
    struct {
        cell_list *items;
        size_t count, capacity;
    } ribbons; /* for each wide route, the way that its square takes */

    shape_list lines; /* these stay in the map's frame */
    shape_list marks; /* and these may jut out of it */
} panel;

typedef struct bmpway_picture {
    const bmpway_answer *answer;
    layout layout;
    int32_t width, height;
    rgb colours[INK_COUNT];
    int32_t threads; /* as in bmpway_search */
    bool has_arrows;
    bool is_grainy;    /* barrier and floor change places every few pixels, so that on a screen they blend */
    bool has_squeezes; /* in a comparison: places where a standard route is too narrow for the wide walker */
    panel panels[MOST_PANELS];
    shape_list legend;
} scene;

/* Refuses options that have no meaning. */
bmpway_status check_picture_options(const bmpway_picture_options *options, bmpway_error *error);

/* The same, and an answer that has no field to draw. */
bmpway_status check_drawable(const bmpway_answer *answer, const bmpway_picture_options *options, bmpway_error *error);

/* The answer must outlive the scene. Release the scene after a failure too. */
bmpway_status scene_prepare(scene *picture, const bmpway_answer *answer, const bmpway_picture_options *options,
                            bmpway_error *error);
void scene_release(scene *picture);

/* The bytes of scratch memory that painting needs. */
size_t scene_scratch_size(const scene *picture);

/* Paints `count` rows from `top` as inks, `stride` bytes apart. */
void scene_paint(const scene *picture, int32_t top, int32_t count, uint8_t *pixels, size_t stride, uint8_t *scratch);

#endif
