// How far the player has come in the campaign. Nothing of it is stored: it is worked out from
// their games whenever it is wanted, so it cannot disagree with them.
#pragma once

#include "app/shell/shell.h"

// Stages go by their place in `stages`.
typedef struct {
    Medal medals[STAGE_COUNT];
    int64_t best_ms[STAGE_COUNT]; // 0 without a win under the stage's own rules
    int medal_count;
    bool is_ready; // false until the store has answered
} Career;

Career career_of(App *app);

// Takes in one more game.
void career_add(Career *career, const Score *score);

// How many more medals, from any stages, would open a world; 0 if it is open.
int career_lacks(const Career *career, WorldId world);

// Every stage of an open world is open, and so is any that has a medal.
bool career_opens(const Career *career, int stage);

// The first open stage without a medal, or -1.
int career_next(const Career *career);
