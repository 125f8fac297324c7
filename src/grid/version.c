#include <bmpway/bmpway.h>

const char *bmpway_version(void) {
    return BMPWAY_VERSION;
}
