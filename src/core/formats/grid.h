// A level's cells in the characters of our own format. Each format's reader
// fills one in, and one function makes the level.
#pragma once

#include "engine/level.h"
#include "formats/lines.h"

// In the order of Direction.
#define START_MARKS "^>v<"

enum { WARP_LETTERS = 26 };

// What a capital letter stands for. Zero is a two-way warp of one cell.
typedef struct {
    WarpKind kind;
    bool large; // 2x2
    Point to;   // of a one-way warp
} WarpStyle;

typedef struct {
    int width, height;
    int ring;                               // cells on each side that are not part of the level
    char cells[MAX_SIDE + 2][MAX_SIDE + 2]; // zero is floor
    int lines[MAX_SIDE + 2];                // each row's line in the file
    WarpStyle styles[WARP_LETTERS];
    bool is_unfinished; // the level need only have a size that a board can have
} Grid;

// Turns a format's character into ours, or returns 0 with the characters that it has.
typedef char Legend(int32_t code, const char **known);

bool grid_add_row(Grid *grid, const char *row, int line, Legend *legend, Error *error);

// Sets the size, walls, starts and warps of a level that has none, and checks it.
// `last_line` is blamed for a grid with no rows.
bool grid_to_level(const Grid *grid, int last_line, Level *level, Error *error);

// Sets a level's name or author from a trimmed value, cleaned and cut to fit.
void set_level_text(char out[LEVEL_TEXT_SIZE], const char *value);

static inline bool is_warp_letter(int32_t code) {
    return code >= 'A' && code <= 'Z';
}

// The fixed piece that a character stands for, or PIECE_NONE.
PieceId piece_marked(int32_t code);

// Each format's reader, given an empty grid and level.
bool read_own_level(Lines *lines, Grid *grid, Level *level, Error *error);
bool read_nsnake_level(Lines *lines, Grid *grid, Level *level, Error *error);
bool read_nibbles_level(Lines *lines, Grid *grid, Level *level, Error *error);
