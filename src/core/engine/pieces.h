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
    PIECE_RING,
    PIECE_BRIDGE,
    PIECE_MINE,
    PIECE_ARROW,
    PIECE_HEDGE,
    PIECE_FOOD,
    PIECE_POISON,
    PIECE_BONUS,
    PIECE_KEY,
    PIECE_CHEST,
    PIECE_CRATE,
    PIECE_MARK,
    PIECE_GATE,
    PIECE_POST,
    PIECE_FUSE,
    PIECE_SHIELD,
    PIECE_HOLE,
    PIECE_FAINT,
    PIECE_HUNGER,
    PIECE_THREAT,
    PIECE_COUNT,
} PieceId;

// Why a snake died. The numbers are hashed and stored, so add at the end.
typedef enum {
    CAUSE_NONE,
    CAUSE_WALL, // the border, or any solid piece
    CAUSE_SELF,
    CAUSE_SNAKE,
    CAUSE_HEAD_ON,
    CAUSE_BLAST,
    CAUSE_HUNGER,
    CAUSE_COUNT,
} Cause;

// What a sensible player does about a piece that does not kill.
typedef enum {
    APPEAL_NONE,
    APPEAL_SOUGHT, // it is food, or taking it leads to food
    APPEAL_SHUNNED,
} Appeal;

// Which of a look's colours a piece has.
typedef enum { TINT_WALL, TINT_FOOD, TINT_POISON, TINT_BONUS, TINT_WARP } Tint;

// A piece in a terminal. The first two must tell it from every other without colour.
typedef struct {
    const char *narrow; // one ASCII character
    const char *plain;  // two
    const char *rich;   // two columns of any kind, on a block of its colour; NULL for `plain`
} Glyphs;

// How a death is told, in whole sentences marked with N_().
typedef struct {
    const char *of_you;
    const char *of_name; // with %s for the name
} Epitaph;

typedef struct {
    const char *name;  // for the state line
    const char *label; // for players, in lower case and marked with N_()
    int code;          // what hashes take in; frozen, and unique among the grounds or the items
    bool is_item;      // a head that enters takes it, and it has an Item; otherwise it is ground
    bool is_sign;      // it is never on a Tile, and only gives a name and a picture to something

    Cause kills;     // a head that enters, unless a twist says otherwise
    PieceId barrier; // kills a head that comes in by one of its tile's `sides`
    bool lasts;      // it never leaves its cell, and no head can stand there
    bool lies_flat;  // an item that is not taken: bodies pass over it
    bool no_turns;   // a head on it ignores turns
    bool steers;     // a head that arrives turns to face its tile's one side
    bool crossable;  // a head may cross a body on it at right angles
    bool needs_room; // nothing solid is put on the eight cells around it
    // A head that enters pushes it one step on, to the `target` piece, where it becomes food.
    // If the next cell is neither free nor a bare target, it breaks and another comes.
    PieceId target;
    PieceId opens; // taking it removes the pieces of this kind that share its Item's `meal`
    int reach;     // a head within this many cells either way sets it off, or is hit by it

    bool glows; // an item that lights the dark around it
    Appeal appeal;
    Tint tint;
    int fade; // percent, from its tint toward the field's colour
    Glyphs glyphs;
    const Glyphs *glyphs_by_sides; // for each value of its tile's `sides`, or NULL
    Epitaph epitaph;               // if it can kill
} Piece;

extern const Piece pieces[PIECE_COUNT];

const char *cause_name(Cause cause);

// For a snake's `cause` and `killer`.
const Epitaph *epitaph_of(Cause cause, PieceId killer);
