#include "round/round.h"

#include <string.h>

bool round_settle(Rules *rules, Seat seats[MAX_SNAKES], bool seats_are_chosen, Error *error) {
    rules_fit_seats(rules, seats);
    rules_settle(rules);
    for (int i = 1; i < MAX_SNAKES && !seats_are_chosen; i++)
        seats[i] = rules_seat(rules, i);
    return rules_check(rules, error);
}

void round_begin(Round *round, const Replay *start, const Seat seats[]) {
    Replay replay;
    replay_copy(&replay, start);
    memcpy(replay.seats, seats, (size_t)replay.rules.snakes * sizeof *seats);
    round_release(round);
    round->replay = replay;
    memcpy(round->seats, replay.seats, sizeof round->seats);

    Playback playback;
    playback_open(&playback, &round->replay);
    playback_seek(&playback, replay.outcome.ticks);
    round->game = playback.game;
    round->replay.by_program |= round_count_seats(round, SEAT_HUMAN) < replay.rules.snakes;
}

static void dismiss_players(Round *round) {
    for (int i = 0; i < MAX_SNAKES; i++) {
        player_destroy(round->players[i]);
        round->players[i] = NULL;
    }
}

void round_restart(Round *round, uint32_t seed) {
    dismiss_players(round);
    round->replay.seed = seed;
    round->replay.turn_count = 0;
    game_reset(round->game, seed);
}

void round_release(Round *round) {
    dismiss_players(round);
    game_destroy(round->game);
    replay_release(&round->replay);
    memset(round, 0, sizeof *round);
}

int round_count_seats(const Round *round, Seat seat) {
    int count = 0;
    for (int i = 0; i < round->game->snake_count; i++)
        count += round->seats[i] == seat;
    return count;
}

bool round_is_steered_by(const Round *round, int snake, Seat seat) {
    return round->seats[snake] == seat && round->game->snakes[snake].alive;
}

bool round_computer_steers(const Round *round, int snake) {
    Seat seat = round->seats[snake];
    return seat != SEAT_HUMAN && seat != SEAT_BOT && round->game->snakes[snake].alive;
}

// A player remembers its choice for a tick, so asking again costs nothing.
static Direction ask(Round *round, int snake, Seat seat) {
    if (!round->players[snake])
        round->players[snake] = player_create(seat, round->game, snake);
    return player_choose(round->players[snake], round->game);
}

void round_think(Round *round) {
    for (int i = 0; i < round->game->snake_count && round->game->status == STATUS_PLAYING; i++)
        if (round_computer_steers(round, i))
            ask(round, i, round->seats[i]);
}

Direction round_advice(Round *round) {
    return ask(round, 0, SEAT_AUTOPILOT);
}

void round_step(Round *round, const Direction turns[]) {
    Direction all[MAX_SNAKES];
    for (int i = 0; i < round->game->snake_count; i++)
        all[i] = round_computer_steers(round, i) ? ask(round, i, round->seats[i]) : turns[i];
    if (round->forgets_turns)
        game_step(round->game, all);
    else
        replay_record(&round->replay, round->game, all);
}

bool round_is_too_long(const Round *round) {
    const Game *game = round->game;
    return game->tick > MAX_REPLAY_TICKS ||
           replay_effort(&game->rules, game->tick, game->eaten) > MAX_REPLAY_EFFORT;
}

bool round_is_at_limit(const Round *round) {
    // A turn takes a byte of the file, and the waits between turns and the line ends take the rest.
    enum { MOST_TURNS = MAX_REPLAY_BYTES / 4 * 3 };
    const Game *game = round->game;
    return game->tick >= MAX_REPLAY_TICKS || round->replay.turn_count >= MOST_TURNS ||
           replay_effort(&game->rules, game->tick + 1, game->eaten + MAX_SNAKES) >
               MAX_REPLAY_EFFORT;
}

bool round_is_over(const Round *round) {
    return round->game->status != STATUS_PLAYING || round_is_at_limit(round);
}

const Replay *round_replay(Round *round) {
    round->replay.outcome = game_outcome(round->game);
    return &round->replay;
}
