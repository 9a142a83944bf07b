#include "twist_sets.h"

enum { RANDOM_SETS = 600 };

static Level warped_level(void) {
    Level level = {.width = 10, .height = 8, .start_count = 4, .warp_count = 4};
    level.starts[0] = (Start){{1, 1}, DIR_DOWN};
    level.starts[1] = (Start){{8, 0}, DIR_LEFT};
    level.starts[2] = (Start){{8, 6}, DIR_UP};
    level.starts[3] = (Start){{1, 7}, DIR_RIGHT};
    level.warps[0] = (Warp){WARP_TWO_WAY, {3, 2}, {7, 2}, 1, 'A'};
    level.warps[1] = (Warp){WARP_TWO_WAY, {7, 2}, {3, 2}, 1, 'A'};
    level.warps[2] = (Warp){WARP_ONE_WAY, {2, 5}, {8, 4}, 1, 'B'};
    level.warps[3] = (Warp){WARP_RANDOM, {6, 7}, {6, 7}, 1, 'C'};
    for (int y = 0; y < 8; y++)
        level_set_wall(&level, (Point){5, y}, true);
    return level;
}

bool twist_set_at(uint32_t n, TwistSet *twists) {
    // TWIST_COUNT stands for no twist.
    for (int a = 0; a <= TWIST_COUNT; a++) {
        for (int b = MIN(a + 1, TWIST_COUNT); b <= TWIST_COUNT; b++) {
            for (int c = MIN(b + 1, TWIST_COUNT); c <= TWIST_COUNT; c++) {
                uint64_t set = UINT64_C(1) << a | UINT64_C(1) << b | UINT64_C(1) << c;
                *twists = (TwistSet)(set & ~(UINT64_C(1) << TWIST_COUNT));
                if (n-- == 0)
                    return true;
            }
        }
    }
    uint32_t seed = n;
    *twists = roll_twists(&seed, 2 + (int)(n % 3));
    // Either twist of a refused pair may be the one to go.
    *twists &= ~twists_refused_by(*twists & roll_twists(&seed, 2));
    *twists = playable_twists(*twists, 1 + roll(&seed, 2));
    return n < RANDOM_SETS;
}

bool rules_with(Rules *rules, TwistSet twists, bool on_level, uint32_t *seed) {
    int first = roll(seed, 2);
    // A long snake may not fit twice in a row, so there are a few tries.
    for (int i = 0; i < 16; i++) {
        bool is_versus = (first + i) % 2;
        *rules = (Rules){.mode = (ModeId)roll(seed, is_versus ? MODE_COUNT : solo_mode_count()),
                         .twists = twists};
        rules->width = 9 + roll(seed, 2);
        rules->height = 8 + roll(seed, 3);
        rules->foods = roll(seed, 2) ? 1 : 1 + roll(seed, 8);
        rules->snakes = is_versus ? 2 + roll(seed, 3) : 1;
        rules->has_level = on_level;
        rules->level = warped_level();
        if (is_playable(rules))
            return true;
    }
    return false;
}
