#include "server/room_order.h"

#include "base/memory.h"
#include "server/query.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

enum { PLAYERS, SNAKES, SEED };

// Those after SEED are the leaderboard's, and are read as it reads them.
static const char *const fields[] = {"players", "snakes", "seed", "mode",  "size",  "speed",
                                     "foods",   "twist",  "goal", "level", "daily", "rules"};

static const char *field_name_at(int index) {
    return fields[index];
}

static bool read_text(RoomOrder *order, Query *query, int field, const char *text, Error *error) {
    uint32_t players = 0;
    if (field > SEED)
        return query_add(query, (Parameter){fields[field], text}, error);
    order->seed.is_given |= field == SEED;
    bool read = field == SEED ? parse_number(text, 0, UINT32_MAX, &order->seed.value, error)
                              : parse_number(text, 2, MAX_SNAKES, &players, error);
    if (players)
        query->rules.snakes = (int)players;
    return read || fail(error, "%s: %s", fields[field], error->text);
}

static bool read_value(RoomOrder *order, Query *query, int field, json_t *value, Error *error) {
    char number[32];
    if (json_is_string(value))
        return read_text(order, query, field, json_string_value(value), error);
    if (!json_is_number(value))
        return json_is_null(value) || fail(error, "%s: give a string or a number", fields[field]);
    snprintf(number, sizeof number, "%.15g", json_number_value(value));
    return read_text(order, query, field, number, error);
}

// A list stands for a parameter that is given several times.
static bool read_fields(RoomOrder *order, Query *query, json_t *object, Error *error) {
    const char *key;
    json_t *value;
    json_object_foreach(object, key, value) {
        int field = 0;
        if (!parse_choice(key, "'%.40s' is not a field; use %s", field_name_at, COUNT_OF(fields),
                          &field, error))
            return false;
        bool is_list = json_is_array(value);
        for (size_t i = 0; i < (is_list ? json_array_size(value) : 1); i++)
            if (!read_value(order, query, field, is_list ? json_array_get(value, i) : value, error))
                return false;
    }
    return true;
}

static bool settle(RoomOrder *order, const Rules *given, Error *error) {
    Rules *rules = &order->rules;
    *rules = *given;
    if (given->has_level && !given->level.width)
        return fail(error, "level: give a built-in level by its name");
    if (given->daily) {
        uint32_t seed = rules_daily(rules, given->daily, given->version);
        order->seed = order->seed.is_given ? order->seed : (GivenSeed){true, seed};
        rules->snakes = given->snakes;
    }
    if (!room_rules_settle(rules, error))
        return false;
    return given->daily || !given->version || given->version == rules->version ||
           fail(error, "rules: this game is of version %d of the rules", rules->version);
}

bool room_order_read(RoomOrder *order, const char *body, size_t size, Error *error) {
    if (size > MAX_ORDER_BYTES)
        return fail(error, "the body is too large; the limit is %d KB", MAX_ORDER_BYTES / 1024);
    static const char mark[] = BYTE_ORDER_MARK;
    size_t skip = size >= strlen(mark) && memcmp(body, mark, strlen(mark)) == 0 ? strlen(mark) : 0;
    json_t *object = size ? json_loadb(body + skip, size - skip, 0, NULL) : json_object();
    *order = (RoomOrder){0};
    Query query = {.rules.mode = MODE_ARENA};
    bool read = json_is_object(object)
                    ? read_fields(order, &query, object, error)
                    : fail(error, "send a JSON object, such as {\"players\": 2}");
    json_decref(object);
    return read && settle(order, &query.rules, error);
}
