#include "samples.h"

#include "unit.h"

#include "formats/level_file.h"

#include <stdio.h>
#include <string.h>

const char *const every_warp = "version: 1\n"
                               "name: Warps: all of them\n"
                               "author: Zoë 🐍\n"
                               "goal: 12\n"
                               "wrap: yes\n"
                               "warp: B 2x2\n"
                               "warp: C to 1,7\n"
                               "warp: V 2x2 random\n"
                               "warp: D random\n"
                               "warp: E 2x2 to 0,0\n"
                               "\n"
                               "..>...A....##..v\n"
                               "........BB......\n"
                               ".C......BB...VV.\n"
                               ".............VV.\n"
                               "...D..##........\n"
                               "..........EE..D.\n"
                               "...BB.....EE....\n"
                               "^..BB...A.....<.\n";

const Level *level_from(const char *text, const char *file_name) {
    static Level level;
    Error error = {""};
    level_read(&level, text, strlen(text), file_name, &error);
    assert_string_equal(error.text, "");
    return &level;
}

const char *level_error(const char *text, const char *file_name) {
    static Error error;
    Level level;
    assert_false(level_read(&level, text, strlen(text), file_name, &error));
    return error.text;
}

static Direction wander(const Game *game, int snake, uint32_t *seed) {
    Direction heading = game->snakes[snake].heading;
    Direction way = roll(seed, 4) ? heading : (Direction)roll(seed, 4);
    for (int i = 0; i < 4 && (way == opposite(heading) || game_blocks(game, snake, way)); i++)
        way = (way + 1) % 4;
    return way;
}

void record_wander(Replay *replay, Rules rules, uint32_t seed, uint32_t ticks) {
    Game *game = new_game(rules, seed);
    *replay = (Replay){.rules = game->rules, .seed = seed};
    while (game->status == STATUS_PLAYING && game->tick < ticks) {
        Direction turns[MAX_SNAKES];
        for (int i = 0; i < game->snake_count; i++)
            turns[i] = wander(game, i, &seed);
        replay_record(replay, game, turns);
    }
    replay->outcome = game_outcome(game);
    game_destroy(game);
}

char *replace_all(const char *text, const char *old, const char *new) {
    Text out = {0};
    assert_contains(text, old);
    for (const char *found; (found = strstr(text, old)) != NULL; text = found + strlen(old))
        text_add(&out, "%.*s%s", (int)(found - text), text, new);
    text_add(&out, "%s", text);
    return out.chars;
}

char *repeat(const char *text, int count) {
    Text out = {0};
    while (count-- > 0)
        text_append(&out, text, strlen(text));
    return out.chars;
}

char *read_fixture(const char *path) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    Text text = {0};
    char bytes[1024];
    for (size_t size; (size = fread(bytes, 1, sizeof bytes, file)) > 0;)
        text_append(&text, bytes, size);
    fclose(file);
    return text.chars;
}

static void add_unit(Text *out, int32_t unit, int high) {
    char bytes[2];
    bytes[high] = (char)(unit >> 8);
    bytes[!high] = (char)unit;
    text_append(out, bytes, 2);
}

Text as_utf16(const char *text, int high, bool with_mark) {
    Text out = {0};
    if (with_mark)
        add_unit(&out, 0xfeff, high);
    for (int32_t code; (code = utf8_next(&text)) != 0;) {
        if (code > 0xffff)
            add_unit(&out, 0xd800 + ((code - 0x10000) >> 10), high);
        add_unit(&out, code > 0xffff ? 0xdc00 + (code & 0x3ff) : code, high);
    }
    return out;
}
