/* The keys of a ROS map. The picture that they name is not opened. */
#include "fuzz/fuzz.h"
#include "load/text/ros_keys.h"

static bmpway_status parse(line_reader *lines, void *user, bmpway_error *error) {
    ros_keys *keys = user;
    TRY(read_ros_keys(*lines, keys, error));
    assert(*keys->image && keys->resolution > 0);
    return BMPWAY_OK;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    return fuzz_lines(bytes, size, parse, &(ros_keys){0});
}
