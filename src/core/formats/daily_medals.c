#include "formats/daily_medals.h"

// What a twist does to a good score, in percent, where that is not 100.
static const uint8_t yields[TWIST_COUNT] = {
    [TWIST_WRAP] = 115,  [TWIST_FASTER] = 75, [TWIST_BLOCKS] = 75, [TWIST_STATUES] = 70,
    [TWIST_DARK] = 80,   [TWIST_BONUS] = 150, [TWIST_GAPS] = 115,  [TWIST_SHIFT] = 115,
    [TWIST_MIRROR] = 60, [TWIST_CRATES] = 80, [TWIST_GATES] = 85,  [TWIST_SHIELDS] = 80,
    [TWIST_MINES] = 70,  [TWIST_ARROWS] = 75, [TWIST_HEDGES] = 70, [TWIST_POISON] = 90};

int daily_target(const Rules *rules, Medal medal) {
    // In hundredths. Gold is 27 on the smallest board, and 50 on the largest.
    int gold = 1500 + 100 * rules->width * rules->height / 16;
    for (int id = 0; id < TWIST_COUNT; id++)
        if (twists_have(rules->twists, id) && yields[id])
            gold = gold * yields[id] / 100;
    static const int percents[] = {[MEDAL_BRONZE] = 25, [MEDAL_SILVER] = 60, [MEDAL_GOLD] = 100};
    return (gold * percents[medal] + 5000) / 10000;
}

Medal daily_medal(const Rules *rules, int points) {
    Medal medal = MEDAL_GOLD;
    while (medal > MEDAL_NONE && points < daily_target(rules, medal))
        medal--;
    return medal;
}
