#include "library/setup.h"

#include "engine/hash.h"
#include "formats/medals.h"
#include "formats/values.h"
#include "library/level_source.h"
#include "round/round.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

// --daily contradicts all that come before it.
typedef enum { MODE, SIZE, SPEED, SEED, FOODS, TWIST, GOAL, LEVEL, SEAT, DAILY, MAX_TICKS } Key;

static const char *const flags[] = {"--mode",  "--size",  "--speed",    "--seed",
                                    "--foods", "--twist", "--goal",     "--level",
                                    "--seat",  "--daily", "--max-ticks"};

static const char *flag_at(int key) {
    return flags[key];
}

static bool take_seat(Replay *start, const char *text, Error *error) {
    int snake = start->rules.snakes++;
    if (snake == MAX_SNAKES)
        return fail(error, "too many seats; a board holds 2 to %d snakes", MAX_SNAKES);
    if (snake == 0)
        return text_matches(text, seat_name(SEAT_HUMAN)) ||
               fail(error, "the first seat is the one that you steer; use human");
    return parse_rival(text, &start->seats[snake], error);
}

static bool take_value(Setup *setup, Key key, const char *text, Error *error) {
    Rules *rules = &setup->start.rules;
    switch (key) {
    case SEED:
        return parse_number(text, 0, UINT32_MAX, &setup->start.seed, error);
    case LEVEL:
        return rules->has_level = level_find(&rules->level, text, error);
    case SEAT:
        return take_seat(&setup->start, text, error);
    case DAILY:
        return parse_date(text, &rules->daily, error);
    case MAX_TICKS:
        return parse_number(text, 0, UINT32_MAX, &setup->max_ticks, error);
    default:
        return parse_rule(rules, flags[key] + strlen("--"), text, error);
    }
}

// Takes "--flag=value", or "--flag" and the next word.
static bool take_option(Setup *setup, const char *const **words, bool given[], Error *error) {
    const char *word = *(*words)++, *value = strchr(word, '='), *next = **words;
    char flag[48];
    snprintf(flag, sizeof flag, "%.*s", (int)MIN(strcspn(word, "="), sizeof flag - 1), word);
    int key = 0;
    if (!parse_choice(flag, "'%.40s' is not an option; use %s", flag_at, COUNT_OF(flags), &key,
                      error))
        return false;
    given[key] = true;
    if (key == DAILY && !value && !(next && isdigit((unsigned char)*next))) {
        setup->start.rules.daily = date_at(time(NULL));
        return true;
    }
    if (!value && (!next || text_starts_with(next, "--")))
        return fail(error, "%s needs a value", flags[key]);
    return take_value(setup, (Key)key, value ? value + 1 : *(*words)++, error) ||
           fail(error, "%s: %s", flags[key], error->text);
}

static bool are_apart(const bool given[], Key a, Key b, Error *error) {
    return !given[a] || !given[b] ||
           fail(error, "%s cannot go with %s; use one or the other", flags[a], flags[b]);
}

static bool settle(Setup *setup, const bool given[], Error *error) {
    Replay *start = &setup->start;
    Rules *rules = &start->rules;
    if (rules->snakes == 1)
        return fail(error, "one --seat is too few; give one for each of 2 to 4 snakes");
    if (!given[SEED])
        start->seed = given[DAILY]   ? rules_daily(rules, rules->daily, 0)
                      : given[LEVEL] ? level_seed(&rules->level)
                                     : 1;
    start->by_program = true;
    if (!round_settle(rules, start->seats, given[SEAT], error))
        return false;
    start->seats[0] = SEAT_BOT;
    uint64_t cells = (uint64_t)rules->width * (uint64_t)rules->height;
    if (!given[MAX_TICKS])
        setup->max_ticks = (uint32_t)MIN(cells * cells, UINT32_MAX);
    return true;
}

bool setup_read(Setup *setup, const char *const words[], Error *error) {
    bool given[COUNT_OF(flags)] = {false};
    while (words && *words)
        if (!take_option(setup, &words, given, error))
            return false;
    for (Key key = 0; key < DAILY; key++)
        if (!are_apart(given, DAILY, key, error))
            return false;
    return are_apart(given, LEVEL, SIZE, error) && settle(setup, given, error);
}

bool setups_agree(const Setup *a, const Setup *b) {
    const Rules *x = &a->start.rules, *y = &b->start.rules;
    return a->max_ticks == b->max_ticks && x->mode == y->mode && x->width == y->width &&
           x->height == y->height && x->tick_ms == y->tick_ms && x->foods == y->foods &&
           x->snakes == y->snakes && x->twists == y->twists && x->daily == y->daily &&
           x->goal == y->goal && x->has_level == y->has_level &&
           memcmp(a->start.seats, b->start.seats, sizeof a->start.seats) == 0 &&
           (!x->has_level || level_hash(&x->level) == level_hash(&y->level));
}
