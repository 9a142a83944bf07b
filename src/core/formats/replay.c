// Recording a game and playing it back.
#include "formats/replay.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void replay_record(Replay *replay, Game *game, const Direction turns[]) {
    // A longer game cannot be read back, so its turns would only fill memory.
    for (int i = 0; i < game->snake_count && game->tick < MAX_REPLAY_TICKS; i++) {
        if (!game_takes_turn(game, i, turns[i]))
            continue;
        replay->turns =
            reserve(replay->turns, &replay->turn_capacity, replay->turn_count + 1, sizeof(Turn));
        replay->turns[replay->turn_count++] = (Turn){game->tick, (uint8_t)i, (uint8_t)turns[i]};
    }
    game_step(game, turns);
}

uint64_t replay_effort(const Rules *rules, uint32_t ticks, int foods_eaten) {
    return effort_total(rules_effort(rules), ticks, foods_eaten);
}

void replay_copy(Replay *copy, const Replay *replay) {
    *copy = *replay;
    copy->turns = allocate(replay->turn_count, sizeof(Turn));
    copy->turn_capacity = replay->turn_count;
    if (replay->turn_count > 0)
        memcpy(copy->turns, replay->turns, replay->turn_count * sizeof(Turn));
}

void replay_release(Replay *replay) {
    free(replay->turns);
    replay->turns = NULL;
    replay->turn_count = replay->turn_capacity = 0;
}

void playback_open(Playback *playback, const Replay *replay) {
    *playback = (Playback){.replay = replay, .game = game_create(&replay->rules, replay->seed)};
}

bool playback_step(Playback *playback) {
    const Replay *replay = playback->replay;
    Game *game = playback->game;
    if (game->status != STATUS_PLAYING || game->tick >= replay->outcome.ticks)
        return false;
    Direction turns[MAX_SNAKES] = {DIR_NONE, DIR_NONE, DIR_NONE, DIR_NONE};
    for (; playback->next_turn < replay->turn_count; playback->next_turn++) {
        Turn turn = replay->turns[playback->next_turn];
        // A turn that no recording could hold is never passed, so replay_read() sees it.
        if (turn.tick != game->tick || !game_takes_turn(game, turn.snake, turn.direction))
            break;
        turns[turn.snake] = turn.direction;
    }
    game_step(game, turns);
    return true;
}

void playback_seek(Playback *playback, uint32_t tick) {
    if (tick < playback->game->tick) {
        game_destroy(playback->game);
        playback_open(playback, playback->replay);
    }
    while (playback->game->tick < tick && playback_step(playback))
        continue;
}

void playback_close(Playback *playback) {
    game_destroy(playback->game);
    *playback = (Playback){0};
}
