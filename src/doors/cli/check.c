// `snake verify` and `snake level check`.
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

static int count_walls(const Level *level) {
    int count = 0;
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            count += level_has_wall(level, (Point){x, y});
    return count;
}

// The two mouths of a two-way warp are one warp.
static int count_warps(const Level *level) {
    int halves = 0;
    for (int i = 0; i < level->warp_count; i++)
        halves += level->warps[i].kind == WARP_TWO_WAY ? 1 : 2;
    return halves / 2;
}

ExitStatus run_level_check(const Options *options) {
    Level level;
    Error error;
    if (!load_level(&level, options->file, &error))
        return report(EXIT_FAILED, &error);
    print_json(json_pack("{ss si si si si si}", "name", level.name, "width", level.width, "height",
                         level.height, "walls", count_walls(&level), "starts", level.start_count,
                         "warps", count_warps(&level)));
    return finish_output();
}
