#include "base/text.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool fail(Error *error, const char *format, ...) {
    static const char cut[] = "...";
    Text whole = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&whole, tr(format), arguments);
    va_end(arguments);
    bool fits = whole.length < sizeof error->text;
    text_clean(error->text, sizeof error->text - (fits ? 0 : strlen(cut)), whole.chars);
    if (!fits)
        memcpy(error->text + strlen(error->text), cut, sizeof cut);
    free(whole.chars);
    return false;
}

// Makes room for `size` more bytes and returns where they go.
static char *extend(Text *text, size_t size) {
    text->chars = reserve(text->chars, &text->capacity, text->length + size + 1, 1);
    text->length += size;
    text->chars[text->length] = '\0';
    return text->chars + text->length - size;
}

void text_append(Text *text, const char *bytes, size_t size) {
    memcpy(extend(text, size), bytes, size);
}

void text_add_list(Text *text, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments);
    vsnprintf(extend(text, size), size + 1, format, again);
    va_end(again);
}

void text_add(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_add_list(text, format, arguments);
    va_end(arguments);
}

char *text_format(const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&text, format, arguments);
    va_end(arguments);
    return text.chars;
}

char *text_alternatives(const char *const words[], int count) {
    char *list = text_copy(words[0]);
    for (int i = 1; i < count; i++) {
        char *longer = text_format(i < count - 1 ? tr("%s, %s") : tr("%s or %s"), list, words[i]);
        free(list);
        list = longer;
    }
    return list;
}

char *text_copy(const char *text) {
    if (!text)
        return NULL;
    size_t size = strlen(text) + 1;
    return memcpy(allocate(size, 1), text, size);
}

void text_clean(char *out, size_t size, const char *text) {
    size_t length = 0;
    for (int32_t code; (code = utf8_next(&text)) != 0;) {
        char bytes[5];
        size_t count = (size_t)utf8_put(bytes, is_control_code(code) ? '?' : code);
        if (length + count >= size)
            break;
        memcpy(out + length, bytes, count);
        length += count;
    }
    out[length] = '\0';
}

static int lower(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

bool text_matches(const char *a, const char *b) {
    for (; *a && lower(*a) == lower(*b); a++)
        b++;
    return *a == *b;
}

bool text_starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

int32_t utf8_next(const char **text) {
    static const int32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)*text;
    int32_t code = bytes[0];
    *text += code != 0;
    if (code < 0x80)
        return code;
    if (code < 0xc0 || code >= 0xf8)
        return UTF8_BROKEN;

    int more = 1 + (code >= 0xe0) + (code >= 0xf0);
    code &= 0x3f >> more;
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return UTF8_BROKEN;
        code = code << 6 | (bytes[i] & 0x3f);
    }
    if (code < smallest[more] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff))
        return UTF8_BROKEN;
    *text += more;
    return code;
}

int utf8_put(char out[5], int32_t code) {
    static const int leads[] = {0x00, 0xc0, 0xe0, 0xf0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    out[more + 1] = '\0';
    for (int i = more; i > 0; i--, code >>= 6)
        out[i] = (char)(0x80 | (code & 0x3f));
    out[0] = (char)(leads[more] | code);
    return more + 1;
}

// Runs of small letters, and how far below them their capitals are.
static const struct {
    int32_t first, last, gap;
} alphabets[] = {{'a', 'z', 0x20},     {0xe0, 0xf6, 0x20},   {0xf8, 0xfe, 0x20},
                 {0x3b1, 0x3c1, 0x20}, {0x3c3, 0x3cb, 0x20}, {0x430, 0x44f, 0x20},
                 {0x450, 0x45f, 0x50}};

int32_t letter_upper(int32_t code) {
    for (int i = 0; i < COUNT_OF(alphabets); i++)
        if (code >= alphabets[i].first && code <= alphabets[i].last)
            return code - alphabets[i].gap;
    return code;
}

int32_t letter_lower(int32_t code) {
    for (int i = 0; i < COUNT_OF(alphabets); i++)
        if (code + alphabets[i].gap >= alphabets[i].first &&
            code + alphabets[i].gap <= alphabets[i].last)
            return code + alphabets[i].gap;
    return code;
}

bool is_control_code(int32_t code) {
    return code < 0x20 || (code >= 0x7f && code <= 0x9f) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}
