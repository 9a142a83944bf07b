#include "base/memory.h"
#include "engine/hash.h"
#include "engine/versions.h"
#include "formats/level_file.h"
#include "formats/pack.h"
#include "formats/replay_fields.h"
#include "formats/values.h"

#include <inttypes.h>
#include <stdlib.h>

// Mail folds lines from 72 columns.
enum { FOLD_COLUMNS = 64 };

const char *field_name(int field) {
    static const char *const names[FIELD_COUNT] = {
        "snake replay", "rules",  "mode",   "size",  "speed",  "foods", "twist", "goal",
        "seed",         "daily",  "player", "seats", "wins",   "level", "turns", "status",
        "ticks",        "winner", "cause",  "score", "length", "hash",  "check"};
    return names[field];
}

const char *player_name(int by_program) {
    return by_program ? "program" : "human";
}

uint64_t replay_fingerprint(const Replay *replay) {
    const Rules *rules = &replay->rules;
    uint64_t level = rules->has_level ? level_hash(&rules->level) : 0, hash = HASH_START;
    const int64_t values[] = {rules->mode,     rules->width, rules->height,
                              rules->tick_ms,  rules->foods, rules->snakes,
                              rules->twists,   rules->daily, (uint32_t)(level >> 32),
                              (uint32_t)level, replay->seed};
    hash = hash_list(hash, values, COUNT_OF(values));
    if (rules_version(rules->version)->hashes_everything)
        hash = hash_add(hash_add(hash, rules->version), rules->goal);
    for (size_t i = 0; i < replay->turn_count; i++) {
        Turn turn = replay->turns[i];
        hash = hash_add(hash, ((int64_t)turn.tick * MAX_SNAKES + turn.snake) * 4 + turn.direction);
    }
    return hash;
}

static void add_turns(Text *text, const Replay *replay) {
    uint32_t next_slot = 0;
    text_append(text, "", 0);
    for (size_t i = 0; i < replay->turn_count; i++) {
        Turn turn = replay->turns[i];
        uint32_t slot = turn.tick * (uint32_t)replay->rules.snakes + turn.snake;
        uint32_t skipped = slot - next_slot;
        if (skipped >= LETTER_SKIPS)
            text_add(text, "%" PRIu32, skipped / LETTER_SKIPS);
        text_append(text, &TURN_LETTERS[turn.direction * LETTER_SKIPS + skipped % LETTER_SKIPS], 1);
        next_slot = slot + 1;
    }
}

static void add_level(Text *text, const Level *level) {
    char *file = level_write(level);
    pack(text, file);
    free(file);
}

static void add_for_each_snake(Text *text, const Replay *replay, Field field) {
    for (int i = 0; i < replay->rules.snakes; i++) {
        text_add(text, "%s", i > 0 ? " " : "");
        if (field == FIELD_SEATS)
            text_add(text, "%s", seat_name(replay->seats[i]));
        if (field == FIELD_WINS)
            text_add(text, "%d", replay->wins[i]);
        if (field == FIELD_CAUSE)
            text_add(text, "%s", cause_name(replay->outcome.snakes[i].cause));
        if (field == FIELD_SCORE)
            text_add(text, "%d", replay->outcome.snakes[i].score);
        if (field == FIELD_LENGTH)
            text_add(text, "%d", replay->outcome.snakes[i].length);
    }
}

int replay_format(const Replay *replay) {
    if (replay->rules.has_level && level_format(&replay->rules.level) > 1)
        return 2;
    return replay_has_field(replay, FIELD_GOAL) ? 2 : 1;
}

bool replay_has_field(const Replay *replay, Field field) {
    const Rules *rules = &replay->rules;
    if (field == FIELD_SEATS || field == FIELD_WINS || field == FIELD_WINNER)
        return rules->snakes > 1;
    if (field == FIELD_GOAL)
        return rules->goal != 0;
    return field == FIELD_DAILY ? rules->daily != 0 : field != FIELD_LEVEL || rules->has_level;
}

char *field_value(const Replay *replay, Field field) {
    const Rules *rules = &replay->rules;
    const Outcome *outcome = &replay->outcome;
    if (!replay_has_field(replay, field))
        return NULL;
    Text text = {0};
    char word[TWISTS_TEXT_SIZE];
    // clang-format off
    switch (field) {
    case FIELD_VERSION: text_add(&text, "%d", replay_format(replay)); break;
    case FIELD_RULES:   text_add(&text, "%d", rules->version); break;
    case FIELD_MODE:    return text_copy(mode_get(rules->mode)->name);
    case FIELD_SIZE:    text_add(&text, "%dx%d", rules->width, rules->height); break;
    case FIELD_SPEED:   text_add(&text, "%d", rules->tick_ms); break;
    case FIELD_FOODS:   text_add(&text, "%d", rules->foods); break;
    case FIELD_TWIST:   format_twists(word, rules->twists); return text_copy(word);
    case FIELD_GOAL:    text_add(&text, "%d", rules->goal); break;
    case FIELD_SEED:    text_add(&text, "%" PRIu32, replay->seed); break;
    case FIELD_DAILY:   format_date(word, rules->daily); return text_copy(word);
    case FIELD_PLAYER:  return text_copy(player_name(replay->by_program));
    case FIELD_LEVEL:   add_level(&text, &rules->level); break;
    case FIELD_TURNS:   add_turns(&text, replay); break;
    case FIELD_STATUS:  return text_copy(status_name(outcome->status));
    case FIELD_TICKS:   text_add(&text, "%" PRIu32, outcome->ticks); break;
    case FIELD_WINNER:  text_add(&text, outcome->winner < 0 ? "none" : "%d", outcome->winner); break;
    case FIELD_HASH:    text_add(&text, "%016" PRIx64, outcome->hash); break;
    case FIELD_CHECK:   text_add(&text, "%016" PRIx64, replay_fingerprint(replay)); break;
    default:            add_for_each_snake(&text, replay, field);
    }
    // clang-format on
    return text.chars;
}

static void add_folded(Text *text, const char *value) {
    while (*value) {
        size_t length = 0;
        while (length < FOLD_COLUMNS && value[length])
            length++;
        text_append(text, value, length);
        text_append(text, "\n", 1);
        value += length;
    }
}

char *replay_write(const Replay *replay) {
    Text text = {0};
    for (Field field = 0; field < FIELD_COUNT; field++) {
        char *value = field_value(replay, field);
        if (value && field_is_folded(field)) {
            text_add(&text, "%s:\n", field_name(field));
            add_folded(&text, value);
        } else if (value) {
            text_add(&text, "%s: %s\n", field_name(field), value);
        }
        free(value);
    }
    text_add(&text, "end\n");
    return text.chars;
}
