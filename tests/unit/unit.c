#include "unit.h"

#include "engine/random.h"

#include <string.h>

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!text || !strstr(text, part)) {
        print_error("\"%s\" does not contain \"%s\"\n", text ? text : "(null)", part);
        _fail(file, line);
    }
}

int roll(uint32_t *seed, int bound) {
    *seed = random_below(*seed, 0, UINT32_MAX);
    return (int)random_below(*seed, 1, (uint32_t)bound);
}

Game *new_game(Rules rules, uint32_t seed) {
    assert_null(rules_settle(&rules));
    return game_create(&rules, seed);
}

void play(Game *game, const char *moves) {
    static const char letters[] = "URDL.";
    for (; *moves; moves++)
        game_step(game, (Direction[]){(Direction)(strchr(letters, *moves) - letters)});
}
