// The levels of GNOME Nibbles: a bare grid, in letters or in box-drawing characters.
#include "formats/grid.h"

enum { FIRST_WARP = 'Q', TO_EXIT = 'a' - 'A' };

static int place_in(const char *characters, int32_t code) {
    for (int i = 0; *characters; i++)
        if (utf8_next(&characters) == code)
            return i;
    return -1;
}

// Starts become the digits of their directions, because 'v' may be a warp's exit here.
static char nibbles_cell(int32_t code, const char **known) {
    *known = "the characters of GNOME Nibbles";
    int start = place_in("mpon▲▶▼◀", code);
    if (start >= 0)
        return (char)('0' + start % 4);
    if (place_in("a.+ ", code) >= 0)
        return '.';
    if (place_in("bcdefghijkl┃━┗┛┏┓┻┣┫┳╋", code) >= 0)
        return '#';
    return (char)(place_in("QRSTUVWXYZqrstuvwxyz", code) >= 0 ? code : 0);
}

// Notes where warps lead, and keeps as many starts as we have snakes.
static void read_marks(Grid *grid) {
    int starts = 0, mouths[WARP_LETTERS] = {0};
    for (int i = 0; i < grid->width * grid->height; i++) {
        Point at = {i % grid->width, i / grid->width};
        char *cell = &grid->cells[at.y][at.x];
        if (*cell >= '0' && *cell <= '3') {
            *cell = (char)(starts++ < MAX_SNAKES ? START_MARKS[*cell - '0'] : '.');
        } else if (is_warp_letter(*cell)) {
            mouths[*cell - 'A']++;
        } else if (is_warp_letter(*cell - TO_EXIT)) {
            grid->styles[*cell - 'a'] = (WarpStyle){.kind = WARP_ONE_WAY, .to = at};
            *cell = '.';
        }
    }
    WarpStyle *first = &grid->styles[FIRST_WARP - 'A'];
    if (first->kind == WARP_TWO_WAY && mouths[FIRST_WARP - 'A'] != 2)
        first->kind = WARP_RANDOM;
}

// A capital marks the bottom right cell of its 2x2 warp.
static bool widen_warps(Grid *grid, Error *error) {
    for (int i = 0; i < grid->width * grid->height; i++) {
        int x = i % grid->width, y = i / grid->width;
        char letter = grid->cells[y][x];
        if (!is_warp_letter(letter))
            continue;
        grid->styles[letter - 'A'].large = true;
        for (int j = 1; j < 4; j++) {
            if (x == 0 || y == 0 || is_warp_letter(grid->cells[y - j / 2][x - j % 2])) {
                fail(error, "warp %c needs room above it and to its left", letter);
                return blame_line(error, grid->lines[y]);
            }
            grid->cells[y - j / 2][x - j % 2] = letter;
        }
    }
    return true;
}

bool read_nibbles_level(Lines *lines, Grid *grid, Level *level, Error *error) {
    for (char *line; (line = lines_next(lines)) != NULL;)
        if (!grid_add_row(grid, line, lines->number, nibbles_cell, error))
            return false;
    level->wrap = true;
    read_marks(grid);
    return widen_warps(grid, error) && grid_to_level(grid, lines->number, level, error);
}
