/* The keys of a ROS map's YAML file. */
#ifndef BMPWAY_LOAD_TEXT_ROS_KEYS_H
#define BMPWAY_LOAD_TEXT_ROS_KEYS_H

#include "load/text/lines.h"

typedef enum { ROS_TRINARY, ROS_SCALE, ROS_RAW } ros_mode;

typedef struct {
    char image[4096];
    double resolution;
    double origin[3]; /* x, y and yaw */
    bool negate;
    double occupied_threshold, free_threshold;
    ros_mode mode;
} ros_keys;

bmpway_status read_ros_keys(line_reader lines, ros_keys *keys, bmpway_error *error);

#endif
