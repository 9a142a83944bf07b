// The app's life, its stack of screens, and its view.
#include "app/menu.h"
#include "app/online.h"
#include "app/screens/screens.h"
#include "app/session.h"
#include "base/memory.h"
#include "engine/random.h"
#include "players/player.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A notice goes at the first input after this long, so it needs no timer.
#define NOTICE_TIME MILLISECONDS(4000)

static const Screen *top(App *app) {
    return app_page(app)->screen;
}

static int depth_of(const App *app, const Screen *screen) {
    int depth = app->depth;
    while (depth > 0 && app->pages[depth - 1].screen != screen)
        depth--;
    return depth;
}

static void go_to_depth(App *app, int depth) {
    app->depth = depth;
    app->page_serial++;
    app->wake = app->now;
    if (top(app)->enter)
        top(app)->enter(app);
}

void app_open(App *app, const Screen *screen) {
    int depth = depth_of(app, screen) ? depth_of(app, screen) : app->depth + 1;
    assert(depth <= MAX_PAGES);
    app->pages[depth - 1] = (Page){.screen = screen};
    go_to_depth(app, depth);
}

void app_close(App *app, const Screen *screen) {
    if (depth_of(app, screen) > 1)
        go_to_depth(app, depth_of(app, screen) - 1);
}

void app_back(App *app) {
    app_close(app, top(app));
}

bool app_has_open(const App *app, const Screen *screen) {
    return depth_of(app, screen) > 0;
}

static void finish(App *app) {
    // Between rounds, a match is kept as the start of the next one.
    if (app_has_open(app, &result_screen) && session_has_next_round(app))
        session_again(app);
    session_leave(app);
    app->done = true;
}

void app_quit(App *app) {
    if (app_has_open(app, &editor_screen) && !draft_is_saved(&app->editor.draft))
        editor_ask_to_leave(app, true);
    else if (!app->in_browser)
        finish(app);
}

void app_notify(App *app, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->notice, sizeof app->notice, format, arguments);
    va_end(arguments);
    app->notice_time = app->now;
}

void app_warn(App *app, const char *text) {
    size_t used = app->now - app->notice_time < NOTICE_TIME ? strlen(app->notice) : 0;
    snprintf(app->notice + used, sizeof app->notice - used, "%s%s", used ? "; " : "", text);
    app->notice_time = app->now;
}

uint32_t app_new_seed(App *app) {
    return random_below(app->entropy, app->seeds_drawn++, UINT32_MAX);
}

const Look *app_look(const App *app, ModeId mode) {
    LookId look = app->look != LOOK_OF_MODE ? app->look : (LookId)app->settings.look;
    return look_get(look != LOOK_OF_MODE ? look : look_of_mode(mode));
}

AppOptions app_default_options(void) {
    return (AppOptions){.settings = settings_default(), .look = LOOK_OF_MODE};
}

static void open_first_screen(App *app, const AppOptions *options) {
    // The title lies under everything, but is entered only when it is seen.
    app->pages[app->depth++].screen = &title_screen;
    switch (options->opening) {
    case OPEN_TITLE:
        app_open(app, &title_screen);
        break;
    case OPEN_GAME:
        session_start(app, &(Launch){.rules = &options->rules,
                                     .seats = options->seats,
                                     .seed = options->has_seed ? &options->seed : NULL});
        break;
    case OPEN_REPLAY:
        viewer_open(app, options->replay);
        break;
    case OPEN_EDITOR:
        editor_open(app, options->rules.has_level ? &options->rules.level : NULL,
                    options->level_key);
        break;
    }
}

