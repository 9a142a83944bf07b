// The kinds of thing that can lie on a cell. Each is one row of the table in pieces.c, from
// which the tick, the computer players, the state line and the painters learn all about it.
#pragma once

#include <stdbool.h>

// Their order means nothing, and they are never stored.
typedef enum {
    PIECE_NONE, // bare floor, or no item
    PIECE_VOID,
    PIECE_WARP,
    PIECE_WALL,
    PIECE_BLOCK,
    PIECE_STATUE,
    PIECE_WORN,
    PIECE_CRACKED,
    PIECE_FOOD,
    PIECE_POISON,
    PIECE_BONUS,
    PIECE_COUNT,
} PieceId;

// Why a snake died. The numbers are hashed and stored, so add at the end.
typedef enum { CAUSE_NONE, CAUSE_WALL, CAUSE_SELF, CAUSE_SNAKE, CAUSE_HEAD_ON, CAUSE_COUNT } Cause;

// What a sensible player does about a piece that does not kill.
typedef enum { APPEAL_NONE, APPEAL_SOUGHT, APPEAL_SHUNNED } Appeal;

// Which of a look's colours a piece has.
typedef enum { TINT_WALL, TINT_FOOD, TINT_POISON, TINT_BONUS, TINT_WARP } Tint;

// A piece in a terminal. The first two must tell it from every other without colour.
typedef struct {
    const char *narrow; // one ASCII character
    const char *plain;  // two
    const char *rich;   // two columns of any kind, on a block of its colour; NULL for `plain`
} Glyphs;

typedef struct {
    const char *name;
    int code;     // what hashes take in; frozen, and unique among the grounds or the items
    bool is_item; // a head that enters takes it, and it has an Item; otherwise it is ground
    Cause kills;  // a head that enters, unless a twist says otherwise
    bool lasts;   // it never leaves its cell
    bool glows;   // it lights the dark around it
    Appeal appeal;
    Tint tint;
    int fade; // percent, from its tint toward the field's colour
    Glyphs glyphs;
} Piece;

extern const Piece pieces[PIECE_COUNT];

const char *cause_name(Cause cause);
