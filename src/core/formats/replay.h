// A recorded game: making one, playing it back, and its text form.
#pragma once

#include "base/text.h"
#include "engine/effort.h"
#include "engine/outcome.h"

enum { MAX_REPLAY_BYTES = 16 * 1024 * 1024, MAX_REPLAY_TICKS = 20000000 };

typedef struct {
    uint32_t tick; // the game's tick count just before the turn
    uint8_t snake, direction;
} Turn;

typedef struct {
    Rules rules;
    uint32_t seed;
    bool by_program;        // a program steered, or helped, at any point
    Seat seats[MAX_SNAKES]; // of a versus round
    int wins[MAX_SNAKES];   // rounds of the match that were won before this one
    Turn *turns;
    size_t turn_count, turn_capacity;
    Outcome outcome;
} Replay;

// To record, set the fields down to `wins` in a zeroed Replay, call this in
// place of game_step(), and set `outcome` at the end.
void replay_record(Replay *replay, Game *game, const Direction turns[]);

void replay_copy(Replay *copy, const Replay *replay);

// Frees the turns and leaves none.
void replay_release(Replay *replay);

// Names a game by its rules, seed and turns, whoever played it. It shows a slip or
// a casual edit, but is not proof against forgery.
uint64_t replay_fingerprint(const Replay *replay);

// The work of running a game: see engine/effort.h.
uint64_t replay_effort(const Rules *rules, uint32_t ticks, int foods_eaten);
#define MAX_REPLAY_EFFORT MAX_EFFORT

// The text of a replay file, to free().
char *replay_write(const Replay *replay);

typedef enum {
    REPLAY_SOUND,
    REPLAY_MALFORMED, // not a replay, cut short, or from a newer version
    REPLAY_TOO_LARGE,
    REPLAY_FALSE,    // its result does not follow from its turns
    REPLAY_UNWANTED, // the caller's filter refused it
} ReplayVerdict;

// Whether a text means to hold a replay, sound or not.
bool replay_is(const char *text);

// Reads a replay and runs it to check its result. Only a sound one needs releasing.
ReplayVerdict replay_read(Replay *replay, const char *bytes, size_t size, Error *error);

// Judges a replay by what its file claims, before anything is run.
typedef bool ReplayFilter(const Rules *rules, bool finished, Error *error);

// As replay_read(), but spends no time on running a replay that `filter` refuses.
ReplayVerdict replay_read_if(Replay *replay, const char *bytes, size_t size, ReplayFilter *filter,
                             Error *error);

// A game that follows a replay, which must outlive it.
typedef struct {
    const Replay *replay;
    Game *game;
    size_t next_turn;
} Playback;

void playback_open(Playback *playback, const Replay *replay);

// Plays one tick. Returns false, and does nothing, at the end of the replay.
bool playback_step(Playback *playback);

// Goes to a tick, or to the end if that is sooner. Going back replaces `game`.
void playback_seek(Playback *playback, uint32_t tick);

// Safe on a zeroed Playback, and leaves one.
void playback_close(Playback *playback);
