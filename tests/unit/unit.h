// What every unit test includes. Tests run in the tests/ folder.
#pragma once

// cmocka needs these first.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// The project has its own fail().
#undef fail

#include "base/memory.h"
#include "engine/game.h"

#define TEST(name) static void name(void **state __attribute__((unused)))
#define CASE(name) cmocka_unit_test(name)
#define RUN_TESTS(...)                                                                             \
    int main(void) {                                                                               \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests(tests, NULL, NULL);                                          \
    }

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);

// The next number below `bound` from a seeded sequence.
int roll(uint32_t *seed, int bound);

// Each twist is in the set one time in so many.
TwistSet roll_twists(uint32_t *seed, int one_in);

// Less those that so many snakes cannot have, and the later of each pair that is refused.
TwistSet playable_twists(TwistSet twists, int snakes);

// Settles the rules, and checks them.
bool is_playable(Rules *rules);

// Settles the rules, which must be playable, and starts a game.
Game *new_game(Rules rules, uint32_t seed);

// Steps a solo game once for each of U, R, D, L and '.'.
void play(Game *game, const char *moves);
