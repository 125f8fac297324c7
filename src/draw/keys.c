/* A picture has keys only for what it shows. */
#include "draw/keys.h"

#include "draw/shown.h"

bool has_target_keys(const bmpway_answer *answer) {
    return has_own_pens(answer) && answer->target_count > 1;
}

key target_key(const bmpway_answer *answer, size_t target) {
    return (key){answer->panels[STANDARD_PANEL].results[target].found ? BMPWAY_KEY_LINE : BMPWAY_KEY_DOTS,
                 pen_ink(route_pen(answer, target), FULL_COVER), result_phrase(answer, target)};
}

static void offer(key_list *keys, bool is_shown, bmpway_key_shape form, uint8_t ink, const char *label) {
    if (is_shown) {
        keys->items[keys->count++] = (key){form, ink, phrase_of("%s", label)};
    }
}

static phrase route_label(const scene *picture) {
    if (picture->has_curves) {
        return phrase_of("route, drawn along the middle of its passages");
    }
    return rule_name(picture->answer) ? phrase_of("route, %s", rule_name(picture->answer)) : phrase_of("route");
}

static void list_route_keys(const scene *picture, key_list *keys) {
    const bmpway_answer *answer = picture->answer;
    bool has_found = false;
    bool has_missed = false;
    bool has_approach = false;
    for (size_t i = 0; i < bmpway_answer_count(answer); i++) {
        const bmpway_result *result = bmpway_answer_result(answer, i);
        has_found |= result->found;
        has_missed |= !result->found;
        has_approach |= result->approach != NULL;
    }
    uint8_t ink = pen_ink(has_target_keys(answer) ? PEN_TEXT : PEN_ROUTE, FULL_COVER);
    offer(keys, true, BMPWAY_KEY_RING, pen_ink(PEN_TEXT, FULL_COVER), "start");
    offer(keys, has_found, BMPWAY_KEY_DIAMOND, ink, "target");
    offer(keys, has_missed, BMPWAY_KEY_CROSS, ink, has_found ? "missed target" : "target");
    offer(keys, picture->has_curves || (has_found && !has_target_keys(answer)), BMPWAY_KEY_LINE, ink,
          route_label(picture).text);
    offer(keys, has_approach, BMPWAY_KEY_DOTS, ink, "way to the closest cell");
}

/* Over the user's own picture, what keeps its own colour needs no key. */
static void list_floor_keys(const scene *picture, key_list *keys) {
    const bmpway_map *map = picture->answer->map;
    const heatmap *first = &picture->panels[0].heat;
    const panel *last = &picture->panels[picture->layout.panel_count - 1];
    bool is_redrawn = first->field && !picture->has_backdrop;
    bool has_rooms = map->kind == BMPWAY_MAP_ROOMS;
    offer(keys, last->has_ribbons, BMPWAY_KEY_RIBBON, HEAT_SHADES / 2, "its width");
    offer(keys, picture->has_bottlenecks, BMPWAY_KEY_WIDE_RING, pen_ink(PEN_WARNING, FULL_COVER), "bottleneck");
    offer(keys, last->heat.has_narrow, BMPWAY_KEY_SWATCH, INK_NARROW, "too narrow");
    offer(keys, first->has_unreached || last->heat.has_unreached, BMPWAY_KEY_SWATCH, INK_UNREACHED, "not reached");
    offer(keys, first->closed->words && (is_redrawn || first->hatches_outside), BMPWAY_KEY_SWATCH, INK_OUTSIDE,
          "outside");
    offer(keys, (first->has_barrier && (is_redrawn || map->is_plan)) || has_rooms, BMPWAY_KEY_SWATCH, INK_BARRIER,
          has_rooms || map->is_plan ? "wall" : "barrier");
}

void list_keys(const scene *picture, key_list *keys) {
    keys->count = 0;
    if (picture->panels[0].source) {
        list_route_keys(picture, keys);
        list_floor_keys(picture, keys);
    }
}
