/* The life of a query. */
#include "query/query.h"

#include "base/fail.h"

#include <stdlib.h>

static bmpway_status keep_request(bmpway_answer *answer, const bmpway_request *request, bmpway_error *error) {
    size_t starts = request->from.count;
    size_t targets = request->to.count;
    bmpway_place *places = calloc(starts + targets + 1, sizeof *places);
    if (!places) {
        return FAIL_NO_MEMORY(error);
    }
    for (size_t i = 0; i < starts + targets; i++) {
        places[i] = i < starts ? request->from.items[i] : request->to.items[i - starts];
    }
    free(answer->request.from.items);
    answer->request = *request;
    answer->request.from = (bmpway_places){.items = places, .count = starts};
    answer->request.to = (bmpway_places){.items = places + starts, .count = targets};
    return BMPWAY_OK;
}

bmpway_status run_query(bmpway_answer *answer, const bmpway_request *request,
                        bmpway_status (*steps)(query *work, bmpway_error *error), bmpway_error *error) {
    bmpway_request settled;
    TRY(settle_request(answer->map, request, &settled, error));
    TRY(keep_request(answer, request, error));
    query work = {.map = answer->map, .request = &settled, .answer = answer};
    bmpway_status status = steps(&work, error);
    block_release(&work.nearest_bases);
    free(work.target_cells.items);
    free(work.starts);
    return status;
}
