// A level as a plain value, which may be copied. The engine trusts that starts,
// warps and walls lie inside the grid and apart: whoever builds one checks that.
#pragma once

#include "engine/geometry.h"
#include "engine/pieces.h"
#include "engine/seat.h"
#include "engine/twists.h"

#include <stdint.h>

enum { MAX_WARPS = 52, MAX_FIXED_PIECES = 256, LEVEL_TEXT_SIZE = 128 };
enum { MAX_LEVEL_MS = 3600 * 1000 }; // for a time to survive, or to beat

// In a level with a time to survive, each food takes this much off the clock.
enum { SURVIVAL_FOOD_MS = 2000 };

typedef struct {
    Point at;
    Direction heading;
} Start;

typedef enum {
    WARP_TWO_WAY, // the head comes out beyond the warp at `to`, in the same lane
    WARP_ONE_WAY, // the head lands on the cell `to`
    WARP_RANDOM,  // the head lands on any free cell
} WarpKind;

// One mouth of a warp: a square of cells on which no snake ever stands.
typedef struct {
    WarpKind kind;
    Point at; // top left
    Point to;
    int side;    // 1 or 2
    char letter; // 'A' to 'Z', shared by the two mouths of a two-way warp
} Warp;

// A piece that is on the board from the start.
typedef struct {
    uint8_t x, y;
    uint8_t kind; // the PieceId of one of `fixed_kinds`
} FixedPiece;

// The pieces that a level can fix, each with its character in a file and the twists it brings.
typedef struct {
    PieceId piece;
    char mark;
    TwistSet twists;
} FixedKind;

enum { FIXED_KIND_COUNT = 4 };
extern const FixedKind fixed_kinds[FIXED_KIND_COUNT];

// To finish within one of these earns its medal. 0 is a medal that is not offered.
typedef struct {
    int gold_ms, silver_ms;
} MedalTimes;

typedef struct {
    char name[LEVEL_TEXT_SIZE], author[LEVEL_TEXT_SIZE]; // UTF-8, no control characters
    int width, height;
    int goal; // foods to eat, or 0 to fill the board
    bool wrap;
    int start_count, warp_count;
    Start starts[MAX_SNAKES]; // in reading order
    Warp warps[MAX_WARPS];    // in reading order
    uint8_t walls[MAX_SIDE][MAX_SIDE / 8];

    // From version 2 of the file. Zero leaves each to the mode and the player.
    TwistSet twists; // but for wrap, which is above
    int tick_ms, foods;
    int survive_ms;
    int rival_count;
    Seat rivals[MAX_SNAKES - 1]; // on the starts after the first; easy, medium or hard
    bool has_seed;
    uint32_t seed;
    int piece_count;
    FixedPiece pieces[MAX_FIXED_PIECES]; // in reading order
    // These two are only shown, so like the name they are no part of the level's hash.
    MedalTimes medals;
    char hint[LEVEL_TEXT_SIZE];
} Level;

// What a level asks for. The first of these that its settings suggest is its task.
typedef enum {
    TASK_RACE,    // it has rivals: reach the goal first, or be the last alive
    TASK_SURVIVE, // it has a time to survive
    TASK_COLLECT, // it has fixed foods, and serves no others
    TASK_EAT,     // it has a goal
    TASK_FILL,
} Task;

Task level_task(const Level *level);

// The foods to eat to win, or 0: its own goal, or else all the foods that it will ever have.
int level_goal(const Level *level);

// A level with fixed foods has no others, unless it says how many `foods` to keep on the board.
bool level_serves_food(const Level *level);

// Its own, with wrap and those that its fixed pieces bring.
TwistSet level_twists(const Level *level);

// Whether anything that came with version 2 bears on how it plays.
bool level_has_rules(const Level *level);

static inline bool level_holds(const Level *level, Point at) {
    return at.x >= 0 && at.x < level->width && at.y >= 0 && at.y < level->height;
}

bool level_has_wall(const Level *level, Point at);
void level_set_wall(Level *level, Point at, bool wall);

// The warp that covers a cell, or NULL.
const Warp *level_warp_at(const Level *level, Point at);

// The fixed piece on a cell, or PIECE_NONE.
PieceId level_piece_at(const Level *level, Point at);

// Puts one there, or takes it away for PIECE_NONE. Returns false if the level has too many.
bool level_set_piece(Level *level, Point at, PieceId piece);

int level_count_pieces(const Level *level, PieceId piece);
