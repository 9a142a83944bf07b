// Any rules and any turns: a recorded game reads back, and a forged one does no harm.
#include "fuzz.h"

#include "formats/score.h"

#include <stdlib.h>
#include <string.h>

// A forger can work out the check, so the reader must cope with any turns under a right one.
static void forge(Replay *replay, int which, Direction direction) {
    static Replay read;
    Error error;
    replay->turns[(size_t)which % replay->turn_count].direction = (uint8_t)direction;
    char *text = replay_write(replay);
    if (replay_read(&read, text, strlen(text), &error) == REPLAY_SOUND) {
        REQUIRE(replay_fingerprint(&read) == replay_fingerprint(replay));
        replay_release(&read);
    }
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Replay replay;
    Choices choices = {data, size};
    if (!choose_rules(&choices, &replay.rules))
        return 0;
    replay.seed = (uint32_t)choose(&choices, 256);
    int forged = choose(&choices, 256);

    Game *game = game_create(&replay.rules, replay.seed);
    while (game->status == STATUS_PLAYING && choices.size > 0) {
        Direction turns[MAX_SNAKES];
        for (int i = 0; i < game->snake_count; i++)
            turns[i] = (Direction)choose(&choices, DIR_NONE + 1);
        replay_record(&replay, game, turns);
    }
    replay.outcome = game_outcome(game);
    game_destroy(game);

    require_round_trip(&replay);
    REQUIRE(score_of(&replay).duration_ms >= (int64_t)replay.outcome.ticks * MIN_TICK_MS);
    if (replay.turn_count > 0)
        forge(&replay, forged / 4, (Direction)(forged % 4));
    replay_release(&replay);
    return 0;
}
