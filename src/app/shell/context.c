// What every screen can know: its own state, the settings, the time and the device.
#include "app/shell/state.h"

#include "engine/random.h"

#include <string.h>

void *app_state(App *app, const Module *module) {
    for (size_t i = 0; i < app->module_count; i++)
        if (app->modules[i].module == module)
            return app->modules[i].state;
    app->modules =
        reserve(app->modules, &app->module_capacity, app->module_count + 1, sizeof(ModuleState));
    void *state = allocate(1, module->size);
    app->modules[app->module_count++] = (ModuleState){module, state};
    return state;
}

Settings *app_settings(App *app) {
    return &app->settings;
}

void app_save_setting(App *app, const char *name) {
    if (strcmp(name, "look") == 0)
        app->look = LOOK_OF_MODE;
    if (strcmp(name, "server") == 0)
        memcpy(app->server, app->settings.server, URL_SIZE);
    if (strcmp(name, "language") == 0)
        app_follow_language(app);
    app->settings_saved++;
    char text[SETTING_TEXT_SIZE];
    setting_write(&app->settings, name, text);
    app_request(
        app,
        (Request){.kind = REQUEST_SAVE_SETTING, .key = text_copy(name), .text = text_copy(text)},
        app_report_storage);
}

static void take_settings(App *app, const Request *request, const Reply *reply) {
    if (reply->failed || request->context != app->settings_saved || app->said_settings_fail)
        return;
    if (strcmp(reply->settings->server, app->settings.server) != 0)
        memcpy(app->server, reply->settings->server, URL_SIZE);
    bool speaks_another = reply->settings->language != app->settings.language;
    app->settings = *reply->settings;
    if (speaks_another)
        app_follow_language(app);
}

void app_reload_settings(App *app) {
    app_request(app, (Request){.kind = REQUEST_LOAD_SETTINGS, .context = app->settings_saved},
                take_settings);
}

const Bindings *app_bindings(App *app) {
    app->bindings = bindings_for(&app->settings, app->layout);
    return &app->bindings;
}

Key app_shortcut(App *app, Key usual) {
    return bindings_shortcut(app_bindings(app), usual, false);
}

const char *app_server(const App *app) {
    return app->server;
}

const Look *app_look(const App *app, ModeId mode) {
    LookId look = app->look != LOOK_OF_MODE ? app->look : (LookId)app->settings.look;
    return look_get(look != LOOK_OF_MODE ? look : look_of_mode(mode));
}

Time app_now(const App *app) {
    return app->now;
}

void app_wake_by(App *app, Time time) {
    if (!app->hidden)
        app->wake = MIN(app->wake, time);
}

int64_t app_unix_time(const App *app) {
    return app->unix_time;
}

Date app_local_date(const App *app, int64_t unix_time) {
    // A stored time may be anything.
    int64_t time = CLAMP(unix_time, 0, INT64_C(1) << 38);
    return date_at(time + (app->utc_offset ? app->utc_offset(time) : 0));
}

bool app_has_touch(const App *app) {
    return app->has_touch;
}

bool app_in_browser(const App *app) {
    return app->in_browser;
}

bool app_records_games(const App *app) {
    return app->records_games;
}

uint32_t app_new_seed(App *app) {
    return random_below(app->entropy, app->seeds_drawn++, UINT32_MAX);
}

int64_t app_new_uid(App *app) {
    uint64_t key =
        random_key(app->entropy, STREAM_FOOD, app->uids_drawn++) ^ (uint64_t)app->unix_time;
    // The top bit keeps it clear of the first release's ids, which became uids.
    return INT64_C(1) << 52 | (int64_t)random_below(key, 0, 1 << 25) << 26 |
           random_below(key, 1, 1 << 26);
}

uint64_t *app_happening_serial(App *app) {
    return &app->happening_serial;
}
