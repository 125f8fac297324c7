/* Moving AI maps. */
#include "fuzz/fuzz.h"
#include "load/text/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    return fuzz_lines(bytes, size, load_text_map, &(text_format){is_moving_ai, load_moving_ai});
}
