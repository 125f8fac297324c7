#include "load/text/span.h"

#include "base/memory.h"

#include <math.h>
#include <stdio.h>

enum { EXACT_DIGITS = 19, GREATEST_EXPONENT = 9999, QUOTED_BYTES = 40, LONGEST_CHARACTER = 4 };

span span_trim_end(span text) {
    for (;;) {
        if (!span_is_empty(text) && is_space(text.end[-1])) {
            text.end--;
        } else if (span_length(text) >= 2 && memcmp(text.end - 2, NO_BREAK_SPACE, 2) == 0) {
            text.end -= 2;
        } else {
            return text;
        }
    }
}

span span_trim(span text) {
    do {
        while (!span_is_empty(text) && is_space(*text.begin)) {
            text.begin++;
        }
    } while (span_take(&text, NO_BREAK_SPACE));
    return span_trim_end(text);
}

static char lower_case(char character) {
    return (char)(character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character);
}

bool span_starts_with(span text, span word) {
    for (; !span_is_empty(word); word.begin++, text.begin++) {
        if (span_is_empty(text) || lower_case(*text.begin) != *word.begin) {
            return false;
        }
    }
    return true;
}

bool span_take(span *text, const char *word) {
    bool has_word = span_starts_with(*text, span_of(word));
    text->begin += has_word ? strlen(word) : 0;
    return has_word;
}

bool span_is(span text, const char *word) {
    return span_take(&text, word) && span_is_empty(text);
}

span span_split(span *text, char separator) {
    const char *found = memchr(text->begin, separator, span_length(*text));
    span before = {text->begin, found ? found : text->end};
    text->begin = found ? found + 1 : text->end;
    return before;
}

/* The bytes of the separator that `text` starts with, or 0. */
static size_t separator_length(span text, const char *separators) {
    if (is_digit(*text.begin)) {
        return 0;
    }
    return is_space(*text.begin) || is_one_of(*text.begin, separators) ? 1 : span_take(&text, NO_BREAK_SPACE) ? 2 : 0;
}

span span_next_word(span *text, const char *separators) {
    span rest = *text;
    for (size_t length; !span_is_empty(rest) && (length = separator_length(rest, separators));) {
        rest.begin += length;
    }
    const char *begin = rest.begin;
    while (!span_is_empty(rest) && !separator_length(rest, separators)) {
        rest.begin++;
    }
    *text = rest;
    return (span){begin, rest.begin};
}

static bool take_count(span *text, int64_t *count) {
    const char *begin = text->begin;
    int64_t value = 0;
    for (; !span_is_empty(*text) && is_digit(*text->begin); text->begin++) {
        value = MIN(10 * value + (*text->begin - '0'), UINT32_MAX);
    }
    *count = value;
    return text->begin != begin;
}

bool span_to_count(span text, int64_t *count) {
    return take_count(&text, count) && span_is_empty(text);
}

/* Word processors and web pages write the minus sign U+2212. */
static int take_sign(span *text) {
    return span_take(text, "+") || !(span_take(text, "-") || span_take(text, "\xE2\x88\x92")) ? 1 : -1;
}

static int take_exponent(span *text) {
    span rest = *text;
    if (!span_take(&rest, "e")) {
        return 0;
    }
    int sign = take_sign(&rest);
    int64_t exponent = 0;
    if (take_count(&rest, &exponent)) {
        *text = rest;
    }
    return sign * (int)MIN(exponent, GREATEST_EXPONENT);
}

/* Takes the digits and the mark. The number is `*whole` times ten to the power that this gives. */
static int take_digits(span *text, decimal *number, uint64_t *whole) {
    int power = 0;
    const char *limit = text->begin + MIN(span_length(*text), GREATEST_EXPONENT);
    for (; text->begin < limit; text->begin++) {
        char character = *text->begin;
        if (is_digit(character)) {
            number->digits += number->digits || character != '0';
            number->decimals += number->mark != 0;
            bool is_kept = number->digits <= EXACT_DIGITS;
            *whole = is_kept ? 10 * *whole + (uint64_t)(character - '0') : *whole;
            power += !is_kept;
        } else if (!number->mark && (character == '.' || character == ',')) {
            number->mark = character;
        } else {
            break;
        }
    }
    return power - number->decimals;
}

/* Up to 15 digits, the result is the nearest double: both the digits and the power of ten are exact. */
bool span_take_decimal(span *text, decimal *number) {
    span rest = *text;
    int sign = take_sign(&rest);
    const char *first = rest.begin;
    uint64_t whole = 0;
    *number = (decimal){0};
    int power = take_digits(&rest, number, &whole);
    if (rest.begin - first == (number->mark != 0)) {
        return false;
    }
    power += take_exponent(&rest);
    for (; power < 0 && whole && whole % 10 == 0; power++) {
        whole /= 10;
    }
    number->value = sign * (power < 0 ? (double)whole / pow(10, -power) : (double)whole * pow(10, power));
    *text = rest;
    return isfinite(number->value);
}

bool span_to_decimal(span text, decimal *number) {
    return span_take_decimal(&text, number) && span_is_empty(text);
}

/* The bytes of the printable UTF-8 character that a text starts with, or 0. */
static size_t printable_length(span text) {
    unsigned lead = (unsigned char)*text.begin;
    size_t length = lead >= ' ' && lead <= '~'   ? 1
                    : lead < 0xC3 || lead > 0xF4 ? 0
                    : lead < 0xE0                ? 2
                    : lead < 0xF0                ? 3
                                                 : 4;
    for (size_t i = 1; i < length; i++) {
        if (i == span_length(text) || (text.begin[i] & 0xC0) != 0x80) {
            return 0;
        }
    }
    return length;
}

quotation span_quote(span text) {
    quotation quoted = {"nothing"};
    char shown[QUOTED_BYTES + 1] = {0};
    size_t used = 0;
    while (!span_is_empty(text) && used + LONGEST_CHARACTER <= QUOTED_BYTES) {
        size_t length = printable_length(text);
        shown[used] = is_space(*text.begin) ? ' ' : '?';
        memcpy(shown + used, text.begin, length);
        used += MAX(length, 1);
        text.begin += MAX(length, 1);
    }
    if (used) {
        snprintf(quoted.text, sizeof quoted.text, "\"%s%s\"", shown, span_is_empty(text) ? "" : "...");
    }
    return quoted;
}

quotation span_quote_first(span text) {
    size_t length = printable_length(text);
    return *text.begin == '\t' ? (quotation){"a tab"} : span_quote((span){text.begin, text.begin + MAX(length, 1)});
}
