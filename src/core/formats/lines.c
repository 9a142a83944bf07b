#include "formats/lines.h"

#include "base/memory.h"
#include "formats/encoding.h"

#include <stdlib.h>
#include <string.h>

#define NO_BREAK_SPACE "\xc2\xa0"

// A paste from a web page or a mail may bring byte order marks and no-break spaces.
static void drop_pasted_marks(char *text) {
    char *out = text;
    while (*text) {
        if (*text == *BYTE_ORDER_MARK && text_starts_with(text, BYTE_ORDER_MARK)) {
            text += strlen(BYTE_ORDER_MARK);
        } else if (*text == *NO_BREAK_SPACE && text_starts_with(text, NO_BREAK_SPACE)) {
            text += strlen(NO_BREAK_SPACE);
            *out++ = ' ';
        } else {
            *out++ = *text++;
        }
    }
    *out = '\0';
}

bool lines_open(Lines *lines, const char *bytes, size_t size, Error *error) {
    Text text = {0};
    text_decode(&text, bytes, size);
    size_t length = strlen(text.chars);
    if (length < text.length) {
        int line = line_after(text.chars, length);
        free(text.chars);
        fail(error, "this is not a text file; save it as UTF-8");
        return blame_line(error, line);
    }
    drop_pasted_marks(text.chars);
    *lines = (Lines){.text = text.chars, .rest = text.chars};
    return true;
}

void lines_close(Lines *lines) {
    free(lines->text);
}

static bool ends_line(const char *text) {
    return strchr("\r\n", text[strspn(text, " \t")]) != NULL;
}

static const char *line_below(const char *line) {
    line += strcspn(line, "\r\n");
    return line + strspn(line, "\r\n");
}

void lines_drop_margin(Lines *lines, const char *marks) {
    const char *model = lines->rest;
    while (*model && ends_line(model + strspn(model, marks)))
        model = line_below(model);
    lines->margin = strspn(model, marks);
    for (const char *line = lines->rest; *line && lines->margin > 0; line = line_below(line)) {
        size_t shared = 0;
        while (shared < lines->margin && line[shared] == model[shared])
            shared++;
        // A blank line may have only part of the margin.
        if (!ends_line(line + shared))
            lines->margin = shared;
    }
}

static void trim_end(char *text) {
    size_t length = strlen(text);
    while (length > 0 && (text[length - 1] == ' ' || text[length - 1] == '\t'))
        text[--length] = '\0';
}

char *lines_next(Lines *lines) {
    while (*lines->rest) {
        char *line = lines->rest, *end = line;
        while (*end && *end != '\r' && *end != '\n')
            end++;
        lines->rest = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        lines->number++;
        *end = '\0';
        line += MIN(lines->margin, (size_t)(end - line));
        trim_end(line);
        if (*line)
            return line;
    }
    return NULL;
}

char *trim(char *text) {
    trim_end(text);
    return text + strspn(text, " \t");
}

bool split_field(char *line, char separator, char **key, char **value) {
    char *middle = strchr(line, separator);
    if (!middle)
        return false;
    *middle = '\0';
    *key = trim(line);
    *value = trim(middle + 1);
    return true;
}

char *take_word(char **text) {
    char *word = *text + strspn(*text, " \t,"), *end = word + strcspn(word, " \t,");
    *text = end + (*end != '\0');
    *end = '\0';
    return word;
}

bool blame_line(Error *error, int line) {
    return fail(error, "line %d: %s", line > 0 ? line : 1, error->text);
}

int line_after(const char *bytes, size_t size) {
    int line = 1;
    for (size_t i = 0; i < size; i++)
        line += bytes[i] == '\n';
    return line;
}
