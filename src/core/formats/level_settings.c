#include "formats/level_settings.h"

#include "base/memory.h"
#include "formats/grid.h"
#include "formats/values.h"

#include <string.h>

const char *level_setting_name(LevelSetting setting) {
    static const char *const names[SETTING_COUNT] = {
        "twist", "speed", "foods", "survive", "rivals", "seed", "gold", "silver", "hint"};
    return names[setting];
}

// Those that are written as they are in options and replays.
static bool read_rule(Level *level, LevelSetting setting, const char *value, Error *error) {
    Rules rules = {.twists = level->twists, .tick_ms = level->tick_ms, .foods = level->foods};
    if (!parse_rule(&rules, level_setting_name(setting), value, error))
        return false;
    level->wrap |= twists_have(rules.twists, TWIST_WRAP);
    level->twists = rules.twists & ~TWIST_BIT(TWIST_WRAP);
    level->tick_ms = rules.tick_ms;
    level->foods = rules.foods;
    return true;
}

static int read_digits(const char **at) {
    int number = 0;
    for (; **at >= '0' && **at <= '9' && number <= MAX_LEVEL_MS / 1000; ++*at)
        number = number * 10 + (**at - '0');
    return MIN(number, MAX_LEVEL_MS / 1000 + 1);
}

// Such as "45", "12.5", "12,5", "12.5 s", or "1:02.50" as the game's clock shows it.
static bool read_seconds(const char *text, int *ms, Error *error) {
    const char *at = text;
    int total = 1000 * read_digits(&at);
    if (*at == ':' && strspn(at + 1, "0123456789") == 2 && at[1] < '6') {
        at++;
        total = 60 * total + 1000 * read_digits(&at);
    }
    // "1,200" could mean either of two things.
    if (*at == '.' || (*at == ',' && strspn(at + 1, "0123456789") < 3))
        for (int unit = 100; *++at >= '0' && *at <= '9' && unit > 0; unit /= 10)
            total += (*at - '0') * unit;
    at += strspn(at, " ");
    if ((*at && !text_matches(at, "s")) || total < 1 || total > MAX_LEVEL_MS)
        return fail(error, "'%.40s' is not a time; use seconds up to %d, such as 45 or 12.5", text,
                    MAX_LEVEL_MS / 1000);
    *ms = total;
    return true;
}

static bool read_rivals(Level *level, char *words, Error *error) {
    for (const char *word; *(word = take_word(&words));) {
        Seat rival = SEAT_EASY;
        if (text_matches(word, "none"))
            continue;
        if (!parse_rival(word, &rival, error))
            return false;
        if (level->rival_count == MAX_SNAKES - 1)
            return fail(error, "too many rivals; a level has at most %d", MAX_SNAKES - 1);
        level->rivals[level->rival_count++] = rival;
    }
    return true;
}

bool level_setting_read(Level *level, LevelSetting setting, char *value, Error *error) {
    switch (setting) {
    case SETTING_SURVIVE:
        return read_seconds(value, &level->survive_ms, error);
    case SETTING_RIVALS:
        return read_rivals(level, value, error);
    case SETTING_SEED:
        level->has_seed = true;
        return parse_number(value, 0, UINT32_MAX, &level->seed, error);
    case SETTING_GOLD:
        return read_seconds(value, &level->medals.gold_ms, error);
    case SETTING_SILVER:
        return read_seconds(value, &level->medals.silver_ms, error);
    case SETTING_HINT:
        set_level_text(level->hint, value);
        return true;
    default:
        return read_rule(level, setting, value, error);
    }
}

static void write_seconds(Text *text, LevelSetting setting, int ms) {
    if (!ms)
        return;
    text_add(text, "%s: %d%s", level_setting_name(setting), ms / 1000, ms % 1000 ? "." : "");
    for (int rest = ms % 1000; rest; rest = rest % 100 * 10)
        text_add(text, "%d", rest / 100);
    text_add(text, "\n");
}

void level_settings_write(Text *text, const Level *level) {
    char twists[TWISTS_TEXT_SIZE];
    format_twists(twists, level->twists);
    if (level->twists)
        text_add(text, "twist: %s\n", twists);
    if (level->tick_ms)
        text_add(text, "speed: %d\n", level->tick_ms);
    if (level->foods)
        text_add(text, "foods: %d\n", level->foods);
    write_seconds(text, SETTING_SURVIVE, level->survive_ms);
    for (int i = 0; i < level->rival_count; i++)
        text_add(text, "%s %s%s", i == 0 ? "rivals:" : "", seat_name(level->rivals[i]),
                 i == level->rival_count - 1 ? "\n" : "");
    if (level->has_seed)
        text_add(text, "seed: %lu\n", (unsigned long)level->seed);
    write_seconds(text, SETTING_GOLD, level->medals.gold_ms);
    write_seconds(text, SETTING_SILVER, level->medals.silver_ms);
    if (*level->hint)
        text_add(text, "hint: %s\n", level->hint);
}
