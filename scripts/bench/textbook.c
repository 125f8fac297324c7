/* The yardstick: bmpway's jobs done the plain, competent way. Every map has a closed border.
 *
 *   textbook field MAP.png moves=N [costs=FILE]     from 1,1: a queue for 4 moves, and otherwise a binary heap
 *   textbook queries MAP.png moves=N queries=FILE   A* with a binary heap
 *   textbook job MAP.png OUT.png                    the field; the route to its farthest cell; a heatmap */
#include "timing.h"

#include <math.h>
#include <png.h>
#include <stdint.h>
#include <string.h>

#ifndef __clang_analyzer__
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb/stb_image_write.h>

typedef struct {
    double key;
    int cell;
} entry;

static const int dx[8] = {-1, 1, 0, 0, -1, 1, -1, 1};
static const int dy[8] = {0, 0, -1, 1, -1, -1, 1, 1};

static int width, height, moves, query_count, answered, heap_size;
static size_t cells;
static uint8_t *map;
static uint16_t *costs;
static query queries[MOST_QUERIES];
static entry heap[1 << 26];

/* 8-bit grey, or 16-bit for PNG_FORMAT_LINEAR_Y. */
static void *load(const char *path, png_uint_32 format) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_file(&image, path)) {
        exit(2);
    }
    image.format = format;
    width = (int)image.width;
    height = (int)image.height;
    cells = (size_t)image.width * image.height;
    void *pixels = allocated(malloc(cells * PNG_IMAGE_PIXEL_SIZE(format)));
    png_image_finish_read(&image, NULL, pixels, 0, NULL);
    return pixels;
}

/* Gives every cell's steps from 1,1, which the caller frees. */
static uint32_t *breadth_first(int *farthest) {
    uint32_t *steps = memset(allocated(malloc(cells * sizeof *steps)), 0xFF, cells * sizeof *steps);
    int *queue = allocated(malloc(cells * sizeof *queue));
    const int offsets[4] = {-1, 1, -width, width};
    size_t tail = 1;
    queue[0] = width + 1;
    steps[width + 1] = 0;
    for (size_t head = 0; head < tail; head++) {
        for (int k = 0; k < 4; k++) {
            int next = queue[head] + offsets[k];
            if (map[next] && steps[next] == UINT32_MAX) {
                steps[next] = steps[queue[head]] + 1;
                queue[tail++] = next;
            }
        }
    }
    *farthest = queue[tail - 1];
    free(queue);
    return steps;
}

static void push(entry added) {
    int hole = ++heap_size;
    for (; hole > 1 && heap[hole / 2].key > added.key; hole /= 2) {
        heap[hole] = heap[hole / 2];
    }
    heap[hole] = added;
}

static entry pop(void) {
    entry top = heap[1];
    entry last = heap[heap_size--];
    int hole = 1;
    for (int child = 2; child <= heap_size; hole = child, child *= 2) {
        child += child < heap_size && heap[child + 1].key < heap[child].key;
        if (heap[child].key >= last.key) {
            break;
        }
        heap[hole] = heap[child];
    }
    heap[hole] = last;
    return top;
}

/* The distance to `goal`, or to the farthest cell if `goal` is 0. A greater `seen` spares a reset of `stamps`. */
static double search(double *distances, int *stamps, int seen, int start, int goal) {
    int done = seen + 1;
    int goal_x = goal % width;
    int goal_y = goal / width;
    double saving = moves == 8 ? 2 - M_SQRT2 : 0;
    double last = distances[start] = 0;
    stamps[start] = seen;
    heap_size = 0;
    for (push((entry){0, start}); heap_size;) {
        int cell = pop().cell;
        if (stamps[cell] == done) {
            continue;
        }
        stamps[cell] = done;
        last = distances[cell];
        if (cell == goal) {
            return last;
        }
        for (int k = 0, x = cell % width, y = cell / width; k < moves; k++) {
            int next = cell + dx[k] + dy[k] * width;
            if (!map[next] || stamps[next] == done || !map[cell + dx[k]] || !map[cell + dy[k] * width]) {
                continue;
            }
            double distance = last + (k < 4 ? 1 : M_SQRT2) * (costs ? (costs[cell] + costs[next]) / 2.0 : 1);
            if (stamps[next] != seen || distance < distances[next]) {
                int across = abs(x + dx[k] - goal_x);
                int down = abs(y + dy[k] - goal_y);
                double left = goal ? across + down - saving * (across < down ? across : down) : 0;
                stamps[next] = seen;
                distances[next] = distance;
                push((entry){distance + left * (1 + 1e-9), next});
            }
        }
    }
    return goal ? 0 : last;
}

static double by_queue(void) {
    int farthest = 0;
    uint32_t *steps = breadth_first(&farthest);
    double longest = steps[farthest];
    free(steps);
    return longest;
}

/* Of a long list of queries it answers those that it can in a tenth of a second, and at least the checked ones. */
static double by_heap(void) {
    double *distances = allocated(malloc(cells * sizeof *distances));
    int *stamps = allocated(calloc(cells, sizeof *stamps));
    double sum = query_count ? 0 : search(distances, stamps, 1, width + 1, 0);
    double deadline = seconds_now() + 0.1;
    for (answered = 0; answered < query_count && (answered % CHECKED_QUERIES || seconds_now() < deadline); answered++) {
        query next = queries[answered];
        int start = next.from_y * width + next.from_x;
        double length = search(distances, stamps, 2 * answered + 1, start, next.to_y * width + next.to_x);
        sum += answered < CHECKED_QUERIES ? length : 0;
    }
    free(distances);
    free(stamps);
    return sum;
}

static void whole_job(const char *output) {
    int cell = 0;
    uint32_t *steps = breadth_first(&cell);
    uint8_t(*pixels)[3] = allocated(calloc(cells, sizeof *pixels));
    float shade = 255.0F / (float)steps[cell];
    for (size_t i = 0; i < cells; i++) {
        if (steps[i] != UINT32_MAX) {
            pixels[i][1] = (uint8_t)((float)steps[i] * shade);
            pixels[i][2] = (uint8_t)(255 - pixels[i][1]);
        }
    }
    for (int k = 0; k < 4; cell += k < 4 ? dx[k] + dy[k] * width : 0) {
        printf("%d,%d\n", cell % width, cell / width);
        pixels[cell][0] = 255;
        for (k = 0; k < 4 && steps[cell + dx[k] + dy[k] * width] >= steps[cell];) {
            k++;
        }
    }
    stbi_write_png(output, width, height, 3, pixels, 3 * width);
    free(pixels);
    free(steps);
}

int main(int count, char **arguments) {
    if (count < 4) {
        return 2;
    }
    map = load(arguments[2], PNG_FORMAT_GRAY);
    if (strcmp(arguments[1], "job") == 0) {
        whole_job(arguments[3]);
        return 0;
    }
    const char *costs_file = setting(arguments, "costs=", NULL);
    moves = atoi(setting(arguments, "moves=", "4"));
    costs = costs_file ? load(costs_file, PNG_FORMAT_LINEAR_Y) : NULL;
    query_count = read_queries(arguments, queries);
    timing result = time_job(moves == 4 && !costs && !query_count ? by_queue : by_heap);
    result.seconds *= query_count ? (double)query_count / answered : 1;
    report(result);
    return 0;
}
