#include "load/text/list_header.h"

#include <string.h>

#define WITHIN_TITLE "_-./:#" PUNCTUATION

/* `words` are in lower case, with spaces between. */
static bool is_among(span word, const char *words) {
    for (const char *known = words; *known; known += *known == ' ') {
        const char *begin = known;
        while (*known && *known != ' ') {
            known++;
        }
        if (known - begin == word.end - word.begin && span_starts_with(word, (span){begin, known})) {
            return true;
        }
    }
    return false;
}

static length_unit unit_named(span word) {
    if (is_among(word, "px pixel pixels cell cells")) {
        return UNIT_CELLS;
    }
    if (is_among(word, "m metre metres meter meters")) {
        return UNIT_METRES;
    }
    static const char others[] = "mm cm dm km um nm \xC2\xB5m \xCE\xBCm ft feet foot inch inches yd yards deg degrees "
                                 "microns millimetres millimeters centimetres centimeters kilometres kilometers";
    return is_among(word, others) ? UNIT_OTHER : UNIT_NONE;
}

/* A unit after a number belongs to that number. */
length_unit unit_in_prose(span line) {
    length_unit unit = UNIT_NONE;
    bool follows_number = false;
    for (span word; !span_is_empty(word = span_next_word(&line, WITHIN_TITLE));) {
        bool is_initial = span_length(word) == 1 && *word.begin == 'M';
        unit = follows_number || is_initial ? unit : MAX(unit, unit_named(word));
        follows_number = is_digit(*word.begin);
    }
    return unit;
}

typedef enum { UNNAMED, NAMED_AMONG_WORDS, NAMED } naming;

/* "x" and "x (m)" are named x; "pos_x" and "X coordinate" only among other words. A strange word after the name may
 * be a unit, and so is taken for one; several are prose. */
static naming naming_of(span field, const char *names, length_unit *unit) {
    bool has_name = false;
    bool has_other_words = false;
    int strange_count = 0;
    *unit = UNIT_NONE;
    for (span word; !span_is_empty(word = span_next_word(&field, WITHIN_TITLE));) {
        if (is_among(word, names)) {
            has_name = true;
        } else if (unit_named(word) != UNIT_NONE) {
            *unit = MAX(*unit, unit_named(word));
        } else if (!span_is(word, "in") || span_is_empty(span_trim(field)) || is_one_of(*field.begin, ")]")) {
            bool is_harmless =
                is_among(word, "coordinate coord position pos location index idx value axis centre center");
            has_other_words = true;
            strange_count += has_name && !is_harmless;
        }
    }
    bool is_prose = strange_count > 1 && *unit == UNIT_NONE;
    *unit = strange_count && *unit == UNIT_NONE ? UNIT_OTHER : *unit;
    return !has_name || is_prose ? UNNAMED : has_other_words ? NAMED_AMONG_WORDS : NAMED;
}

/* The first column so named, since cells come before their metres; or else the only one with that word. */
static bool find_column(const table_row *row, const char *names, size_t *column, length_unit *unit) {
    size_t candidates = 0;
    for (size_t i = 0; i < row->count; i++) {
        length_unit its_unit = UNIT_NONE;
        naming found = naming_of(row->fields[i], names, &its_unit);
        if (found != UNNAMED) {
            *column = i;
            *unit = its_unit;
            candidates++;
        }
        if (found == NAMED) {
            return true;
        }
    }
    return candidates == 1;
}

/* A quick test, since a list of routes has a comment for each. */
static bool may_name_axes(span line) {
    if (span_length(line) <= strlen("r, c")) {
        return true;
    }
    for (; !span_is_empty(line); line.begin++) {
        if (span_starts_with(line, span_of("y")) || span_starts_with(line, span_of("col"))) {
            return true;
        }
    }
    return false;
}

/* "r,c" is a row and a column. "i,j" is that too in NumPy, but x and y elsewhere. */
static bool find_initials(const table_row *row, list_header *header) {
    header->x = is_among(row->fields[1], "c j");
    header->y = !header->x;
    span across = row->fields[header->x], down = row->fields[header->y];
    bool is_ambiguous = is_among(across, "j") && is_among(down, "i");
    header->unit = is_ambiguous ? UNIT_OTHER : UNIT_NONE;
    return is_ambiguous || (is_among(across, "c") && is_among(down, "r"));
}

static bool find_axes(const table_row *row, list_header *header) {
    static const char *const names[][2] = {{"x", "y"}, {"column columns col cols", "row rows"}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        length_unit y_unit = UNIT_NONE;
        if (find_column(row, names[i][0], &header->x, &header->unit) &&
            find_column(row, names[i][1], &header->y, &y_unit) && header->x != header->y) {
            header->unit = header->unit == y_unit ? y_unit : UNIT_OTHER;
            return true;
        }
    }
    return row->count == 2 && find_initials(row, header);
}

static size_t find_name(const table_row *row) {
    size_t column = NO_COLUMN;
    length_unit unit = UNIT_NONE;
    return find_column(row, "name label", &column, &unit) || find_column(row, "room place id", &column, &unit)
               ? column
               : NO_COLUMN;
}

static size_t find_unit_column(const table_row *row) {
    size_t column = NO_COLUMN;
    length_unit unit = UNIT_NONE;
    return find_column(row, "unit units", &column, &unit) ? column : NO_COLUMN;
}

/* Between spaces, the unit of "x (m)" is a word of its own. */
static length_unit drop_units(table_row *row) {
    length_unit unit = UNIT_NONE;
    size_t kept = 0;
    for (size_t i = 0; i < row->count; i++) {
        unit = MAX(unit, unit_named(row->fields[i]));
        if (unit_named(row->fields[i]) == UNIT_NONE) {
            row->fields[kept++] = row->fields[i];
        }
    }
    row->count = kept;
    return unit;
}

static bool has_fields(line_reader lines, char delimiter, size_t count) {
    span line;
    table_row row;
    return next_record(&lines, &line) && split_row(line, delimiter, &row) && row.count == count;
}

/* Words may be prose, and so may a comment. They make a table's header if the next line has as many fields. If not,
 * two axes side by side, as in "Exits (y, x)", still give the order of a pair. */
static bool read_columns(span line, bool is_comment, line_reader below, list_header *header) {
    table_row row;
    bool is_words = header->delimiter == BY_WORDS;
    if (!split_row(line, header->delimiter, &row) || count_coordinates(&row, 0) >= 2) {
        return false;
    }
    length_unit unit = is_words ? drop_units(&row) : UNIT_NONE;
    if (!find_axes(&row, header)) {
        return false;
    }
    header->unit = MAX(header->unit, unit);
    header->name = find_name(&row);
    header->unit_column = header->unit == UNIT_NONE ? find_unit_column(&row) : NO_COLUMN;
    header->count = row.count;
    if (row.count == 2 || (!is_words && !is_comment) || has_fields(below, header->delimiter, row.count)) {
        return true;
    }
    bool are_side_by_side = MAX(header->x, header->y) - MIN(header->x, header->y) == 1;
    *header =
        (list_header){BY_WORDS, header->x > header->y, header->y > header->x, NO_COLUMN, 2, header->unit, NO_COLUMN};
    return is_words && are_side_by_side;
}

bool read_list_header(span line, line_reader below, list_header *header) {
    line = span_trim(line);
    bool is_comment = span_take(&line, "# ") || span_take(&line, "#");
    for (const char *delimiter = DELIMITERS; *delimiter && may_name_axes(line); delimiter++) {
        *header = (list_header){.delimiter = *delimiter};
        if (read_columns(line, is_comment, below, header)) {
            return true;
        }
    }
    return false;
}
