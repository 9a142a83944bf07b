#include "formats/encoding.h"

#include <string.h>

enum { REPLACEMENT = 0xfffd, HIGH_SURROGATE = 0xd800, LOW_SURROGATE = 0xdc00 };

// Windows-1252 is Latin-1 with these in place of the control codes from 0x80.
enum { FIRST_EXTRA = 0x80, EXTRA_COUNT = 32 };
static const uint16_t windows_extras[EXTRA_COUNT] = {
    0x20ac, 0x0081, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x008d, 0x017d, 0x008f, 0x0090, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
    0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0x009d, 0x017e, 0x0178};

static int32_t from_windows(int byte) {
    bool is_extra = byte >= FIRST_EXTRA && byte < FIRST_EXTRA + EXTRA_COUNT;
    return is_extra ? windows_extras[byte - FIRST_EXTRA] : byte;
}

// The character's byte, or -1 if it has none.
static int to_windows(int32_t code) {
    if (code <= 0xff && from_windows(code) == code)
        return code;
    for (int i = 0; i < EXTRA_COUNT; i++)
        if (windows_extras[i] == code)
            return FIRST_EXTRA + i;
    return -1;
}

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

// A byte that is not UTF-8 is taken for Windows-1252, even in a file that has both.
static Encoding decode_bytes(Text *text, const unsigned char *bytes, size_t size) {
    bool has_utf8 = false, has_windows = false;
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
        *(code == UTF8_BROKEN ? &has_windows : &has_utf8) = true;
        add_code(text, code == UTF8_BROKEN ? from_windows(bytes[i]) : code);
        i += (size_t)(end - one);
    }
    return has_windows && !has_utf8 ? ENCODING_WINDOWS_1252 : ENCODING_UTF8;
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
    if (encoding == ENCODING_WINDOWS_1252)
        text_append(bytes, &(char){(char)to_windows(unit)}, 1);
    else
        text_append(bytes,
                    encoding == ENCODING_UTF16_BE ? (char[]){high, low} : (char[]){low, high}, 2);
}

static bool fits_windows(const char *text) {
    for (int32_t code; (code = utf8_next(&text)) != 0;)
        if (to_windows(code) < 0)
            return false;
    return true;
}

void text_encode(Text *bytes, const char *text, Encoding encoding) {
    if (encoding == ENCODING_UTF8 || (encoding == ENCODING_WINDOWS_1252 && !fits_windows(text))) {
        text_append(bytes, text, strlen(text));
        return;
    }
    for (int32_t code; (code = utf8_next(&text)) != 0;) {
        if (code >= 0x10000)
            add_unit(bytes, HIGH_SURROGATE | (code - 0x10000) >> 10, encoding);
        add_unit(bytes, code >= 0x10000 ? LOW_SURROGATE | (code & 0x3ff) : code, encoding);
    }
}
