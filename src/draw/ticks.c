/* Choosing and labelling ticks. */
#include "draw/ticks.h"

#include "draw/wording.h"

#include <math.h>
#include <stdio.h>

double round_step(double least) {
    double power = pow(10, floor(log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

/* `finest` is the smallest difference that the label has to show. */
static bmpway_tick tick_at(double share, double value, double finest) {
    bmpway_tick tick = {.share = share};
    int decimals = (int)fmin(fmax(-floor(log10(finest)), 0), 99);
    snprintf(tick.label, sizeof tick.label, "%.*s", (int)sizeof tick.label - 1, number_phrase(value, decimals).text);
    return tick;
}

size_t heat_ticks(const bmpway_answer *answer, const heat_scale *scale, bmpway_tick *ticks, size_t most) {
    if (scale->farthest == 0 || most < 2) {
        return 0;
    }
    double factor = measure_of(answer).factor;
    double greatest = scale->farthest * factor;
    double step = round_step(greatest / (double)(most - 1));
    if (factor == 1 && greatest == floor(greatest)) {
        step = fmax(step, 1);
    }
    size_t count = 0;
    ticks[count++] = tick_at(0, 0, 1);
    /* A round number too near the end would run into the last label. */
    while (count + 1 < most && isnormal(step) && (double)count * step + greatest / (double)most < greatest) {
        ticks[count] = tick_at((double)count * step / greatest, (double)count * step, step);
        count++;
    }
    ticks[count++] = tick_at(1, greatest, greatest / 100);
    return count;
}
