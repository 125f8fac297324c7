/* The steps: measure how the walls are drawn, erase all thinner ink, shut the windows, and find the outline. A reading
 * that does not look like a building is refused. */
#include "picture/plan/plan.h"

#include "base/fail.h"
#include "picture/plan/doors.h"
#include "picture/plan/measures.h"
#include "picture/plan/outline.h"
#include "picture/plan/panes.h"
#include "picture/plan/to_map.h"
#include "picture/plan/walls.h"
#include "picture/plan/windows.h"

typedef struct {
    const bmpway_load_options *options;
    bmpway_map *map;
    wall_style style;
    drawing plan;
} plan_work;

static zoom choose_zoom(const raster *tones, double thinnest) {
    double room = sqrt(MOST_WORKING_PIXELS / (double)raster_size(tones));
    double up = fmin(ceil(WORKING_THICKNESS / thinnest), room);
    return (zoom){MAX(1, (int32_t)up), MAX(1, (int32_t)(thinnest / WORKING_THICKNESS))};
}

static bool find_building(const plan_work *work, double thinnest, drawing *plan) {
    zoom factor = plan->factor = choose_zoom(&work->style.tones, thinnest);
    plan->thinnest = thinnest * factor.up / factor.down;
    plan->usual = fmax(work->style.usual, thinnest) * factor.up / factor.down;
    const wall_style *style = &work->style;
    return zoom_tones(&style->tones, factor, &plan->tones) &&
           zoom_tones(style->faded.bytes ? &style->faded : &style->tones, factor, &plan->wall_tones) &&
           find_filled_walls(plan, &work->style) && erase_heavy_swings(plan) && find_glazing(plan) &&
           shut_drawn_windows(plan) && find_outside(plan) && shut_outer_windows(plan) && open_sealed_rooms(plan);
}

static void drawing_release(drawing *plan) {
    plane *planes[] = {&plan->ink,     &plan->dark,    &plan->walls,    &plan->windows,
                       &plan->glazing, &plan->outside, &plan->entrances};
    for (size_t i = 0; i < COUNT_OF(planes); i++) {
        plane_release(planes[i]);
    }
    raster_release(&plan->tones);
    raster_release(&plan->wall_tones);
}

/* If the thinnest strokes cut the floor to pieces, and the others make rooms whose doors are drawn as dark as walls,
 * they were a heavy pen. */
static bool frees_rooms(const drawing *first, const drawing *thicker) {
    return thicker->connected_share >= LEAST_ROOM_GAIN * first->connected_share &&
           thicker->inner_walls >= LEAST_INNER_WALLS && count_doors(thicker, &thicker->dark) > 0;
}

/* If most doors hang in finer strokes, those are the partitions of a large building. */
static bool adds_doors(const drawing *first, const drawing *finer) {
    return count_doors(finer, &finer->ink) >= MAX(LEAST_DOOR_GAIN * count_doors(first, &first->ink), MANY_DOORS);
}

/* Reads the plan again for another N, and keeps the better reading. */
static bool try_thickness(plan_work *work, double thinnest, bool (*is_better)(const drawing *, const drawing *)) {
    drawing other = {0};
    bool is_done = find_building(work, thinnest, &other);
    if (is_done && is_better(&work->plan, &other)) {
        drawing first = work->plan;
        work->plan = other;
        other = first;
        work->style.thinnest = thinnest;
    }
    drawing_release(&other);
    return is_done;
}

static bool find_best_building(plan_work *work) {
    if (!find_building(work, work->style.thinnest, &work->plan)) {
        return false;
    }
    if (work->style.thicker > 0 && LEAST_ROOM_GAIN * work->plan.connected_share <= 1) {
        return try_thickness(work, work->style.thicker, frees_rooms);
    }
    return work->style.finer == 0 || try_thickness(work, work->style.finer, adds_doors);
}

/* Why the strokes that were found are unlikely to be the walls, or NULL. A user who gives the thickness knows best. */
static const char *doubt_style(const plan_work *work) {
    const wall_style *style = &work->style;
    if (work->options->wall_thickness) {
        return NULL;
    }
    bool is_fine = style->usual < FINE_WALL_SHARE * style->extent;
    if (style->thinnest == 0 ||
        style->usual < fmax(LEAST_USUAL_THICKNESS, is_fine ? SURE_WALL_RATIO * style->pen : 0)) {
        return "has no filled walls that stand out from its lines";
    }
    bool is_hollow = style->twinned > MOST_TWINNED_SHARE || style->twinned_lines > MOST_TWINNED_LINES;
    return is_hollow ? "seems to have double lines for walls, not filled ones" : NULL;
}

static const char *doubt_building(const plan_work *work) {
    if (work->plan.walled_share < LEAST_WALLED_SHARE) {
        return "has no filled walls that enclose a building";
    }
    if (work->plan.solid_share > MOST_SOLID_SHARE) {
        return "has floors as dark as its walls";
    }
    bool lacks_rooms = work->style.thinnest > ERASED_SHARE * work->style.usual &&
                       work->plan.inner_walls < fmin(LEAST_INNER_WALLS, work->style.twinned_lines);
    return lacks_rooms && !work->options->wall_thickness ? "has filled outer walls, but only thin lines within" : NULL;
}

static bmpway_status check_doubt(const plan_work *work, const char *doubt, bmpway_error *error) {
    if (!doubt) {
        return BMPWAY_OK;
    }
    return FAIL_ABOUT(error, BMPWAY_INVALID, BMPWAY_SETTING_PLAN,
                      "%s %s; a plan's walls must be filled strokes, 3 or more pixels thick, not hatching or double "
                      "lines; if they are, give the thickness of the thinnest",
                      work->map->name, doubt);
}

static bmpway_status read_walls(plan_work *work, plane *barrier, bmpway_error *error) {
    bmpway_map *map = work->map;
    if (!find_wall_style(&map->picture, work->options, &work->style)) {
        return FAIL_NO_MEMORY(error);
    }
    TRY(check_doubt(work, doubt_style(work), error));
    if (!find_best_building(work)) {
        return FAIL_NO_MEMORY(error);
    }
    TRY(check_doubt(work, doubt_building(work), error));
    if (!plan_barrier(&work->plan, &map->picture, barrier) ||
        (work->options->outside != BMPWAY_OUTSIDE_ALLOW && !keep_plan_outside(&work->plan, barrier, map))) {
        return FAIL_NO_MEMORY(error);
    }
    notes_about(&map->notes, BMPWAY_SETTING_PLAN, "the plan's thinnest walls are %.0f pixels thick; finer ink is floor",
                work->style.thinnest);
    return BMPWAY_OK;
}

bmpway_status read_plan(const bmpway_load_options *options, bmpway_map *map, plane *barrier, bmpway_error *error) {
    plan_work work = {.options = options, .map = map};
    bmpway_status status = read_walls(&work, barrier, error);
    drawing_release(&work.plan);
    raster_release(&work.style.tones);
    raster_release(&work.style.faded);
    return status;
}
