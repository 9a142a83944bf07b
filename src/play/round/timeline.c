#include "round/timeline.h"

#include "engine/effort.h"

#include <stdlib.h>
#include <string.h>

// The most work between two stops. A replay's limit on effort allows 250 of them.
#define EFFORT_BETWEEN_STOPS (MAX_REPLAY_EFFORT / 250)

// A stop is only ever copied from, so it gives back what only stepping needs: most of its size.
static void trim(Game *game) {
    free(game->board.links);
    free(game->bare_board.tiles);
    game->board.links = game->bare_board.links = NULL;
    game->bare_board.tiles = NULL;
    Item *items = allocate((size_t)game->item_count, sizeof *items);
    memcpy(items, game->items, (size_t)game->item_count * sizeof *items);
    free(game->items);
    game->items = items;
}

static void add_stop(Timeline *timeline) {
    timeline->stops = reserve(timeline->stops, &timeline->stop_capacity, timeline->stop_count + 1,
                              sizeof(Playback));
    Playback *stop = &timeline->stops[timeline->stop_count++];
    *stop = timeline->playback;
    stop->game = game_clone(timeline->playback.game);
    trim(stop->game);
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
    const Playback *stop = &timeline->stops[timeline->stop_count - 1];
    while (stop->game->tick > tick)
        stop--;
    if (tick < playback->game->tick || stop->game->tick > playback->game->tick) {
        game_copy(playback->game, stop->game);
        playback->next_turn = stop->next_turn;
    }
    playback_seek(playback, tick);
}

void timeline_close(Timeline *timeline) {
    for (size_t i = 0; i < timeline->stop_count; i++)
        playback_close(&timeline->stops[i]);
    free(timeline->stops);
    playback_close(&timeline->playback);
    *timeline = (Timeline){0};
}
