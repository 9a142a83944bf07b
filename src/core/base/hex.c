#include "base/hex.h"

#include <string.h>

void hex_add_line(Text *lines, const uint8_t *bytes, size_t size) {
    static const char digits[] = "0123456789abcdef";
    for (size_t i = 0; i < size; i++)
        text_append(lines, (char[]){digits[bytes[i] >> 4], digits[bytes[i] & 15]}, 2);
    text_append(lines, "\n", 1);
}

int hex_value(char digit) {
    return (digit <= '9' ? digit - '0' : digit - 'a' + 10) & 15;
}

bool hex_take_line(const char **lines, Text *bytes) {
    const char *end = strchr(*lines, '\n');
    if (!end)
        return false;
    bytes->length = 0;
    text_append(bytes, "", 0);
    for (const char *at = *lines; at + 1 < end; at += 2)
        text_append(bytes, (char[]){(char)(hex_value(at[0]) << 4 | hex_value(at[1]))}, 1);
    *lines = end + 1;
    return true;
}
