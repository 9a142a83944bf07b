// A room's code: eight symbols that neither look nor sound alike, and that spell no word.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define ROOM_CODE_SYMBOLS "CFHJKLMQRWXY23456789"

// In place of a code, these ask for a room of one's own, and for a quick match.
#define ROOM_NEW "new"
#define ROOM_QUICK "quick"

enum { ROOM_CODE_LENGTH = 8, ROOM_CODE_SIZE = ROOM_CODE_LENGTH + 2 };

// As it is shown and sent: "CF7H-K2MX".
void room_code_make(char code[ROOM_CODE_SIZE], uint64_t random);

// Reads a code as people type it: in any case, with or without spaces and dashes.
bool room_code_read(char code[ROOM_CODE_SIZE], const char *text);
