#include "cli/room.h"

#include "base/memory.h"
#include "bots/json_lines.h"
#include "cli/game_rules.h"
#include "netplay/lobby.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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
    fail(&news, "serving a room to the local network, until everyone has left it");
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

// Signal handlers reach these.
static int wake_pipe[2];
static volatile sig_atomic_t stop_signal;

static void wake(void *unused) {
    (void)unused;
    // A full pipe has woken the loop already.
    if (write(wake_pipe[1], "", 1) < 0)
        return;
}

static void note_signal(int number) {
    stop_signal = number;
    wake(NULL);
}

static void sleep_until(Time wake_time) {
    Time wait = CLAMP(wake_time - clock_now(), 0, MILLISECONDS(60000));
    char drained[64];
    if (poll(&(struct pollfd){.fd = wake_pipe[0], .events = POLLIN}, 1,
             (int)((wait + 999) / 1000)) > 0 &&
        read(wake_pipe[0], drained, sizeof drained) < 0)
        return;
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

static void run_match(Host *host, bool tells_link) {
    App *app = host_app(host);
    Error link_told = {""}, notice_told = {""};
    for (host_pump(host, clock_now()); !app_is_done(app); host_pump(host, clock_now())) {
        char *link = tells_link ? app_room_link(app) : NULL;
        tell_once(&link_told, link ? link : "");
        free(link);
        tell_once(&notice_told, app_view(app, clock_now())->notice);
        sleep_until(app_next_wake(app));
        if (stop_signal)
            host_input(host, &(Input){.kind = INPUT_TERMINATE});
    }
}

ExitStatus play_headless(AppOptions *app, HostOptions *options) {
    Error error;
    if (pipe(wake_pipe) != 0) {
        fail(&error, "too many files are open");
        return report(EXIT_FAILED, &error);
    }
    fcntl(wake_pipe[1], F_SETFL, O_NONBLOCK);
    signal(SIGINT, note_signal);
    signal(SIGTERM, note_signal);
    options->on_record = print_result;
    Host *host = host_open(options, app);
    host_set_waker(host, wake, NULL);
    run_match(host, app->room.is_hosted);
    bool closed = host_close(host, &error);
    // The seat is given up now. Whoever started us should see what ended it.
    if (stop_signal) {
        signal(stop_signal, SIG_DFL);
        raise(stop_signal);
    }
    return closed ? finish_output() : report(EXIT_FAILED, &error);
}
