// The player's preferences, as named values in text. Storing them is the host's job.
#pragma once

#include "app/input.h"
#include "app/outfit.h"
#include "formats/values.h"

enum { SETTINGS_VERSION = 1, SETTING_TEXT_SIZE = URL_SIZE + TWISTS_TEXT_SIZE };

typedef enum { FRONT_END_AUTO, FRONT_END_WINDOW, FRONT_END_TERMINAL, FRONT_END_COUNT } FrontEnd;

typedef enum { PACE_SLOW, PACE_NORMAL, PACE_FAST, PACE_COUNT } Pace;

// How a finger steers.
typedef enum { TOUCH_SWIPE, TOUCH_DPAD, TOUCH_DPAD_LEFT, TOUCH_HALVES, TOUCH_COUNT } TouchSteering;

// What a key can be bound to. The first four are in the order of Direction.
typedef enum {
    BIND_UP,
    BIND_RIGHT,
    BIND_DOWN,
    BIND_LEFT,
    BIND_PAUSE,
    BIND_RESTART,
    BIND_AUTOPILOT,
    BIND_HINT,
    BIND_MUTE,
    BIND_COUNT,
} Binding;

// After the seats that can be picked for a match.
enum { SEAT_EMPTY = SEAT_HARD + 1 };

typedef struct {
    int mode;  // a ModeId plus one, or 0 for the one picked last, as the first release had it
    int level; // of the campaign, from 1; or 0 for none
    int width, height, tick_ms, foods, goal; // 0 for the mode's own
    TwistSet twists;
} CustomGame;

enum { MAX_FAVOURITES = 6 };

typedef struct {
    int look; // a LookId
    Outfit outfit;

    int volume, music; // of the effects and of the tunes, from 0 to 100
    bool muted, grid_lines, grace, reduced_motion;
    int front_end; // a FrontEnd
    int language;  // its place in languages[] plus one, or 0 for the system's
    char name[NAME_SIZE];
    char server[URL_SIZE];
    Key keys[BIND_COUNT];
    bool two_keys;  // left and right are as the snake sees them
    int touch;      // a TouchSteering
    int mode, pace; // as last picked: a ModeId and a Pace
    struct {
        int rules; // the place of a solo mode, or after the last of those the custom game
        bool ghost;
    } trials;
    CustomGame custom;
    CustomGame favourites[MAX_FAVOURITES]; // an empty place has no mode
    struct {
        int seats[MAX_SNAKES]; // each a Seat up to SEAT_HARD, or SEAT_EMPTY
        bool is_custom;
        char names[MAX_SNAKES - 1][NAME_SIZE]; // of the people after the first seat
    } versus;
} Settings;

Settings settings_default(void);
const char *pace_label(int pace);
const char *touch_name(int touch);

// The names of all settings are those from 0 up to the first NULL.
const char *setting_name(int index);

// An unknown name or a bad value changes nothing. "version" is a setting too.
// A key that is taken changes places with the one that it replaces.
bool setting_read(Settings *settings, const char *name, const char *text, Error *error);

void setting_write(const Settings *settings, const char *name, char out[SETTING_TEXT_SIZE]);

const char *setting_of_binding(Binding binding);
const char *setting_of_favourite(int place);

// The settings that make up Settings.custom, up to the first NULL.
const char *setting_of_custom(int index);
