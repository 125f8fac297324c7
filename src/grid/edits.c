#include "grid/edits.h"

#include "grid/tiling.h"

bool edits_make(edit_log *edits, box map) {
    size_t bands = tiles_along(map.bottom);
    edits->map = map;
    edits->bands = block_reserve(&edits->band_memory, bands, sizeof *edits->bands);
    edits->tiles = block_reserve(&edits->tile_memory, bands * tiles_along(map.right), sizeof *edits->tiles);
    return edits->bands && edits->tiles;
}

void edits_release(edit_log *edits) {
    block_release(&edits->band_memory);
    block_release(&edits->tile_memory);
}

static uint64_t *band_tiles(const edit_log *edits, uint32_t band) {
    return edits->tiles + (size_t)band * tiles_along(edits->map.right);
}

/* An edit of most of a row counts for all of it, so that filling a map row by row touches no tile's memory. */
void edits_note(edit_log *edits, box cells, uint64_t revision) {
    box area = box_overlap(box_grown(cells, 1), edits->map);
    bool is_wide = box_width(cells) > box_width(edits->map) / 2;
    for (uint32_t band = (uint32_t)area.top / TILE_SIDE; band < tiles_along(area.bottom); band++) {
        edits->bands[band].any = revision;
        if (is_wide) {
            edits->bands[band].all = revision;
            continue;
        }
        for (uint32_t column = (uint32_t)area.left / TILE_SIDE; column < tiles_along(area.right); column++) {
            band_tiles(edits, band)[column] = revision;
        }
    }
}

static bool list_band(const edit_log *edits, uint32_t band, uint64_t revision, edited_areas *areas) {
    const uint64_t *tiles = band_tiles(edits, band);
    int32_t top = (int32_t)band * TILE_SIDE;
    int32_t columns = (int32_t)tiles_along(edits->map.right);
    bool is_all = edits->bands[band].all > revision;
    for (int32_t column = 0; column < columns; column++) {
        int32_t first = column;
        while (column < columns && (is_all || tiles[column] > revision)) {
            column++;
        }
        box area = {first * TILE_SIDE, top, column * TILE_SIDE, top + TILE_SIDE};
        if (first < column && !LIST_PUSH(areas, box_overlap(area, edits->map))) {
            return false;
        }
    }
    return true;
}

bool edits_since(const edit_log *edits, uint64_t revision, edited_areas *areas) {
    if (edits->everywhere > revision) {
        return false;
    }
    for (uint32_t band = 0; band < tiles_along(edits->map.bottom); band++) {
        if (edits->bands[band].any > revision && !list_band(edits, band, revision, areas)) {
            return false;
        }
    }
    return true;
}
