#include "netplay/referee.h"

#include "engine/hash.h"
#include "round/match.h"

#include <stdlib.h>
#include <string.h>

enum { TICKS_A_HASH = 16 };

void referee_release(Referee *referee) {
    round_release(&referee->round);
    free(referee->log.chars);
}

void referee_begin_match(Referee *referee) {
    referee->round_count = 0;
    referee->log.length = 0;
}

static void announce(Referee *referee, Message message, Text *news) {
    size_t start = referee->log.length;
    message_write(&referee->log, message);
    text_append(news, referee->log.chars + start, referee->log.length - start);
}

void referee_begin_round(Referee *referee, Rules *rules, uint32_t seed, const RoomSeat seats[],
                         Text *news) {
    RoundStart start = {++referee->round_number, referee->round_count, .seed = seed};
    Replay replay = {.rules = *rules, .seed = seed};
    for (int i = 0; i < rules->snakes; i++) {
        start.seats[i] = seats[i];
        replay.wins[i] = seats[i].wins;
        referee_forget_turns(referee, i);
    }
    round_begin(&referee->round, &replay, (Seat[MAX_SNAKES]){SEAT_HUMAN});
    referee->round_starts[referee->round_count++] = referee->log.length;
    announce(referee, (Message){MESSAGE_ROUND, .round = start, .rules = rules}, news);
}

bool referee_take_turn(Referee *referee, int seat, uint32_t round, StampedTurn turn) {
    WaitingTurns *waiting = &referee->waiting[seat];
    if (round != referee->round_number || !referee->round.game->snakes[seat].alive)
        return true;
    if (waiting->count == MAX_WAITING_TURNS)
        return false;
    waiting->turns[waiting->count++] = turn;
    return true;
}

void referee_forget_turns(Referee *referee, int seat) {
    referee->waiting[seat].count = 0;
}

static Direction take_due_turn(WaitingTurns *waiting, const Game *game, int seat) {
    if (waiting->count == 0 || !turn_is_due(waiting->turns[0], game, seat))
        return DIR_NONE;
    Direction turn = waiting->turns[0].direction;
    memmove(waiting->turns, waiting->turns + 1, (size_t)--waiting->count * sizeof(StampedTurn));
    return turn;
}

// Whatever steers at a member's end, its turns come to the round as a person's would.
static Seat steerer(const RoomSeat *seat, bool has_own_turn) {
    if (!seat->member)
        return seat->kind;
    return seat->is_away && !has_own_turn ? STAND_IN : SEAT_HUMAN;
}

void referee_tick(Referee *referee, const RoomSeat seats[], Text *news) {
    Round *round = &referee->round;
    PlayedTick tick = {.turns = {DIR_NONE, DIR_NONE, DIR_NONE, DIR_NONE}};
    for (int i = 0; i < round->game->snake_count; i++) {
        // The rival that has taken over would not make the turns of one who has left.
        if (!seats[i].member)
            referee_forget_turns(referee, i);
        tick.turns[i] = take_due_turn(&referee->waiting[i], round->game, i);
        tick.is_own[i] = tick.turns[i] != DIR_NONE;
        round->seats[i] = steerer(&seats[i], tick.is_own[i]);
    }
    // The rivals' turns are known only from what the round records.
    size_t recorded = round->replay.turn_count;
    round_step(round, tick.turns);
    for (; recorded < round->replay.turn_count; recorded++) {
        Turn turn = round->replay.turns[recorded];
        tick.turns[turn.snake] = turn.direction;
    }
    tick.ends_round = referee_round_is_over(referee);
    tick.has_hash = tick.ends_round || round->game->tick % TICKS_A_HASH == 0;
    // The frozen hash, since the two sides may be of different releases.
    tick.hash = tick.has_hash ? game_hash(round->game) : 0;
    announce(referee, (Message){MESSAGE_TICK, .tick = tick}, news);
}

bool referee_round_is_over(const Referee *referee) {
    return round_is_over(&referee->round);
}

bool referee_match_is_over(Referee *referee) {
    return referee->round_count == MAX_MATCH_ROUNDS || match_is_won(round_replay(&referee->round));
}

void referee_recount(const Referee *referee, uint32_t last_round, Text *out) {
    if (last_round >= referee->round_number || referee->round_count == 0)
        return;
    uint32_t missed = referee->round_number - last_round, count = (uint32_t)referee->round_count;
    size_t start = referee->round_starts[missed < count ? count - missed : 0];
    text_append(out, referee->log.chars + start, referee->log.length - start);
}
