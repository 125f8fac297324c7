/* Numbers as text, against the C library's. */
#include "base/memory.h"
#include "support/random.h"
#include "support/suite.h"
#include "write/printer.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

START_TEST(whole_numbers_are_as_printf_has_them) {
    dice die = dice_from(1);
    for (uint64_t i = 0; i < 400000; i++) {
        uint64_t value = i < 200000 ? i : roll_bits(&die) >> i % 64;
        char ours[PRINTER_LINE];
        char theirs[PRINTER_LINE];
        *put_whole(ours, value) = '\0';
        snprintf(theirs, sizeof theirs, "%" PRIu64, value);
        EXPECT(strcmp(ours, theirs) == 0, "%s, not %s", ours, theirs);
    }
}

START_TEST(lengths_of_any_size_read_back) {
    dice die = dice_from(2);
    for (int i = 0; i < 100000; i++) {
        double value = ldexp(1 + roll_share(&die), i % 2 ? roll(&die, -12, 66) : roll(&die, -1000, 1000));
        char text[PRINTER_LINE];
        char *end = NULL;
        *put_length(text, value) = '\0';
        EXPECT(fabs(strtod(text, &end) / value - 1) < 5.1e-7 && !*end, "%s for %.17g", text, value);
    }
}

static const struct {
    double value;
    const char *text;
} decimals[] = {
    {0, "0"},           {-0.0, "0"},        {-1e-12, "0"},           {58, "58"},          {-1, "-1"},
    {0.1 + 0.2, "0.3"}, {-0.025, "-0.025"}, {M_SQRT2, "1.41421356"}, {9.999999999, "10"}, {1e-8, "0.00000001"},
    {1e8, "100000000"}, {2e20, "2e20"},     {INFINITY, "inf"}};

START_TEST(decimals_are_short) {
    char text[PRINTER_LINE];
    *put_decimal(text, decimals[_i].value) = '\0';
    ck_assert_str_eq(text, decimals[_i].text);
}

START_TEST(cells_up_to_the_limit_pass_through_the_buffer) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    printer out;
    EXPECT(printer_open(&out, stream, BMPWAY_MAX_SIDE), "no memory");
    for (int32_t x = 0; x < BMPWAY_MAX_SIDE; x += 9) {
        print_cell(&out, "", (bmpway_point){x, BMPWAY_MAX_SIDE - 1 - x}, "\n");
    }
    printer_close(&out);
    fclose(stream);
    char *at = text;
    for (int32_t x = 0; x < BMPWAY_MAX_SIDE; x += 9) {
        EXPECT(strtol(at, &at, 10) == x && *at++ == ',', "x differs at %d", x);
        EXPECT(strtol(at, &at, 10) == BMPWAY_MAX_SIDE - 1 - x && *at++ == '\n', "y differs at %d", x);
    }
    ck_assert_ptr_eq(at, text + size);
    free(text);
}

SUITE({whole_numbers_are_as_printf_has_them}, {lengths_of_any_size_read_back}, {decimals_are_short, COUNT_OF(decimals)},
      {cells_up_to_the_limit_pass_through_the_buffer})
