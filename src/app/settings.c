#include "app/settings.h"

#include "app/favourite.h"
#include "app/keys.h"
#include "base/languages.h"
#include "base/memory.h"
#include "formats/campaign.h"
#include "formats/lines.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum {
    VERSION,
    FLAG,
    PERCENT,
    CHOICE,
    NAME,
    URL,
    KEY,
    CUSTOM,
    SEATS,
    LEVEL,
    SOLO_MODE,
    TRIAL_RULES,
    FAVOURITE
} Kind;

typedef struct {
    const char *name;
    Kind kind;
    int count; // of choices
    size_t offset;
    const char *what; // a choice's error, or a custom rule's key
    const char *(*choice)(int);
} Setting;

static const char *look_choice(int i) {
    return i == LOOK_OF_MODE ? "auto" : look_get((LookId)i)->name;
}

static const char *colour_choice(int i) {
    return outfit_choice_name(OUTFIT_COLOUR, i);
}

static const char *pattern_choice(int i) {
    return outfit_choice_name(OUTFIT_PATTERN, i);
}

static const char *food_choice(int i) {
    return outfit_choice_name(OUTFIT_FOOD, i);
}

static const char *custom_mode_choice(int i) {
    return i == 0 ? "auto" : mode_name_at(i - 1);
}

static const char *solo_mode_choice(int i) {
    return mode_get(solo_mode(i))->name;
}

static const char *trial_choice(int i) {
    return i < solo_mode_count() ? solo_mode_choice(i) : "custom";
}

static const char *seat_choice(int i) {
    return i == SEAT_EMPTY ? "none" : seat_name((Seat)i);
}

static const char *front_end_choice(int i) {
    return (const char *[]){"auto", "window", "terminal"}[i];
}

static const char *language_choice(int i) {
    return i == 0 ? "auto" : languages[i - 1].code;
}

const char *pace_label(int pace) {
    return tr((const char *[]){N_("slow"), N_("normal"), N_("fast")}[pace]);
}

const char *touch_name(int touch) {
    return (const char *[]){"swipe", "dpad", "dpad-left", "halves"}[touch];
}

static const char *pace_name(int pace) {
    return (const char *[]){"slow", "normal", "fast"}[pace];
}

#define AT(field) .offset = offsetof(Settings, field)

static const Setting table[] = {
    {"version", VERSION, .offset = 0},
    {"look", CHOICE, LOOK_COUNT + 1, AT(look), N_("'%.40s' is not a look; use %s"), look_choice},
    {"snake_colour", CHOICE, OUTFIT_COLOURS, AT(outfit.of[OUTFIT_COLOUR]),
     N_("'%.40s' is not a colour; use %s"), colour_choice},
    {"snake_pattern", CHOICE, OUTFIT_PATTERNS, AT(outfit.of[OUTFIT_PATTERN]),
     N_("'%.40s' is not a pattern; use %s"), pattern_choice},
    {"food", CHOICE, FRUIT_COUNT, AT(outfit.of[OUTFIT_FOOD]), N_("'%.40s' is not a food; use %s"),
     food_choice},
    {"volume", PERCENT, AT(volume)},
    {"music", PERCENT, AT(music)},
    {"mute", FLAG, AT(muted)},
    {"grid_lines", FLAG, AT(grid_lines)},
    {"grace", FLAG, AT(grace)},
    {"reduced_motion", FLAG, AT(reduced_motion)},
    {"front_end", CHOICE, FRONT_END_COUNT, AT(front_end), N_("'%.40s' is not a front end; use %s"),
     front_end_choice},
    {"language", CHOICE, LANGUAGE_COUNT + 1, AT(language), N_("'%.40s' is not a language; use %s"),
     language_choice},
    {"name", NAME, AT(name)},
    {"server", URL, AT(server)},
    {"key_up", KEY, AT(keys[BIND_UP])},
    {"key_right", KEY, AT(keys[BIND_RIGHT])},
    {"key_down", KEY, AT(keys[BIND_DOWN])},
    {"key_left", KEY, AT(keys[BIND_LEFT])},
    {"key_pause", KEY, AT(keys[BIND_PAUSE])},
    {"key_restart", KEY, AT(keys[BIND_RESTART])},
    {"key_autopilot", KEY, AT(keys[BIND_AUTOPILOT])},
    {"key_hint", KEY, AT(keys[BIND_HINT])},
    {"key_mute", KEY, AT(keys[BIND_MUTE])},
    {"two_keys", FLAG, AT(two_keys)},
    {"touch", CHOICE, TOUCH_COUNT, AT(touch), N_("'%.40s' is not a way to steer; use %s"),
     touch_name},
    {"mode", SOLO_MODE, AT(mode)},
    {"pace", CHOICE, PACE_COUNT, AT(pace), N_("'%.40s' is not a pace; use %s"), pace_name},
    {"trial_rules", TRIAL_RULES, AT(trials.rules)},
    {"ghost", FLAG, AT(trials.ghost)},
    {"custom_mode", CHOICE, MODE_COUNT + 1, AT(custom.mode), N_("'%.40s' is not a mode; use %s"),
     custom_mode_choice},
    {"custom_level", LEVEL, AT(custom.level)},
    {"custom_size", CUSTOM, AT(custom.width), "size"},
    {"custom_speed", CUSTOM, AT(custom.tick_ms), "speed"},
    {"custom_foods", CUSTOM, AT(custom.foods), "foods"},
    {"custom_goal", CUSTOM, AT(custom.goal), "goal"},
    {"custom_twists", CUSTOM, AT(custom.twists), "twist"},
    {"favourite_1", FAVOURITE, AT(favourites[0])},
    {"favourite_2", FAVOURITE, AT(favourites[1])},
    {"favourite_3", FAVOURITE, AT(favourites[2])},
    {"favourite_4", FAVOURITE, AT(favourites[3])},
    {"favourite_5", FAVOURITE, AT(favourites[4])},
    {"favourite_6", FAVOURITE, AT(favourites[5])},
    {"versus_seats", SEATS, AT(versus.seats)},
    {"versus_custom", FLAG, AT(versus.is_custom)},
    {"name_2", NAME, AT(versus.names[0])},
    {"name_3", NAME, AT(versus.names[1])},
    {"name_4", NAME, AT(versus.names[2])},
};

