// Apart from bot.c, so that the fuzzer needs no operating system.
#include "bots/bot.h"

#include <string.h>

static bool is_blank(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

Direction bot_parse_answer(const char *line, size_t size) {
    // Some runtimes begin their output with a byte order mark.
    size_t start = size >= 3 && memcmp(line, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;
    while (start < size && is_blank(line[start]))
        start++;
    while (start < size && is_blank(line[size - 1]))
        size--;

    char word[sizeof "right"] = "";
    if (size - start >= sizeof word || memchr(line, '\0', size))
        return DIR_NONE;
    memcpy(word, line + start, size - start);
    for (Direction direction = DIR_UP; direction < DIR_NONE; direction++) {
        const char *name = direction_name(direction);
        if (text_matches(word, name) || text_matches(word, (char[]){name[0], '\0'}))
            return direction;
    }
    return DIR_NONE;
}
