#include "formats/medals.h"

uint32_t level_seed(const Level *level) {
    return level->has_seed ? level->seed : 1;
}

int64_t replay_task_ms(const Replay *replay) {
    const Rules *rules = &replay->rules;
    const Outcome *outcome = &replay->outcome;
    bool counts = rules_are_the_levels(rules) && replay->seed == level_seed(&rules->level) &&
                  (outcome->status == STATUS_WON || outcome->winner == 0);
    for (int i = 1; i < rules->snakes; i++)
        counts &= replay->seats[i] == rules_seat(rules, i);
    return counts ? outcome->time_ms : 0;
}

bool replay_ignores_seed(const Replay *replay) {
    const Level *level = &replay->rules.level;
    return replay->rules.has_level && level->has_seed && replay->seed != level->seed;
}

Medal medal_for_time(MedalTimes times, int64_t task_ms) {
    if (task_ms <= 0)
        return MEDAL_NONE;
    return task_ms <= times.gold_ms     ? MEDAL_GOLD
           : task_ms <= times.silver_ms ? MEDAL_SILVER
                                        : MEDAL_BRONZE;
}

char *task_describe(const Level *level) {
    int goal = level_goal(level), seconds = (level->survive_ms + 999) / 1000;
    switch (level_task(level)) {
    case TASK_RACE:
        return goal ? text_format(tr_count("Be first to %d food", "Be first to %d foods", goal),
                                  goal)
                    : text_copy(tr("Be the last snake alive"));
    case TASK_SURVIVE:
        return text_format(tr_count("Survive %d second", "Survive %d seconds", seconds), seconds);
    case TASK_COLLECT:
        return text_format(tr_count("Collect %d food", "Collect %d foods", goal), goal);
    case TASK_EAT:
        return text_format(tr_count("Eat %d food", "Eat %d foods", goal), goal);
    default:
        return text_copy(tr("Fill the room"));
    }
}

const char *task_name(Task task) {
    static const char *const names[] = {"race", "survive", "collect", "eat", "fill"};
    return names[task];
}
