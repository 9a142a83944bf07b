#include "base/memory.h"
#include "engine/twists/twist.h"

enum { STEP_MS = 2, FASTEST_MS = 50 };

static void speed_up(Game *game) {
    if (game->tick_ms > FASTEST_MS)
        game->tick_ms = MAX(FASTEST_MS, game->tick_ms - STEP_MS * game->eaten_this_tick);
}

const Twist twist_faster = {
    .label = NC_("twist", "faster"),
    .help = N_("Every food speeds the game up."),
    .traits = TRAIT_CHANGES_SPEED | TRAIT_HARMLESS,
    .settle = speed_up,
};
