// Somebody who plays over the simulated network: heads for food, keeps off walls, and presses keys
// at any moment of a tick. It notes what it asked for, to compare with what the server did.
#pragma once

#include "network.h"

#include "round/turn_queue.h"

// The sanitizers would take minutes over a thousand matches, so the optimised build plays those.
#ifdef SNAKE_SANITIZED
enum { MATCHES = 2 * TWIST_COUNT };
#else
enum { MATCHES = 1000 };
#endif

enum { MAX_NOTED_TURNS = 2000 };

typedef struct {
    int round; // in the match
    StampedTurn turn;
} NotedTurn;

typedef struct {
    NotedTurn turns[MAX_NOTED_TURNS];
    int count;
} TurnList;

typedef struct {
    Party *party;
    bool presses_twice; // now and then; otherwise only when the turn can be made on the next tick
    TurnList asked;     // each with the tick on which it would have been made offline
    TurnQueue offline;
    bool could_turn; // in the game that was on show before the latest step

    Time stepped_at;
    int steps, uneven_steps; // the second are those that came a third too soon or too late
} Hands;

// Joins, ready to play.
void hands_join(Hands *hands, Network *network, const char *code);

// What a room's log says of its latest match.
typedef struct {
    int round_count;
    uint64_t hashes[MAX_MATCH_ROUNDS];
    TurnList own_turns[MAX_SNAKES];
} MatchRecord;

void read_match(MatchRecord *record, const Room *room);

// The ticks for which a snake was alive in a round.
uint32_t ticks_lived(const Replay *round, int snake);

// Small and short, for 2 to 4 snakes. Any TWIST_COUNT seeds in a row have every versus twist.
Rules varied_rules(uint32_t seed);

// Its text reads back as a replay that holds.
void assert_is_sound(const Replay *round);

// Once a match is over: each player's game is the server's, in all that a result's hash leaves out.
void assert_all_agree(const Hands *hands, const Room *room);
