// The levels of nsnake: INI lines, and a grid between the lines "start" and "end".
#include "base/memory.h"
#include "engine/game.h"
#include "formats/grid.h"

#include <string.h>

static char nsnake_cell(int32_t code, const char **known) {
    (void)known;
    return (char)(code == '#' ? '#' : code == '@' ? '>' : '.');
}

static bool is_keyword(const char *line, const char *word) {
    return text_matches(line + strspn(line, " \t"), word);
}

static int reachable_cells(const Level *level) {
    Game *preview = game_create_preview(level);
    int count = preview->board.free_count;
    game_destroy(preview);
    return count;
}

// Whether two opposite edges, of `length` cells each, are both mostly wall and have a gap at
// the same place. The first begins at 0,0, the second at `far`, and both run along `step`.
static bool doors_face(const Level *level, Point far, Point step, int length) {
    int near_walls = 0, far_walls = 0, doors = 0;
    for (int i = 0; i < length; i++) {
        Point at = {i * step.x, i * step.y};
        bool near_wall = level_has_wall(level, at);
        bool far_wall = level_has_wall(level, (Point){far.x + at.x, far.y + at.y});
        near_walls += near_wall;
        far_walls += far_wall;
        doors += !near_wall && !far_wall;
    }
    return doors > 0 && 2 * MIN(near_walls, far_walls) > length;
}

static bool has_facing_doors(const Level *level) {
    return doors_face(level, (Point){level->width - 1, 0}, (Point){0, 1}, level->height) ||
           doors_face(level, (Point){0, level->height - 1}, (Point){1, 0}, level->width);
}

// That game wraps by a setting, not in the file, so the drawing has to tell: by doors that
// would lead nowhere, or by rooms that could not be reached.
static void wrap_if_needed(Level *level) {
    int walled_in = reachable_cells(level);
    level->wrap = true;
    level->wrap = has_facing_doors(level) || reachable_cells(level) > walled_in;
}

static bool read_grid(Lines *lines, Grid *grid, Error *error) {
    bool has_start = false;
    for (char *line; (line = lines_next(lines)) != NULL;) {
        if (is_keyword(line, "end"))
            return has_start ||
                   fail(error, "line %d: the level has no start; mark one with @", lines->number);
        has_start |= strchr(line, '@') != NULL;
        if (!grid_add_row(grid, line, lines->number, nsnake_cell, error))
            return false;
    }
    fail(error, "the grid must lie between a line 'start' and a line 'end'");
    return blame_line(error, lines->number);
}

bool read_nsnake_level(Lines *lines, Grid *grid, Level *level, Error *error) {
    char *line, *key, *value;
    while ((line = lines_next(lines)) != NULL && !is_keyword(line, "start")) {
        if (!split_field(line, '=', &key, &value) || !*value)
            continue;
        if (text_matches(key, "name"))
            set_level_text(level->name, value);
        if (text_matches(key, "author"))
            set_level_text(level->author, value);
    }
    grid->ring = 1;
    if (!read_grid(lines, grid, error) || !grid_to_level(grid, lines->number, level, error))
        return false;
    wrap_if_needed(level);
    return true;
}
