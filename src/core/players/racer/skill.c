#include "players/racer/skill.h"

// clang-format off
static const Skill skills[SEAT_COUNT] = {
    [SEAT_EASY]      = {.foresight = 3, .notices = 5, .dawdles = 45, .shyness = 4,
                        .concedes = true},
    [SEAT_MEDIUM]    = {.foresight = 24, .wariness = 3, .guesses = 1, .notices = 2, .dawdles = 15,
                        .strikes = true},
    [SEAT_HARD]      = {.foresight = 200, .wariness = 8, .guesses = 1, .is_careful = true,
                        .concedes = true, .strikes = true, .cuts_off = true},
    [SEAT_AUTOPILOT] = {.foresight = 400, .wariness = 8, .guesses = 2, .is_careful = true,
                        .concedes = true, .strikes = true, .cuts_off = true},
};
// clang-format on

const Skill *skill_of(Seat seat) {
    return &skills[seat];
}
