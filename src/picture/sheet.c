#include "picture/sheet.h"

#include "base/sight.h"
#include "picture/figures.h"
#include "picture/masks.h"

#include <stdlib.h>

enum {
    WANTED_WIDTH = 10,    /* cells, at which a crack can be told from a door */
    LEAST_WIDTH = 4,      /* cells, below which there is no room for a crack or a speck */
    MOST_CELLS = 1 << 22, /* that are solved on trial */
    MOST_CLEAN_CELLS = 1 << 20,
    WANTED_CLEAN_CELLS = 1 << 17,
    MOST_FINE_CELLS = 1 << 18,
    LARGEST_MARK = 6, /* passages across */
    JPEG_BLOCK = 8,
    BRIGHT_STRENGTH = 100 /* a mark so strong may be a mere dot */
};

#define HIDDEN_WALL 0.75 /* of a passage: a narrower gap under a mark is a wall that the mark covers */
#define LIKE_DOOR 0.8    /* of the widest door of a room */

double gap_share(const sheet_layout *layout, const floor_gap *bottleneck) {
    return (sqrt(bottleneck->squared_width) + pooling_loss(layout->pool)) / layout->width;
}

bmpway_point cell_of_pixel(const sheet_layout *layout, bmpway_point pixel) {
    box cell = pooled_box(layout->pool, cell_box((bmpway_point){MAX(pixel.x, 0), MAX(pixel.y, 0)}));
    return (bmpway_point){MIN(cell.left, layout->page.right - 1), MIN(cell.top, layout->page.bottom - 1)};
}

static void lay_out(const plane *ink, passage_size size, bool is_clean, sheet *page) {
    double pixels = (double)box_area(plane_box(ink));
    double affordable = is_clean ? round(sqrt(pixels / WANTED_CLEAN_CELLS)) : ceil(sqrt(2 * pixels / MOST_CELLS));
    int32_t step = (int32_t)fmax(fmax(size.width / WANTED_WIDTH, fmin(size.width / LEAST_WIDTH, affordable)), 1);
    sheet_layout *layout = &page->layout;
    layout->width = size.width / step;
    layout->wall = size.wall / step;
    layout->pitch = layout->width + fmin(layout->wall, layout->width);
    layout->sweep_radius = (int32_t)ceil(1.25 * (layout->width + layout->pitch) / 2);
    layout->pool = (pooling){step, layout->sweep_radius + 2};
    layout->page = pooled_box(layout->pool, plane_box(ink));
    page->is_fine = size.width < FINE_WIDTH;
    int64_t most = page->is_fine && is_clean ? MOST_FINE_CELLS : is_clean ? MOST_CLEAN_CELLS : MOST_CELLS;
    page->is_large = box_area(layout->page) > most;
}

/* Whether no line from the mark's middle gets `rim` beyond it. */
static bool is_shut_in(const plane *ink, box bounds, int32_t rim) {
    box beyond = box_grown(bounds, rim + 1);
    for (int i = 0; i < 25; i++) {
        int32_t column = i % 5, row = i / 5;
        bmpway_point far = {beyond.left + (box_width(beyond) - 1) * column / 4,
                            beyond.top + (box_height(beyond) - 1) * row / 4};
        if ((column % 4 == 0 || row % 4 == 0) && plane_contains(ink, far) &&
            plane_in_sight(ink, true, box_middle(bounds), far)) {
            return false;
        }
    }
    return true;
}

/* The dimmer a mark, the larger it must be. Three of a hue are ornaments, and a long thin one is a stretch of wall. */
static bool is_meant(const mark *spot, passage_size size, bool is_clean) {
    int32_t extent = box_extent(spot->bounds);
    double least = spot->strength >= BRIGHT_STRENGTH  ? 0
                   : spot->strength >= PLAIN_STRENGTH ? size.width / 5
                                                      : fmax(size.width / 2, 2 * JPEG_BLOCK);
    bool is_stroke = !is_clean && extent > 1.2 * size.width + 3 && size.width >= JPEG_BLOCK &&
                     (double)spot->area < 1.3 * size.wall * (box_width(spot->bounds) + box_height(spot->bounds));
    return spot->peers.count <= 2 && extent >= least && extent <= LARGEST_MARK * size.width && !is_stroke;
}

/* A mark takes its blurred edge with it, as far as that cannot cut a wall, and any outline that would shut it in. */
static int32_t lift_mark(plane *ink, const mark *spot, passage_size size, bool is_clean) {
    int32_t rim = is_clean ? 0 : (int32_t)fmin((size.wall - 1) / 3, 2), most = MAX(2, box_extent(spot->bounds) / 8);
    paint_mark(ink, spot, rim, false);
    bool is_outlined = size.width >= LEAST_WIDTH && is_shut_in(ink, spot->bounds, most);
    while (is_outlined && rim < most) {
        is_outlined = is_shut_in(ink, spot->bounds, most); /* one more pixel goes after the first breach */
        paint_mark(ink, spot, ++rim, false);
    }
    return rim;
}

