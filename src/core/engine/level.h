// A level as a plain value, which may be copied. The engine trusts that starts,
// warps and walls lie inside the grid and apart: whoever builds one checks that.
#pragma once

#include "engine/geometry.h"

#include <stdint.h>

enum { MAX_WARPS = 52, LEVEL_TEXT_SIZE = 128 };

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

typedef struct {
    char name[LEVEL_TEXT_SIZE], author[LEVEL_TEXT_SIZE]; // UTF-8, no control characters
    int width, height;
    int goal; // foods to eat, or 0 to fill the board
    bool wrap;
    int start_count, warp_count;
    Start starts[MAX_SNAKES]; // in reading order
    Warp warps[MAX_WARPS];    // in reading order
    uint8_t walls[MAX_SIDE][MAX_SIDE / 8];
} Level;

bool level_has_wall(const Level *level, Point at);
void level_set_wall(Level *level, Point at, bool wall);

// The warp that covers a cell, or NULL.
const Warp *level_warp_at(const Level *level, Point at);
