#include "formats/score.h"

#include "base/memory.h"
#include "engine/hash.h"
#include "formats/lines.h"
#include "formats/medals.h"
#include "formats/replay_fields.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void table_key(char out[TABLE_KEY_SIZE], const Rules *rules, bool by_program) {
    char word[TWISTS_TEXT_SIZE];
    Text key = {0};
    format_twists(word, rules->twists);
    text_add(&key, "mode=%s&size=%dx%d&speed=%d&foods=%d&twist=%s", mode_get(rules->mode)->name,
             rules->width, rules->height, rules->tick_ms, rules->foods, word);
    if (rules->goal)
        text_add(&key, "&goal=%d", rules->goal);
    if (rules->has_level)
        text_add(&key, "&level=%016" PRIx64, level_hash(&rules->level));
    if (rules->daily) {
        format_date(word, rules->daily);
        text_add(&key, "&daily=%s", word);
    }
    if (rules->snakes > 1)
        text_add(&key, "&snakes=%d", rules->snakes);
    // The first release's keys have no version.
    if (rules->version > 1)
        text_add(&key, "&rules=%d", rules->version);
    text_add(&key, "&player=%s", player_name(by_program));
    assert(key.length < TABLE_KEY_SIZE);
    memcpy(out, key.chars, key.length + 1);
    free(key.chars);
}

void table_rules(Rules *rules, const char *key) {
    char copy[TABLE_KEY_SIZE], *name, *value;
    Error ignored;
    text_clean(copy, sizeof copy, key);
    for (char *part = copy, *end; part; part = end ? end + 1 : NULL) {
        if ((end = strchr(part, '&')) != NULL)
            *end = '\0';
        if (!split_field(part, '=', &name, &value))
            continue;
        for (Field field = FIELD_MODE; field <= FIELD_GOAL; field++)
            if (text_matches(name, field_name(field)))
                parse_rule(rules, name, value, &ignored);
        if (text_matches(name, "daily"))
            parse_date(value, &rules->daily, &ignored);
        if (text_matches(name, "snakes"))
            rules->snakes = *value - '0';
        rules->has_level |= text_matches(name, "level");
    }
}

PRINTF_LIKE(2) static void add_phrase(Text *list, const char *format, ...) {
    text_add(list, "%s", tr(", "));
    va_list arguments;
    va_start(arguments, format);
    text_add_list(list, format, arguments);
    va_end(arguments);
}

char *table_describe(const char *key) {
    Rules *rules = allocate(1, sizeof *rules);
    table_rules(rules, key);
    const Mode *mode = mode_get(rules->mode);
    char *date = date_describe(rules->daily);

    Text words = {0};
    text_add(&words, rules->daily ? tr("daily %s") : "%s", rules->daily ? date : tr(mode->label));
    if (!rules->has_level && rules->width &&
        (rules->width != mode->width || rules->height != mode->height))
        add_phrase(&words, tr("%dx%d"), rules->width, rules->height);
    if (rules->tick_ms && rules->tick_ms != mode->tick_ms)
        add_phrase(&words, tr("%d ms"), rules->tick_ms);
    if (rules->foods && rules->foods != MAX(1, mode->foods))
        add_phrase(&words, tr_count("%d food", "%d foods", rules->foods), rules->foods);
    for (int id = 0; id < TWIST_COUNT; id++)
        if (twists_have(rules->twists & ~mode->twists, id))
            add_phrase(&words, "%s", twist_label(id));
    if (rules->goal == GOAL_WHOLE_BOARD)
        add_phrase(&words, "%s", tr("whole board"));
    else if (rules->goal && rules->goal != mode->goal)
        // Translators: the goal of a game, in foods.
        add_phrase(&words, tr("first to %d"), rules->goal);
    if (rules->snakes > 1)
        add_phrase(&words, tr_count("%d snake", "%d snakes", rules->snakes), rules->snakes);
    free(date);
    free(rules);
    return words.chars;
}

bool table_is_timed(const char *key) {
    return strstr(key, "&goal=") != NULL;
}

bool score_is_versus(const Score *score) {
    return strstr(score->table, "&snakes=") != NULL;
}

Merit score_merit(const Score *score) {
    if (score_is_a_time(score))
        return (Merit){INT32_MAX, -score->duration_ms};
    return (Merit){score->points, -(int64_t)score->ticks};
}

static void add_times(Score *score, const Replay *replay) {
    Playback playback;
    playback_open(&playback, replay);
    const Game *game = playback.game;
    int split = 0;
    while (playback_step(&playback))
        if (split < SPLIT_COUNT && game->snakes[0].eaten >= split_foods(split))
            score->split_ms[split++] = game->time_ms;
    score->duration_ms = game->time_ms;
    playback_close(&playback);
}

Score score_of(const Replay *replay) {
    const Rules *rules = &replay->rules;
    const Outcome *outcome = &replay->outcome;
    Score score = {
        .mode = rules->mode,
        .daily = rules->daily,
        .by_program = replay->by_program,
        .ranked = (outcome->status == STATUS_DEAD || outcome->status == STATUS_WON) &&
                  !twists_any(rules->twists, TRAIT_NEVER_KILLS) && !replay_ignores_seed(replay),
        .steered = replay->by_program ? STEERED_BY_COMPUTER : STEERED_BY_PLAYER,
        .winner =
            outcome->winner == NO_WINNER ? WINNER_NOBODY : WINNER_FIRST_SNAKE + outcome->winner,
        .winner_seat = replay->seats[MAX(outcome->winner, 0)],
        .status = outcome->status,
        .cause = outcome->snakes[0].cause,
        .points = outcome->snakes[0].score,
        .length = outcome->snakes[0].length,
        .ticks = outcome->ticks,
        .task_ms = replay_task_ms(replay),
    };
    table_key(score.table, rules, replay->by_program);
    if (rules->has_level) {
        text_clean(score.level_name, sizeof score.level_name, rules->level.name);
        score.level_hash = level_hash(&rules->level);
    }
    add_times(&score, replay);
    return score;
}
