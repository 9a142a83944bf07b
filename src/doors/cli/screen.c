#include "cli/screen.h"

#include "cli/game_rules.h"
#include "cli/parts.h"
#include "cli/room.h"
#include "formats/campaign.h"
#include "formats/level_file.h"
#include "host/load.h"
#include "os/files.h"
#include "os/signals.h"
#include "os/streams.h"
#include "os/system.h"
#include "terminal/terminal.h"

#include <stdlib.h>
#include <string.h>

// All that the app is opened with.
typedef struct {
    AppOptions app;
    HostOptions host;
    Replay replay;
    Path level_file;

} Startup;

static bool has_terminal(void) {
    return terminal_is_built && stream_is_terminal(stdin) && stream_is_terminal(stdout);
}

static bool wants_window(const Options *options, FrontEnd preferred) {
    if (is_given(options, OPTION_HEADLESS))
        return false;
    if (is_given(options, OPTION_WINDOW) || is_given(options, OPTION_TERMINAL))
        return is_given(options, OPTION_WINDOW);
    // A preference gives way to what there is, over ssh or from a desktop menu.
    return system_has_display() && (preferred != FRONT_END_TERMINAL || !has_terminal());
}

static bool prepare_editor(Startup *startup, const char *path, Error *error) {
    AppOptions *app = &startup->app;
    bool is_link = names_a_link(path);
    // A draft names its file, and may be taken up in another folder.
    if (!is_link && !path_absolute(&startup->level_file, path, error))
        return false;
    // The editor writes only our own format, which must not replace another game's.
    bool is_import = is_link || level_file_is_import(path_name(path));
    app->opening = OPEN_EDITOR;
    app->level_key = is_import ? NULL : startup->level_file.text;
    app->rules.has_level = is_import || !(file_is_empty(path) || file_is_missing(path));
    return !app->rules.has_level || load_level(&app->rules.level, path, error);
}

static ExitStatus prepare_game(Startup *startup, const Options *options, Error *error) {
    AppOptions *app = &startup->app;
    app->opening = OPEN_GAME;

    app->records = options->record != NULL;
    startup->host.record_path = options->record;

    memcpy(startup->host.bot_commands, options->bot_commands, sizeof options->bot_commands);
    ExitStatus status = load_rules(&app->rules, &app->seed, app->seats, options, error);
    app->has_seed = is_given(options, OPTION_SEED) || is_given(options, OPTION_DAILY) ||
                    (status == EXIT_OK && stage_of_rules(&app->rules));
    return status;
}

static ExitStatus prepare(Startup *startup, const Options *options, Error *error) {
    startup->app.look = options->look;
    startup->host.tells_bots_last = is_given(options, OPTION_BOT_LAST_STATE);
    startup->app.server = options->server;
    startup->host.listening = (Listening){options->bind, options->port};
    if (is_for_room(options))
        return prepare_room(&startup->app, &startup->host, options, error);
    if (options->command == COMMAND_LEVEL_EDIT)
        return prepare_editor(startup, options->file, error) ? EXIT_OK : EXIT_FAILED;
    if (options->command == COMMAND_REPLAY) {
        if (!load_replay(&startup->replay, options->file, error))
            return EXIT_FAILED;
        bool is_challenge =
            names_a_link(options->file) && share_is_challenge(share_fragment(options->file));
        startup->app.opening = is_challenge ? OPEN_CHALLENGE : OPEN_REPLAY;
        startup->app.replay = &startup->replay;
        return EXIT_OK;
    }
    return options->given & GAME_OPTIONS ? prepare_game(startup, options, error) : EXIT_OK;
}

static ExitStatus close_host(Host *host) {
    Error error;
    return host_close(host, &error) ? EXIT_OK : report(EXIT_FAILED, &error);
}

// `no_window` says why it is not in a window, if that was wanted, and is otherwise empty.
static ExitStatus report_no_screen(const Options *options, Error *no_window) {
    if (!terminal_is_built && !*no_window->text)
        fail(no_window, "this build has no terminal game; leave out --terminal");
    else if (*no_window->text)
        fail(no_window, "%s; there is no terminal to play in either", no_window->text);
    else
        fail(no_window, "there is no terminal%s to play in; for scripts, use %s",
             is_given(options, OPTION_TERMINAL) ? "" : " and no display",
             is_for_room(options) ? "--headless" : "snake sim");
    return report(EXIT_FAILED, no_window);
}

static ExitStatus play_in_terminal(Startup *startup, const Options *options, Error *no_window) {
    if (!has_terminal())
        return report_no_screen(options, no_window);
    if (*no_window->text)
        fail(no_window, "%s; playing in the terminal", no_window->text);
    // Twice, because the app covers standard error.
    warn(no_window);
    startup->app.notice = no_window->text;

    Host *host = host_open(&startup->host, &startup->app);
    int stop_signal = 0;
    Error error;
    bool ran = terminal_run(host, &stop_signal, &error);
    ExitStatus status = close_host(host);
    // The game is safe now. Whoever started us should see what ended it.
    signals_end_by(stop_signal);
    return ran ? status : report(EXIT_FAILED, &error);
}

static ExitStatus play(Startup *startup, const Options *options, WindowRunner *run_window,
                       Error *no_window) {
    if (is_given(options, OPTION_HEADLESS))
        return play_headless(&startup->app, &startup->host);
    if (run_window && !is_given(options, OPTION_TERMINAL)) {
        Host *host = host_open(&startup->host, &startup->app);
        bool opened = run_window(host, no_window);
        ExitStatus status = close_host(host);
        if (opened)
            return status;
        fail(no_window, "cannot open a window: %s", no_window->text);
    }
    return play_in_terminal(startup, options, no_window);
}

ExitStatus run_on_screen(const Options *options, WindowRunner *run_window) {
    Startup startup = {.app = app_default_options()};
    Error bad_settings, no_window = {""}, error;
    startup.app.settings = host_load_settings(&bad_settings);
    // Before any file is read, since a pipe can be read only once.
    if (!run_window && wants_window(options, (FrontEnd)startup.app.settings.front_end))
        become_part(PART_WINDOW, options->arguments + 1, &no_window);

    // Hosting starts a server, which nobody should be left with for nothing.
    bool has_screen = run_window || has_terminal() || is_given(options, OPTION_HEADLESS);
    if (options->command == COMMAND_HOST && !has_screen)
        return report_no_screen(options, &no_window);

    ExitStatus status = prepare(&startup, options, &error);
    if (status != EXIT_OK)
        return report(status, &error);
    warn(&bad_settings);
    startup.app.settings_have_faults = *bad_settings.text;
    status = play(&startup, options, run_window, &no_window);
    replay_release(&startup.replay);
    return status;
}
