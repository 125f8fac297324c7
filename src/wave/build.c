/* Building a field: checking the search, preparing the lattice, and choosing the kind of field. */
#include "wave/build.h"

#include "base/fail.h"
#include "grid/rules.h"
#include "wave/angle/angle.h"
#include "wave/moves.h"

bmpway_search bmpway_default_search(void) {
    return (bmpway_search){.rules = bmpway_default_rules()};
}

static bool has_hooks(const bmpway_field *field, const bmpway_search *search) {
    return search->hooks.before_visit || search->hooks.before_queue || plane_count(&field->always_excluded) > 0;
}

static bmpway_status check_search(const bmpway_field *field, const bmpway_search *search, bmpway_error *error) {
    const bmpway_grid *grid = field->grid;
    TRY(CHECK_RESERVED(search, error));
    TRY(check_rules(grid, &search->rules, error));
    if (search->rules.moves == BMPWAY_MOVES_ANY && (search->hooks.before_visit || search->hooks.before_queue)) {
        return FAIL_ABOUT(error, BMPWAY_INVALID, BMPWAY_SETTING_MOVES,
                          "hooks judge single steps, so they need 4 or 8 moves, not any angle");
    }
    if (!search->base_count) {
        return FAIL(error, BMPWAY_INVALID, "a search needs at least one base");
    }
    for (size_t i = 0; i < search->base_count; i++) {
        TRY(grid_check_free(grid, search->bases[i], error));
    }
    return BMPWAY_OK;
}

static const field_kind *kind_for(const bmpway_field *field) {
    return field->rules.moves == BMPWAY_MOVES_ANY && !field->graph.costs.cells ? &any_angle_kind : &moves_kind;
}

static bmpway_status start_build(bmpway_field *field, const bmpway_search *search, bmpway_error *error) {
    TRY(check_search(field, search, error));
    bmpway_rules rules = resolve_rules(&search->rules);
    TRY(lattice_prepare(&field->graph, field->grid, &rules, error));
    if (!LIST_RESERVE(&field->bases, search->base_count)) {
        return FAIL_NO_MEMORY(error);
    }
    memcpy(field->bases.items, search->bases, search->base_count * sizeof *search->bases);
    field->bases.count = search->base_count;
    field->rules = rules;
    field->is_hooked = has_hooks(field, search);
    field_set_kind(field, kind_for(field));
    return BMPWAY_OK;
}

bmpway_status bmpway_field_build(bmpway_field *field, const bmpway_search *search, bmpway_error *error) {
    if (field->is_building) {
        return FAIL(error, BMPWAY_INVALID, "a hook cannot build the field that called it");
    }
    field_clear(field);
    TRY(start_build(field, search, error));
    field->is_built = true;
    bmpway_status status = field->kind->build(field, search, error);
    if (status != BMPWAY_OK) {
        field_clear(field);
    }
    return status;
}

bmpway_status field_build_aimed(bmpway_field *field, const bmpway_rules *rules, bmpway_point from, bmpway_point to,
                                bmpway_error *error) {
    bmpway_region target = {&to, 1};
    bmpway_search search = {.rules = *rules, .bases = &from, .base_count = 1, .targets = &target, .target_count = 1};
    field->aim = &to;
    bmpway_status status = bmpway_field_build(field, &search, error);
    field->aim = NULL;
    return status;
}
