/* A route passes between two neighbours, which may have different bases. Always to follow the closer of the two would
 * pull the borders between bases toward the grid's directions. So each cell blends its neighbours' origins, as the
 * update blends their distances, and takes whichever of their two bases is closer to the blend. */
#include "wave/eikonal/labels.h"

#include "wave/eikonal/descent.h"

enum { NO_BASE = -1, UNKNOWN = -2 };

typedef struct {
    float x, y;
} origin;

typedef struct {
    const bmpway_field *field;
    int32_t *labels;
    origin *origins;
    cell_list pending; /* each waits for the next */
} labelling;

/* The nearer cells that a cell's label comes from. */
typedef struct {
    bmpway_point cells[2];
    float share; /* of the second */
} parents;

static parents parents_of(const bmpway_field *field, bmpway_point cell) {
    bmpway_vertex source;
    if (comes_by_fan(field, cell, &source)) {
        bmpway_point root =
            is_centre(source) ? cell_of(source) : corner_named(eikonal_of(field), cell_of(source))->root;
        return (parents){{root, root}, 0};
    }
    descent way = descent_from(field, cell);
    return (parents){{bmpway_neighbour(cell, way.steps[0]), bmpway_neighbour(cell, way.steps[1])}, (float)way.share};
}

static void inherit(labelling *work, bmpway_point cell, parents from) {
    const bmpway_field *field = work->field;
    size_t first = cell_index(field, from.cells[0]);
    size_t second = cell_index(field, from.cells[1]);
    origin a = work->origins[first];
    origin b = work->origins[second];
    origin blended = {a.x + from.share * (b.x - a.x), a.y + from.share * (b.y - a.y)};
    int32_t label = work->labels[first];
    int32_t other = work->labels[second];
    bmpway_vertex place = {blended.x, blended.y};
    if (other != label && vertex_distance(place, centre_of(field->bases.items[other])) <
                              vertex_distance(place, centre_of(field->bases.items[label]))) {
        label = other;
    }
    work->origins[cell_index(field, cell)] = blended;
    work->labels[cell_index(field, cell)] = label;
}

static bool is_unknown(const labelling *work, bmpway_point cell) {
    return work->labels[cell_index(work->field, cell)] == UNKNOWN;
}

static bool learn_label(labelling *work, bmpway_point first) {
    cell_list *pending = &work->pending;
    bool has_memory = LIST_PUSH(pending, first);
    while (has_memory && pending->count) {
        bmpway_point cell = pending->items[pending->count - 1];
        parents from = parents_of(work->field, cell);
        bmpway_point awaited = from.cells[!is_unknown(work, from.cells[0])];
        if (is_unknown(work, awaited)) {
            has_memory = LIST_PUSH(pending, awaited);
        } else {
            inherit(work, cell, from);
            pending->count--;
        }
    }
    return has_memory;
}

static void label_bases(labelling *work) {
    const bmpway_field *field = work->field;
    for (bmpway_point cell = {0, 0}; cell.y < field->reached.height; cell.y++) {
        for (cell.x = 0; cell.x < field->reached.width; cell.x++) {
            work->labels[cell_index(field, cell)] = plane_get(&field->reached, cell) ? UNKNOWN : NO_BASE;
        }
    }
    for (size_t i = field->bases.count; i-- > 0;) {
        bmpway_point base = field->bases.items[i];
        if (cell_distance(field, base) == 0) {
            work->labels[cell_index(field, base)] = (int32_t)i;
            work->origins[cell_index(field, base)] = (origin){(float)base.x, (float)base.y};
        }
    }
}

static void *find_labels(const void *from) {
    const bmpway_field *field = from;
    size_t count = (size_t)field->reached.width * (size_t)field->reached.height;
    labelling work = {field, calloc(count, sizeof *work.labels), calloc(count, sizeof *work.origins), {0}};
    bool has_memory = work.labels && work.origins;
    if (has_memory) {
        label_bases(&work);
    }
    for (bmpway_point cell = {0, 0}; has_memory && cell.y < field->reached.height; cell.y++) {
        for (cell.x = 0; has_memory && cell.x < field->reached.width; cell.x++) {
            has_memory = !is_unknown(&work, cell) || learn_label(&work, cell);
        }
    }
    free(work.origins);
    free(work.pending.items);
    if (!has_memory) {
        free(work.labels);
        return NULL;
    }
    return work.labels;
}

const int32_t *base_labels(const bmpway_field *field) {
    return once_get(&eikonal_of(field)->labels, find_labels, field);
}