Settings settings_default(void) {
    return (Settings){.look = LOOK_OF_MODE,
                      .volume = 60,
                      .music = 40,
                      .grace = true,
                      .keys = {'w', 'd', 's', 'a', 'p', 'r', 't', 'v', 'm'},
                      .pace = PACE_NORMAL,
                      .versus.seats = {SEAT_HUMAN, SEAT_MEDIUM, SEAT_EMPTY, SEAT_EMPTY}};
}

const char *setting_name(int index) {
    return index < COUNT_OF(table) ? table[index].name : NULL;
}

static const Setting *find(const char *name) {
    for (int i = 0; i < COUNT_OF(table); i++)
        if (text_matches(name, table[i].name))
            return &table[i];
    return NULL;
}

const char *setting_of_binding(Binding binding) {
    return find("key_up")[binding].name;
}

const char *setting_of_favourite(int place) {
    return find("favourite_1")[place].name;
}

const char *setting_of_custom(int index) {
    const Setting *setting = find("custom_mode") + index;
    return setting->kind == FAVOURITE ? NULL : setting->name;
}

static bool read_key(Settings *settings, const Key *field, const char *text, Error *error) {
    const char *rest = text;
    Key key = key_fold(utf8_next(&rest));
    if (*rest || !key_is_bindable(key))
        return fail(error, "'%.40s' is not a key; use one character", text);
    keys_bind(settings->keys, (Binding)(field - settings->keys), key);
    return true;
}

static bool read_seats(int out[MAX_SNAKES], const char *text, Error *error) {
    int seats[MAX_SNAKES] = {SEAT_EMPTY, SEAT_EMPTY, SEAT_EMPTY, SEAT_EMPTY};
    char *copy = text_copy(text), *words = copy;
    bool sound = true;
    for (int i = 0; i < MAX_SNAKES && sound && *words; i++)
        sound = parse_choice(take_word(&words), N_("'%.40s' is not a seat; use %s"), seat_choice,
                             SEAT_EMPTY + 1, &seats[i], error);
    sound = sound && ((seats[0] != SEAT_EMPTY && seats[1] != SEAT_EMPTY && !*words) ||
                      fail(error, "a match has 2 to %d seats", MAX_SNAKES));
    free(copy);
    if (sound)
        memcpy(out, seats, sizeof seats);
    return sound;
}

static bool read_solo_mode(int *out, const char *text, Error *error) {
    int n;
    if (!parse_choice(text, N_("'%.40s' is not a mode; use %s"), solo_mode_choice,
                      solo_mode_count(), &n, error))
        return false;
    *out = (int)solo_mode(n);
    return true;
}

static bool read_level(int *out, const char *text, Error *error) {
    int number = text_matches(text, "none") ? 0 : campaign_find(text) + 1;
    if (number == 0 && !text_matches(text, "none"))
        return fail(error,
                    "'%.40s' is not a level of the campaign; use its number, its name or none",
                    text);
    *out = number;
    return true;
}

