// A client's two games: the one that the server has confirmed, and a guess that runs ahead of it
// with the player's own turns. It knows ticks, and not times.
#pragma once

#include "netplay/message.h"
#include "round/round.h"

// Start from {0}.
typedef struct {
    Round confirmed; // which records the replay
    Game *shown;
    Game *mistaken; // what was shown before the latest correction
    Game *spare;
    int snake;      // the player's, or NO_SEAT
    unsigned stuck; // the snakes that would have died in the guess

    // The player's turns that are not confirmed, oldest first. The first `stamped` have a tick and
    // are the server's to make, and the first `played` of those have been made in the guess.
    StampedTurn turns[MAX_WAITING_TURNS];
    int count, stamped, played;
} Prediction;

void prediction_begin(Prediction *prediction, const RoundStart *start, const Rules *rules,
                      int snake);
void prediction_release(Prediction *prediction);

// Whether the confirmed game has had its last tick.
bool prediction_is_over(const Prediction *prediction);

// The last turn that waits, or else the heading. DIR_NONE if there is no snake to steer.
Direction prediction_course(const Prediction *prediction);

// Adds a turn to those that wait, by the same rules as offline.
void prediction_steer(Prediction *prediction, Direction turn);

// Stamps the turn that the next tick would make, if there is one, and returns it to be sent.
// Nothing can take that one back, so it need not wait for its tick.
const StampedTurn *prediction_stamp(Prediction *prediction);

Direction prediction_next_turn(const Prediction *prediction);

// Guesses one tick further.
void prediction_step(Prediction *prediction);

// Plays the server's next tick. False if its game differs. Call prediction_correct() after some.
bool prediction_confirm(Prediction *prediction, const PlayedTick *tick);

// Guesses afresh, as far as before, unless the round is over or the server has got further.
// Returns whether that has put a snake somewhere else on the tick that was shown or an earlier one.
bool prediction_correct(Prediction *prediction);
