/* How far along a route each of its points is, in the unit of the route's length. */
#ifndef BMPWAY_WRITE_ODOMETER_H
#define BMPWAY_WRITE_ODOMETER_H

#include <bmpway/bmpway.h>

typedef enum {
    BY_POINTS, /* straight from each point to the next */
    BY_LINE,   /* where the any-angle line passes the point */
    BY_STEPS,  /* the sum of the steps' costs */
    BY_FIELD   /* a cost that is no sum of the grid's steps: the field's own, scaled to the route's length */
} odometer_method;

typedef struct {
    const bmpway_field *field;
    const bmpway_route *route;
    const bmpway_point *points;
    size_t count;
    odometer_method method;
    double distance;      /* the last reading */
    size_t segment;       /* of the line, which the last point was beside */
    double segment_start; /* its distance along the line */
} odometer;

/* `field` is the one that the route came from. */
odometer odometer_for(const bmpway_field *field, const bmpway_route *route, bool is_waypoints);

/* Call it for each point in turn. The readings never fall, and the last is the route's length. */
double odometer_read(odometer *meter, size_t index);

#endif
