// The game being played: who steers each snake, and when it ticks.
#pragma once

#include "app/pacer.h"
#include "app/turns.h"
#include "formats/replay.h"

enum { COUNTDOWN_STEPS = 3 };

// Keys steer in the phases before PHASE_PAUSED.
typedef enum { PHASE_READY, PHASE_COUNTDOWN, PHASE_RUNNING, PHASE_PAUSED, PHASE_OVER } Phase;

typedef struct {
    Replay replay; // what has been played so far
    Game *game;
    Pacer pacer;
    Phase phase;
    Time phase_began;

    Seat seats[MAX_SNAKES];
    TurnQueue queues[MAX_SNAKES];
    struct Player *players[MAX_SNAKES];
    Direction chosen[MAX_SNAKES]; // by programs, for the next tick
    bool had_person;
    bool allows_grace, in_grace;
    bool shows_hint, shows_plan;
    Direction hint;
    int best; // to beat, or 0

    Replay ghost_replay;
    Playback ghost;
} Match;

// Starts a game, or takes it up at the end of its turns. `start` may be the
// match's own replay.
void match_begin(Match *match, const Replay *start, const Seat seats[], Time now);

// Sets the ghost for the games to come, or with NULL removes it.
void match_set_ghost(Match *match, const Replay *replay);

void match_release(Match *match);

int match_count_seats(const Match *match, Seat seat);

// Whether no person and no bot is left who would have to keep up.
bool match_may_hurry(const Match *match);

// `person` counts the human seats only.
void match_steer(Match *match, int person, Direction direction, Time now);

void match_pause(Match *match);
void match_resume(Match *match, Time now);

// Solo only. Both mark the game as played by a program.
void match_swap_pilot(Match *match, Time now);
void match_give_hint(Match *match);

// Whether the autopilot that steers or advises is certain to win.
bool match_is_sure(const Match *match);

// Plays what is due. A stall pauses instead.
void match_advance(Match *match, Time now);
Time match_next_wake(const Match *match, Time now);

void match_show(const Match *match, Time now, BoardView *board);
