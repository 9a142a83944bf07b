// The built-in levels, and the stages that they make on the campaign's map.
#pragma once

#include "formats/medals.h"
#include "formats/score.h"

// A level's index is its number less one. Numbers never change, so they are not in the order of
// the map: the first release had the first twenty.
enum { FIRST_RELEASE_LEVELS = 20, STAGE_COUNT = 50 };

int campaign_count(void);
void campaign_level(Level *level, int index);

// Its level_hash(). The first call for each is not safe across threads.
uint64_t campaign_hash(int index);

// The index of the level with this name (in any case, with '-' for a space) or
// this number (from 1), or -1.
int campaign_find(const char *name);

// A name as it is easiest to type: "four-rooms".
void campaign_spell(char out[LEVEL_TEXT_SIZE], const char *name);

typedef enum {
    WORLD_MEADOW,
    WORLD_SHORE,
    WORLD_CAVERNS,
    WORLD_PEAKS,
    WORLD_STARS,
    WORLD_COUNT
} WorldId;

const char *world_name(WorldId world);  // for JSON
const char *world_title(WorldId world); // translated

typedef struct {
    int number; // of its level
    WorldId world;
    const char *title, *hint; // marked with N_(); the hint is one line that teaches, or ""
    MedalTimes medals;
} CampaignStage;

// In the order of the map, world by world.
extern const CampaignStage stages[STAGE_COUNT];

// The stage whose level has this hash, or NULL. Its first call is not safe across threads.
const CampaignStage *stage_with_hash(uint64_t level_hash);
const CampaignStage *stage_of_level(const Level *level);
uint64_t stage_hash(const CampaignStage *stage);

// The stage that settled rules play just as the map would, or NULL.
const CampaignStage *stage_of_rules(const Rules *rules);

// Sets a stage's settled rules and returns its seed. rules_seat() says who steers each snake,
// and level_task() and task_describe() what to do.
uint32_t stage_rules(const CampaignStage *stage, Rules *rules);

// What a stored game earns on the stage of its `level_hash`. Only a player's own games earn
// any. A level of the first release gives bronze for a win under any rules and seed.
Medal stage_medal(const CampaignStage *stage, const Score *score);

// A level's own, or else those of the stage that it is. The hint is translated, or "".
MedalTimes level_medal_times(const Level *level);
const char *level_hint(const Level *level);
