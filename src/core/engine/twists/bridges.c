// What a bridge does is in its row of the pieces' table.
#include "engine/places.h"
#include "engine/random.h"
#include "engine/twists/twist.h"

enum { FOODS_PER_BRIDGE = 2 };

static void add_bridges(Game *game) {
    for (int i = milestones_reached(game, FOODS_PER_BRIDGE); i > 0; i--) {
        uint32_t n = (uint32_t)(game->eaten / FOODS_PER_BRIDGE - i);
        Cell cell = place_for_obstacle(game, random_key(game->seed, STREAM_BRIDGES, n));
        if (cell == CELL_NONE)
            continue;
        board_set_ground(&game->board, cell, PIECE_BRIDGE);
        // A twin crosses itself whenever the snake does, so it needs one too.
        board_set_ground(&game->board, game_image(game, cell), PIECE_BRIDGE);
        game_announce(game, (Incident){PIECE_BRIDGE, cell, NO_SNAKE, INCIDENT_CAME});
    }
}

static Effort effort(const Rules *rules) {
    (void)rules;
    return (Effort){.tick = STACKS_EFFORT, .food = TRIAL_EFFORT};
}

static void report(const Game *game, Report *out) {
    report_piece(out, "bridges", game, PIECE_BRIDGE);
}

const Twist twist_bridges = {
    .label = N_("bridges"),
    .help = N_("Every second food adds a bridge. Cross a body on it, but you cannot turn there."),
    .traits = TRAIT_OVERLAPS,
    .effort = effort,
    .settle = add_bridges,
    .report = report,
};
