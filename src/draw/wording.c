/* Titles, lengths and numbers. */
#include "draw/wording.h"

#include "draw/shown.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

phrase phrase_of(const char *format, ...) {
    phrase made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

/* A survey has the default rules. */
static bmpway_rules rules_of(const bmpway_answer *answer) {
    return answer->panel_count ? bmpway_field_rules(answer->panels[STANDARD_PANEL].field) : bmpway_default_rules();
}

static bool measures_cost(const bmpway_answer *answer) {
    return bmpway_grid_has_costs(answer->map->grid) || rules_of(answer).clearance > 0;
}

measure measure_of(const bmpway_answer *answer) {
    bmpway_rules rules = rules_of(answer);
    if (measures_cost(answer)) {
        return (measure){"cost from the start", "cost ", "", 1};
    }
    if (answer->map->resolution > 0) {
        return (measure){"metres from the start", "", " m", answer->map->resolution};
    }
    if (rules.moves != 4) {
        return (measure){"cells from the start", "", " cells", 1};
    }
    return (measure){"steps from the start", "", " steps", 1};
}

const char *rule_name(const bmpway_answer *answer) {
    bmpway_rules rules = rules_of(answer);
    if (rules.moves == BMPWAY_MOVES_ANY) {
        return "any angle";
    }
    if (rules.moves == 8) {
        return rules.cut_corners ? "8 moves that cut corners" : "8 moves";
    }
    return answer->map->resolution > 0 ? "4 moves" : NULL;
}

phrase number_phrase(double value, int decimals) {
    if (!(value >= 0 && value < 1e12) || decimals > 6) {
        return phrase_of("%.4g", value);
    }
    phrase digits = phrase_of("%0*lld", decimals + 1, llround(value * pow(10, decimals)));
    size_t end = strlen(digits.text);
    size_t whole = end - (size_t)decimals;
    while (end > whole && digits.text[end - 1] == '0') {
        end--;
    }
    phrase made = {{0}};
    for (size_t i = 0, at = 0; i < end; i++) {
        if (i == whole || (i > 0 && i < whole && whole > 4 && (whole - i) % 3 == 0)) {
            made.text[at++] = i == whole ? '.' : ' ';
        }
        made.text[at++] = digits.text[i];
    }
    return made;
}

phrase length_phrase(const bmpway_answer *answer, double length) {
    measure in = measure_of(answer);
    double value = length * in.factor;
    int decimals = value > 0 && value < 1 ? 2 - (int)log10(value) : 2;
    bool is_one = value == 1 && strchr(in.after, 's');
    return phrase_of("%s%s%.*s", in.before, number_phrase(value, decimals).text, (int)strlen(in.after) - is_one,
                     in.after);
}

/* A size that is given in cells, in metres if the map has a scale. */
static phrase size_phrase(const bmpway_answer *answer, double cells) {
    double metres = cells * answer->map->resolution;
    return metres > 0 ? phrase_of("%s m", number_phrase(metres, 3).text)
                      : phrase_of("%s cell%s", number_phrase(cells, 2).text, cells == 1 ? "" : "s");
}

static phrase width_phrase(const bmpway_answer *answer, double width) {
    return phrase_of("%s wide", size_phrase(answer, width).text);
}

static double rule_width(const answer_panel *source) {
    bmpway_rules rules = bmpway_field_rules(source->field);
    return fmax(rules.width, rules.true_width);
}

/* Adds to a list that is set apart by commas. */
static void extend(phrase *list, const char *more) {
    *list = phrase_of("%s%s%s", list->text, list->text[0] ? ", " : "", more);
}

static phrase outcome_phrase(const bmpway_answer *answer, const bmpway_result *result) {
    return result->found ? length_phrase(answer, result->length) : phrase_of("no route");
}

phrase result_phrase(const bmpway_answer *answer, size_t target) {
    const bmpway_result *result = &answer->panels[STANDARD_PANEL].results[target];
    phrase first =
        phrase_of("to %s: %s", text_of_cell(answer->map, result->to).text, outcome_phrase(answer, result).text);
    if (is_comparison(answer)) {
        return phrase_of("%s, wide %s", first.text,
                         outcome_phrase(answer, &answer->panels[WIDE_PANEL].results[target]).text);
    }
    return width_of(result) > 1 ? phrase_of("%s, %s", first.text, width_phrase(answer, width_of(result)).text) : first;
}

static phrase difference_phrase(const bmpway_answer *answer, double standard, double wide) {
    if (wide - standard <= 1e-9 * standard) {
        return phrase_of(wide < standard ? "shorter" : "the same length");
    }
    return phrase_of("%s more (+%s%%)", length_phrase(answer, wide - standard).text,
                     number_phrase(100 * (wide / standard - 1), wide < 1.1 * standard).text);
}

static phrase ends_phrase(const bmpway_answer *answer, const bmpway_result *result) {
    return phrase_of("from %s to %s", text_of_cell(answer->map, result->from).text,
                     text_of_cell(answer->map, result->to).text);
}

static title comparison_title(const bmpway_answer *answer, const answer_panel *source) {
    bool is_single = answer->target_count == 1;
    double width = is_single ? width_of(answer->panels[WIDE_PANEL].results) : rule_width(&answer->panels[WIDE_PANEL]);
    bool is_wide = source == &answer->panels[WIDE_PANEL];
    title made = {.headline = is_wide ? width_phrase(answer, width) : phrase_of("Standard")};
    if (!is_single) {
        return made;
    }
    const bmpway_result *result = source->results;
    made.headline = phrase_of("%s: %s", made.headline.text, outcome_phrase(answer, result).text);
    if (!is_wide) {
        made.remark = ends_phrase(answer, result);
    } else if (result->found && answer->panels[STANDARD_PANEL].results->found) {
        made.remark = difference_phrase(answer, answer->panels[STANDARD_PANEL].results->length, result->length);
    }
    return made;
}

static phrase bases_phrase(const bmpway_answer *answer) {
    const cell_list *bases = &answer->bases;
    if (bases->count == 1) {
        return phrase_of("from %s", text_of_cell(answer->map, bases->items[0]).text);
    }
    return phrase_of("from the nearest of %s cells", number_phrase((double)bases->count, 0).text);
}

static title subject_title(const bmpway_answer *answer) {
    size_t found = 0;
    for (size_t i = 0; i < answer->target_count; i++) {
        found += answer->panels[STANDARD_PANEL].results[i].found;
    }
    if (answer->target_count == 0) {
        return (title){phrase_of("Distance"), bases_phrase(answer)};
    }
    if (answer->target_count > 1) {
        phrase all = phrase_of("%s routes", number_phrase((double)answer->target_count, 0).text);
        phrase some = phrase_of("%s of %s", number_phrase((double)found, 0).text, all.text);
        return (title){found < answer->target_count ? some : all, bases_phrase(answer)};
    }
    const bmpway_result *result = answer->panels[STANDARD_PANEL].results;
    return (title){found ? length_phrase(answer, result->length) : phrase_of("No route"), ends_phrase(answer, result)};
}

static title single_title(const bmpway_answer *answer, const answer_panel *source) {
    title made = subject_title(answer);
    bmpway_rules rules = bmpway_field_rules(source->field);
    if (answer->target_count == 1 && source->results->found && source->results->metres > 0 && measures_cost(answer)) {
        extend(&made.remark, phrase_of("%s m long", number_phrase(source->results->metres, 2).text).text);
    }
    double width = answer->target_count == 1 ? width_of(source->results) : rule_width(source);
    if (width > 1 && answer->target_count <= 1) {
        extend(&made.remark, width_phrase(answer, width).text);
    }
    if (answer->target_count == 1 && source->results->waypoints) {
        double smoothed = bmpway_route_length(source->results->waypoints);
        extend(&made.remark, phrase_of("smoothed to %s", length_phrase(answer, smoothed).text).text);
    }
    if (rules.radius > 0) {
        extend(&made.remark, phrase_of("radius %s", size_phrase(answer, rules.radius).text).text);
    }
    if (rules.clearance > 0) {
        extend(&made.remark, phrase_of("clearance %s", size_phrase(answer, rules.clearance).text).text);
    }
    return made;
}

title title_of(const bmpway_answer *answer, const answer_panel *source) {
    if (!source) {
        return (title){phrase_of("Where are the ends?"),
                       phrase_of(answer->map->rows_first ? "read the row down the side, and the column along the top"
                                                         : "read x along the top, and y down the side")};
    }
    title made = is_comparison(answer) ? comparison_title(answer, source) : single_title(answer, source);
    if (rule_name(answer) && source == &answer->panels[STANDARD_PANEL]) {
        extend(&made.remark, rule_name(answer));
    }
    return made;
}

phrase candidate_phrase(const bmpway_map *map, const bmpway_candidate *candidate) {
    static const char *const KINDS[] = {[BMPWAY_CANDIDATE_OPENING] = "opening",
                                        [BMPWAY_CANDIDATE_MARK] = "mark",
                                        [BMPWAY_CANDIDATE_CHAMBER] = "chamber"};
    const char *kind = (size_t)candidate->kind < COUNT_OF(KINDS) ? KINDS[candidate->kind] : "place";
    return phrase_of("%s at %s", kind, text_of_cell(map, candidate->cell).text);
}
