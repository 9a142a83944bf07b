#include "players/racer/skill.h"

static const Skill skills[SEAT_COUNT] = {
    [SEAT_EASY] = {.foresight = 4, .notices = 5, .dawdles = 45, .overlooks = 20},
    [SEAT_MEDIUM] = {.foresight = 16,
                     .wariness = 2,
                     .guesses = 1,
                     .notices = 2,
                     .dawdles = 15,
                     .strikes = true},
    [SEAT_HARD] = {.foresight = 200,
                   .wariness = 4,
                   .guesses = 1,
                   .races = true,
                   .strikes = true,
                   .cuts_off = true},
    [SEAT_AUTOPILOT] = {.foresight = 400,
                        .wariness = 4,
                        .guesses = 3,
                        .races = true,
                        .strikes = true,
                        .cuts_off = true},
};

const Skill *skill_of(Seat seat) {
    return &skills[seat];
}
