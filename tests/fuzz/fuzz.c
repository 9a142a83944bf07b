#include "fuzz.h"

#include "base/memory.h"
#include "engine/hash.h"
#include "formats/campaign.h"
#include "formats/level_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void broken(const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: broken: %s\n", file, line, condition);
    abort();
}

int choose(Choices *choices, int bound) {
    int value = 0;
    for (int range = 1; range < bound && choices->size > 0; range *= 256, choices->size--)
        value = value * 256 + *choices->data++;
    return value % bound;
}

char *choose_text(Choices *choices, size_t most) {
    size_t size = MIN(most, choices->size);
    char *text = memcpy(allocate(size + 1, 1), choices->data, size);
    choices->data += size;
    choices->size -= size;
    return text;
}

static bool is_playable(Rules *rules) {
    Error error;
    rules_settle(rules);
    return rules_check(rules, &error);
}

bool choose_rules(Choices *choices, Rules *rules) {
    *rules = (Rules){.mode = (ModeId)choose(choices, MODE_COUNT)};
    rules->width = MIN_SIDE + choose(choices, 12);
    rules->height = MIN_SIDE + choose(choices, 12);
    rules->foods = 1 + choose(choices, MAX_FOODS);
    rules->snakes = 1 + choose(choices, MAX_SNAKES);
    // Nearly any large set has a twist that is refused, so they are chosen one by one.
    for (int count = choose(choices, TWIST_COUNT); count > 0; count--) {
        TwistSet twist = TWIST_BIT(choose(choices, TWIST_COUNT));
        if (!twists_any(twist, rules->snakes > 1 ? TRAIT_SOLO_ONLY : TRAIT_VERSUS_ONLY))
            rules->twists |= twist & ~twists_refused_by(rules->twists);
    }
    rules->goal = choose(choices, 2) ? choose(choices, 32) : 0;
    int level = choose(choices, 4 * campaign_count());
    rules->has_level = level < campaign_count();
    if (rules->has_level)
        campaign_level(&rules->level, level);
    return is_playable(rules);
}

void require_clean(const char *text) {
    REQUIRE(text);
    for (int32_t code; (code = utf8_next(&text)) != 0;)
        REQUIRE(!is_control_code(code));
}

static void play_briefly(const Level *level, size_t seed) {
    static Rules rules;
    rules = (Rules){.has_level = true, .level = *level, .snakes = level->start_count};
    rules.snakes = twists_any(level->twists, TRAIT_SOLO_ONLY) ? 1 : rules.snakes;
    rules.twists = (TwistSet)seed * 0x9e3779b9 % TWIST_BIT(TWIST_COUNT);
    for (int id = 0; id < TWIST_COUNT; id++)
        if (twists_any(TWIST_BIT(id), rules.snakes > 1 ? TRAIT_SOLO_ONLY : TRAIT_VERSUS_ONLY) ||
            twists_have(twists_refused_by(rules.twists | level->twists), id))
            rules.twists &= ~TWIST_BIT(id);
    REQUIRE(is_playable(&rules));
    Game *game = game_create(&rules, (uint32_t)seed);
    while (game->status == STATUS_PLAYING && game->tick < 50) {
        Direction turn = (seed + game->tick / 3) % 4;
        game_step(game, (Direction[]){turn, turn, turn, turn});
    }
    game_destroy(game);
}

void try_level(const uint8_t *data, size_t size, const char *file_name) {
    static Level level, again;
    Error error;
    if (!level_read(&level, (const char *)data, size, file_name, &error)) {
        require_clean(error.text);
        REQUIRE(strncmp(error.text, "line ", 5) == 0);
        return;
    }
    require_clean(level.name);
    require_clean(level.author);
    REQUIRE(level_check(&level, &error));
    char *text = level_write(&level);
    REQUIRE(level_read(&again, text, strlen(text), NULL, &error));
    REQUIRE(level_hash(&again) == level_hash(&level) && again.wrap == level.wrap);
    REQUIRE(strcmp(again.name, level.name) == 0 && strcmp(again.author, level.author) == 0);
    REQUIRE(strcmp(again.hint, level.hint) == 0 && again.medals.gold_ms == level.medals.gold_ms);
    free(text);
    play_briefly(&level, size);
}

void require_round_trip(const Replay *replay) {
    static Replay again;
    Error error;
    char *text = replay_write(replay);
    REQUIRE(replay_read(&again, text, strlen(text), &error) == REPLAY_SOUND);
    char *text_again = replay_write(&again);
    REQUIRE(strcmp(text, text_again) == 0);
    free(text);
    free(text_again);
    replay_release(&again);
}

bool is_slow_replay(const uint8_t *data, size_t size) {
    char *text = choose_text(&(Choices){data, size}, size);
    const char *field = strstr(text, "ticks:");
    unsigned long ticks = field ? strtoul(field + strlen("ticks:"), NULL, 10) : 0;
    free(text);
    return ticks > 20000 && ticks <= MAX_REPLAY_TICKS;
}
