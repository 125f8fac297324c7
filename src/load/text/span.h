/* Pieces of text, and the numbers in them. Nothing here depends on the program's locale. */
#ifndef BMPWAY_LOAD_TEXT_SPAN_H
#define BMPWAY_LOAD_TEXT_SPAN_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"

typedef struct {
    const char *begin, *end;
} span;

static inline span span_of(const char *text) {
    return (span){text, text + strlen(text)};
}

static inline size_t span_length(span text) {
    return (size_t)(text.end - text.begin);
}

static inline bool span_is_empty(span text) {
    return text.begin == text.end;
}

static inline bool span_holds(span text, char character) {
    return memchr(text.begin, character, span_length(text)) != NULL;
}

static inline bool is_space(char character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

static inline bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static inline bool is_one_of(char character, const char *set) {
    while (*set && *set != character) {
        set++;
    }
    return *set != '\0';
}

/* White space here takes in the no-break space, which comes with text copied from a page or a document. */
span span_trim_end(span text);
span span_trim(span text);

/* Whether it is `word`, in any letter case. `word` is in lower case. */
bool span_is(span text, const char *word);

/* If it starts with `word`, in the same way, drops that. */
bool span_take(span *text, const char *word);

/* The same, dropping nothing. */
bool span_starts_with(span text, span word);

/* Drops and gives what comes before the first `separator`, and drops that too; with none, all of it. */
span span_split(span *text, char separator);

/* Drops and gives the next word between white space and `separators`; empty if there is none. */
span span_next_word(span *text, const char *separators);

/* Whether it is digits alone. A number too great for 32 bits is given as UINT32_MAX. */
bool span_to_count(span text, int64_t *count);

/* A number as it was written. */
typedef struct {
    double value;
    int digits;   /* significant ones */
    int decimals; /* digits after the mark */
    char mark;    /* '.' or ',', or 0 with none */
} decimal;

/* If it starts with a finite number, such as -12, 0,5 or 1.5e-3, drops that. */
bool span_take_decimal(span *text, decimal *number);

/* Whether it is such a number and no more. */
bool span_to_decimal(span text, decimal *number);

/* For a message: the start of a text in quotes and without control characters, or "nothing". */
typedef struct {
    char text[48];
} quotation;

quotation span_quote(span text);

/* The same for its first character, which it must have. */
quotation span_quote_first(span text);

#endif
