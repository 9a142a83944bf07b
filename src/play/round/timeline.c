#include "round/timeline.h"

#include "engine/effort.h"

#include <stdlib.h>

// The most work between two stops. A replay's limit on effort allows 500 of them.
#define EFFORT_BETWEEN_STOPS (MAX_REPLAY_EFFORT / 500)

static void add_stop(Timeline *timeline) {
    const Playback *playback = &timeline->playback;
    timeline->stops = reserve(timeline->stops, &timeline->stop_capacity, timeline->stop_count + 1,
                              sizeof(Keyframe));
    timeline->stops[timeline->stop_count++] =
        (Keyframe){playback->game->tick, playback->next_turn, snapshot_take(playback->game)};
}

void timeline_open(Timeline *timeline, const Replay *replay) {
    *timeline = (Timeline){0};
    playback_open(&timeline->playback, replay);
    const Game *game = timeline->playback.game;
    Effort effort = rules_effort(&replay->rules);
    do {
        if (effort_total(effort, game->tick, game->eaten) >=
            timeline->stop_count * EFFORT_BETWEEN_STOPS)
            add_stop(timeline);
    } while (playback_step(&timeline->playback));
    timeline_seek(timeline, 0);
}

void timeline_seek(Timeline *timeline, uint32_t tick) {
    Playback *playback = &timeline->playback;
    const Keyframe *stop = &timeline->stops[timeline->stop_count - 1];
    while (stop->tick > tick)
        stop--;
    if (tick < playback->game->tick || stop->tick > playback->game->tick) {
        snapshot_restore(stop->state, playback->game);
        playback->next_turn = stop->next_turn;
    }
    playback_seek(playback, tick);
}

void timeline_close(Timeline *timeline) {
    for (size_t i = 0; i < timeline->stop_count; i++)
        free(timeline->stops[i].state);
    free(timeline->stops);
    playback_close(&timeline->playback);
    *timeline = (Timeline){0};
}
