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

bool is_playable(Rules *rules) {
    rules_settle(rules);
    return rules_check(rules, &(Error){0});
}

TwistSet roll_twists(uint32_t *seed, int one_in) {
    TwistSet twists = 0;
    for (int id = 0; id < TWIST_COUNT; id++)
        twists |= roll(seed, one_in) ? 0 : TWIST_BIT(id);
    return twists;
}

TwistSet playable_twists(TwistSet twists, int snakes) {
    TwistSet kept = 0;
    for (int id = 0; id < TWIST_COUNT; id++)
        if (!twists_any(TWIST_BIT(id), snakes > 1 ? TRAIT_SOLO_ONLY : TRAIT_VERSUS_ONLY))
            kept |= twists & TWIST_BIT(id) & ~twists_refused_by(kept);
    return kept;
}

Game *new_game(Rules rules, uint32_t seed) {
    assert_true(is_playable(&rules));
    return game_create(&rules, seed);
}

void play(Game *game, const char *moves) {
    static const char letters[] = "URDL.";
    for (; *moves; moves++)
        game_step(game, (Direction[]){(Direction)(strchr(letters, *moves) - letters)});
}
