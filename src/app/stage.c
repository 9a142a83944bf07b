#include "app/stage.h"

#include "engine/memory.h"

#include <string.h>

#define SHORTEST_BEAT MILLISECONDS(10)

void stage_reset(Stage *stage, const Game *game) {
    *stage = (Stage){.speed = stage->speed, .serial = stage->serial};
    for (int i = 0; i < game->snake_count; i++)
        stage->scores[i] = game->snakes[i].score;
}

void stage_start(Stage *stage, Time first_tick) {
    stage->running = true;
    stage->next_tick = first_tick;
    stage->interval = 0;
    stage->batch = 1;
}

int stage_take_ticks(Stage *stage, Time now) {
    if (!stage->running || now < stage->next_tick)
        return 0;
    // Counting from when it was due keeps the beat exact. After a real delay that
    // would leave too little time to see this tick before the next.
    bool on_time = now - stage->next_tick <= stage->interval / 2;
    stage->last_tick = on_time ? stage->next_tick : now;
    return stage->batch;
}

void stage_announce(Stage *stage, HappeningKind kind, const Game *game, int snake, Time now) {
    Happening *list = stage->happenings;
    // A turn matters only for its sound, so it must not push out a swallowed food.
    if (stage->happening_count > 0 && list[stage->happening_count - 1].kind == HAPPENED_TURN &&
        list[stage->happening_count - 1].time < now)
        stage->happening_count--;
    if (stage->happening_count == MAX_HAPPENINGS)
        memmove(list, list + 1, (size_t)--stage->happening_count * sizeof *list);
    list[stage->happening_count++] = (Happening){
        .kind = kind,
        .serial = ++*stage->serial,
        .time = now,
        .tick = game->tick,
        .snake = snake,
        .cell = snake_cell(&game->snakes[snake], 0),
        .points = game->snakes[snake].score - stage->scores[snake],
    };
}

static void announce_events(Stage *stage, const Game *game, Time now) {
    static const unsigned events[] = {
        [HAPPENED_TURN] = EVENT_TURNED,     [HAPPENED_EAT] = EVENT_ATE,
        [HAPPENED_POISON] = EVENT_POISONED, [HAPPENED_BONUS] = EVENT_BONUS,
        [HAPPENED_DEATH] = EVENT_DIED,
    };
    for (int i = 0; i < game->snake_count; i++) {
        for (int kind = 0; kind < COUNT_OF(events); kind++)
            if (game->snakes[i].events & events[kind])
                stage_announce(stage, (HappeningKind)kind, game, i, now);
        stage->scores[i] = game->snakes[i].score;
    }
    if (game->status == STATUS_WON || game->winner != NO_WINNER)
        stage_announce(stage, HAPPENED_WIN, game, MAX(game->winner, 0), now);
}

void stage_ticked(Stage *stage, const Game *game, Time now) {
    announce_events(stage, game, now);
    Time tick = MILLISECONDS(game->tick_ms);
    tick = stage->speed < 0 ? tick << -stage->speed : tick >> stage->speed;
    stage->batch = (int)((SHORTEST_BEAT + tick - 1) / tick);
    stage->interval = tick * stage->batch;
    stage->next_tick = stage->last_tick + stage->interval;
    if (game->status != STATUS_PLAYING)
        stage->running = false;
}

Time stage_next_wake(const Stage *stage) {
    return stage->running ? stage->next_tick : TIME_NEVER;
}

void stage_show(const Stage *stage, const Game *game, Time now, BoardView *board) {
    board->game = game;
    board->moving = stage->running;
    if (stage->running && stage->batch == 1 && now < stage->last_tick + stage->interval)
        board->progress = (float)MAX(now - stage->last_tick, 0) / (float)MAX(stage->interval, 1);
    board->happenings = stage->happenings;
    board->happening_count = stage->happening_count;
    for (int i = 0; i < game->snake_count; i++)
        board->gaze[i] = game->snakes[i].heading;
}
