/* The keys of a picture, which say what each line, mark and colour is. */
#ifndef BMPWAY_DRAW_KEYS_H
#define BMPWAY_DRAW_KEYS_H

#include "draw/scene.h"
#include "draw/wording.h"

typedef struct {
    bmpway_key_shape shape;
    uint8_t ink; /* for any shape but a swatch or a ribbon, the solid ink of a pen */
    phrase label;
} key;

enum { MOST_KEYS = 12 };

typedef struct {
    key items[MOST_KEYS];
    size_t count;
} key_list;

/* Whether the legend has a key for each target, with its length. */
bool has_target_keys(const bmpway_answer *answer);
key target_key(const bmpway_answer *answer, size_t target);

/* All keys but those of single targets and candidates. */
void list_keys(const scene *picture, key_list *keys);

#endif
