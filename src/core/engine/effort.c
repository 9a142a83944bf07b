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
