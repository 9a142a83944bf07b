#include "netplay/code.h"

#include "base/text.h"

#include <string.h>

enum { SYMBOL_COUNT = sizeof ROOM_CODE_SYMBOLS - 1, DASH_AT = ROOM_CODE_LENGTH / 2 };

static void put_symbol(char code[ROOM_CODE_SIZE], int index, char symbol) {
    code[index + (index >= DASH_AT)] = symbol;
    code[DASH_AT] = '-';
    code[ROOM_CODE_SIZE - 1] = '\0';
}

void room_code_make(char code[ROOM_CODE_SIZE], uint64_t random) {
    for (int i = 0; i < ROOM_CODE_LENGTH; i++, random /= SYMBOL_COUNT)
        put_symbol(code, i, ROOM_CODE_SYMBOLS[random % SYMBOL_COUNT]);
}

// Phones and chats turn a typed space or dash into one of several others.
static bool is_separator(int32_t code) {
    return code <= ' ' || code == '-' || code == 0xa0 || (code >= 0x2010 && code <= 0x2015);
}

bool room_code_read(char code[ROOM_CODE_SIZE], const char *text) {
    char read[ROOM_CODE_SIZE];
    int count = 0;
    for (int32_t symbol; (symbol = letter_upper(utf8_next(&text))) != 0;) {
        if (symbol != UTF8_BROKEN && is_separator(symbol))
            continue;
        if (count == ROOM_CODE_LENGTH || symbol < 0 || symbol > 'Z' ||
            !strchr(ROOM_CODE_SYMBOLS, symbol))
            return false;
        put_symbol(read, count++, (char)symbol);
    }
    if (count == ROOM_CODE_LENGTH)
        memcpy(code, read, sizeof read);
    return count == ROOM_CODE_LENGTH;
}
