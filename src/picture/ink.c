#include "picture/ink.h"

#include "picture/score.h"
#include "picture/strokes.h"

#include <stdio.h>

static const int PERCENTS[] = {[CUT_USUAL] = 50, [CUT_FAINT] = 22, [CUT_BOLD] = 72};

/* A difference of colour does not dim with the light as brightness does. */
static bool follows_light(const toned_picture *toned) {
    return !toned->is_flat && toned->kind < TONE_WARM;
}

bool tone_picture(const original *picture, tone kind, bool is_flat, const plane *marks, toned_picture *toned) {
    toned->kind = kind;
    toned->is_flat = is_flat;
    if (!read_tone(picture, kind, &toned->values) ||
        (follows_light(toned) && !prepare_strokes(&toned->values, &toned->light))) {
        return false;
    }
    toned->levels = find_levels(&toned->values, marks);
    return true;
}

void toned_release(toned_picture *toned) {
    raster_release(&toned->values);
    lighting_release(&toned->light);
}

static int fixed_threshold(const tone_levels *levels, ink_cut cut) {
    if (cut == CUT_USUAL && levels->darkest < levels->lightest) {
        return (levels->darkest + levels->lightest + 1) / 2;
    }
    return cut == CUT_LOW ? levels->low : cut == CUT_HIGH || cut == CUT_FAINT ? levels->high : levels->middle;
}

bool has_cut(const toned_picture *toned, ink_cut cut) {
    return cut == CUT_USUAL || (cut < CUT_MIDDLE && follows_light(toned)) || cut == CUT_MIDDLE ||
           fixed_threshold(&toned->levels, cut) != toned->levels.middle;
}

/* Dark walls are the rule. Among flat colours, what was drawn in pale is wall too unless that spoils the maze. */
double prior_of(const toned_picture *toned, ink_cut cut) {
    double polarity = toned->kind == TONE_LIGHT || toned->kind == TONE_GLOW ? LIGHT_PRIOR : 1;
    return polarity * (cut == CUT_FAINT && toned->is_flat && polarity == 1 ? 1.08
                       : cut == CUT_USUAL                                  ? 1
                                                                           : UNUSUAL_PRIOR);
}

static void describe(tone kind, int least, int most, cut_note *about) {
    static const char *const WALLS[] = {[TONE_VIVID] = "dark or coloured",
                                        [TONE_GLOW] = "light or coloured",
                                        [TONE_WARM] = "redder than the floor",
                                        [TONE_COOL] = "less red than the floor"};
    const char *side = kind == TONE_LIGHT ? "; the walls are lighter than the floor" : "";
    int low = kind == TONE_LIGHT ? 256 - most : least, high = kind == TONE_LIGHT ? 256 - least : most;
    if (kind > TONE_LIGHT) {
        snprintf(about->text, sizeof about->text, "the walls are what is %s", WALLS[kind]);
    } else if (low == high) {
        snprintf(about->text, sizeof about->text, "threshold %d, chosen automatically%s", low, side);
    } else {
        snprintf(about->text, sizeof about->text, "threshold from %d to %d, following the light%s", low, high, side);
    }
}

bool cut_ink(const toned_picture *toned, ink_cut cut, plane *ink, cut_note *about) {
    int least = fixed_threshold(&toned->levels, cut), most = least;
    bool is_local = follows_light(toned) && cut < CUT_MIDDLE;
    if (is_local) {
        stroke_thresholds(&toned->light, PERCENTS[cut], &least, &most);
    }
    describe(toned->kind, least, most, about);
    return is_local ? find_strokes(&toned->values, &toned->light, PERCENTS[cut], cut != CUT_BOLD, ink)
                    : cut_at(&toned->values, least, ink);
}
