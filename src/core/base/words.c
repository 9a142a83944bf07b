#include "base/words.h"

#include "base/text.h"

#include <string.h>

static bool is_among(int32_t code, const char *characters) {
    char bytes[5];
    utf8_put(bytes, code);
    return strstr(characters, bytes) != NULL;
}

static bool is_japanese(int32_t code) {
    return (code >= 0x3000 && code <= 0x9fff) || (code >= 0xff00 && code <= 0xff60);
}

static bool is_katakana(int32_t code) {
    return code >= 0x30a1 && code <= 0x30ff && code != 0x30fb;
}

static bool may_break(int32_t before, int32_t after) {
    if (before == UTF8_BROKEN || after == UTF8_BROKEN ||
        !(is_japanese(before) || is_japanese(after)))
        return false;
    // A number keeps its counter.
    return !is_among(before, "「（(0123456789") && !(is_katakana(before) && is_katakana(after)) &&
           !is_among(after, "、。！？：」）・…ー〜々っゃゅょ.,:;!?)");
}

size_t word_length(const char *text) {
    const char *end = text, *next = text;
    for (int32_t before = UTF8_BROKEN, code; (code = utf8_next(&next)) != 0;
         before = code, end = next)
        if (code == ' ' || may_break(before, code))
            break;
    return (size_t)(end - text);
}

size_t words_within(const char *text, size_t most) {
    for (size_t taken = 0;;) {
        size_t start = taken + strspn(text + taken, " "), end = start + word_length(text + start);
        if (end > most || end == start)
            return taken;
        taken = end;
    }
}
