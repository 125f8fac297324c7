/* The picture in a terminal. A character is about twice as high as it is wide, so a square dot is two characters side
 * by side or, in colour and where there is less room, half of one. */
#include "base/fail.h"
#include "draw/scene.h"
#include "draw/sketch.h"
#include "draw/wording.h"
#include "write/printer.h"

#include <bmpway/io.h>
#include <stdlib.h>
#include <string.h>

enum { GAP = 2, FOOT_LINES = 3 /* the colour scale, the keys, and the prompt */, MOST_BAR = 32 };

#define RESET "\033[0m"

static const char SIGNS[SIGN_COUNT] = {
    [SIGN_APPROACH] = '+', [SIGN_ROUTE] = 'o', [SIGN_START] = 'S', [SIGN_MISSED] = 'X', [SIGN_TARGET] = 'T'};

typedef struct {
    printer *text; /* standard error has no buffer of its own */
    bmpway_terminal terminal;
    rgb colours[INK_COUNT];
    sketch panels[MOST_PANELS];
    size_t panel_count;
    int32_t dot_columns; /* 1 or 2 */
    int32_t line_dots;   /* rows of dots in a line of text: 1 or 2 */
} screen;

/* Plain text keeps square dots unless narrow ones show more. */
static void plan_screen(screen *out, const bmpway_map *map) {
    int32_t panels = (int32_t)out->panel_count;
    int32_t columns = (out->terminal.columns - GAP * (panels - 1)) / panels;
    int32_t lines = out->terminal.rows - panels - FOOT_LINES;
    sketch wide = plan_sketch(map, columns / 2, lines);
    sketch narrow = plan_sketch(map, columns, out->terminal.colour ? 2 * lines : lines);
    bool is_narrow = narrow.step < wide.step || columns < 2;
    for (size_t i = 0; i < out->panel_count; i++) {
        const sketch *chosen = is_narrow ? &narrow : &wide;
        out->panels[i] = (sketch){NULL, chosen->width, chosen->height, chosen->step};
    }
    out->dot_columns = is_narrow ? 1 : 2;
    out->line_dots = is_narrow && out->terminal.colour ? 2 : 1;
}

static void set_colour(const screen *out, bool is_background, rgb colour) {
    print_text(out->text,
               phrase_of("\033[%d;2;%d;%d;%dm", is_background ? 48 : 38, colour.red, colour.green, colour.blue).text);
}

static char plain_character(const dot *shown) {
    if (shown->sign) {
        return SIGNS[shown->sign];
    }
    return (char)(shown->ink == INK_BARRIER ? '#' : shown->ink < HEAT_SHADES || shown->ink == INK_OUTSIDE ? ' ' : '.');
}

/* `below` is the dot in the lower half of the character, if there is one. */
static void show_dot(const screen *out, const dot *shown, const dot *below) {
    if (!out->terminal.colour) {
        for (int32_t i = 0; i < out->dot_columns; i++) {
            print_text(out->text, (char[]){plain_character(shown), 0});
        }
    } else if (out->line_dots == 1) {
        set_colour(out, true, shown->colour);
        print_text(out->text, phrase_of("\033[30m%c ", shown->sign >= SIGN_START ? SIGNS[shown->sign] : ' ').text);
    } else {
        if (below) {
            set_colour(out, true, below->colour);
        }
        set_colour(out, false, shown->colour);
        print_text(out->text, "\xE2\x96\x80"); /* the upper half block */
    }
}

static void show_line(const screen *out, int32_t y) {
    for (size_t i = 0; i < out->panel_count; i++) {
        const sketch *shown = &out->panels[i];
        const dot *row = shown->dots + (ptrdiff_t)y * shown->width;
        for (int32_t x = 0; x < shown->width; x++) {
            show_dot(out, row + x, y + 1 < shown->height ? row + shown->width + x : NULL);
        }
        print_text(out->text,
                   phrase_of("%s%*s", out->terminal.colour ? RESET : "", i + 1 < out->panel_count ? GAP : 0, "").text);
    }
    print_text(out->text, "\n");
}

static void show_words(const screen *out, phrase words) {
    print_text(out->text, phrase_of("%.*s\n", MAX(out->terminal.columns, 0), words.text).text);
}

static void show_keys(const screen *out, const bmpway_answer *answer, const heat_scale *scale) {
    if (!out->terminal.colour) {
        show_words(out, phrase_of("S start  T target  X missed  o route  + approach  . not reached  # barrier"));
        return;
    }
    measure in = measure_of(answer);
    phrase end = phrase_of(" %s %s", number_phrase(scale->farthest * in.factor, 2).text, in.caption);
    int32_t length = MIN(out->terminal.columns - 2 - (int32_t)strlen(end.text), MOST_BAR);
    if (length > 1) {
        print_text(out->text, "0 ");
        for (int32_t i = 0; i < length; i++) {
            set_colour(out, true, out->colours[heat_ink(scale, scale->farthest * i / (length - 1))]);
            print_text(out->text, " ");
        }
        print_text(out->text, phrase_of(RESET "%s\n", end.text).text);
    }
}

static void show_screen(const screen *out, const bmpway_answer *answer, const heat_scale *scale, bool has_legend) {
    for (size_t i = 0; has_legend && i < out->panel_count; i++) {
        title words = title_of(answer, &answer->panels[i]);
        show_words(out, phrase_of("%s%s%s", words.headline.text, words.remark.text[0] ? "  " : "", words.remark.text));
    }
    for (int32_t y = 0; y < out->panels[0].height; y += out->line_dots) {
        show_line(out, y);
    }
    if (has_legend) {
        show_keys(out, answer, scale);
    }
}

bmpway_status bmpway_show_picture(const bmpway_answer *answer, const bmpway_picture_options *options,
                                  bmpway_terminal terminal, FILE *stream, bmpway_error *error) {
    TRY(check_drawable(answer, options, error));
    printer text;
    screen out = {.text = &text, .terminal = terminal, .panel_count = answer->panel_count};
    heat_scale scale = heat_scale_of(answer, options->contours);
    mix_inks(options, false, out.colours);
    plan_screen(&out, answer->map);
    bool has_memory = true;
    for (size_t i = 0; i < out.panel_count && has_memory; i++) {
        sketch made = out.panels[i];
        has_memory = make_sketch(&made, answer, &answer->panels[i], scale, out.colours);
        out.panels[i] = made;
    }
    has_memory = has_memory && printer_open(&text, stream, 0);
    if (has_memory) {
        show_screen(&out, answer, &scale, options->legend);
        printer_close(&text);
    }
    for (size_t i = 0; i < out.panel_count; i++) {
        free(out.panels[i].dots);
    }
    if (!has_memory) {
        return FAIL_NO_MEMORY(error);
    }
    return fflush(stream) || ferror(stream) ? FAIL(error, BMPWAY_IO, "cannot write the picture to the terminal")
                                            : BMPWAY_OK;
}
