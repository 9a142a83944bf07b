// All that a screen or a service may ask of the app. Each keeps its own state, and none sees
// inside App. Screens may call services; services never call screens.
#pragma once

#include "app/app.h"
#include "app/keys.h"
#include "app/shell/ui.h"

// State that belongs to one file, or to a few that work together.
typedef struct {
    size_t size;
    void (*release)(void *state); // or NULL
} Module;

// A module's state. It starts as zeros and lasts as long as the app, so neither a late reply
// nor the rest of a function that has just closed its own screen can find it gone.
void *app_state(App *app, const Module *module);

typedef struct {
    Layout layout;
    // Declares the screen, and acts on what the player did: see ui.h.
    void (*run)(App *app, Ui *ui);

    // The rest may be NULL.
    // Sees each input first, and says if it used it.
    bool (*input)(App *app, const Input *input);
    // Called when it comes to the top, by opening or by going back.
    void (*enter)(App *app);
    // Called while it is on top. Does what is due, and returns when to be called next.
    Time (*advance)(App *app);
    // Called on every open screen when the player quits. Returns true if it has asked a
    // question instead, and will call app_quit() again itself.
    bool (*delays_quitting)(App *app);
    // Called on every open screen, from the top, to store what would otherwise be lost: when
    // the process may vanish without notice, or when the app `is_ending`.
    void (*keep)(App *app, bool is_ending);
    // What is pasted or dropped is opened, though a field has the focus.
    bool opens_pastes;
} Screen;

// Opens a screen on top. If it is already open further down, goes back to it,
// so the stack is never deeper than the number of screens.
void app_open(App *app, const Screen *screen);
void app_back(App *app);

// Closes a screen and all above it, if it is open.
void app_close(App *app, const Screen *screen);

// Closes all but the title. Each screen keeps what it would if the app were ending.
void app_close_all(App *app);

// Whether a screen is on top or anywhere below.
bool app_has_open(const App *app, const Screen *screen);

// Changes when another screen comes to the top, or the player comes back to the app.
uint32_t app_visit(const App *app);

// Which item of the top screen has the focus.
int app_focus(const App *app);
void app_set_focus(App *app, int item);

void app_quit(App *app);

// Makes the command that started the app fail, once the app is done.
void app_fail(App *app, const Error *error);

// Keeps everything, and is done without asking.
void app_end(App *app);

// Replaces the notice.
PRINTF_LIKE(2) void app_notify(App *app, const char *format, ...);

// Adds to the notice, so that one problem does not hide another.
void app_warn(App *app, const char *text);

// Queues a request, whose strings must come from the heap. `on_reply` may be NULL.
void app_request(App *app, Request request, ReplyHandler *on_reply);

// The same, but the reply is dropped if another screen has opened by then.
void app_request_for_page(App *app, Request request, ReplyHandler *on_reply);

// Takes back the requests of a kind that the front end has not yet taken.
void app_withdraw(App *app, RequestKind kind);

// A ReplyHandler that passes on what storage has to say, but each kind of failure only once.
void app_report_storage(App *app, const Request *request, const Reply *reply);

// Change a setting here, and then save it by its name.
Settings *app_settings(App *app);
void app_save_setting(App *app, const char *name);

// Takes in what another copy of the game has changed.
void app_reload_settings(App *app);

// Speaks the language of the setting or else the system, as soon as its words are here.
void app_follow_language(App *app);
int app_system_language(const App *app);
bool app_can_show(const App *app, int language);

const Bindings *app_bindings(App *app);

// The key for a menu's or the editor's own shortcut: see bindings_shortcut().
Key app_shortcut(App *app, Key usual);

// The leaderboard's URL, or "". The command line overrides the setting, until that is changed.
const char *app_server(const App *app);
const Look *app_look(const App *app, ModeId mode);

Time app_now(const App *app);
// Asks for the view to be built again by then. It must be asked for each time that one is built.
void app_wake_by(App *app, Time time);
int64_t app_unix_time(const App *app);
// The day that a Unix time falls on where the player is.
Date app_local_date(const App *app, int64_t unix_time);

bool app_has_touch(const App *app);
bool app_in_browser(const App *app);
bool app_records_games(const App *app);
uint32_t app_new_seed(App *app);

// A number that no other game or note, here or in another copy, will have. Below 2^53.
int64_t app_new_uid(App *app);

// For Pacer.serial.
uint64_t *app_happening_serial(App *app);
