#include "app/live/remote_round.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

#define SLIP_TIME MILLISECONDS(160)
#define COUNTDOWN_STEP (ROOM_COUNTDOWN / 3)

// Further than this, a head has crossed an edge or a portal, or the line has stalled. Sliding it
// over the board would mislead.
enum { FURTHEST_SLIP = 5 };

void remote_begin(RemoteRound *remote, const Game *game) {
    pacer_reset(&remote->pacer, game);
    memset(remote->slips, 0, sizeof remote->slips);
}

static float progress_at(const RoomSight *sight, Time now) {
    if (now >= sight->next_tick || sight->next_tick == TIME_NEVER || sight->game->tick == 0)
        return 1;
    return (float)MAX(now - sight->last_tick, 0) /
           (float)MAX(sight->next_tick - sight->last_tick, 1);
}

static Slip slip_at(const RemoteRound *remote, int snake, Time now) {
    float left = 1 - (float)CLAMP(now - remote->slipped_at, 0, SLIP_TIME) / (float)SLIP_TIME;
    Slip slip = remote->slips[snake];
    return (Slip){slip.x * left * left, slip.y * left * left, left > 0 ? slip.reach : 0};
}

static Point head_of(const Game *game, int snake) {
    return board_point(&game->board, snake_cell(&game->snakes[snake], 0));
}

// A gliding head is drawn short of its cell, on the side that it came from.
static Point way_back(const Game *game, int snake) {
    const Snake *body = &game->snakes[snake];
    return body->events & EVENT_MOVED ? point_step((Point){0}, snake_segment(body, 0).to_tail)
                                      : (Point){0};
}

// What keeps a head where it was drawn until the correction.
static Slip slip_after(Slip slip, const RoomSight *sight, int snake) {
    Point was = head_of(sight->mistaken, snake), is = head_of(sight->game, snake);
    Point was_back = way_back(sight->mistaken, snake), is_back = way_back(sight->game, snake);
    int far = MAX(abs(was.x - is.x), abs(was.y - is.y));
    if (far > FURTHEST_SLIP || !sight->game->snakes[snake].alive)
        return (Slip){0};
    float behind = 1 - progress_at(sight, sight->corrected_at);
    return (Slip){slip.x + (float)(was.x - is.x) + behind * (float)(was_back.x - is_back.x),
                  slip.y + (float)(was.y - is.y) + behind * (float)(was_back.y - is_back.y),
                  MAX(slip.reach, (float)far + 1)};
}

void remote_follow(RemoteRound *remote, const RoomSight *sight) {
    if (!sight->mistaken ||
        (sight->corrected_at == remote->slipped_at && sight->mistaken == remote->slipped_from))
        return;
    for (int i = 0; i < sight->game->body_count; i++)
        remote->slips[i] = slip_after(slip_at(remote, i, sight->corrected_at), sight, i);
    remote->slipped_at = sight->corrected_at;
    remote->slipped_from = sight->mistaken;
}

static int countdown_at(const RoomSight *sight, Time now) {
    if (sight->game->tick > 0 || sight->next_tick == TIME_NEVER || now >= sight->next_tick)
        return 0;
    return (int)MIN((sight->next_tick - now - 1) / COUNTDOWN_STEP + 1, 3);
}

Time remote_next_wake(const RoomSight *sight, Time now) {
    int count = countdown_at(sight, now);
    return count > 1 ? sight->next_tick - (count - 1) * COUNTDOWN_STEP : TIME_NEVER;
}

void remote_show(const RemoteRound *remote, const RoomSight *sight, Time now, BoardView *board) {
    const Game *game = sight->game;
    pacer_show(&remote->pacer, game, now, board);
    board->moving = game->tick > 0 && sight->next_tick != TIME_NEVER;
    board->progress = progress_at(sight, now);
    board->countdown = countdown_at(sight, now);
    board->marks_heads = game->tick == 0;
    for (int i = game->body_count - 1; i >= 0; i--) {
        board->slips[i] = board->moving ? slip_at(remote, i, now) : (Slip){0};
        if (i < game->snake_count && game->snakes[i].alive)
            board->followed = i;
    }
    int own = sight->snake;
    if (own == NO_SEAT || !game->snakes[own].alive)
        return;
    board->followed = own;
    if (game_takes_turn(game, own, sight->next_turn))
        board->gaze[own] = sight->next_turn;
}
