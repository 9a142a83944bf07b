#include "server/query.h"

#include "engine/hash.h"
#include "engine/versions.h"
#include "formats/campaign.h"
#include "formats/replay_fields.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HASH_DIGITS = 16 };

enum {
    MODE,
    SIZE,
    SPEED,
    FOODS,
    TWIST,
    GOAL,
    RULES,
    DAILY,
    LEVEL,
    SNAKES,
    PLAYER,
    LIMIT,
    OFFSET,
    BEST,
    NAME,
    KEY_COUNT
};

static const char *key_name(int key) {
    static const char *const names[KEY_COUNT] = {"mode",   "size",  "speed",  "foods", "twist",
                                                 "goal",   "rules", "daily",  "level", "snakes",
                                                 "player", "limit", "offset", "best",  "name"};
    return names[key];
}

static bool read_level(Query *query, const char *text, Error *error) {
    query->rules.has_level = true;
    if (strlen(text) == HASH_DIGITS && strspn(text, "0123456789abcdefABCDEF") == HASH_DIGITS) {
        query->level = (LevelShape){.hash = strtoull(text, NULL, 16)};
        return true;
    }
    int index = campaign_find(text);
    if (index < 0)
        return fail(error, "'%.40s' is not a built-in level, or a hash of %d hex digits", text,
                    HASH_DIGITS);
    Level *level = &query->rules.level;
    campaign_level(level, index);
    query->level = (LevelShape){level_hash(level), level->width, level->height, level->wrap};
    return true;
}

static bool read_value(Query *query, int key, const char *text, Error *error) {
    uint32_t number = 0;
    int by_program = 0;
    bool read = false;
    switch (key) {
    case DAILY:
        return parse_date(text, &query->rules.daily, error);
    case LEVEL:
        return read_level(query, text, error);
    case SNAKES:
        read = parse_number(text, 1, MAX_SNAKES, &number, error);
        query->rules.snakes = (int)number;
        return read;
    case RULES:
        read = parse_number(text, 1, NEWEST_RULES, &number, error);
        query->rules.version = (int)number;
        return read;
    case PLAYER:
        read = parse_choice(text, "'%.40s' is not a player; use %s", player_name, 2, &by_program,
                            error);
        query->by_program = by_program;
        return read;
    case BEST:
        return parse_yes_no(text, &query->wants_bests, error);
    case NAME:
        query->name = text;
        return check_stored_name(text, error);
    case LIMIT:
        return parse_number(text, 1, MAX_PAGE, &query->limit, error);
    case OFFSET:
        return parse_number(text, 0, UINT32_MAX, &query->offset, error);
    default:
        query->has_twists |= key == TWIST;
        return parse_rule(&query->rules, key_name(key), text, error);
    }
}

bool query_add(Query *query, Parameter parameter, Error *error) {
    int key = 0;
    if (!parse_choice(parameter.key, "'%.40s' is not a parameter; use %s", key_name, KEY_COUNT,
                      &key, error))
        return false;
    return read_value(query, key, parameter.value, error) ||
           fail(error, "%s: %s", key_name(key), error->text);
}

bool query_read(Query *query, const Parameter *parameters, int count, Error *error) {
    *query = (Query){.limit = DEFAULT_PAGE};
    for (int i = 0; i < count; i++)
        if (!query_add(query, parameters[i], error))
            return false;
    return true;
}

static bool differs(int given, int actual) {
    return given && given != actual;
}

static bool settle_daily(Query *query, Error *error) {
    const Rules given = query->rules;
    Rules *day = &query->rules;
    rules_daily(day, given.daily, given.version);
    // The key of a version 1 game names its twists but no version.
    if (!given.version && query->has_twists && given.twists != day->twists)
        rules_daily(day, given.daily, 1);
    if (given.has_level || given.mode != day->mode || differs(given.width, day->width) ||
        differs(given.height, day->height) || differs(given.tick_ms, day->tick_ms) ||
        differs(given.foods, day->foods) || differs(given.snakes, day->snakes) || given.goal ||
        (query->has_twists && given.twists != day->twists))
        return fail(error, "these are not the rules of that day's game; give daily without them");
    return true;
}

static bool take_level_shape(Query *query, Error *error) {
    Rules *rules = &query->rules;
    const LevelShape *level = &query->level;
    if (!level->width)
        return true; // nobody has played it, so any key will find its table empty
    if (differs(rules->width, level->width) || differs(rules->height, level->height))
        return fail(error, "that level is %dx%d; give it without a size", level->width,
                    level->height);
    rules->width = level->width;
    rules->height = level->height;
    // A hash may leave out wrapping, so beside one a list of twists is the whole truth.
    bool named = rules->level.width > 0;
    if (level->wrap && (named || !query->has_twists))
        rules->twists |= TWIST_BIT(TWIST_WRAP);
    return true;
}

bool query_table(Query *query, char table[TABLE_KEY_SIZE], Error *error) {
    Rules *rules = &query->rules;
    if (rules->daily ? !settle_daily(query, error) : !take_level_shape(query, error))
        return false;
    bool has_level = rules->has_level;
    // Of a level that was given by its hash, there is no grid to settle by.
    rules->has_level = rules->level.width > 0;
    // Rules that cannot be played are no error: their table is empty.
    rules_settle(rules);
    rules->has_level = has_level;
    table_key(table, rules, query->by_program);
    if (has_level) {
        // The rules may lack the level itself, and then the key has the hash of an empty one.
        char digits[HASH_DIGITS + 1];
        snprintf(digits, sizeof digits, "%016" PRIx64, query->level.hash);
        memcpy(strstr(table, "level=") + strlen("level="), digits, HASH_DIGITS);
    }
    return true;
}
