#include "engine/effort.h"

#include "engine/twists/twist.h"
#include "engine/versions.h"

enum { ANY_TWIST_TICK = 20 };

static bool has_random_warp(const Rules *rules) {
    for (int i = 0; rules->has_level && i < rules->level.warp_count; i++)
        if (rules->level.warps[i].kind == WARP_RANDOM)
            return true;
    return false;
}

// A body is no longer than the foods that it has eaten, and the limit on effort allows few foods
// if each is dear. So however large the board, there is a figure that pays for the longest.
int effort_for_each_segment(const Rules *rules, int work) {
    int longest = 256;
    if (twists_any(rules->twists, TRAIT_TWIN))
        work *= 2;
    while ((int64_t)longest * longest * work < (int64_t)MAX_EFFORT)
        longest += 256;
    return work * MIN(longest, rules->width * rules->height);
}

Effort rules_effort(const Rules *rules) {
    Effort total = {.tick = has_random_warp(rules) ? 500 : 30, .food = 2000};
    // The search for a cell that is no dead end may pass over the board twice.
    if (rules->has_level && rules_version(rules->version)->avoids_dead_ends)
        total.food += 10000 + 4 * rules->width * rules->height;
    for (int id = 0; id < TWIST_COUNT; id++) {
        if (!twists_have(rules->twists, id))
            continue;
        Effort own = twist_get(id)->effort ? twist_get(id)->effort(rules) : (Effort){0};
        total.tick += ANY_TWIST_TICK + own.tick;
        total.food += own.food;
    }
    return total;
}
