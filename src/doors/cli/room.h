// `snake host` and `snake join`.
#pragma once

#include "cli/options.h"
#include "cli/output.h"
#include "host/host.h"

static inline bool is_for_room(const Options *options) {
    return options->command == COMMAND_HOST || options->command == COMMAND_JOIN;
}

// Sets both to open in the room, having started its server if this is the host.
ExitStatus prepare_room(AppOptions *app, HostOptions *host, const Options *options, Error *error);

// Plays one match with no screen, and prints each round's result.
ExitStatus play_headless(AppOptions *app, HostOptions *host);
