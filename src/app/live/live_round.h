// A round played against the clock: its countdown, the keys that steer it, grace and pausing.
#pragma once

#include "app/live/pacer.h"
#include "round/turn_queue.h"

enum { COUNTDOWN_STEPS = 3 };

// Keys steer in the phases before PHASE_PAUSED.
typedef enum { PHASE_READY, PHASE_COUNTDOWN, PHASE_RUNNING, PHASE_PAUSED, PHASE_OVER } Phase;

typedef struct {
    Round round;
    Pacer pacer;
    Phase phase;
    Time phase_began, advanced_at;

    TurnQueue queues[MAX_SNAKES];
    Direction answers[MAX_SNAKES]; // of bots, for the next tick
    bool had_person, is_held;
    bool allows_grace, in_grace;
    bool shows_hint, shows_plan;
    Direction hint;
    int best; // the points to beat, or 0

    Replay ghost_replay;
    Playback ghost;
} LiveRound;

// As round_begin().
void live_begin(LiveRound *live, const Replay *start, const Seat seats[], Time now);

// Keeps a round that has only just begun in PHASE_READY, or lets it start as usual.
void live_hold(LiveRound *live, bool is_held, Time now);

// Sets the ghost for the games to come, or with NULL removes it.
void live_set_ghost(LiveRound *live, const Replay *replay);

void live_release(LiveRound *live);

// Whether no person and no bot is left who would have to keep up.
bool live_may_hurry(const LiveRound *live);

// `person` is as in people.h.
void live_steer(LiveRound *live, int person, Direction direction, Time now);

// As turn_queue_course().
Direction live_course(const LiveRound *live, int person);

void live_pause(LiveRound *live);
void live_resume(LiveRound *live, Time now);

// Solo only. Both mark the game as played by a program. A hint holds the game, in PHASE_READY,
// until the player steers.
void live_swap_pilot(LiveRound *live, Time now);
void live_give_hint(LiveRound *live);

// Whether the autopilot that steers or advises is certain to win.
bool live_is_sure(const LiveRound *live);

// Plays what is due. A stall pauses instead.
void live_advance(LiveRound *live, Time now);
Time live_next_wake(const LiveRound *live, Time now);

void live_show(const LiveRound *live, Time now, BoardView *board);
