// A tiny staged game for each twist, which any front end can draw as that twist's picture.
#pragma once

#include "app/view.h"

enum { SHOWCASE_WIDTH = 7, SHOWCASE_HEIGHT = 5 };

// Scenes that are not a twist's, numbered after those.
enum { SHOWCASE_SURPRISE = TWIST_COUNT, SHOWCASE_SNAKE, SHOWCASE_BUILDING, SHOWCASE_COUNT };

typedef struct {
    View view; // of the staged board alone
    Game *game;
    Cell path[SHOWCASE_WIDTH * SHOWCASE_HEIGHT];
} Showcase;

// Stages a twist, or another scene, in the look of `like`. The showcase must not be moved.
void showcase_open(Showcase *showcase, int twist, const View *like);
void showcase_close(Showcase *showcase);

// Whether some twist of the set has pieces that blocks of colour could not tell apart.
bool showcase_needs_glyphs(TwistSet twists);
