/* Room files. */
#include "fuzz/fuzz.h"
#include "load/text/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    return fuzz_lines(bytes, size, load_text_map, &(text_format){is_room_file, load_room_file});
}
