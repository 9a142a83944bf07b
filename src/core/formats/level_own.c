// Our own level format, as docs/levels.md describes it.
#include "formats/grid.h"
#include "formats/level_file.h"
#include "formats/level_settings.h"
#include "formats/values.h"

#include <string.h>

enum { NEWEST_LEVEL_FORMAT = 2 };
enum { KEY_VERSION, KEY_NAME, KEY_AUTHOR, KEY_GOAL, KEY_WRAP, KEY_WARP, KEY_COUNT };

static const char *key_name(int key) {
    static const char *const names[] = {"version", "name", "author", "goal", "wrap", "warp"};
    return key < KEY_COUNT ? names[key] : level_setting_name((LevelSetting)(key - KEY_COUNT));
}

static bool read_coordinate(char **words, int *out, Error *error) {
    uint32_t number = 0;
    bool sound = parse_number(take_word(words), 0, MAX_SIDE - 1, &number, error);
    *out = (int)number;
    return sound;
}

// A letter, then any of "2x2" and either "random" or "to X,Y".
static bool read_warp(char *words, Grid *grid, Error *error) {
    const char *letter = take_word(&words);
    if (!is_warp_letter(letter[0]) || letter[1])
        return fail(error, "'%.40s' is not a warp's letter; use one capital", letter);
    WarpStyle *style = &grid->styles[letter[0] - 'A'];
    for (const char *word; *(word = take_word(&words));) {
        if (text_matches(word, "2x2")) {
            style->large = true;
        } else if (text_matches(word, "random")) {
            style->kind = WARP_RANDOM;
        } else if (text_matches(word, "to")) {
            style->kind = WARP_ONE_WAY;
            if (!read_coordinate(&words, &style->to.x, error) ||
                !read_coordinate(&words, &style->to.y, error))
                return false;
        } else {
            return fail(error, "'%.40s' does not describe a warp; use 2x2, random or to X,Y", word);
        }
    }
    return true;
}

static bool read_field(const char *name, char *value, Grid *grid, Level *level, Error *error) {
    int key = 0;
    uint32_t number = 0;
    if (text_matches(name, "twists") || text_matches(name, "rival"))
        name = level_setting_name(text_matches(name, "rival") ? SETTING_RIVALS : SETTING_TWIST);
    if (!parse_choice(name, N_("'%.40s' is not a key of a level; use %s"), key_name,
                      KEY_COUNT + SETTING_COUNT, &key, error))
        return false;
    if (!*value)
        return true;
    if (key >= KEY_COUNT)
        return level_setting_read(level, (LevelSetting)(key - KEY_COUNT), value, error);
    switch (key) {
    case KEY_VERSION:
        return parse_number(value, 1, UINT32_MAX, &number, error) &&
               (number <= NEWEST_LEVEL_FORMAT ||
                fail(error, "this level is from a newer version of Snake; update to open it"));
    case KEY_GOAL:
        if (!parse_number(value, 0, MAX_GOAL, &number, error))
            return false;
        level->goal = (int)number;
        return true;
    case KEY_WRAP:
        return parse_yes_no(value, &level->wrap, error);
    case KEY_WARP:
        return read_warp(value, grid, error);
    default:
        set_level_text(key == KEY_NAME ? level->name : level->author, value);
        return true;
    }
}

static char own_cell(int32_t code, const char **known) {
    *known = "# for wall, . for floor, > < ^ v for a start, a capital for a warp or * ! m + for a "
             "fixed piece, and put 'key: value' lines above the grid";
    if (code == ' ')
        return '.';
    bool is_known = is_warp_letter(code) || piece_marked(code) ||
                    (code < 0x80 && strchr("#." START_MARKS, code));
    return (char)(is_known ? code : 0);
}

bool read_own_level(Lines *lines, Grid *grid, Level *level, Error *error) {
    char *line = lines_next(lines), *key, *value;
    for (; line && split_field(line, ':', &key, &value); line = lines_next(lines))
        if (!read_field(key, value, grid, level, error))
            return blame_line(error, lines->number);
    for (; line; line = lines_next(lines))
        if (!grid_add_row(grid, line, lines->number, own_cell, error))
            return false;
    return grid_to_level(grid, lines->number, level, error);
}

static void write_warps(Text *text, const Level *level) {
    bool written[WARP_LETTERS] = {0};
    for (const Warp *warp = level->warps; warp < level->warps + level->warp_count; warp++) {
        if (written[warp->letter - 'A'] || (warp->kind == WARP_TWO_WAY && warp->side == 1))
            continue;
        written[warp->letter - 'A'] = true;
        text_add(text, "warp: %c%s%s", warp->letter, warp->side == 2 ? " 2x2" : "",
                 warp->kind == WARP_RANDOM ? " random" : "");
        if (warp->kind == WARP_ONE_WAY)
            text_add(text, " to %d,%d", warp->to.x, warp->to.y);
        text_add(text, "\n");
    }
}

static char mark_at(const Level *level, Point at) {
    for (int i = 0; i < level->start_count; i++)
        if (point_equal(level->starts[i].at, at))
            return START_MARKS[level->starts[i].heading];
    PieceId piece = level_piece_at(level, at);
    for (int i = 0; piece && i < FIXED_KIND_COUNT; i++)
        if (fixed_kinds[i].piece == piece)
            return fixed_kinds[i].mark;
    const Warp *warp = level_warp_at(level, at);
    return (char)(warp ? warp->letter : level_has_wall(level, at) ? '#' : '.');
}

int level_format(const Level *level) {
    bool shows_more = *level->hint || level->medals.gold_ms || level->medals.silver_ms;
    return shows_more || level_has_rules(level) ? 2 : 1;
}

char *level_write(const Level *level) {
    Text text = {0};
    text_add(&text, "version: %d\n", level_format(level));
    if (*level->name)
        text_add(&text, "name: %s\n", level->name);
    if (*level->author)
        text_add(&text, "author: %s\n", level->author);
    if (level->goal)
        text_add(&text, "goal: %d\n", level->goal);
    if (level->wrap)
        text_add(&text, "wrap: yes\n");
    level_settings_write(&text, level);
    write_warps(&text, level);
    text_add(&text, "\n");
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++)
            text_append(&text, &(char){mark_at(level, (Point){x, y})}, 1);
        text_append(&text, "\n", 1);
    }
    return text.chars;
}
