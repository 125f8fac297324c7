/* One set of kernels, named KERNEL_SET, for vectors of LANE_BYTES. */
#include "wave/kernel/flood.h"
#include "wave/kernel/relax.h"
#include "wave/kernel/rows.h"
#include "wave/kernel/sum_up.h"

const kernel_set KERNEL_SET = {flood, relax, sum_up, distance_row, shade_rows, direction_row, tile_ways};
