#include "wave/angle/two_way.h"

static uint64_t reversed_bits(uint64_t word) {
    word = (word >> 1 & UINT64_C(0x5555555555555555)) | (word & UINT64_C(0x5555555555555555)) << 1;
    word = (word >> 2 & UINT64_C(0x3333333333333333)) | (word & UINT64_C(0x3333333333333333)) << 2;
    word = (word >> 4 & UINT64_C(0x0F0F0F0F0F0F0F0F)) | (word & UINT64_C(0x0F0F0F0F0F0F0F0F)) << 4;
    return __builtin_bswap64(word);
}

bool two_way_copy(two_way_plane *copy, const plane *source) {
    size_t words = source->stride;
    size_t stride = 2 * (words + 1);
    uint64_t *rows = block_reserve(&copy->memory, ((size_t)source->height + 2) * stride + 1, sizeof *rows);
    if (!rows) {
        return false;
    }
    uint64_t *row = rows + stride + words + 1;
    copy->origin = (const uint8_t *)row;
    copy->stride = (ptrdiff_t)(stride * sizeof *row);
    for (int32_t y = 0; y < source->height; y++, row += stride) {
        const uint64_t *from = plane_row(source, y);
        uint64_t *mirrored = row - 2;
        for (size_t i = 0; i < words; i++) {
            row[i] = from[i];
            *mirrored-- = from[i] == UINT64_MAX ? UINT64_MAX : reversed_bits(from[i]);
        }
    }
    return true;
}
