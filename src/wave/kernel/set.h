/* One set of kernels, named KERNEL_SET, for vectors of LANE_BYTES. */
#include "wave/angle/depth_first.h"
#include "wave/angle/halves.h"
#include "wave/angle/reading.h"
#include "wave/kernel/bfs.h"
#include "wave/kernel/eikonal.h"
#include "wave/kernel/relax.h"
#include "wave/kernel/repair.h"
#include "wave/kernel/rows.h"
#include "wave/kernel/summary.h"
#include "wave/kernels.h"

const kernel_set KERNEL_SET = {bfs,    relax,     eikonal,      cast_by_rounds, cast_depth_first, any_angle_distances,
                               repair, summarize, distance_row, shade_rows,     direction_row,    tile_ways};
