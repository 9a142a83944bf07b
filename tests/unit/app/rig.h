// One more front end, with a fake clock. It can stall, and be killed.
#pragma once

#include "outside.h"
#include "unit.h"

#include "app/app.h"

// So much food that going straight on scores.
#define FEAST ((Rules){.width = 8, .height = 8, .foods = 64})

enum { MAX_HELD = 256 };

typedef struct {
    App *app;
    Outside *outside;
    bool owns_outside;
    Time now;
    int64_t unix_time; // when `now` was 0
    bool stalls;       // requests are held, unserved
    Request held[MAX_HELD];
    int held_count;
    // Sees each request first, and returns true if it has taken it. Or NULL.
    bool (*intercepts)(void *context, const Request *request);
    void *context;
} Rig;

// A rig with empty storage and no app.
Rig *rig_create(void);

// A second copy of the game on the same machine, at its title. Destroy it first.
Rig *rig_beside(const Rig *rig);
void rig_destroy(Rig *rig);

// Ends the app with no warning. Requests that are held are never served.
void rig_kill(Rig *rig);

// Serves the oldest request that is held, if there is one.
bool rig_serve_one(Rig *rig);

// Options with the stored settings. With rules, they go straight to a game with seed 1.
AppOptions rig_options(const Rig *rig, const Rules *rules);

// Starts an app, and kills any earlier one.
void rig_start(Rig *rig, AppOptions options);

// The same, at the title.
void rig_restart(Rig *rig);

// The same as all three.
Rig *rig_play(Rules rules);

// Lets time pass, waking the app exactly when it asks.
void pass(Rig *rig, int ms);

void send(Rig *rig, Input input);
void press(Rig *rig, Key key);
void type(Rig *rig, const char *keys);

// The item whose label or first cell starts so, or NULL.
const ViewItem *item_named(Rig *rig, const char *label);
void choose(Rig *rig, const char *label);

// Plays on to the result, and waits until that listens.
void finish(Rig *rig);

// Presses a key, then finishes.
void play_out(Rig *rig, Key key);

const View *view(Rig *rig);
const Game *game(Rig *rig);
const char *stat_value(Rig *rig, StatKind kind);

#define assert_head_at(rig, x, y)                                                                  \
    assert_int_equal(snake_cell(&game(rig)->snakes[0], 0), (y)*game(rig)->board.width + (x))
