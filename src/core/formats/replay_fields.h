// The lines of a replay file, which its writer and its reader share.
#pragma once

#include "formats/replay.h"

enum { NEWEST_REPLAY_FORMAT = 2 };

// In the order of the file.
typedef enum {
    FIELD_VERSION,
    FIELD_RULES,
    FIELD_MODE,
    FIELD_SIZE,
    FIELD_SPEED,
    FIELD_FOODS,
    FIELD_TWIST,
    FIELD_GOAL, // from format 2
    FIELD_SEED,
    FIELD_DAILY,
    FIELD_PLAYER,
    FIELD_SEATS,
    FIELD_WINS,
    FIELD_LEVEL,
    FIELD_TURNS,
    FIELD_STATUS, // the result, from here to the hash
    FIELD_TICKS,
    FIELD_WINNER,
    FIELD_CAUSE,
    FIELD_SCORE,
    FIELD_LENGTH,
    FIELD_HASH,
    FIELD_CHECK,
    FIELD_COUNT,
} Field;

const char *field_name(int field);

// The oldest format that has all of a replay's fields, so that older releases can read it.
int replay_format(const Replay *replay);

// Some fields are only for a goal, a daily game, a level or a versus round.
bool replay_has_field(const Replay *replay, Field field);

// A field's value on one line, to free(), or NULL if this replay has no such field.
char *field_value(const Replay *replay, Field field);

// The value of FIELD_PLAYER.
const char *player_name(int by_program);

// These values are folded over the lines below their keys.
static inline bool field_is_folded(Field field) {
    return field == FIELD_LEVEL || field == FIELD_TURNS;
}

// Each snake has a slot in each tick, and a turn is written as the number of slots
// skipped and its direction. The letter holds the direction and the remainder by
// LETTER_SKIPS; any quotient goes before it in decimal.
#define TURN_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
enum { LETTER_SKIPS = 13 };