App *app_create(const AppOptions *options, Time now) {
    App *app = allocate(1, sizeof *app);
    app->now = now;
    app->unix_time = options->unix_time;
    app->settings = options->settings;
    app->look = options->look;
    text_clean(app->server, URL_SIZE, options->server ? options->server : app->settings.server);
    app->records_games = options->records;
    app->in_browser = options->in_browser;
    app->has_touch = options->has_touch;
    app->entropy = options->entropy;
    app->match.pacer.serial = &app->happening_serial;
    app->viewer.pacer.serial = app->backdrop.pacer.serial = &app->happening_serial;
    app->match.shows_plan = true;
    app->online.retry_at = TIME_NEVER;
    versus_set_defaults(app);
    if (options->notice && *options->notice)
        app_warn(app, options->notice);

    app_request(app, (Request){.kind = REQUEST_LOAD_SUSPENDED});
    app_request(app, (Request){.kind = REQUEST_LOAD_SCORES});
    open_first_screen(app, options);
    app_advance(app, now);
    return app;
}

void app_destroy(App *app) {
    for (size_t i = 0; i < app->request_count; i++)
        request_release(&app->requests[i]);
    free(app->requests);
    free(app->records);
    match_release(&app->match);
    replay_release(&app->suspended);
    player_destroy(app->backdrop.player);
    game_destroy(app->backdrop.game);
    playback_close(&app->viewer.playback);
    replay_release(&app->viewer.replay);
    draft_release(&app->editor.draft);
    free(app->editor.key);
    free(app->editor.rescue_key);
    free(app->levels.entries);
    free(app->levels.campaign);
    free(app);
}

static void dispatch(App *app, const Input *input) {
    if (top(app)->input && top(app)->input(app, input))
        return;
    if (input->kind <= INPUT_TEXT)
        menu_input(app, input);
}

void app_input(App *app, const Input *input, Time now) {
    if (app->done)
        return;
    app->now = app->wake = now;
    if (input->kind <= INPUT_CHOOSE && input->kind != INPUT_POINT &&
        now - app->notice_time >= NOTICE_TIME)
        app->notice[0] = '\0';
    if (input->kind == INPUT_HIDE || input->kind == INPUT_SHOW)
        app->hidden = input->kind == INPUT_HIDE;
    // A browser also says this when it is back online.
    if (input->kind == INPUT_SHOW && app->online.retry_at != TIME_NEVER)
        app->online.retry_at = now;
    if (input->kind >= INPUT_INTERRUPT && input->kind != INPUT_SHOW)
        dispatch(app, &(Input){.kind = INPUT_INTERRUPT});

    bool may_vanish = input->kind == INPUT_KEEP || input->kind == INPUT_TERMINATE;
    if (may_vanish && app_has_open(app, &editor_screen))
        editor_rescue(app);
    if (input->kind < INPUT_INTERRUPT)
        dispatch(app, input);
    else if (input->kind == INPUT_KEEP)
        session_keep(app);
    else if (input->kind == INPUT_CLOSE)
        app_quit(app);
    else if (input->kind == INPUT_TERMINATE)
        finish(app);
}

void app_advance(App *app, Time now) {
    app->now = now;
    if (app->done)
        return;
    if (now >= app->online.retry_at)
        online_send_waiting(app);
    uint32_t page;
    do {
        page = app->page_serial;
        app->wake = top(app)->advance && !app->hidden ? top(app)->advance(app) : TIME_NEVER;
    } while (page != app->page_serial);
}

Time app_next_wake(const App *app) {
    return MIN(app->wake, app->online.retry_at);
}

const View *app_view(App *app, Time now) {
    app->now = now;
    menu_build(app);
    View *view = &app->ui.view;
    const Settings *settings = &app->settings;
    view->page = app->page_serial;
    if (!view->look)
        view->look = app_look(app, MODE_CLASSIC);
    view->grid_lines = settings->grid_lines;
    view->reduced_motion = settings->reduced_motion;
    view->volume = settings->muted ? 0 : settings->volume;
    view->notice = ui_capital(&app->ui, app->notice);
    return view;
}

void app_set_unix_time(App *app, int64_t seconds) {
    app->unix_time = seconds;
}

bool app_is_done(const App *app) {
    return app->done;
}

const char *app_failure(const App *app) {
    return app->failure.text[0] ? app->failure.text : NULL;
}
