// `snake export` and `snake link`.
#include "cli/commands.h"
#include "formats/share.h"
#include "host/host.h"
#include "host/load.h"
#include "host/score_file.h"
#include "os/files.h"
#include "os/signals.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

ExitStatus run_export(const Options *options) {
    Error error;
    uint32_t id = 0;
    if (!text_matches(options->file, "last") &&
        !parse_number(options->file, 1, UINT32_MAX, &id, &error)) {
        fail(&error, "'%.40s' is not an id; use last, or a number from snake scores",
             options->file);
        return report(EXIT_USAGE, &error);
    }
    // Passing a limit on file size must be only a failed write.
    signals_survive_size_limit();
    char *replay = host_load_replay(id, &error);
    bool written = replay && file_write(options->output, replay, strlen(replay), &error);
    free(replay);
    return written ? EXIT_OK : report(EXIT_FAILED, &error);
}

// The part of the link after '#', to free(), or NULL.
static char *fragment_of(const char *path, bool is_challenge, Error *error) {
    Replay replay;
    Level level;
    Shared shared = load_either(&replay, &level, path, error);
    char *fragment = NULL;
    if (shared == SHARED_NOTHING)
        return NULL;
    if (!is_challenge)
        fragment = shared == SHARED_LEVEL ? share_level(&level) : share_replay(&replay);
    else if (shared == SHARED_REPLAY && replay.rules.snakes == 1)
        fragment = share_challenge(&replay);
    else
        fail(error, "--challenge needs the replay of a game with one snake");
    if (shared == SHARED_REPLAY)
        replay_release(&replay);
    return fragment;
}

ExitStatus run_link(const Options *options) {
    Error error;
    char *fragment = fragment_of(options->file, is_given(options, OPTION_CHALLENGE), &error);
    if (!fragment)
        return report(EXIT_FAILED, &error);
    Settings settings = host_load_settings(&error);
    char *link = share_url(options->server ? options->server : settings.server, fragment);
    puts(link);
    free(link);
    free(fragment);
    return finish_output();
}