static void lift_marks(plane *ink, passage_size size, const mark_list *marks, bool is_clean, sheet_layout *layout) {
    for (const mark *spot = marks->items; spot < marks->items + marks->count; spot++) {
        if (is_meant(spot, size, is_clean)) {
            layout->marks[layout->mark_count++] = (lifted_mark){spot, lift_mark(ink, spot, size, is_clean)};
        }
    }
}

/* Moves the figures from `ink` to `figures`, and drops the specks. It looks at pixels, which pooling may join. */
static bool lift_figures(plane *ink, passage_size size, plane *figures, sheet *page) {
    piece_list pieces = {0};
    bool is_done =
        pieces_find(ink, &pieces) && choose_figures(ink, size, &pieces) && plane_make(figures, ink->width, ink->height);
    for (piece *part = pieces.items; is_done && part < pieces.items + pieces.count; part++) {
        page->block_count += !part->is_chosen && box_extent(part->bounds) >= size.width / 2;
        is_done = !part->is_chosen || LIST_PUSH(&page->figure_boxes, pooled_box(page->layout.pool, part->bounds));
    }
    if (is_done) {
        mask_paint(figures, &pieces, true);
        for (size_t i = 0; i < pieces.count; i++) {
            pieces.items[i].is_chosen |= box_extent(pieces.items[i].bounds) <= size.width / 10;
        }
        mask_paint(ink, &pieces, false);
    }
    pieces_release(&pieces);
    return is_done;
}

/* A gap through the mark's middle is more likely a narrow passage that the mark fills. */
static bool is_under_mark(const sheet_layout *layout, const floor_gap *bottleneck, lifted_mark lifted) {
    box blot = pooled_box(layout->pool, lifted.spot->bounds);
    box near = box_grown(blot, 1 + (lifted.rim + layout->pool.step - 1) / layout->pool.step);
    box middle = box_grown(cell_box(box_middle(blot)), box_extent(blot) / 6);
    bool is_central = box_holds(middle, cell_box(gap_cell(bottleneck, gap_last_step(bottleneck) / 2)));
    return gap_share(layout, bottleneck) < HIDDEN_WALL && !is_central &&
           box_holds(near, box_union(cell_box(bottleneck->a), cell_box(bottleneck->b)));
}

/* Restores the walls that the mark covers. If that leaves it no way out, the widest of them were doors. */
static void restore_walls(sheet *page, lifted_mark lifted) {
    const floor_gap *gaps = page->survey.gaps.items;
    double widest = 0;
    for (size_t i = 0; i < page->survey.gaps.count; i++) {
        if (is_under_mark(&page->layout, &gaps[i], lifted)) {
            gap_fill(&page->ink, &gaps[i], true);
            widest = fmax(widest, gap_share(&page->layout, &gaps[i]));
        }
    }
    if (widest == 0 || !is_shut_in(&page->ink, pooled_box(page->layout.pool, lifted.spot->bounds), 2)) {
        return;
    }
    for (size_t i = 0; i < page->survey.gaps.count; i++) {
        if (is_under_mark(&page->layout, &gaps[i], lifted) &&
            gap_share(&page->layout, &gaps[i]) >= LIKE_DOOR * widest) {
            gap_fill(&page->ink, &gaps[i], false);
        }
    }
}

static bool survey_gaps(sheet *page) {
    plane floor = {0};
    bool is_done = plane_copy(&floor, &page->ink);
    if (is_done) {
        plane_add(&floor, &page->figures);
        plane_invert(&floor);
        is_done = gaps_find(&page->survey, &floor);
    }
    plane_release(&floor);
    for (size_t i = 0; is_done && i < page->layout.mark_count; i++) {
        restore_walls(page, page->layout.marks[i]);
    }
    return is_done;
}

bool sheet_make(const plane *ink, passage_size size, const mark_list *marks, bool is_clean, sheet *page) {
    lay_out(ink, size, is_clean, page);
    pooling pool = page->layout.pool;
    bool is_detailed = !page->is_large && size.width >= LEAST_WIDTH;
    if (!is_detailed && !marks->count) {
        return pool_plane(ink, pool, &page->ink);
    }
    plane walls = {0}, figures = {0};
    bool is_done = plane_copy(&walls, ink) && (!is_detailed || lift_figures(&walls, size, &figures, page));
    if (is_done) {
        lift_marks(&walls, size, marks, is_clean, &page->layout);
        is_done = pool_plane(&walls, pool, &page->ink) &&
                  (!is_detailed || (pool_plane(&figures, pool, &page->figures) && survey_gaps(page)));
    }
    plane_release(&walls);
    plane_release(&figures);
    return is_done;
}

void sheet_release(sheet *page) {
    plane_release(&page->ink);
    plane_release(&page->figures);
    free(page->figure_boxes.items);
    gaps_release(&page->survey);
}
