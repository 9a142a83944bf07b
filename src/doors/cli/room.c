#include "cli/room.h"

#include "base/memory.h"
#include "bots/json_lines.h"
#include "cli/game_rules.h"
#include "netplay/lobby.h"
#include "os/bell.h"
#include "os/signals.h"

#include <stdlib.h>
#include <string.h>

static ExitStatus prepare_hosting(AppOptions *app, const HostOptions *host, const Options *options,
                                  Error *error) {
    ExitStatus status = load_rules(&app->rules, &app->seed, app->seats, options, error);
    if (status != EXIT_OK)
        return status;
    if (!room_rules_settle(&app->rules, error))
        return EXIT_USAGE;
    app->has_seed = is_given(options, OPTION_SEED);
    char url[URL_SIZE];
    if (!own_server_start(host->listening, url, error))
        return EXIT_FAILED;
    app->room.place = room_place(url, ROOM_NEW);
    app->room.is_hosted = true;
    Error news;
    fail(&news, "serving a room to %s, until everyone has left it",
         room_place_is_local(&app->room.place) ? "this computer alone" : "the local network");
    warn(&news);
    return EXIT_OK;
}

ExitStatus prepare_room(AppOptions *app, HostOptions *host, const Options *options, Error *error) {
    app->opening = OPEN_ROOM;
    app->room.name = options->name;
    app->room.is_headless = is_given(options, OPTION_HEADLESS);
    app->records = options->record || app->room.is_headless;
    memcpy(app->seats, options->seats, sizeof app->seats);
    host->record_path = options->record;
    host->own_bot = options->bot_commands[0];
    if (options->command == COMMAND_HOST)
        return prepare_hosting(app, host, options, error);
    const char *server = options->server ? options->server : app->settings.server;
    return room_place_read(&app->room.place, options->file, server, error) ? EXIT_OK : EXIT_USAGE;
}

static void wake(void *bell) {
    bell_ring(bell);
}

static void sleep_until(Bell *bell, Time wake_time) {
    Time wait = CLAMP(wake_time - clock_now(), 0, MILLISECONDS(60000));
    bell_wait(bell, (int)((wait + 999) / 1000));
}

// It is read back, so the line is the very one that `verify` prints for the file.
static void print_result(const char *text) {
    Replay replay;
    Error error;
    if (replay_read(&replay, text, strlen(text), &error) != REPLAY_SOUND) {
        warn(&error);
        return;
    }
    print_line(result_json(replay.seed, &replay.outcome), &error);
    replay_release(&replay);
}

// Says it on standard error, unless it is what was said last.
static void tell_once(Error *told, const char *text) {
    if (*text && strncmp(told->text, text, sizeof told->text - 1) != 0) {
        text_clean(told->text, sizeof told->text, text);
        warn(told);
    }
}

static void run_match(Host *host, Bell *bell, bool tells_link) {
    App *app = host_app(host);
    Error link_told = {""}, notice_told = {""};
    for (host_pump(host, clock_now()); !app_is_done(app); host_pump(host, clock_now())) {
        char *link = tells_link ? app_room_link(app) : NULL;
        tell_once(&link_told, link ? link : "");
        free(link);
        tell_once(&notice_told, app_view(app, clock_now())->notice);
        sleep_until(bell, app_next_wake(app));
        if (signals_caught())
            host_input(host, &(Input){.kind = INPUT_TERMINATE});
    }
}

ExitStatus play_headless(AppOptions *app, HostOptions *options) {
    Error error;
    Bell bell;
    if (!bell_open(&bell)) {
        fail(&error, "too many files are open");
        return report(EXIT_FAILED, &error);
    }
    signals_start(wake, &bell);
    options->on_record = print_result;
    Host *host = host_open(options, app);
    host_set_waker(host, wake, &bell);
    run_match(host, &bell, app->room.is_hosted);
    signals_stop();
    bool closed = host_close(host, &error);
    bell_close(&bell);
    // The seat is given up now. Whoever started us should see what ended it.
    signals_end_by(signals_caught());
    return closed ? finish_output() : report(EXIT_FAILED, &error);
}
