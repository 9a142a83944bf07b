// Tries moves out on a private copy of the game, so that the engine itself says what each twist
// would do. The copy holds only what a person could know: it has a made-up seed, and lacks what
// the dark hides. It also lacks the other snakes, since nobody knows where they will go.
#pragma once

#include "players/pose.h"

typedef struct {
    int snake;
    Game *known;      // the game as it stands
    Game *trial;      // the same, after the latest rehearsal
    bool *remembered; // for each cell: a lasting piece has been seen there
} Rehearsal;

typedef struct {
    int ticks;  // that the snake got through
    bool fails; // it died or was held up on the tick after those
    bool takes; // its last move took something that is worth having
    bool wins;
} Rehearsed;

void rehearsal_init(Rehearsal *rehearsal, const Game *game, int snake);
void rehearsal_release(Rehearsal *rehearsal);

// Brings `known` up to date.
void rehearsal_look(Rehearsal *rehearsal, const Game *game);

// Plays moves until they run out or the snake fails, takes something or wins. Each `guess` makes
// up different places for the food and the hazards that are yet to come.
Rehearsed rehearsal_play(Rehearsal *rehearsal, const Pose *moves, int count, uint32_t guess);
