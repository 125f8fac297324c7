/* An answer as a picture that is ready to paint. It holds no pixels: any band of rows can be painted from it, in any
 * order and by any number of threads. */
#ifndef BMPWAY_DRAW_SCENE_H
#define BMPWAY_DRAW_SCENE_H

#include "draw/heat.h"
#include "draw/layout.h"
#include "draw/shapes.h"
#include "draw/wash.h"

/* Its shapes are in pixels from the map's corner. */
typedef struct {
    const answer_panel *source; /* NULL in a survey */
    heatmap heat;
    struct {
        cell_list *items;
        size_t count, capacity;
    } sweeps; /* for each wide route, the way that its square takes */
    bool has_ribbons;

    shape_list lines; /* these stay in the map's frame */
    shape_list marks; /* and these may jut out of it */
} panel;

typedef struct bmpway_picture {
    const bmpway_answer *answer;
    layout layout;
    int32_t width, height;
    rgb colours[INK_COUNT];
    bool has_backdrop; /* the user's own picture lies under the rest, so the scene is painted in full colour */
    wash wash;         /* over that */
    int32_t threads;   /* as in bmpway_search */
    bool has_curves;   /* routes are drawn along the middle of a maze's passages */
    bool has_arrows;
    bool is_grainy;       /* barrier and floor change places every few pixels, so that on a screen they blend */
    bool has_bottlenecks; /* in a comparison: places where a standard route is too narrow for the wide walker */
    panel panels[MOST_PANELS];
    shape_list legend;
} scene;

/* A length in the legend, as pixels. */
static inline int32_t units(const scene *picture, double count) {
    return (int32_t)lround(count * picture->layout.unit);
}

static inline int32_t hairline(const scene *picture) {
    return MAX(picture->layout.unit / 12, 1);
}

/* Refuses options that have no meaning. */
bmpway_status check_picture_options(const bmpway_picture_options *options, bmpway_error *error);

/* The same, and an answer that has no field to draw, as a survey has not. */
bmpway_status check_drawable(const bmpway_answer *answer, const bmpway_picture_options *options, bmpway_error *error);

/* The answer must outlive the scene. Release the scene after a failure too. */
bmpway_status scene_prepare(scene *picture, const bmpway_answer *answer, const bmpway_picture_options *options,
                            bmpway_error *error);
void scene_release(scene *picture);

/* The bytes of scratch memory that painting needs, aligned for any type. */
size_t scene_scratch_size(const scene *picture);

/* Paints a canvas that is as wide as the picture. It must have colours just if the scene has a backdrop. */
void scene_paint(const scene *picture, const canvas *band, uint8_t *scratch);

/* A canvas of inks for `count` rows from `top`, `stride` bytes apart. */
static inline canvas band_of(const scene *picture, int32_t top, int32_t count, uint8_t *inks, size_t stride) {
    return (canvas){inks, stride, {0, top, picture->width, top + count}, 1, NULL, NULL, picture->colours};
}

#endif
