#include "app/services/career.h"

#include "app/services/records.h"

Career career_of(App *app) {
    ScoreList wins = records_won_levels(app);
    Career career = {.is_ready = wins.is_ready};
    for (int i = 0; i < wins.count; i++)
        career_add(&career, &wins.scores[i]);
    // As with bests, a store that cannot be written does not stop the player.
    const Score *score;
    for (int i = 0; (score = records_unstored(app, i)) != NULL; i++)
        career_add(&career, score);
    return career;
}

void career_add(Career *career, const Score *score) {
    const CampaignStage *stage =
        score_wins_level(score) ? stage_with_hash(score->level_hash) : NULL;
    Medal medal = stage ? stage_medal(stage, score) : MEDAL_NONE;
    if (!medal)
        return;
    Medal *held = &career->medals[stage - stages];
    int64_t *best_ms = &career->best_ms[stage - stages];
    career->medal_count += !*held;
    *held = MAX(*held, medal);
    if (score->task_ms && (!*best_ms || score->task_ms < *best_ms))
        *best_ms = score->task_ms;
}

int career_lacks(const Career *career, WorldId world) {
    // Four stages of the first world may be left out, and two more with each world after it.
    static const int needed[WORLD_COUNT] = {0, 6, 14, 22, 30};
    return MAX(0, needed[world] - career->medal_count);
}

bool career_opens(const Career *career, int stage) {
    return career->medals[stage] || !career_lacks(career, stages[stage].world);
}

int career_next(const Career *career) {
    for (int i = 0; i < STAGE_COUNT; i++)
        if (!career->medals[i] && career_opens(career, i))
            return i;
    return -1;
}
