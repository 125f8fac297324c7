#include "page/engine/engine.h"

#include <stdlib.h>

engine_state engine;

static char *text;
static size_t text_size;

bmpway_status engine_out_of_memory(void) {
    engine.error = (bmpway_error){.status = BMPWAY_NO_MEMORY, .message = "the browser is out of memory"};
    return BMPWAY_NO_MEMORY;
}

FILE *text_open(void) {
    free(text);
    text = NULL;
    return open_memstream(&text, &text_size);
}

const char *text_close(FILE *stream) {
    return fclose(stream) == 0 ? text : NULL;
}

EXPORT(const char *, message, void) {
    return engine.error.message;
}

EXPORT(bool, lacks_ends, void) {
    return engine.error.setting == BMPWAY_SETTING_ENDS;
}

EXPORT(void *, allocate, size_t size) {
    return malloc(size);
}
