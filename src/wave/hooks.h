/* Asking a program's hooks. Any call of one can exclude cells, and so drop nodes that wait. */
#ifndef BMPWAY_WAVE_HOOKS_H
#define BMPWAY_WAVE_HOOKS_H

#include "wave/way_back.h"

INLINE bool is_barred(const bmpway_field *field, bmpway_point cell) {
    return field->has_exclusions && plane_get(&field->excluded, cell);
}

INLINE bool is_allowed(bmpway_field *field, const bmpway_hooks *hooks, const bmpway_step *step) {
    if (is_barred(field, step->cell)) {
        return false;
    }
    if (!hooks->before_queue) {
        return true;
    }
    bmpway_verdict verdict = hooks->before_queue(field, step, hooks->user);
    if (verdict == BMPWAY_EXCLUDE) {
        bmpway_field_exclude(field, step->cell, NULL);
    }
    return verdict == BMPWAY_ALLOW && !is_barred(field, step->cell);
}

/* False if the hook ends the search. */
INLINE bool may_visit(bmpway_field *field, const bmpway_hooks *hooks, node at, bmpway_point cell, double distance) {
    if (!hooks->before_visit) {
        return true;
    }
    bmpway_direction back = way_back(field, at, cell);
    bmpway_step step = {cell, bmpway_neighbour(cell, back), back, distance};
    return hooks->before_visit(field, &step, hooks->user);
}

#endif
