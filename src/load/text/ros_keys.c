/* Reads the keys from libyaml's events. No document is built, so an alias is never expanded. */
#include "load/text/ros_keys.h"

#include "load/text/text.h"

#include <yaml.h>

enum { SIZE_LIMIT = 64 << 10, NESTING_LIMIT = 16 };

#define ORIGIN_LIMIT 1e15

typedef enum { IMAGE, RESOLUTION, ORIGIN, NEGATE, OCCUPIED_THRESH, FREE_THRESH, MODE, OTHER_KEY } ros_key;

static const struct {
    const char *name, *expected;
} key_facts[OTHER_KEY] = {
    {"image", "the path of a picture"},
    {"resolution", "the metres a cell, from 1e-9 to 1e9"},
    {"origin", "three numbers up to 1e15, [x, y, yaw]"},
    {"negate", "0, 1, false or true"},
    {"occupied_thresh", "a number from 0 to 1"},
    {"free_thresh", "a number from 0 to 1"},
    {"mode", "trinary, scale or raw"},
};

typedef struct {
    line_reader unread; /* lines that libyaml has not had yet */
    span line;          /* and what it has not had of the last one */
    bool owes_newline;
    size_t lines_before;
    line_reader place; /* of `event`, for messages */
    yaml_parser_t parser;
    yaml_event_t event;
    bmpway_error *error;
} key_reader;

bool is_ros_map(line_reader lines) {
    span head = {lines.rest.begin, lines.rest.begin + MIN(span_length(lines.rest), SIZE_LIMIT)};
    for (size_t key = 0; key < MODE && span_holds(head, ':'); key++) {
        if (memmem(head.begin, span_length(head), key_facts[key].name, strlen(key_facts[key].name))) {
            return true;
        }
    }
    return false;
}

/* libyaml refuses a stray tab, a no-break space after a key and a comment line that is not UTF-8, so it gets none. */
static int feed_parser(void *user, unsigned char *bytes, size_t room, size_t *count) {
    key_reader *reader = user;
    if (!reader->owes_newline && lines_next(&reader->unread, &reader->line)) {
        span text = span_trim(reader->line);
        reader->line.end = span_take(&text, "#") ? reader->line.begin : reader->line.end;
        reader->owes_newline = true;
    }
    *count = MIN(room, span_length(reader->line));
    memcpy(bytes, reader->line.begin, *count);
    reader->line.begin += *count;
    for (unsigned char *at = bytes; (at = memmem(at, *count - (size_t)(at - bytes), ":" NO_BREAK_SPACE, 3));) {
        memset(++at, ' ', 2);
    }
    if (*count < room && reader->owes_newline) {
        bytes[(*count)++] = '\n';
        reader->owes_newline = false;
    }
    return 1;
}

static bmpway_status next_event(key_reader *reader) {
    const yaml_parser_t *parser = &reader->parser;
    yaml_event_delete(&reader->event);
    if (yaml_parser_parse(&reader->parser, &reader->event)) {
        reader->place.number = reader->lines_before + reader->event.start_mark.line + 1;
        return BMPWAY_OK;
    }
    if (!parser->problem) {
        return FAIL_NO_MEMORY(reader->error);
    }
    if (parser->error == YAML_READER_ERROR) {
        return FAIL_AT_LINE(&reader->unread, reader->error, "expected UTF-8 text (%s)", parser->problem);
    }
    reader->place.number = MIN(reader->lines_before + parser->problem_mark.line + 1, reader->unread.number);
    return FAIL_AT_LINE(&reader->place, reader->error, "expected YAML's \"key: value\" (%s)", parser->problem);
}

/* Empty for any event but a scalar. */
static span scalar_of(const yaml_event_t *event) {
    if (event->type != YAML_SCALAR_EVENT) {
        return span_of("");
    }
    const char *text = (const char *)event->data.scalar.value;
    return (span){text, text + event->data.scalar.length};
}

/* Goes on to the last event of the node that starts at this one. */
static bmpway_status skip_node(key_reader *reader) {
    for (int depth = 0;;) {
        yaml_event_type_t type = reader->event.type;
        depth += type == YAML_SEQUENCE_START_EVENT || type == YAML_MAPPING_START_EVENT;
        depth -= type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT;
        if (depth == 0) {
            return BMPWAY_OK;
        }
        if (depth >= NESTING_LIMIT) {
            return FAIL(reader->error, BMPWAY_LIMIT,
                        "%s, line %zu: nesting is past the limit of %d levels; keep only the map's keys",
                        reader->place.name, reader->place.number, NESTING_LIMIT);
        }
        TRY(next_event(reader));
    }
}

static bool to_number(span text, double *value) {
    decimal number;
    bool is_number = span_to_decimal(text, &number);
    *value = is_number ? number.value : 0;
    return is_number;
}

static bool to_share(span text, double *share) {
    return to_number(text, share) && *share >= 0 && *share <= 1;
}

static bool to_truth(span text, bool *truth) {
    double number = 0;
    bool is_number = to_number(text, &number);
    *truth = number != 0 || span_is(text, "true") || span_is(text, "yes") || span_is(text, "on");
    return is_number || *truth || span_is(text, "false") || span_is(text, "no") || span_is(text, "off");
}