static bool read_custom(Settings *settings, const char *key, const char *text, Error *error) {
    Rules rules = {0};
    if (!text_matches(text, "auto") && !parse_rule(&rules, key, text, error))
        return false;
    if (text_matches(key, "size")) {
        settings->custom.width = rules.width;
        settings->custom.height = rules.height;
    } else if (text_matches(key, "speed")) {
        settings->custom.tick_ms = rules.tick_ms;
    } else if (text_matches(key, "foods")) {
        settings->custom.foods = rules.foods;
    } else if (text_matches(key, "goal")) {
        settings->custom.goal = rules.goal;
    } else {
        settings->custom.twists = rules.twists;
    }
    return true;
}

static bool read_value(Settings *settings, const Setting *setting, const char *text, Error *error) {
    void *field = (char *)settings + setting->offset;
    uint32_t number = 0;
    switch (setting->kind) {
    case VERSION:
        return parse_number(text, 1, SETTINGS_VERSION, &number, error);
    case FLAG:
        return parse_yes_no(text, field, error);
    case PERCENT:
        if (!parse_number(text, 0, 100, &number, error))
            return false;
        *(int *)field = (int)number;
        return true;
    case CHOICE:
        return parse_choice(text, setting->what, setting->choice, setting->count, field, error);
    case NAME:
    case URL:
        if (*text && !(setting->kind == NAME ? check_stored_name : check_server)(text, error))
            return false;
        memcpy(field, text, strlen(text) + 1);
        return true;
    case KEY:
        return read_key(settings, field, text, error);
    case SEATS:
        return read_seats(field, text, error);
    case LEVEL:
        return read_level(field, text, error);
    case SOLO_MODE:
        return read_solo_mode(field, text, error);
    case TRIAL_RULES:
        return parse_choice(text, N_("'%.40s' is not a mode; use %s"), trial_choice,
                            solo_mode_count() + 1, field, error);
    case FAVOURITE:
        return favourite_read(field, text, error);
    case CUSTOM:
        return read_custom(settings, setting->what, text, error);
    }
    return false;
}

bool setting_read(Settings *settings, const char *name, const char *text, Error *error) {
    const Setting *setting = find(name);
    if (!setting)
        return fail(error, "'%.40s' is not a setting; `man 6 snake` lists them", name);
    return read_value(settings, setting, text, error) ||
           fail(error, "%s: %s", setting->name, error->text);
}

static void write_custom(const Settings *settings, const Setting *setting, char *out) {
    int value = *(const int *)((const char *)settings + setting->offset);
    if (text_matches(setting->what, "twist"))
        format_twists(out, settings->custom.twists);
    else if (value == 0)
        snprintf(out, SETTING_TEXT_SIZE, "auto");
    else if (text_matches(setting->what, "size"))
        snprintf(out, SETTING_TEXT_SIZE, "%dx%d", value, settings->custom.height);
    else
        snprintf(out, SETTING_TEXT_SIZE, "%d", value);
}

void setting_write(const Settings *settings, const char *name, char out[SETTING_TEXT_SIZE]) {
    const Setting *setting = find(name);
    const void *field = (const char *)settings + setting->offset;
    switch (setting->kind) {
    case VERSION:
        snprintf(out, SETTING_TEXT_SIZE, "%d", SETTINGS_VERSION);
        break;
    case FLAG:
        snprintf(out, SETTING_TEXT_SIZE, "%s", *(const bool *)field ? "yes" : "no");
        break;
    case PERCENT:
        snprintf(out, SETTING_TEXT_SIZE, "%d", *(const int *)field);
        break;
    case CHOICE:
        snprintf(out, SETTING_TEXT_SIZE, "%s", setting->choice(*(const int *)field));
        break;
    case NAME:
    case URL:
        snprintf(out, SETTING_TEXT_SIZE, "%s", (const char *)field);
        break;
    case KEY:
        utf8_put(out, *(const Key *)field);
        break;
    case SEATS:
        snprintf(out, SETTING_TEXT_SIZE, "%s,%s,%s,%s", seat_choice(settings->versus.seats[0]),
                 seat_choice(settings->versus.seats[1]), seat_choice(settings->versus.seats[2]),
                 seat_choice(settings->versus.seats[3]));
        break;
    case LEVEL:
        snprintf(out, SETTING_TEXT_SIZE, *(const int *)field ? "%d" : "none", *(const int *)field);
        break;
    case SOLO_MODE:
        snprintf(out, SETTING_TEXT_SIZE, "%s", mode_name_at(*(const int *)field));
        break;
    case TRIAL_RULES:
        snprintf(out, SETTING_TEXT_SIZE, "%s", trial_choice(*(const int *)field));
        break;
    case FAVOURITE:
        favourite_write(field, out);
        break;
    case CUSTOM:
        write_custom(settings, setting, out);
        break;
    }
}
