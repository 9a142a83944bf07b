#include "app/pacer.h"

#include "base/memory.h"

#include <string.h>

#define SHORTEST_BEAT MILLISECONDS(10)

void pacer_reset(Pacer *pacer, const Game *game) {
    *pacer = (Pacer){.speed = pacer->speed, .serial = pacer->serial};
    for (int i = 0; i < game->snake_count; i++)
        pacer->scores[i] = game->snakes[i].score;
}

void pacer_start(Pacer *pacer, Time first_tick) {
    pacer->running = true;
    pacer->next_tick = first_tick;
    pacer->interval = 0;
    pacer->batch = 1;
}

int pacer_take_ticks(Pacer *pacer, Time now) {
    if (!pacer->running || now < pacer->next_tick)
        return 0;
    // Counting from when it was due keeps the beat exact. After a real delay that
    // would leave too little time to see this tick before the next.
    bool on_time = now - pacer->next_tick <= pacer->interval / 2;
    pacer->last_tick = on_time ? pacer->next_tick : now;
    return pacer->batch;
}

void pacer_announce(Pacer *pacer, HappeningKind kind, const Game *game, int snake, Time now) {
    Happening *list = pacer->happenings;
    // A turn matters only for its sound, so it must not push out a swallowed food.
    if (pacer->happening_count > 0 && list[pacer->happening_count - 1].kind == HAPPENED_TURN &&
        list[pacer->happening_count - 1].time < now)
        pacer->happening_count--;
    if (pacer->happening_count == MAX_HAPPENINGS)
        memmove(list, list + 1, (size_t)--pacer->happening_count * sizeof *list);
    list[pacer->happening_count++] = (Happening){
        .kind = kind,
        .serial = ++*pacer->serial,
        .time = now,
        .tick = game->tick,
        .snake = snake,
        .cell = snake_cell(&game->snakes[snake], 0),
        .points = game->snakes[snake].score - pacer->scores[snake],
    };
}

static void announce_events(Pacer *pacer, const Game *game, Time now) {
    static const unsigned events[] = {
        [HAPPENED_TURN] = EVENT_TURNED,     [HAPPENED_EAT] = EVENT_ATE,
        [HAPPENED_POISON] = EVENT_POISONED, [HAPPENED_BONUS] = EVENT_BONUS,
        [HAPPENED_DEATH] = EVENT_DIED,
    };
    for (int i = 0; i < game->snake_count; i++) {
        for (int kind = 0; kind < COUNT_OF(events); kind++)
            if (game->snakes[i].events & events[kind])
                pacer_announce(pacer, (HappeningKind)kind, game, i, now);
        pacer->scores[i] = game->snakes[i].score;
    }
    if (game->status == STATUS_WON || game->winner != NO_WINNER)
        pacer_announce(pacer, HAPPENED_WIN, game, MAX(game->winner, 0), now);
}

void pacer_ticked(Pacer *pacer, const Game *game, Time now) {
    announce_events(pacer, game, now);
    Time tick = MILLISECONDS(game->tick_ms);
    tick = pacer->speed < 0 ? tick << -pacer->speed : tick >> pacer->speed;
    pacer->batch = (int)((SHORTEST_BEAT + tick - 1) / tick);
    pacer->interval = tick * pacer->batch;
    pacer->next_tick = pacer->last_tick + pacer->interval;
    if (game->status != STATUS_PLAYING)
        pacer->running = false;
}

Time pacer_next_wake(const Pacer *pacer) {
    return pacer->running ? pacer->next_tick : TIME_NEVER;
}

void pacer_show(const Pacer *pacer, const Game *game, Time now, BoardView *board) {
    board->game = game;
    board->moving = pacer->running;
    if (pacer->running && pacer->batch == 1 && now < pacer->last_tick + pacer->interval)
        board->progress = (float)MAX(now - pacer->last_tick, 0) / (float)MAX(pacer->interval, 1);
    board->happenings = pacer->happenings;
    board->happening_count = pacer->happening_count;
    for (int i = 0; i < game->snake_count; i++)
        board->gaze[i] = game->snakes[i].heading;
}
