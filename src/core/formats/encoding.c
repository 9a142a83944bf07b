#include "formats/encoding.h"

#include <string.h>

enum { REPLACEMENT = 0xfffd, HIGH_SURROGATE = 0xd800, LOW_SURROGATE = 0xdc00 };

static void add_code(Text *text, int32_t code) {
    char bytes[5];
    text_append(text, bytes, (size_t)utf8_put(bytes, code));
}

static int32_t unit_at(const unsigned char *bytes, Encoding encoding) {
    return encoding == ENCODING_UTF16_BE ? bytes[0] << 8 | bytes[1] : bytes[1] << 8 | bytes[0];
}

static bool is_surrogate(int32_t unit, int32_t kind) {
    return (unit & ~0x3ff) == kind;
}

static Encoding decode_utf16(Text *text, const unsigned char *bytes, size_t size,
                             Encoding encoding) {
    for (size_t i = 0; i + 1 < size; i += 2) {
        int32_t code = unit_at(bytes + i, encoding);
        int32_t next = i + 3 < size ? unit_at(bytes + i + 2, encoding) : 0;
        if (is_surrogate(code, HIGH_SURROGATE) && is_surrogate(next, LOW_SURROGATE)) {
            code = 0x10000 + ((code & 0x3ff) << 10 | (next & 0x3ff));
            i += 2;
        } else if (is_surrogate(code, HIGH_SURROGATE) || is_surrogate(code, LOW_SURROGATE)) {
            code = REPLACEMENT;
        }
        add_code(text, code);
    }
    return encoding;
}

// A byte that is not UTF-8 is taken for Latin-1, even in a file that has both.
static Encoding decode_bytes(Text *text, const unsigned char *bytes, size_t size) {
    bool has_utf8 = false, has_latin = false;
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
        *(code == UTF8_BROKEN ? &has_latin : &has_utf8) = true;
        add_code(text, code == UTF8_BROKEN ? bytes[i] : code);
        i += (size_t)(end - one);
    }
    return has_latin && !has_utf8 ? ENCODING_LATIN_1 : ENCODING_UTF8;
}

Encoding text_decode(Text *text, const char *bytes, size_t size) {
    const unsigned char *raw = (const unsigned char *)bytes;
    text_append(text, "", 0);
    // Our files begin with ASCII, so UTF-16 without a mark shows by a zero byte.
    if (size >= 2 && (raw[0] == 0 || (raw[0] == 0xfe && raw[1] == 0xff)))
        return decode_utf16(text, raw, size, ENCODING_UTF16_BE);
    if (size >= 2 && (raw[1] == 0 || (raw[0] == 0xff && raw[1] == 0xfe)))
        return decode_utf16(text, raw, size, ENCODING_UTF16_LE);
    return decode_bytes(text, raw, size);
}

static void add_unit(Text *bytes, int32_t unit, Encoding encoding) {
    char high = (char)(unit >> 8), low = (char)unit;
    if (encoding == ENCODING_LATIN_1)
        text_append(bytes, &low, 1);
    else
        text_append(bytes,
                    encoding == ENCODING_UTF16_BE ? (char[]){high, low} : (char[]){low, high}, 2);
}

static bool fits_latin_1(const char *text) {
    for (int32_t code; (code = utf8_next(&text)) != 0;)
        if (code > 0xff)
            return false;
    return true;
}

void text_encode(Text *bytes, const char *text, Encoding encoding) {
    if (encoding == ENCODING_UTF8 || (encoding == ENCODING_LATIN_1 && !fits_latin_1(text))) {
        text_append(bytes, text, strlen(text));
        return;
    }
    for (int32_t code; (code = utf8_next(&text)) != 0;) {
        if (code >= 0x10000)
            add_unit(bytes, HIGH_SURROGATE | (code - 0x10000) >> 10, encoding);
        add_unit(bytes, code >= 0x10000 ? LOW_SURROGATE | (code & 0x3ff) : code, encoding);
    }
}
