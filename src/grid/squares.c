#include "grid/squares.h"

#include "base/morphology.h"
#include "base/pieces.h"

/* Sets in `slides` the squares whose western neighbour is one too. */
static void find_slides(plane *slides, const plane *corners) {
    for (int32_t y = 0; y < corners->height; y++) {
        for (size_t i = 0; i < corners->stride; i++) {
            plane_row(slides, y)[i] = plane_word(corners, i, y) & plane_word_west(corners, i, y);
        }
    }
}

/* Works out what follows from `corners`, but for `covered`. */
static bool find_moves(squares *room) {
    if (!plane_make(&room->slides, room->corners.width, room->corners.height) ||
        !plane_copy(&room->columns, &room->corners)) {
        return false;
    }
    find_slides(&room->slides, &room->corners);
    plane_dilate_columns(&room->slides, room->side);
    plane_dilate_columns(&room->columns, room->side - 1);
    if (!plane_copy(&room->blocks, &room->columns)) {
        return false;
    }
    plane_dilate_rows(&room->blocks, room->side - 1);
    return true;
}

static void erode(plane *bits, int32_t side) {
    plane_erode_rows(bits, side);
    plane_erode_columns(bits, side);
}

static void dilate(plane *bits, int32_t side) {
    plane_dilate_rows(bits, side);
    plane_dilate_columns(bits, side);
}

bool squares_find(squares *room, const plane *free_cells, int32_t side) {
    room->side = MIN(side, MIN(free_cells->width, free_cells->height) + 1); /* any larger square fits nowhere either */
    room->is_partial = room->is_joined = false;
    if (!plane_copy(&room->corners, free_cells)) {
        return false;
    }
    erode(&room->corners, room->side);
    if (!find_moves(room) || !plane_copy(&room->covered, &room->blocks)) {
        return false;
    }
    dilate(&room->covered, 2);
    return true;
}

/* Chooses the pieces that have a square over a base. `scratch` has the map's size, and is empty. */
static void choose_pieces(piece_list *pieces, plane *scratch, int32_t side, bmpway_region bases) {
    plane_invert(scratch);
    for (size_t i = 0; i < bases.count; i++) {
        plane_put(scratch, bases.cells[i], false);
    }
    erode(scratch, side); /* the squares without a base */
    for (size_t i = 0; i < pieces->spans.count; i++) {
        span run = pieces->spans.items[i];
        piece_of_span(pieces, i)->is_chosen |= row_find(plane_row(scratch, run.y), run.begin, run.end, false) < run.end;
    }
}

/* The squares over one cell that cannot slide into each other form a staircase. So for any row, joining each to the
 * next in reading order joins all that cover that row. */
static void join_wedged(squares *room, const piece_list *pieces, bmpway_point base) {
    const box over_base = {base.x - room->side + 1, base.y - room->side + 1, base.x + 1, base.y + 1};
    const span *last = NULL;
    for (size_t i = 0; i < pieces->spans.count; i++) {
        const span *run = &pieces->spans.items[i];
        if (!box_holds(over_base, piece_of_span(pieces, i)->bounds)) {
            continue;
        }
        if (last) {
            box between = {MIN(last->begin, run->begin) + 1, run->y, MAX(last->end, run->end), last->y + room->side};
            plane_fill(&room->slides, between, true);
            room->is_joined = true;
            room->joined_at = base;
        }
        last = run;
    }
}

bool squares_keep_near(squares *room, bmpway_region bases, bool may_join) {
    piece_list pieces = {0};
    plane *left_out = &room->left_out;
    bool has_memory = pieces_find_by_sides(&room->corners, &pieces) &&
                      plane_make(left_out, room->corners.width, room->corners.height);
    if (has_memory) {
        choose_pieces(&pieces, left_out, room->side, bases);
        plane_fill(left_out, plane_box(left_out), false);
        for (size_t i = 0; i < pieces.spans.count; i++) {
            plane_fill(left_out, span_box(pieces.spans.items[i]), !piece_of_span(&pieces, i)->is_chosen);
        }
        plane_remove(&room->corners, left_out);
        dilate(left_out, room->side);
        room->is_partial = true;
    }
    has_memory = has_memory && find_moves(room);
    if (has_memory && may_join) {
        join_wedged(room, &pieces, bases.cells[0]);
    }
    pieces_release(&pieces);
    return has_memory;
}

bool squares_serve(const squares *room, bmpway_region bases, bool may_join) {
    if (room->is_joined) {
        return may_join && is_same_cell(bases.cells[0], room->joined_at);
    }
    for (size_t i = 0; room->is_partial && i < bases.count; i++) {
        if (plane_get(&room->left_out, bases.cells[i])) {
            return false;
        }
    }
    return true;
}

void squares_release(squares *room) {
    plane_release(&room->corners);
    plane_release(&room->columns);
    plane_release(&room->slides);
    plane_release(&room->blocks);
    plane_release(&room->covered);
    plane_release(&room->left_out);
}
