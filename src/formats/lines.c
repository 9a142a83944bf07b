#include "formats/lines.h"

#include <stdlib.h>
#include <string.h>

enum { BYTE_ORDER_MARK = 0xfeff, NO_BREAK_SPACE = 0xa0, REPLACEMENT = 0xfffd };

static void add_code(Text *text, int32_t code) {
    char bytes[5];
    // A paste from a web page or a mail may have swapped its spaces.
    if (code != BYTE_ORDER_MARK)
        text_append(text, bytes, (size_t)utf8_put(bytes, code == NO_BREAK_SPACE ? ' ' : code));
}

// `high` is the place of a unit's high byte: 0 or 1.
static void add_utf16(Text *text, const unsigned char *bytes, size_t size, int high) {
    for (size_t i = 0; i + 1 < size; i += 2) {
        int32_t code = bytes[i + high] << 8 | bytes[i + !high];
        if (code >> 10 == 0x36 && i + 3 < size && bytes[i + 2 + high] >> 2 == 0x37) {
            i += 2;
            code = 0x10000 + ((code & 0x3ff) << 10 | (bytes[i + high] & 3) << 8 | bytes[i + !high]);
        }
        add_code(text, code >> 11 == 0x1b ? REPLACEMENT : code);
    }
}

// A byte that is not UTF-8 is taken for Latin-1.
static void add_utf8(Text *text, const unsigned char *bytes, size_t size) {
    for (size_t i = 0; i < size;) {
        size_t ascii = i;
        while (i < size && bytes[i] < 0x80)
            i++;
        text_append(text, (const char *)bytes + ascii, i - ascii);
        if (i == size)
            break;
        char one[5] = {0};
        const char *end = memcpy(one, bytes + i, size - i < 4 ? size - i : 4);
        int32_t code = utf8_next(&end);
        add_code(text, code == UTF8_BROKEN ? bytes[i] : code);
        i += (size_t)(end - one);
    }
}

bool lines_open(Lines *lines, const char *bytes, size_t size, Error *error) {
    const unsigned char *raw = (const unsigned char *)bytes;
    Text text = {0};
    text_append(&text, "", 0);
    // Our files begin with ASCII, so UTF-16 without a mark shows by a zero byte.
    if (size >= 2 && (raw[0] == 0 || (raw[0] == 0xfe && raw[1] == 0xff)))
        add_utf16(&text, raw, size, 0);
    else if (size >= 2 && (raw[1] == 0 || (raw[0] == 0xff && raw[1] == 0xfe)))
        add_utf16(&text, raw, size, 1);
    else
        add_utf8(&text, raw, size);

    size_t length = strlen(text.chars);
    if (length < text.length) {
        int line = line_after(text.chars, length);
        free(text.chars);
        fail(error, "this is not a text file; save it as UTF-8");
        return blame_line(error, line);
    }
    *lines = (Lines){.text = text.chars, .rest = text.chars};
    return true;
}

void lines_close(Lines *lines) {
    free(lines->text);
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
