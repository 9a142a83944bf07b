// The app as a front end sees it: its life, its input and its view.
#include "app/screens/editor/editor.h"
#include "app/screens/online/online.h"
#include "app/screens/screens.h"
#include "app/screens/sharing/sharing.h"
#include "app/services/leaderboard.h"
#include "app/shell/menu.h"
#include "app/shell/state.h"
#include "base/languages.h"
#include "formats/share.h"

#include <stdlib.h>
#include <string.h>

// More than any field holds.
enum { MAX_PASTED_KEYS = 2000 };

static const Screen *top(App *app) {
    return top_page(app)->screen;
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
        play_start(app, &(Launch){.rules = &options->rules,
                                  .seats = options->seats,
                                  .seed = options->has_seed ? &options->seed : NULL});
        break;
    case OPEN_LEVEL:
        play_level(app, &options->rules.level);
        break;
    case OPEN_REPLAY:
        viewer_open(app, options->replay, true);
        break;
    case OPEN_CHALLENGE:
        challenge_open(app, options->replay);
        break;
    case OPEN_ROOM:
        room_open_from_options(app, options);
        break;
    case OPEN_EDITOR:
        editor_open(app, options->rules.has_level ? &options->rules.level : NULL,
                    options->level_key);
        break;
    }
}

static void follow_filing(App *app) {
    unfinished_sweep(app);
    leaderboard_store_marks(app);
}

static void tell_faults(App *app, const Request *request, const Reply *reply) {
    (void)request;
    if (*reply->message.text)
        app_warn(app, reply->message.text);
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
    app->system_language = language_among(options->locales ? options->locales : "");
    app_follow_language(app);
    if (options->notice && *options->notice)
        app_warn(app, options->notice);
    if (options->settings_have_faults)
        app_request(app, (Request){.kind = REQUEST_LOAD_SETTINGS}, tell_faults);

    memcpy(app->layout, settings_default().keys, sizeof app->layout);
    app->utc_offset = options->utc_offset;
    records_watch(app, follow_filing);
    leaderboard_send_waiting(app);
    open_first_screen(app, options);
    if (app->depth > 1) {
        app->opening_screen = top(app);
        unfinished_refresh(app);
    }
    app_advance(app, now);
    return app;
}

void app_destroy(App *app) {
    for (size_t i = 0; i < app->request_count; i++)
        request_release(&app->requests[i]);
    free(app->requests);
    for (size_t i = 0; i < app->module_count; i++) {
        if (app->modules[i].module->release)
            app->modules[i].module->release(app->modules[i].state);
        free(app->modules[i].state);
    }
    free(app->modules);
    free(app->notice.chars);
    ui_release(&app->ui);
    free(app);
    language_choose(LANGUAGE_ENGLISH);
}

static bool screen_takes(App *app, const Input *input) {
    return top(app)->input && top(app)->input(app, input);
}

static void dispatch(App *app, const Input *input) {
    static const Input escape = {.kind = INPUT_KEY, .key = PRESS_ESCAPE};
    if (input->kind == INPUT_BACK) {
        if (screen_takes(app, input))
            return;
        input = &escape;
    }
    if (!screen_takes(app, input) && input->kind <= INPUT_TEXT)
        menu_input(app, input);
}

// A field takes what is pasted, unless that is something to open.
static void paste(App *app, const char *text) {
    menu_build(app);
    if (!app->ui.view.typing || top(app)->opens_pastes || share_fragment(text)) {
        dispatch(app, &(Input){.kind = INPUT_INTERRUPT});
        arrival_open(app, text);
        return;
    }
    for (int32_t code, count = 0; count < MAX_PASTED_KEYS && (code = utf8_next(&text)) != 0;
         count++)
        if (code != UTF8_BROKEN && !is_control_code(code))
            dispatch(app, &(Input){.kind = INPUT_KEY, .key = code});
}

// Another copy may have been used meanwhile. A browser also says this when it is back online.
static void come_back(App *app) {
    app->times_shown++;
    app_reload_settings(app);
    leaderboard_retry_now(app);
    if (app->depth == 1)
        unfinished_refresh(app);
}

void app_input(App *app, const Input *input, Time now) {
    if (app->done)
        return;
    if (input->kind == INPUT_LAYOUT) {
        if (input->index >= 0 && input->index < DIR_NONE && key_is_bindable(input->key))
            app->layout[input->index] = key_fold(input->key);
        return;
    }
    app->now = app->wake = now;
    // What came while nothing could be seen has yet to be read.
    if (app->hidden)
        app->notice_time = now;
    if (input->kind == INPUT_HIDE || input->kind == INPUT_SHOW)
        app->hidden = input->kind == INPUT_HIDE;
    if (input->kind == INPUT_HIDE)
        online_look_away(app);
    if (input->kind == INPUT_SHOW)
        come_back(app);
    if (input->kind >= INPUT_INTERRUPT && input->kind != INPUT_SHOW)
        dispatch(app, &(Input){.kind = INPUT_INTERRUPT});

    if (input->kind == INPUT_PASTE)
        paste(app, input->text);
    else if (input->kind < INPUT_INTERRUPT)
        dispatch(app, input);
    else if (input->kind == INPUT_KEEP)
        keep_pages(app, false);
    else if (input->kind == INPUT_CLOSE)
        app_quit(app);
    else if (input->kind == INPUT_TERMINATE)
        app_end(app);
}

void app_advance(App *app, Time now) {
    app->now = now;
    if (app->done)
        return;
    expire_notice(app);
    leaderboard_advance(app);
    online_advance(app);
    uint32_t page;
    do {
        page = app->page_serial;
        app->wake = top(app)->advance && !app->hidden ? top(app)->advance(app) : TIME_NEVER;
    } while (page != app->page_serial);
    // A screen asks for its scores as it is built, and that should not wait for a frame.
    if (app->built_visit != app_visit(app))
        menu_build(app);
}

Time app_next_wake(App *app) {
    Time wake = MIN(app->wake, notice_end(app));
    Time services = MIN(leaderboard_next_wake(app), online_next_wake(app));
    return app->request_count > 0 ? app->now : MIN(wake, services);
}

const View *app_view(App *app, Time now) {
    app->now = now;
    menu_build(app);
    View *view = &app->ui.view;
    const Settings *settings = &app->settings;
    view->page = app->page_serial;
    view->depth = app->depth - 1;
    if (!view->look)
        view->look = app_look(app, MODE_CLASSIC);
    app->dressed = outfit_dress(settings->outfit, view->look, view_is_versus(view));
    view->look = &app->dressed;
    view->grid_lines = settings->grid_lines;
    view->reduced_motion = settings->reduced_motion;
    view->volume = settings->muted ? 0 : settings->volume;
    if (settings->muted || app->hidden)
        view->music.volume = 0;
    view->notice = app->notice.length ? ui_capital(&app->ui, app->notice.chars) : "";
    return view;
}

void app_set_unix_time(App *app, int64_t seconds) {
    app->unix_time = seconds;
}

bool app_shows_opening(const App *app) {
    return app->opening_screen != NULL;
}

char *app_room_link(App *app) {
    return online_is_in(app) ? room_link(online_place(app)) : NULL;
}

bool app_is_done(const App *app) {
    return app->done;
}

const char *app_failure(const App *app) {
    return app->failure.text[0] ? app->failure.text : NULL;
}

Outfit app_outfit(const App *app) {
    return app->settings.outfit;
}
