#include "app/live/demo.h"

enum { FIRST_LENGTH = 6, LONGEST_RUN_UP = 80, TRIES = 4 };

static void seat_players(Demo *demo, Seat seat) {
    for (int i = 0; i < demo->game->snake_count; i++) {
        player_destroy(demo->players[i]);
        demo->players[i] = player_create(seat, demo->game, i);
    }
}

static void step(Demo *demo) {
    Direction turns[MAX_SNAKES];
    for (int i = 0; i < demo->game->snake_count; i++)
        turns[i] = player_choose(demo->players[i], demo->game);
    game_step(demo->game, turns);
}

void demo_close(Demo *demo) {
    for (int i = 0; i < MAX_SNAKES; i++)
        player_destroy(demo->players[i]);
    game_destroy(demo->game);
    *demo = (Demo){.pacer.serial = demo->pacer.serial};
}

// The cheapest rival does it, because a better player's searches would hold up the first frame.
static void run_up(Demo *demo, int ticks) {
    const Game *game = demo->game;
    seat_players(demo, SEAT_EASY);
    while (ticks-- > 0 && game->status == STATUS_PLAYING && game->snakes[0].length < FIRST_LENGTH)
        step(demo);
}

void demo_open(Demo *demo, const Rules *rules, uint32_t seed, Seat seat) {
    // Where the rival never gets going, the game is shown from its start.
    for (int i = 0; i <= TRIES && (i == 0 || demo->game->status != STATUS_PLAYING); i++) {
        demo_close(demo);
        demo->game = game_create(rules, seed + (uint32_t)i);
        run_up(demo, i < TRIES ? LONGEST_RUN_UP : 0);
    }
    seat_players(demo, seat);
    pacer_reset(&demo->pacer, demo->game);
}

void demo_run(Demo *demo, Time now) {
    pacer_start(&demo->pacer, now + MILLISECONDS(demo->game->tick_ms));
}

void demo_advance(Demo *demo, Time now) {
    if (pacer_take_ticks(&demo->pacer, now) > 0) {
        step(demo);
        pacer_ticked(&demo->pacer, demo->game, now);
    }
}

bool demo_is_spent(const Demo *demo) {
    const Game *game = demo->game;
    return game->status != STATUS_PLAYING || 4 * game->snakes[0].length >= game->board.cell_count;
}
