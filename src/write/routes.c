#include "write/routes.h"

#include "base/fail.h"
#include "write/failure.h"

#include <bmpway/io.h>
#include <errno.h>

bmpway_status bmpway_write_routes(const bmpway_answer *answer, const bmpway_report_options *options, FILE *stream,
                                  bmpway_error *error) {
    static void (*const formats[])(printer *, const bmpway_answer *, const bmpway_report_options *) = {
        [BMPWAY_FORMAT_TEXT] = print_text_routes,
        [BMPWAY_FORMAT_CSV] = print_csv_routes,
        [BMPWAY_FORMAT_JSON] = print_json_routes,
    };
    if ((size_t)options->format >= COUNT_OF(formats)) {
        return FAIL(error, BMPWAY_INVALID, "routes are written as text, CSV or JSON");
    }
    const bmpway_grid *grid = answer->map->grid;
    printer out;
    if (!printer_open(&out, stream, MAX(bmpway_grid_width(grid), bmpway_grid_height(grid)))) {
        return FAIL_NO_MEMORY(error);
    }
    errno = 0;
    formats[options->format](&out, answer, options);
    printer_close(&out);
    if (out.lacks_memory) {
        return FAIL_NO_MEMORY(error);
    }
    return fflush(stream) != 0 || ferror(stream) ? fail_to_write("the routes", errno, error) : BMPWAY_OK;
}
