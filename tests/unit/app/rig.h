// One more front end: a fake clock, and storage and a server that can fail or stall.
#pragma once

#include "unit.h"

#include "app/app.h"

enum { RIG_SCORES = 32 };

typedef struct {
    App *app;
    Time now;
    int64_t unix_time;
    bool stalls, disk_fails, server_is_down;

    Settings settings;
    Score scores[RIG_SCORES];
    char *replays[RIG_SCORES];
    int score_count;
    char *suspended, *level;
    int levels_made, submissions;
} Rig;

// A rig with empty storage and no app.
Rig *rig_create(void);
void rig_destroy(Rig *rig);

// Options with the stored settings. With rules, they go straight to a game with seed 1.
AppOptions rig_options(const Rig *rig, const Rules *rules);

// Starts an app, in place of any earlier one.
void rig_start(Rig *rig, AppOptions options);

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

const View *view(Rig *rig);
const Game *game(Rig *rig);
const char *stat_value(Rig *rig, StatKind kind);

#define assert_head_at(rig, x, y)                                                                  \
    assert_int_equal(snake_cell(&game(rig)->snakes[0], 0), (y)*game(rig)->board.width + (x))
