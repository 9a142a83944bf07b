// What follows from a stage's row in stages.c.
#include "engine/hash.h"
#include "formats/campaign.h"

const char *world_name(WorldId world) {
    static const char *const names[WORLD_COUNT] = {"meadow", "shore", "caverns", "peaks", "stars"};
    return names[world];
}

const char *world_title(WorldId world) {
    static const char *const titles[WORLD_COUNT] = {N_("Meadow"), N_("Shore"), N_("Caverns"),
                                                    N_("Peaks"), N_("Stars")};
    return tr(titles[world]);
}

uint64_t campaign_hash(int index) {
    static uint64_t hashes[STAGE_COUNT];
    uint64_t *hash = &hashes[index];
    if (!*hash) {
        Level level;
        campaign_level(&level, index);
        *hash = level_hash(&level);
    }
    return *hash;
}

uint64_t stage_hash(const CampaignStage *stage) {
    return campaign_hash(stage->number - 1);
}

const CampaignStage *stage_with_hash(uint64_t level_hash) {
    for (const CampaignStage *stage = stages; stage < stages + campaign_count(); stage++)
        if (stage_hash(stage) == level_hash)
            return stage;
    return NULL;
}

const CampaignStage *stage_of_level(const Level *level) {
    // No stage is larger, and this is asked for every frame.
    return level->width * level->height <= 64 * 64 ? stage_with_hash(level_hash(level)) : NULL;
}

const CampaignStage *stage_of_rules(const Rules *rules) {
    return rules_are_the_levels(rules) ? stage_of_level(&rules->level) : NULL;
}

uint32_t stage_rules(const CampaignStage *stage, Rules *rules) {
    *rules = (Rules){.has_level = true};
    campaign_level(&rules->level, stage->number - 1);
    rules_settle(rules);
    return level_seed(&rules->level);
}

Medal stage_medal(const CampaignStage *stage, const Score *score) {
    if (score->steered != STEERED_BY_PLAYER)
        return MEDAL_NONE;
    if (score->task_ms)
        return medal_for_time(stage->medals, score->task_ms);
    bool is_won = score->status == STATUS_WON && score->ranked && !score->by_program;
    return is_won && stage->number <= FIRST_RELEASE_LEVELS ? MEDAL_BRONZE : MEDAL_NONE;
}

MedalTimes level_medal_times(const Level *level) {
    bool has_own = level->medals.gold_ms || level->medals.silver_ms;
    const CampaignStage *stage = has_own ? NULL : stage_with_hash(level_hash(level));
    return stage ? stage->medals : level->medals;
}

const char *level_hint(const Level *level) {
    const CampaignStage *stage = *level->hint ? NULL : stage_with_hash(level_hash(level));
    return stage && *stage->hint ? tr(stage->hint) : level->hint;
}
