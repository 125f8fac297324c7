/* Building a field: checking the search, preparing the lattice, and choosing the kind of field. */
#include "wave/build.h"

#include "base/fail.h"
#include "grid/rules.h"
#include "wave/angle/angle.h"
#include "wave/eikonal/eikonal.h"
#include "wave/moves.h"
#include "wave/one_cost.h"

bmpway_search bmpway_default_search(void) {
    return (bmpway_search){.rules = bmpway_default_rules()};
}

static bool has_hooks(const bmpway_search *search) {
    return search->hooks.before_visit || search->hooks.before_queue;
}

static bmpway_status check_search(const bmpway_field *field, const bmpway_search *search, bmpway_error *error) {
    const bmpway_grid *grid = field->grid;
    TRY(CHECK_RESERVED(search, error));
    TRY(check_rules(grid, &search->rules, error));
    if (search->rules.moves == BMPWAY_MOVES_ANY && has_hooks(search)) {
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

/* Gives what a unit of the chosen kind's distances costs. */
static double choose_kind(bmpway_field *field) {
    if (field->rules.moves != BMPWAY_MOVES_ANY) {
        field_set_kind(field, &moves_kind);
        return 1;
    }
    double cost = shared_cost(&field->graph);
    field_set_kind(field, cost > 0 ? &any_angle_kind : &eikonal_kind);
    return cost > 0 ? cost : 1;
}

/* Whether the field holds the same search, but for the rules that shape the lattice. Targets and hooks end a wave at a
 * place that any edit can move. */
static bool holds_search(const bmpway_field *field, const bmpway_search *search) {
    return field->is_built && !field->is_hooked && !has_hooks(search) && !field->has_targets && !search->target_count &&
           field->rules.max_distance == search->rules.max_distance && field->bases.count == search->base_count &&
           !memcmp(field->bases.items, search->bases, search->base_count * sizeof *search->bases);
}

static bool adopt_search(bmpway_field *field, const bmpway_search *search, const bmpway_rules *rules) {
    if (!LIST_RESERVE(&field->bases, search->base_count) || !field_reset_exclusions(field, has_hooks(search))) {
        return false;
    }
    memcpy(field->bases.items, search->bases, search->base_count * sizeof *search->bases);
    field->bases.count = search->base_count;
    field->rules = *rules;
    field->may_refuse_steps = search->hooks.before_queue != NULL;
    field->has_targets = search->target_count > 0;
    return true;
}

static bmpway_status build(bmpway_field *field, const bmpway_search *search, bmpway_error *error) {
    TRY(check_search(field, search, error));
    bmpway_rules rules = resolve_rules(&search->rules);
    /* Hooks can lift an exclusion, so their wave needs the edges. */
    const exclusions *excluded = has_hooks(search) ? NULL : &field->always_excluded;
    lattice_request request = {field->grid, &rules, excluded, {search->bases, search->base_count}};
    TRY(lattice_prepare(&field->graph, &request, error));
    bool is_repaired = holds_search(field, search) && !field->graph.is_fresh;
    if (!adopt_search(field, search, &rules)) {
        return FAIL_NO_MEMORY(error);
    }
    double unit_cost = choose_kind(field);
    is_repaired = is_repaired && field->kind->repair;
    TRY(is_repaired ? field->kind->repair(field, search, &is_repaired, error) : BMPWAY_OK);
    if (is_repaired) {
        return BMPWAY_OK;
    }
    field_clear(field);
    field->is_built = true;
    return build_at_cost(field, search, unit_cost, error);
}

bmpway_status bmpway_field_build(bmpway_field *field, const bmpway_search *search, bmpway_error *error) {
    if (field->is_building) {
        return FAIL(error, BMPWAY_INVALID, "a hook cannot build the field that called it");
    }
    bmpway_status status = build(field, search, error);
    if (status != BMPWAY_OK) {
        field_clear(field);
    }
    return status;
}

bmpway_status field_prepare(bmpway_field *field, const bmpway_rules *rules, bmpway_error *error) {
    field_clear(field);
    TRY(check_rules(field->grid, rules, error));
    field->rules = resolve_rules(rules);
    return lattice_prepare(&field->graph, &(lattice_request){.grid = field->grid, .rules = &field->rules}, error);
}

bmpway_status field_create_sharing(const bmpway_field *prepared, bmpway_field **field, bmpway_error *error) {
    TRY(bmpway_field_create(prepared->grid, field, error));
    lattice_borrow(&(*field)->graph, &prepared->graph);
    return BMPWAY_OK;
}

bmpway_status field_build_aimed(bmpway_field *field, const bmpway_rules *rules, bmpway_point from, bmpway_point to,
                                bmpway_error *error) {
    bmpway_region target = {&to, 1};
    bmpway_search search = {
        .rules = *rules, .bases = &from, .base_count = 1, .targets = &target, .target_count = 1, .threads = 1};
    field->aim = &to;
    bmpway_status status = bmpway_field_build(field, &search, error);
    field->aim = NULL;
    return status;
}
