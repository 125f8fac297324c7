/* A request's defaults, and what it means on one map. */
#include "base/fail.h"
#include "query/query.h"

bmpway_request bmpway_default_request(void) {
    bmpway_request request = {
        .rules = bmpway_default_rules(), .paths = true, .whole_field = true, .most_points = SIZE_MAX};
    request.rules.moves = BMPWAY_MOVES_AUTO;
    return request;
}

/* Grid moves overstate metres by up to 41%. */
static int32_t usual_moves(const bmpway_map *map, const bmpway_rules *rules) {
    bool has_metres = (map->resolution > 0 || map->is_plan) && map->kind != BMPWAY_MAP_ROOMS;
    return rules->cut_corners ? 8 : has_metres ? BMPWAY_MOVES_ANY : 4;
}

static bmpway_status check_combination(const bmpway_map *map, const bmpway_request *request, bmpway_error *error) {
    const bmpway_rules *rules = &request->rules;
    bool has_rooms = map->kind == BMPWAY_MAP_ROOMS;
    bool is_wide = rules->width > 1 || rules->true_width > 1 || request->widest || request->compare;
    const struct {
        bool is_wrong;
        bmpway_setting setting;
        const char *reason;
    } conflicts[] = {
        {has_rooms && is_wide, BMPWAY_SETTING_WIDTH,
         "a door is one room wide, so a width or a comparison has no meaning in a maze of rooms"},
        {has_rooms && rules->radius > 0, BMPWAY_SETTING_RADIUS,
         "a door is one room wide, so a radius has no meaning in a maze of rooms"},
        {has_rooms && rules->moves == BMPWAY_MOVES_ANY, BMPWAY_SETTING_MOVES,
         "a maze of rooms is walked from room to room, and not at any angle"},
        {request->smooth && is_wide && rules->moves != BMPWAY_MOVES_ANY, BMPWAY_SETTING_RADIUS,
         "a smoothed route could cut through a gap that is narrower than the width; use any angle, or a radius"},
        {rules->cut_corners && (is_wide || request->smooth), BMPWAY_SETTING_CUT_CORNERS,
         "a route that cuts corners has no width, and cannot be smoothed; leave one of them out"},
    };
    for (size_t i = 0; i < COUNT_OF(conflicts); i++) {
        if (conflicts[i].is_wrong) {
            return FAIL_ABOUT(error, BMPWAY_INVALID, conflicts[i].setting, "%s", conflicts[i].reason);
        }
    }
    return BMPWAY_OK;
}

bmpway_status settle_request(const bmpway_map *map, const bmpway_request *given, bmpway_request *settled,
                             bmpway_error *error) {
    TRY(CHECK_RESERVED(given, error));
    *settled = *given;
    bmpway_rules *rules = &settled->rules;
    if (rules->moves == BMPWAY_MOVES_AUTO) {
        rules->moves = usual_moves(map, rules);
    }
    if (rules->moves != BMPWAY_MOVES_ANY && rules->true_width > 0 && rules->true_width <= BMPWAY_MAX_SIDE) {
        rules->width = (int32_t)ceil(rules->true_width);
        rules->true_width = 0;
    }
    return check_combination(map, settled, error);
}
