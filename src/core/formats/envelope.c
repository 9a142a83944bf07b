#include "formats/envelope.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define LAST_LINE "[end]"

bool envelope_is(const char *text, const char *kind) {
    char *start = text_format("snake %s:", kind);
    bool is = text_starts_with(text + (text_starts_with(text, BYTE_ORDER_MARK) ? 3 : 0), start);
    free(start);
    return is;
}

static bool add_entry(Envelope *envelope, const char *name, const char *value) {
    if (envelope->count == MAX_ENVELOPE_ENTRIES)
        return false;
    envelope->entries[envelope->count].name = name;
    text_add(&envelope->entries[envelope->count++].value, "%s", value);
    return true;
}

// Returns whether it came to the last line.
static bool gather(Envelope *envelope) {
    bool in_file = false;
    for (char *line, *name, *value; (line = lines_next(&envelope->lines)) != NULL;) {
        size_t length = strlen(line);
        if (strcmp(line, LAST_LINE) == 0)
            return envelope->count > 0;
        if (line[0] == '[' && line[length - 1] == ']') {
            line[length - 1] = '\0';
            in_file = true;
            if (!add_entry(envelope, line + 1, ""))
                return false;
        } else if (in_file) {
            text_add(&envelope->entries[envelope->count - 1].value, "%s\n", line);
        } else if (!split_field(line, ':', &name, &value) || !add_entry(envelope, name, value)) {
            return false;
        }
    }
    return false;
}

bool envelope_open(Envelope *envelope, const char *text, int version, Error *error) {
    *envelope = (Envelope){0};
    if (!lines_open(&envelope->lines, text, strlen(text), error))
        return false;
    bool is_whole = gather(envelope);
    bool is_newer =
        envelope->count > 0 && strtol(envelope->entries[0].value.chars, NULL, 10) > version;
    if (is_whole && !is_newer)
        return true;
    envelope_close(envelope);
    return is_newer ? fail(error, "it is from a newer version of Snake; update to open it")
                    : fail(error, "its file is cut short or damaged");
}

void envelope_close(Envelope *envelope) {
    for (int i = 0; i < envelope->count; i++)
        free(envelope->entries[i].value.chars);
    lines_close(&envelope->lines);
}

const char *envelope_text(const Envelope *envelope, const char *name) {
    for (int i = 1; i < envelope->count; i++)
        if (text_matches(envelope->entries[i].name, name))
            return envelope->entries[i].value.chars;
    return "";
}

int64_t envelope_number(const Envelope *envelope, const char *name) {
    return strtoll(envelope_text(envelope, name), NULL, 10);
}

Text envelope_begin(const char *kind, int version) {
    Text text = {0};
    text_add(&text, "snake %s: %d\n", kind, version);
    return text;
}

void envelope_add_text(Text *text, const char *name, const char *value) {
    text_add(text, "%s: %s\n", name, value);
}

void envelope_add_number(Text *text, const char *name, int64_t value) {
    text_add(text, "%s: %" PRId64 "\n", name, value);
}

void envelope_enclose(Text *text, const char *name, char *file) {
    text_add(text, "[%s]\n%s", name, file);
    free(file);
}

char *envelope_end(Text *text) {
    text_add(text, LAST_LINE "\n");
    return text->chars;
}
