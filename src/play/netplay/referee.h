// The one true match of a room: it plays the rounds, and keeps all that it has said of them for
// those who have missed some. It knows seats, and not members or times.
#pragma once

#include "netplay/message.h"
#include "round/round.h"

// Steers for a member who is away.
#define STAND_IN SEAT_MEDIUM

typedef struct {
    StampedTurn turns[MAX_WAITING_TURNS];
    int count;
} WaitingTurns;

// Start from {0}.
typedef struct {
    Round round;
    uint32_t round_number; // of the latest, from 1
    int round_count;       // in this match
    WaitingTurns waiting[MAX_SNAKES];
    Text log; // the messages of this match
    size_t round_starts[MAX_MATCH_ROUNDS];
} Referee;

void referee_release(Referee *referee);

// Forgets the last match.
void referee_begin_match(Referee *referee);

// This and referee_tick() add their message to `news`.
void referee_begin_round(Referee *referee, Rules *rules, uint32_t seed, const RoomSeat seats[],
                         Text *news);

// False if too many wait already. A turn for another round, or for a dead snake, is ignored.
bool referee_take_turn(Referee *referee, int seat, uint32_t round, StampedTurn turn);

// For a member who has come back, and will send again those that were not made.
void referee_forget_turns(Referee *referee, int seat);

void referee_tick(Referee *referee, const RoomSeat seats[], Text *news);

bool referee_round_is_over(const Referee *referee);

// Of a round that is over.
bool referee_match_is_over(Referee *referee);

// Adds the messages of this match's rounds after that one.
void referee_recount(const Referee *referee, uint32_t last_round, Text *out);
