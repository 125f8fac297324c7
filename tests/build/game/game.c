/* Uses the layer of answers.h, beside functions that have the names of two of the library's internal ones. */
#include <bmpway/answers.h>
#include <stdio.h>

int error_set(void);
int block_release(void);

int error_set(void) {
    return 1;
}

int block_release(void) {
    return 0;
}

int main(void) {
    const uint8_t greys[3][4] = {{255, 255, 255, 255}, {0, 0, 0, 255}, {255, 255, 255, 255}};
    bmpway_pixels pixels = {.width = 4, .height = 3, .channels = 1, .bytes = &greys[0][0], .stride = 4};
    bmpway_place ends[] = {{.cell = {0, 0}}, {.cell = {0, 2}}};
    bmpway_request request = bmpway_default_request();
    request.from = (bmpway_places){&ends[0], 1, 1};
    request.to = (bmpway_places){&ends[1], 1, 1};

    bmpway_map *map = NULL;
    bmpway_answer *answer = NULL;
    bmpway_error error;
    bool failed = bmpway_map_from_pixels(&pixels, NULL, &map, &error) || bmpway_solve(map, &request, &answer, &error);
    if (failed) {
        puts(error.message);
    } else {
        printf("length %g\n", bmpway_answer_result(answer, 0)->length);
    }
    bmpway_answer_destroy(answer);
    bmpway_map_destroy(map);
    return failed ? error_set() : block_release();
}
