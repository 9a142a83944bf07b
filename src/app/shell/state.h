// The inside of App, for the files of this folder and app.c alone.
#pragma once

#include "app/shell/shell.h"

// An open screen.
typedef struct {
    const Screen *screen;
    int focus;
    // The item that was used last, and a hash of its label. The focus stays with it if it moves.
    int used;
    uint64_t used_label;
} Page;

typedef struct {
    const Module *module;
    void *state;
} ModuleState;

enum { MAX_PAGES = 32 };

struct App {
    Time now;
    int64_t unix_time;
    int (*utc_offset)(int64_t unix_time);
    Settings settings;
    int64_t settings_saved; // counts them, so that a reload never undoes a later change
    int system_language;
    LetterCheck *can_show; // or NULL for everything
    void *letter_context;
    Key layout[4]; // see bindings_for()
    Bindings bindings;
    LookId look;  // from the command line
    Look dressed; // the latest view's
    char server[URL_SIZE];
    bool records_games, in_browser, has_touch;
    uint32_t entropy, seeds_drawn, uids_drawn;
    uint64_t happening_serial;

    Page pages[MAX_PAGES];
    int depth;
    uint32_t page_serial; // rises whenever another screen comes to the top
    uint32_t times_shown, built_visit;
    const Screen *opening_screen; // that the app was opened on, until it is closed
    Time wake;
    bool hidden, done;
    Error failure;
    Text notice;
    Time notice_time;

    Request *requests;
    size_t request_count, request_capacity;
    bool said_settings_fail, said_games_fail;

    ModuleState *modules;
    size_t module_count, module_capacity;
    Ui ui;
};

static inline Page *top_page(App *app) {
    return &app->pages[app->depth - 1];
}

// Calls each open screen's `keep`.
void keep_pages(App *app, bool is_ending);

// When the notice will have been on show for long enough, or TIME_NEVER.
Time notice_end(const App *app);

// Forgets the notice if that time has come.
void expire_notice(App *app);
