// A level's task and medals. They are the same for a stage and for a player's own level.
#pragma once

#include "formats/replay.h"

// From the worst, so they compare.
typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD } Medal;

// The seed with which times on a level compare. One that names none has 1, as `snake sim` does.
uint32_t level_seed(const Level *level);

// The time in which the first snake did a level's task, under the level's own rules, seed and
// rivals, whoever steered it. 0 for any other game.
int64_t replay_task_ms(const Replay *replay);

// Whether a replay is of a level that has a seed, and was played with another.
bool replay_ignores_seed(const Replay *replay);

// For a time from replay_task_ms().
Medal medal_for_time(MedalTimes times, int64_t task_ms);

// "Eat 8 foods", translated and without a full stop. To free().
char *task_describe(const Level *level);

// For JSON.
const char *task_name(Task task);
