// The whole game as a player meets it, with no I/O and no clock. A front end
// loops: give input, advance, serve requests, draw the view, sleep until the wake.
#pragma once

#include "app/request.h"
#include "app/room_link.h"
#include "app/settings.h"
#include "app/view.h"

typedef enum {
    OPEN_TITLE,
    OPEN_GAME,
    OPEN_LEVEL,
    OPEN_REPLAY,
    OPEN_CHALLENGE,
    OPEN_EDITOR,
    OPEN_ROOM
} Opening;

// A room to go into. One that is ROOM_NEW has the options' rules and seed, and a rival in each
// seat after the first that names one. The first says what steers here, in any room.
typedef struct {
    RoomPlace place;
    bool is_hosted;   // its server is this machine's own
    const char *name; // in place of the setting, unless NULL
    bool is_headless; // nobody is looking: be ready at once, and end with the match
} RoomOpening;

// Start from app_default_options(). The app copies everything.
typedef struct {
    Settings settings;
    Opening opening;

    Rules rules; // OPEN_GAME: settled. OPEN_LEVEL and OPEN_EDITOR: `level`, if has_level
    bool has_seed;
    uint32_t seed;
    Seat seats[MAX_SNAKES];
    const Replay *replay;  // OPEN_REPLAY and OPEN_CHALLENGE
    const char *level_key; // OPEN_EDITOR: where to save, or NULL
    RoomOpening room;      // OPEN_ROOM

    LookId look;        // overrides the setting, unless LOOK_OF_MODE
    const char *server; // overrides the setting, unless NULL; "" for none
    bool records;       // ask for each game to be recorded
    bool in_browser;    // there is no quitting and no choice of front end
    bool has_touch;
    bool settings_have_faults; // tell the player of them, once the language is known
    const char *notice;        // something to tell the player at once, or NULL

    const char *locales; // the system's, as language_among() takes them; or NULL

    uint32_t entropy; // from which games get their seeds
    int64_t unix_time;
    int (*utc_offset)(int64_t unix_time); // seconds that local time is ahead; NULL for UTC
} AppOptions;

AppOptions app_default_options(void);
App *app_create(const AppOptions *options, Time now);
void app_destroy(App *app);

// Keeps the app from languages whose letters the front end cannot show. Call it before drawing.
typedef bool LetterCheck(void *context, const char *letters);
void app_check_letters(App *app, LetterCheck *can_show, void *context);

void app_input(App *app, const Input *input, Time now);

// Does what has fallen due.
void app_advance(App *app, Time now);

// When something next falls due, or TIME_NEVER. Animation is not counted.
Time app_next_wake(App *app);

const View *app_view(App *app, Time now);

// The player's choice of snake and food, for a picture that is drawn from no view.
Outfit app_outfit(const App *app);

// Takes the oldest request, if there is one. The caller replies and then releases it.
bool app_take_request(App *app, Request *request);
void app_reply(App *app, const Request *request, const Reply *reply, Time now);

// Keeps the date right. Call it whenever the loop wakes, before any input.
void app_set_unix_time(App *app, int64_t seconds);

// Whether the game or replay that the app was opened on is still on show.
bool app_shows_opening(const App *app);

// The link of the room that the player is in, to free(), or NULL.
char *app_room_link(App *app);

// Once it is done, serve its last requests and stop.
bool app_is_done(const App *app);

// What the command should fail with: a bot that exited or a game not recorded. Or NULL.
const char *app_failure(const App *app);
