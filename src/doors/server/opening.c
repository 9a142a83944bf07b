#include "server/opening.h"

#include "base/memory.h"
#include "engine/hash.h"
#include "formats/campaign.h"

void opening_prepare(void) {
    stage_with_hash(0);
}

static bool has_seed_of_level(const Replay *replay) {
    const Level *level = &replay->rules.level;
    return replay->rules.has_level && replay->seed == level_seed(level) &&
           (level->has_seed || stage_with_hash(level_hash(level)));
}

bool seed_is_common(const Replay *replay) {
    return replay->rules.daily || has_seed_of_level(replay);
}

// The database keeps these, so what goes in must never change. The speed and the goal are left
// out: a copy could change them and keep every turn.
uint64_t opening_of(const Replay *replay) {
    const Rules *rules = &replay->rules;
    size_t count = has_seed_of_level(replay) ? LEVEL_OPENING_TURNS
                   : rules->daily            ? DAILY_OPENING_TURNS
                                             : OPENING_TURNS;
    if (replay->turn_count < count)
        return 0;
    uint64_t level = rules->has_level ? level_hash(&rules->level) : 0, hash = HASH_START;
    const int64_t values[] = {rules->mode,     rules->width,  rules->height,
                              rules->foods,    rules->twists, (uint32_t)(level >> 32),
                              (uint32_t)level, replay->seed};
    hash = hash_list(hash, values, COUNT_OF(values));
    for (size_t i = 0; i < count; i++)
        hash = hash_add(hash_add(hash, replay->turns[i].tick), replay->turns[i].direction);
    return hash | 1;
}
