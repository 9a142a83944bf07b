// The app from the inside: its state, and what screens may ask of it.
#pragma once

#include "app/app.h"
#include "app/draft.h"
#include "app/match.h"
#include "app/ui.h"

typedef struct {
    Layout layout;
    // Declares the screen, and acts on what the player did: see ui.h.
    void (*run)(App *app, Ui *ui);
    // The rest may be NULL. `input` gets first refusal, and says if it was used.
    bool (*input)(App *app, const Input *input);
    // Called when it comes to the top, by opening or by going back.
    void (*enter)(App *app);
    // Does what is due, and returns when to be called next.
    Time (*advance)(App *app);
} Screen;

typedef struct {
    const Screen *screen;
    int focus;
} Page;

// A stored game.
typedef struct {
    Score score;
    int64_t serial; // unlike the id, known from the start
    bool saving, sending;
    int rank; // on the leaderboard, if it was sent just now
} Record;

typedef struct {
    char name[LEVEL_TEXT_SIZE];
    uint64_t hash;
    int goal;
} CampaignEntry;

// Why a replay was asked for.
typedef enum { TO_WATCH, TO_RACE, TO_SHARE, TO_SEND, PURPOSE_COUNT } Purpose;

// Says whether the text will do, and if so uses it.
typedef bool (*PromptAnswer)(App *app, const char *text, Error *error);

enum { MAX_PAGES = 32, MAX_LEADERS = 50 };

// A screen's state lasts until it is next opened, and so outlives its closing:
// the rest of a screen's function still runs after the item that closed it.
struct App {
    Time now;
    int64_t unix_time;
    Settings settings;
    LookId look; // from the command line
    char server[URL_SIZE];
    bool records_games, in_browser, has_touch;
    uint32_t entropy, seeds_drawn;

    Page pages[MAX_PAGES];
    int depth;
    uint32_t page_serial;
    Time wake;
    bool hidden, done;
    Error failure;
    char notice[1024];
    Time notice_time;
    bool said_settings_fail, said_games_fail;
    uint64_t happening_serial;

    Request *requests;
    size_t request_count, request_capacity;

    Record *records; // oldest first
    size_t record_count, record_capacity;
    int64_t record_serial;

    Match match;
    struct {
        bool keeps_seed;
        bool is_trial; // of the editor's level: nothing is stored
        bool owns_suspended;
        bool ended, new_best;
        bool awaits_answer[MAX_SNAKES], warned_of_bot;
        Seat seats[MAX_SNAKES];
        int64_t question;  // counts what bots have been asked
        uint32_t asked_at; // the tick of the latest question
        int64_t record;    // the serial of the game that ended last, or 0
        Key asked_by;      // the key that paused the game with a question, or 0
        char table[TABLE_KEY_SIZE];
    } session;
    bool has_suspended;
    Replay suspended;

    struct {
        char table[TABLE_KEY_SIZE];
        bool loading;
        Error problem;
        Leader leaders[MAX_LEADERS];
        int count;
        int top; // of the table being played, or 0
        Time retry_at;
    } online;

    struct {
        Game *game;
        struct Player *player;
        Pacer pacer;
    } backdrop;

    struct {
        Replay replay;
        Playback playback;
        Pacer pacer;
    } viewer;

    struct {
        Draft draft;
        char *key;        // where it is saved, or NULL
        int64_t opened;   // counts levels, so that a late reply is not taken for the next one's
        uint32_t rescued; // the draft's `changes` when it was last rescued
        char *rescue_key; // where it was rescued to, or NULL
        Point cursor;
        Tool tool, stroke; // `stroke` is what dragging and the pen do
        bool pen_down, leaving, quitting;
    } editor;

    struct {
        LevelEntry *entries; // from files
        int count, first;
        CampaignEntry *campaign; // see campaign_entries()
    } levels;

    struct {
        const char *title, *subtitle, *label;
        char text[URL_SIZE];
        PromptAnswer answer;
    } prompt;

    // What is picked in the menus.
    struct {
        int level; // of a custom game: an index into the campaign, from 1
        int seats[MAX_SNAKES];
        bool versus_is_custom, edits_levels;
        Binding binding;
        int64_t record, table; // serials; the second stands for that record's table
        int64_t unsent;        // a record that waits for the player's name
        Leader leader;
        int board; // on the leaderboard
    } picked;

    Ui ui;
};

static inline Page *app_page(App *app) {
    return &app->pages[app->depth - 1];
}

// Opens a screen on top. If it is already open further down, goes back to it,
// so the stack is never deeper than the number of screens.
void app_open(App *app, const Screen *screen);
void app_back(App *app);

// Closes a screen and all above it, if it is open.
void app_close(App *app, const Screen *screen);

// Whether a screen is on top or anywhere below.
bool app_has_open(const App *app, const Screen *screen);

// Quits, after asking about an unsaved level.
void app_quit(App *app);

// Replaces the notice.
PRINTF_LIKE(2) void app_notify(App *app, const char *format, ...);

// Adds to the notice, so that one problem does not hide another.
void app_warn(App *app, const char *text);

uint32_t app_new_seed(App *app);
const Look *app_look(const App *app, ModeId mode);

// Queues a request, whose strings must come from the heap.
void app_request(App *app, Request request);

void app_save_setting(App *app, const char *name);
