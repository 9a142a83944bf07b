#include "cli/moves.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

bool moves_are_input(const char *value) {
    return strcmp(value, "-") == 0;
}

Moves moves_open(const char *value) {
    return (Moves){.rest = moves_are_input(value) ? NULL : value};
}

static int next_byte(Moves *moves) {
    if (!moves->rest)
        return getchar();
    return *moves->rest ? (unsigned char)*moves->rest++ : EOF;
}

static bool skips_byte_order_mark(Moves *moves, int byte) {
    return moves->count == 0 && byte == 0xef && next_byte(moves) == 0xbb &&
           next_byte(moves) == 0xbf;
}

MoveResult moves_next(Moves *moves, Direction *turn, Error *error) {
    static const char letters[] = "URDL."; // in the order of Direction
    int byte = next_byte(moves);
    while (isspace(byte) || skips_byte_order_mark(moves, byte))
        byte = next_byte(moves);
    if (byte == EOF && (moves->rest || !ferror(stdin)))
        return MOVES_ENDED;
    if (byte == EOF) {
        fail(error, "cannot read standard input: %s", strerror(errno));
        return MOVE_BAD;
    }

    moves->count++;
    const char *letter = byte ? strchr(letters, toupper(byte)) : NULL;
    if (!letter) {
        fail(error, "move %" PRIu64 " is '%c'; use U, D, L, R or . for straight on", moves->count,
             isprint(byte) ? byte : '?');
        return MOVE_BAD;
    }
    *turn = (Direction)(letter - letters);
    return MOVE_READ;
}

bool moves_check(const char *value, Error *error) {
    Moves moves = moves_open(value);
    MoveResult result = moves.rest ? MOVE_READ : MOVES_ENDED;
    for (Direction turn; result == MOVE_READ;)
        result = moves_next(&moves, &turn, error);
    return result == MOVES_ENDED;
}
