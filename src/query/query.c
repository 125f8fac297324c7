/* The life of a query. */
#include "query/query.h"

#include "base/fail.h"

#include <stdlib.h>

bmpway_status run_query(bmpway_answer *answer, const bmpway_request *request,
                        bmpway_status (*steps)(query *work, bmpway_error *error), bmpway_error *error) {
    bmpway_request settled;
    TRY(settle_request(answer->map, request, &settled, error));
    query work = {.map = answer->map, .request = &settled, .answer = answer};
    bmpway_status status = steps(&work, error);
    block_release(&work.nearest_bases);
    free(work.widths);
    free(work.target_cells.items);
    free(work.starts);
    return status;
}
