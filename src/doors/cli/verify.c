// `snake verify`.
#include "bots/json_lines.h"
#include "cli/commands.h"
#include "host/load.h"

ExitStatus run_verify(const Options *options) {
    Replay replay;
    Error error;
    if (!load_replay(&replay, options->file, &error))
        return report(EXIT_FAILED, &error);
    bool printed = print_line(result_json(replay.seed, &replay.outcome), &error);
    replay_release(&replay);
    return printed ? EXIT_OK : report(EXIT_FAILED, &error);
}
