#include "app/live/pacer.h"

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

static Happening *add_happening(Pacer *pacer, HappeningKind kind, const Game *game, int snake,
                                Time now) {
    Happening *list = pacer->happenings;
    // A turn matters only for its sound, so it must not push out a swallowed food.
    if (pacer->happening_count > 0 && list[pacer->happening_count - 1].kind == HAPPENED_TURN &&
        list[pacer->happening_count - 1].time < now)
        pacer->happening_count--;
    if (pacer->happening_count == MAX_HAPPENINGS)
        memmove(list, list + 1, (size_t)--pacer->happening_count * sizeof *list);
    Happening *added = &list[pacer->happening_count++];
    *added = (Happening){.kind = kind,
                         .serial = ++*pacer->serial,
                         .time = now,
                         .tick = game->tick,
                         .snake = snake,
                         .piece = kind == HAPPENED_EAT ? PIECE_FOOD : PIECE_NONE};
    if (snake != NO_SNAKE)
        added->cell = snake_cell(&game->snakes[snake], 0);
    if (snake != NO_SNAKE && snake < game->snake_count)
        added->points = game->snakes[snake].score - pacer->scores[snake];
    return added;
}

void pacer_announce(Pacer *pacer, HappeningKind kind, const Game *game, int snake, Time now) {
    add_happening(pacer, kind, game, snake, now);
}

static void announce_incident(Pacer *pacer, const Game *game, Incident incident, Time now) {
    Happening *happening = add_happening(pacer, HAPPENED_INCIDENT, game, incident.snake, now);
    happening->piece = incident.piece;
    happening->cell = incident.cell;
    happening->incident = incident.kind;
    if (incident.kind != INCIDENT_TAKEN)
        happening->points = 0;
}

static void announce_incidents(Pacer *pacer, const Game *game, int snake, Time now) {
    for (int i = 0; i < game->incident_count; i++)
        if (game->incidents[i].snake == snake)
            announce_incident(pacer, game, game->incidents[i], now);
}

static bool went_through_a_body(const Game *game, const Snake *snake) {
    Cell head = snake_cell(snake, 0);
    int segments = 0;
    for (int i = 0; game->board.stacks && i < game->body_count; i++)
        segments += game->board.stacks[head].all[i];
    return segments > 1 && snake->events & EVENT_MOVED &&
           !pieces[game->board.tiles[head].ground].crossable;
}

// What is worth a sound, though the engine has no Incident for it.
static void announce_signs(Pacer *pacer, const Game *game, Time now) {
    for (const Snake *snake = game->snakes; snake < game->snakes + game->snake_count; snake++)
        if (went_through_a_body(game, snake))
            announce_incident(
                pacer, game,
                (Incident){PIECE_HOLE, snake_cell(snake, 0), snake->index, INCIDENT_WORKED}, now);
    for (int i = 0; game->traits & TRAIT_PULLS_FOOD && i < game->item_count; i++) {
        const Item *item = &game->items[i];
        if (item->kind == PIECE_FOOD && item->slid_on == game->tick) {
            announce_incident(pacer, game,
                              (Incident){PIECE_FOOD, item->cell, NO_SNAKE, INCIDENT_MOVED}, now);
            break;
        }
    }
    // A wall that is coming crosses the middle row.
    for (int x = 0; game->traits & TRAIT_THREATENS && x < game->board.width; x++) {
        Cell cell = game->board.height / 2 * game->board.width + x;
        Threat threat = game_threat(game, cell);
        if (pieces[threat.piece].lasts && threat.ticks_left == threat.ticks_given) {
            announce_incident(pacer, game, (Incident){PIECE_THREAT, cell, NO_SNAKE, INCIDENT_CAME},
                              now);
            break;
        }
    }
}

void pacer_announce_moves(Pacer *pacer, const Game *game, Time now) {
    for (int i = 0; i < game->snake_count; i++) {
        unsigned events = game->snakes[i].events;
        if (events & EVENT_TURNED)
            pacer_announce(pacer, HAPPENED_TURN, game, i, now);
        if (events & EVENT_ATE)
            pacer_announce(pacer, HAPPENED_EAT, game, i, now);
        announce_incidents(pacer, game, i, now);
        pacer->scores[i] = game->snakes[i].score;
    }
    for (int i = game->snake_count; i < game->body_count; i++)
        announce_incidents(pacer, game, i, now);
    announce_incidents(pacer, game, NO_SNAKE, now);
    announce_signs(pacer, game, now);
}

void pacer_announce_fates(Pacer *pacer, const Game *game, Time now) {
    for (int i = 0; i < game->snake_count; i++)
        if (game->snakes[i].events & EVENT_DIED)
            pacer_announce(pacer, HAPPENED_DEATH, game, i, now);
    if (game->status == STATUS_WON || game->winner != NO_WINNER)
        pacer_announce(pacer, HAPPENED_WIN, game, MAX(game->winner, 0), now);
}

void pacer_ticked(Pacer *pacer, const Game *game, Time now) {
    pacer_announce_moves(pacer, game, now);
    pacer_announce_fates(pacer, game, now);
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
