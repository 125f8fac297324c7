/* A table of lengths, as a NumPy file or as CSV for a spreadsheet. */
#include "base/controls.h"
#include "base/fail.h"
#include "write/npy.h"
#include "write/output.h"
#include "write/printer.h"

#include <math.h>

typedef struct {
    const bmpway_table *table;
    const bmpway_names *rows, *columns; /* either may be NULL */
} named_table;

static bmpway_status write_npy(FILE *stream, const void *content, bmpway_error *error) {
    (void)error;
    const bmpway_table *table = ((const named_table *)content)->table;
    write_npy_header(stream, "<f8", table->rows, table->columns, 1);
    fwrite(table->lengths, sizeof *table->lengths, table->rows * table->columns, stream);
    return BMPWAY_OK;
}

static const char *name_at(const bmpway_names *names, size_t index) {
    return names && index < names->count ? names->items[index] : NULL;
}

/* Spreadsheets take a file for UTF-8 only if it starts with a byte order mark. */
static bool has_utf8(const bmpway_names *names) {
    for (size_t i = 0; names && i < names->count; i++) {
        for (const char *at = names->items[i]; at && *at; at++) {
            if ((at[0] & 0xC0) == 0xC0 && (at[1] & 0xC0) == 0x80) {
                return true;
            }
        }
    }
    return false;
}

/* A name stays text: it is quoted, and a mark before it stops a spreadsheet from taking it for a formula. */
static void print_name(printer *out, const char *name) {
    const char *first = name + strspn(name, " \t\r\n");
    print_text(out, *first && strchr("=+-@", *first) ? "\"'" : "\"");
    for (const char *at = name; *at; at++) {
        size_t hidden = control_length(at);
        print_text(out, hidden ? " " : *at == '"' ? "\"\"" : (const char[]){*at, '\0'});
        at += hidden > 1;
    }
    print_text(out, "\"");
}

static void print_heading(printer *out, const char *name, bmpway_point cell) {
    if (name) {
        print_name(out, name);
        return;
    }
    print_length(out, "\"", cell.x);
    print_length(out, ",", cell.y);
    print_text(out, "\"");
}

static void print_lengths(printer *out, const double *lengths, size_t count) {
    char *at = out->at;
    for (size_t i = 0; i < count; i++) {
        at = put_text(printer_room(out, at), ",");
        at = isfinite(lengths[i]) ? put_length(at, lengths[i]) : at;
    }
    out->at = put_text(at, "\n");
}

static bmpway_status write_csv(FILE *stream, const void *content, bmpway_error *error) {
    const named_table *named = content;
    const bmpway_table *table = named->table;
    printer out;
    if (!printer_open(&out, stream, 0)) {
        return FAIL_NO_MEMORY(error);
    }
    print_text(&out, has_utf8(named->rows) || has_utf8(named->columns) ? "\xEF\xBB\xBF" : "");
    print_text(&out, table->in_metres ? "metres" : "length");
    for (size_t i = 0; i < table->columns; i++) {
        print_text(&out, ",");
        print_heading(&out, name_at(named->columns, i), table->to[i]);
    }
    print_text(&out, "\n");
    for (size_t i = 0; i < table->rows && !ferror(stream); i++) {
        print_heading(&out, name_at(named->rows, i), table->from[i]);
        print_lengths(&out, table->lengths + i * table->columns, table->columns);
    }
    printer_close(&out);
    return BMPWAY_OK;
}

bmpway_status bmpway_write_table(const bmpway_table *table, const bmpway_names *rows, const bmpway_names *columns,
                                 const char *path, bmpway_error *error) {
    if (!table) {
        return FAIL(error, BMPWAY_INVALID, "there is no table to write; make one with bmpway_solve_table");
    }
    TRY(bmpway_check_array(path, error));
    return write_file(path, has_extension(path, ".npy") ? write_npy : write_csv, &(named_table){table, rows, columns},
                      error);
}
