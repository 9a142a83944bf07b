#include "languages.h"

#include "unit.h"

#include "base/text.h"
#include "engine/hash.h"

#include <ctype.h>
#include <string.h>

enum { SLOTS = 8191 };

// Each word takes more of its own letters, and also makes up for the blanks before it.
static char *lengthened(const char *english) {
    Text text = {0};
    text_append(&text, "", 0);
    for (const char *at = english; *at;) {
        size_t letters = 0, length = *at == '%' ? 2 + strspn(at + 1, "0123456789.*lz") : 1;
        while (isalpha((unsigned char)at[letters]))
            letters++;
        length = MIN(MAX(letters, length), strlen(at));
        text_append(&text, at, length);
        size_t wanted = ((size_t)(at - english) + length) * 14;
        for (size_t i = 0; letters > 1 && i < letters && 10 * text.length < wanted; i++)
            text_append(&text, (char[]){(char)tolower((unsigned char)at[i])}, 1);
        at += length;
    }
    return text.chars;
}

const char *lengthen(const char *text, const char *many, int64_t count) {
    static struct { char *english, *longer; } known[SLOTS];
    const char *english = many && count != 1 ? many : text;
    size_t i = hash_text(english) % SLOTS;
    for (int tries = 0; known[i].english && strcmp(known[i].english, english) != 0;
         i = (i + 1) % SLOTS)
        assert_true(++tries < SLOTS);
    if (!known[i].english) {
        known[i].english = text_copy(english);
        known[i].longer = lengthened(english);
    }
    return known[i].longer;
}
