#include "engine/modes.h"

#include "base/language.h"

// clang-format off
static const Mode modes[MODE_COUNT] = {
    //  board   head and heading       length tick points twists
    {"classic", N_("classic"), N_("Our own: a smooth snake on a soft field."),
        20, 16, {{10, 8}, DIR_RIGHT},  3,     125, 1,  0, .waits_for_key = true,
        .has_grace = true},
    {"tiles", N_("tiles"), N_("Bevelled green tiles on black, from a single cell."),
        24, 24, {{5, 5}, DIR_RIGHT},   1,     100, 1,  0, .waits_for_key = true},
    {"rush", N_("rush"), N_("Every food makes it faster."),
        30, 30, {{4, 0}, DIR_RIGHT},   5,     130, 1,  TWIST_BIT(TWIST_FASTER), .waits_for_key = false},
    {"dots", N_("dots"), N_("Tiny sprites on a wide black field."),
        30, 30, {{5, 5}, DIR_RIGHT},   3,     100, 1,  0, .waits_for_key = false},
    {"console", N_("console"), N_("Plain ASCII, ten points a food."),
        20, 20, {{9, 9}, DIR_RIGHT},   1,     150, 10, 0, .waits_for_key = true},
    {"stroll", N_("stroll"), N_("Bright green squares at an easy pace."),
        25, 25, {{0, 1}, DIR_DOWN},    2,     200, 1,  0, .waits_for_key = false},
    {"arena", N_("arena"), N_("A race to 15 foods while the walls close in. The longer head wins."),
        24, 18, {{12, 9}, DIR_RIGHT},  3,     125, 1,
        TWIST_BIT(TWIST_DUEL) | TWIST_BIT(TWIST_FEAST) | TWIST_BIT(TWIST_CLOSING),
        .waits_for_key = true, .has_grace = true, .is_for_versus = true, .foods = 3, .goal = 15},
};
// clang-format on

const Mode *mode_get(ModeId id) {
    return &modes[id];
}

int solo_mode_count(void) {
    int count = 0;
    for (ModeId id = 0; id < MODE_COUNT; id++)
        count += !modes[id].is_for_versus;
    return count;
}

ModeId solo_mode(int n) {
    ModeId id = 0;
    for (n %= solo_mode_count(); modes[id].is_for_versus || n-- > 0;)
        id++;
    return id;
}
