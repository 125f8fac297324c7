/* The kernels for any processor. */
#define LANE_BYTES 16
#define KERNEL_SET portable_kernels
#include "wave/kernel/set.h"
