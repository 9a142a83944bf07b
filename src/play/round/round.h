// One game with someone in each seat: asks the computer players, steps, and records. It has no
// clock and no I/O, so `snake sim` and the app play it alike. A solo game is a round of one seat.
#pragma once

#include "formats/replay.h"
#include "players/player.h"

typedef struct {
    Game *game;
    Replay replay;      // the rules, the seed and the turns so far
    bool forgets_turns; // set it for a game that nobody will replay
    Seat seats[MAX_SNAKES];
    Player *players[MAX_SNAKES]; // made when first asked
} Round;

// Settles the rules of a game that is given by options, and says whether it can be played. Unless
// the seats were chosen, those after the first go to the level's rivals.
bool round_settle(Rules *rules, Seat seats[MAX_SNAKES], bool seats_are_chosen, Error *error);

// Starts a game, or takes it up at the end of its turns. `round` is zeroed or holds an earlier
// game, whose own replay `start` may be.
void round_begin(Round *round, const Replay *start, const Seat seats[]);

// Starts the same rules and seats afresh. Allocates nothing.
void round_restart(Round *round, uint32_t seed);

// Leaves a zeroed round.
void round_release(Round *round);

int round_count_seats(const Round *round, Seat seat);

// Whether a snake is alive and has this kind of seat.
bool round_is_steered_by(const Round *round, int snake, Seat seat);

// Whether a snake is alive, and one of our own computer players steers it.
bool round_computer_steers(const Round *round, int snake);

// Has the computer players choose now, so that the next round_step() need not wait for them.
void round_think(Round *round);

// What the autopilot would do in a solo game.
Direction round_advice(Round *round);

// Plays a tick. `turns` are those of people and bots, and the other seats choose their own.
void round_step(Round *round, const Direction turns[]);

// Whether the game has outgrown what a replay may hold.
bool round_is_too_long(const Round *round);

// Whether the next tick might make it so.
bool round_is_at_limit(const Round *round);

// Whether it has had its last tick: the game has ended, or its replay is at the limit.
bool round_is_over(const Round *round);

// The replay, with the outcome as the game stands.
const Replay *round_replay(Round *round);
