// How the campaign's worlds colour a look, and where any scenery stands.
#pragma once

#include "app/look.h"
#include "formats/campaign.h"

// Only a look with scenery changes: the faithful ones and `contrast` stay as they are.
Look look_in_world(const Look *look, WorldId world);

static inline Scenery scenery_of_world(WorldId world) {
    return (Scenery)(SCENERY_MEADOW + world);
}

// A number below 64 for each place on a board, which is the same in every game.
int scenery_dice(Point at);

// Which of its two ornaments the floor has at a place, or -1 for none.
int scenery_ornament(Scenery scenery, Point at);
