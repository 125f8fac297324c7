/* Giving cells to the wedges that hold no more than a strip of them. Their duels are listed, and fought together. */
#ifndef BMPWAY_WAVE_ANGLE_NARROW_H
#define BMPWAY_WAVE_ANGLE_NARROW_H

#include "wave/angle/crossing.h"
#include "wave/angle/duel.h"

enum { MOST_DUELS = 64 };

typedef struct {
    _Alignas(CACHE_LINE) double distance[MOST_DUELS];
    double across[MOST_DUELS], down[MOST_DUELS];
    double rival_distance[MOST_DUELS];
    half_point at[MOST_DUELS], rival_at[MOST_DUELS]; /* of the two roots */
    double from[MOST_DUELS], to[MOST_DUELS];         /* the beaten rays */
    uint32_t *slot[MOST_DUELS];
    uint32_t rival[MOST_DUELS];
    uint32_t cell[MOST_DUELS]; /* the wedge's index times STRIP_CELLS, plus the cell's in its strip */
} duel_list;

/* The wedges take their cells that nothing has reached, and note in `contested` those that they must duel for. */
INLINE void take_fresh_cells(bmpway_field *field, const wedge_batch *rays, size_t count, const row_crossing *row,
                             uint8_t *contested) {
    static const uint8_t held[] = {[LOOKS_BESIDE] = 0, 1, 3, 7, 15, 31, 63, 127, 255, [NOT_NARROW] = 0};
    static const uint8_t watched[] = {[LOOKS_BESIDE] = 3, 1, 3, 7, 15, 31, 63, 127, 255, [NOT_NARROW] = 0};
    uint32_t *owners = tree_of(field)->owners;
    uint8_t *reached = (uint8_t *)field->reached.words;
    for (size_t i = 0; i < count; i++) {
        int64_t kind = row->kind[i];
        uint32_t before = (uint32_t)mark_reached((reached_word){reached + row->byte[i], row->shift[i]}, held[kind]);
        __builtin_prefetch(owners + row->ahead[i], 1);
        strip_give(owners + row->slot[i], held[kind] & ~before, rays->root[i]);
        contested[i] = (uint8_t)(watched[kind] & before);
    }
}

INLINE bmpway_point listed_cell(const row_crossing *row, uint32_t cell) {
    return (bmpway_point){(int32_t)row->x[cell / STRIP_CELLS] + (int32_t)(cell % STRIP_CELLS),
                          (int32_t)row->y[cell / STRIP_CELLS]};
}

INLINE void list_duel(const path_tree *tree, const wedge_batch *rays, const row_crossing *row, uint32_t cell, size_t at,
                      duel_list *duels) {
    static const double offsets[STRIP_CELLS] = {0, 2, 4, 6, 8, 10, 12, 14};
    size_t i = cell / STRIP_CELLS;
    uint32_t *slot = duels->slot[at] = tree->owners + row->slot[i] + cell % STRIP_CELLS;
    duels->rival[at] = *slot;
    duels->cell[at] = cell;
    duels->distance[at] = rays->distance[i];
    duels->across[at] = row->across[i] + offsets[cell % STRIP_CELLS];
    duels->down[at] = row->down[i];
    duels->at[at] = row->at[i];
}

/* The winner takes the cell if its wedge holds it, and no nearer root of the same list has taken it first. */
INLINE void reward_winner(const path_tree *tree, const wedge_batch *rays, const row_crossing *row,
                          const duel_list *duels, int at) {
    size_t i = duels->cell[at] / STRIP_CELLS;
    const uint32_t owners[] = {*duels->slot[at], rays->root[i]};
    bool is_taken = row->count[i] > 0;
    if (owners[0] != duels->rival[at]) {
        half_point centre = half_centre(listed_cell(row, duels->cell[at]));
        is_taken &= distance_by(&tree->roots[owners[1]], centre) < distance_by(&tree->roots[owners[0]], centre);
    }
    *duels->slot[at] = owners[is_taken];
}

/* A point is read as one word, with its x in the low half. */
INLINE approach rivals_approach(const duel_list *duels, size_t i, approach ours) {
    words at = WORDS_IN(duels->at, i);
    words rival_at = WORDS_IN(duels->rival_at, i);
    return (approach){REALS_IN(duels->rival_distance, i),
                      ours.across + as_reals((at & UINT32_MAX) - (rival_at & UINT32_MAX)),
                      ours.down + as_reals((at >> 32) - (rival_at >> 32))};
}

static void fight_duels(const path_tree *tree, const wedge_batch *rays, row_crossing *row, duel_list *duels,
                        size_t count) {
    uint64_t won = 0;
    uint64_t lost = 0;
    for (size_t i = 0; i < count; i++) {
        const root *rival = &tree->roots[duels->rival[i]];
        duels->rival_distance[i] = rival->distance;
        duels->rival_at[i] = rival->at;
    }
    ROLLED for (size_t i = 0; i < count; i += REAL_LANES) {
        approach ours = {REALS_IN(duels->distance, i), REALS_IN(duels->across, i), REALS_IN(duels->down, i)};
        approach theirs = rivals_approach(duels, i, ours);
        duel result = duel_between(ours, theirs);
        stretch beaten = beaten_rays(ours, theirs, result);
        REALS_IN(duels->from, i) = beaten.left;
        REALS_IN(duels->to, i) = beaten.right;
        won |= result.won << i;
        lost |= result.lost << i;
    }
    for (lost &= first_bits(count); lost; lost &= lost - 1) {
        int at = __builtin_ctzll(lost);
        size_t i = duels->cell[at] / STRIP_CELLS;
        drop_rays(&row->left[i], &row->right[i], duels->from[at], duels->to[at]);
        row->has_changed = true;
    }
    for (won &= first_bits(count); won; won &= won - 1) {
        reward_winner(tree, rays, row, duels, __builtin_ctzll(won));
    }
}

/* Gives a bit for each wedge that had a duel. */
INLINE uint64_t contest_narrow_rows(bmpway_field *field, const wedge_batch *rays, size_t count, row_crossing *row,
                                    duel_list *duels) {
    const path_tree tree = *tree_of(field);
    _Alignas(CACHE_LINE) uint64_t contested[BATCH * STRIP_CELLS / 64] = {0};
    take_fresh_cells(field, rays, count, row, (uint8_t *)contested);
    size_t listed = 0;
    for (uint32_t word = 0; word < (count * STRIP_CELLS + 63) / 64; word++) {
        for (uint64_t cells = contested[word]; cells; cells &= cells - 1) {
            list_duel(&tree, rays, row, 64 * word + (uint32_t)__builtin_ctzll(cells), listed++, duels);
            if (listed == MOST_DUELS) {
                fight_duels(tree_of(field), rays, row, duels, listed);
                listed = 0;
            }
        }
    }
    if (listed) {
        fight_duels(tree_of(field), rays, row, duels, listed);
    }
    uint64_t has_dueled = 0;
    for (size_t i = 0; row->is_ahead && i < BATCH; i += BYTE_LANES) {
        bytes cells = bytes_at((const uint8_t *)contested + i);
        has_dueled |= bytes_above(bytes_of(0), cells != bytes_of(0)) << i;
    }
    return has_dueled;
}

#endif
