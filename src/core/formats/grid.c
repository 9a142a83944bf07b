#include "formats/grid.h"

#include "base/memory.h"
#include "formats/level_check.h"

#include <string.h>

void set_level_text(char out[LEVEL_TEXT_SIZE], const char *value) {
    text_clean(out, LEVEL_TEXT_SIZE, value);
    // The cut may have come after a space, which no file could give back.
    trim(out);
}

PieceId piece_marked(int32_t code) {
    for (int i = 0; i < FIXED_KIND_COUNT; i++)
        if (fixed_kinds[i].mark == code)
            return fixed_kinds[i].piece;
    return PIECE_NONE;
}

static bool fill_row(Grid *grid, const char *row, Legend *legend, Error *error) {
    int limit = MAX_SIDE + 2 * grid->ring, x = 0;
    if (grid->height == limit)
        return fail(error, "the grid has too many rows; a side is at most %d cells", MAX_SIDE);
    for (int32_t code; (code = utf8_next(&row)) != 0; x++) {
        const char *known = "";
        char cell = legend(code, &known), shown[5];
        if (!cell) {
            utf8_put(shown, code);
            return fail(error, "unknown character '%s' (U+%04X) in column %d; use %s", shown,
                        (unsigned)code, x + 1, known);
        }
        if (x == limit)
            return fail(error, "this row is too long; a side is at most %d cells", MAX_SIDE);
        grid->cells[grid->height][x] = cell;
    }
    grid->width = MAX(grid->width, x);
    return true;
}

bool grid_add_row(Grid *grid, const char *row, int line, Legend *legend, Error *error) {
    if (!fill_row(grid, row, legend, error))
        return blame_line(error, line);
    grid->lines[grid->height++] = line;
    return true;
}

static char cell_at(const Grid *grid, int x, int y) {
    return grid->cells[y + grid->ring][x + grid->ring];
}

static bool add_warp(const Grid *grid, Level *level, Point at, Error *error) {
    char letter = cell_at(grid, at.x, at.y);
    WarpStyle style = grid->styles[letter - 'A'];
    for (int i = 1; style.large && i < 4; i++)
        if (cell_at(grid, at.x + i % 2, at.y + i / 2) != letter)
            return fail(error, "warp %c is 2x2, so draw it as a square of four", letter);
    if (level->warp_count == MAX_WARPS)
        return fail(error, "too many warps; a level has at most %d mouths", MAX_WARPS);

    Warp *warp = &level->warps[level->warp_count++];
    *warp = (Warp){.kind = style.kind,
                   .at = at,
                   .to = style.kind == WARP_ONE_WAY ? style.to : at,
                   .side = style.large ? 2 : 1,
                   .letter = letter};
    for (Warp *other = level->warps; other < warp; other++) {
        if (other->letter == letter && style.kind == WARP_TWO_WAY) {
            other->to = at;
            warp->to = other->at;
        }
    }
    return true;
}

static bool add_cell(const Grid *grid, Level *level, Point at, Error *error) {
    static const char marks[] = START_MARKS;
    char cell = cell_at(grid, at.x, at.y);
    if (cell == '#') {
        level_set_wall(level, at, true);
    } else if (is_warp_letter(cell)) {
        return level_warp_at(level, at) || add_warp(grid, level, at, error);
    } else if (piece_marked(cell)) {
        return level_set_piece(level, at, piece_marked(cell)) ||
               fail(error, "too many fixed pieces; a level has at most %d", MAX_FIXED_PIECES);
    } else if (cell && cell != '.') {
        if (level->start_count == MAX_SNAKES)
            return fail(error, "too many starts; a level has at most %d", MAX_SNAKES);
        level->starts[level->start_count++] = (Start){at, (Direction)(strchr(marks, cell) - marks)};
    }
    return true;
}

bool grid_to_level(const Grid *grid, int last_line, Level *level, Error *error) {
    if (grid->height <= 2 * grid->ring) {
        fail(error, "the file has no grid; draw one in rows of # for wall and . for floor");
        return blame_line(error, last_line);
    }
    level->width = MAX(0, grid->width - 2 * grid->ring);
    level->height = grid->height - 2 * grid->ring;
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            if (!add_cell(grid, level, (Point){x, y}, error))
                return blame_line(error, grid->lines[y + grid->ring]);
    if (grid->is_unfinished && MIN(level->width, level->height) >= MIN_SIDE)
        return true;
    int row = 0;
    return level_check_rows(level, &row, error) || blame_line(error, grid->lines[row + grid->ring]);
}
