// Some twists make a tick cost a hundred times more than a plain one, so a limit
// on ticks alone would let a file of 300 bytes keep a verifier busy for a minute.
#include "formats/replay.h"

// Finding room for a hazard may test every cell, and those near a head at length.
enum { HAZARD_FOR_CELL = 4, HAZARD_NEAR_HEAD = 40000 };

static bool has_random_warp(const Rules *rules) {
    for (int i = 0; rules->has_level && i < rules->level.warp_count; i++)
        if (rules->level.warps[i].kind == WARP_RANDOM)
            return true;
    return false;
}

// The weights are part of the format: raising one would refuse replays that were
// sound. bench/replay.c measures them.
uint64_t replay_effort(const Rules *rules, uint32_t ticks, int foods_eaten) {
    int cells = rules->width * rules->height;
    int for_tick = has_random_warp(rules) ? 500 : 30, for_food = 2000;
    for (TwistId id = 0; id < TWIST_COUNT; id++) {
        if (!twists_have(rules->twists, id))
            continue;
        for_tick += 20;
        if (id == TWIST_WINGS)
            for_tick += 50 * rules->foods;
        if (id == TWIST_STATUES) {
            for_tick += cells / 40;
            for_food += 4 * cells;
        }
        if (id == TWIST_POISON || id == TWIST_BLOCKS)
            for_food += HAZARD_FOR_CELL * cells + HAZARD_NEAR_HEAD;
    }
    return (uint64_t)for_tick * ticks + (uint64_t)for_food * (uint64_t)foods_eaten;
}
