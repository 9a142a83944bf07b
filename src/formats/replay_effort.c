// Some twists make a tick cost a hundred times more than a plain one, so a limit
// on ticks alone would let a file of 300 bytes keep a verifier busy for minutes.
#include "formats/replay.h"

// The weights are part of the format: raising one would refuse replays that were sound.
uint64_t replay_effort(const Rules *rules, uint32_t ticks, int foods_eaten) {
    uint64_t cells = (uint64_t)rules->width * (uint64_t)rules->height;
    uint64_t for_tick = 50, for_food = 0;
    if (twists_have(rules->twists, TWIST_WINGS))
        for_tick += 40 * (uint64_t)rules->foods;
    if (twists_have(rules->twists, TWIST_STATUES)) {
        for_tick += cells / 40;
        for_food += 4 * cells;
    }
    if (twists_have(rules->twists, TWIST_POISON))
        for_food += 4 * cells;
    if (twists_have(rules->twists, TWIST_BLOCKS))
        for_food += 4 * cells;
    return for_tick * ticks + for_food * (uint64_t)foods_eaten;
}