static bool store_scalar(ros_key key, span text, ros_keys *keys) {
    switch (key) {
    case IMAGE:
        memcpy(keys->image, text.begin, MIN(span_length(text), sizeof keys->image - 1));
        return !span_is_empty(text) && strlen(keys->image) == span_length(text);
    case RESOLUTION:
        return to_number(text, &keys->resolution) && keys->resolution >= BMPWAY_LEAST_RESOLUTION &&
               keys->resolution <= BMPWAY_MAX_RESOLUTION;
    case NEGATE:
        return to_truth(text, &keys->negate);
    case OCCUPIED_THRESH:
        return to_share(text, &keys->occupied_threshold);
    case FREE_THRESH:
        return to_share(text, &keys->free_threshold);
    default:
        keys->mode = span_is(text, "raw") ? ROS_RAW : span_is(text, "scale") ? ROS_SCALE : ROS_TRINARY;
        return keys->mode != ROS_TRINARY || span_is(text, "trinary");
    }
}

static bmpway_status refuse_value(const key_reader *reader, ros_key key) {
    yaml_event_type_t type = reader->event.type;
    quotation found = type == YAML_ALIAS_EVENT          ? (quotation){"an alias; write the value out"}
                      : type == YAML_SCALAR_EVENT       ? span_quote(scalar_of(&reader->event))
                      : type == YAML_SEQUENCE_END_EVENT ? (quotation){"too few"}
                                                        : (quotation){"a list or a mapping"};
    return FAIL_AT_LINE(&reader->place, reader->error, "expected %s for %s, but found %s", key_facts[key].expected,
                        key_facts[key].name, found.text);
}

static bmpway_status read_origin(key_reader *reader, double origin[3]) {
    bool is_sound = reader->event.type == YAML_SEQUENCE_START_EVENT;
    for (size_t i = 0; is_sound && i <= 3; i++) {
        TRY(next_event(reader));
        is_sound = i < 3 ? to_number(scalar_of(&reader->event), &origin[i]) && fabs(origin[i]) <= ORIGIN_LIMIT
                         : reader->event.type == YAML_SEQUENCE_END_EVENT;
    }
    return is_sound ? BMPWAY_OK : refuse_value(reader, ORIGIN);
}

/* From the first event of a key to the last of its value. */
static bmpway_status read_entry(key_reader *reader, ros_keys *keys, bool seen[OTHER_KEY]) {
    ros_key key = IMAGE;
    while (key < OTHER_KEY && !span_is(scalar_of(&reader->event), key_facts[key].name)) {
        key++;
    }
    TRY(skip_node(reader));
    TRY(next_event(reader));
    if (key == OTHER_KEY) {
        return skip_node(reader);
    }
    if (seen[key]) {
        return FAIL_AT_LINE(&reader->place, reader->error, "expected %s only once", key_facts[key].name);
    }
    seen[key] = true;
    if (key == ORIGIN) {
        return read_origin(reader, keys->origin);
    }
    return store_scalar(key, scalar_of(&reader->event), keys) ? BMPWAY_OK : refuse_value(reader, key);
}

static bmpway_status read_mapping(key_reader *reader, ros_keys *keys) {
    do {
        TRY(next_event(reader));
    } while (reader->event.type == YAML_STREAM_START_EVENT || reader->event.type == YAML_DOCUMENT_START_EVENT);
    if (reader->event.type != YAML_MAPPING_START_EVENT) {
        return FAIL_AT_LINE(&reader->place, reader->error, "expected a ROS map's keys, such as \"image: map.pgm\"");
    }
    bool seen[OTHER_KEY] = {false};
    TRY(next_event(reader));
    while (reader->event.type != YAML_MAPPING_END_EVENT) {
        TRY(read_entry(reader, keys, seen));
        TRY(next_event(reader));
    }
    for (size_t key = 0; key < MODE; key++) {
        if (!seen[key]) {
            return FAIL_AT_LINE(&reader->unread, reader->error, "expected a ROS map's key %s by now, with %s",
                                key_facts[key].name, key_facts[key].expected);
        }
    }
    if (keys->free_threshold > keys->occupied_threshold && keys->mode != ROS_RAW) {
        return FAIL_AT_LINE(&reader->unread, reader->error, "expected a free_thresh that is not above occupied_thresh");
    }
    return BMPWAY_OK;
}

bmpway_status read_ros_keys(line_reader lines, ros_keys *keys, bmpway_error *error) {
    if (span_length(lines.rest) > SIZE_LIMIT) {
        return FAIL(error, BMPWAY_LIMIT,
                    "%s is past the limit of 64 KiB for a ROS map's YAML; keep only the map's keys", lines.name);
    }
    *keys = (ros_keys){0};
    key_reader reader = {
        .unread = lines, .line = span_of(""), .lines_before = lines.number, .place = lines, .error = error};
    if (!yaml_parser_initialize(&reader.parser)) {
        return FAIL_NO_MEMORY(error);
    }
    yaml_parser_set_input(&reader.parser, feed_parser, &reader);
    bmpway_status status = read_mapping(&reader, keys);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    return status;
}
