// Where the other snakes' heads could go, and what that means for one snake.
#pragma once

#include "players/racer/chart.h"

typedef struct {
    // For each cell, the tick from which entering it could be fatal because of another head.
    int32_t *claims;
    // For each other snake, its nearest errand and the tick from which that is its own.
    Pose errands[MAX_SNAKES];

    int32_t *reach[2]; // for floods: the first tick on which a head could be on each cell
    Pose *queue;
} Contest;

void contest_init(Contest *contest, const Board *board);
void contest_release(Contest *contest);

// The chart must be of the game as it stands, with its errands marked.
void contest_update(Contest *contest, const Chart *chart, const Game *game);

// Whether another snake that went straight for an errand would be there first.
bool contest_is_lost(const Contest *contest, Pose arrival);

// Whether a move would strike at a shorter head where the longer one wins.
bool contest_is_strike(const Chart *chart, const Game *game, Pose move);

// Whether a move would leave a snake nearby with less room than its body needs.
bool contest_is_cut_off(Contest *contest, const Chart *chart, const Game *game, Pose move);
