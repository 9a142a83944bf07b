// The levels of nsnake: INI lines, and a grid between the lines "start" and "end".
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

// That game wraps by a setting, which some of its levels need to join their rooms.
static void wrap_if_needed(Level *level) {
    int walled_in = reachable_cells(level);
    level->wrap = true;
    level->wrap = reachable_cells(level) > walled_in;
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
