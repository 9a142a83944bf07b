#include "players/player.h"

#include "players/forager.h"

#include <assert.h>
#include <stdlib.h>

struct Player {
    Forager *forager;
    Plan plan;
};

Player *player_create(Seat seat, const Game *game, int snake) {
    assert(seat >= SEAT_EASY && seat <= SEAT_AUTOPILOT && snake < game->snake_count);
    Player *player = allocate(1, sizeof *player);
    player->forager = forager_create(seat, game, snake);
    return player;
}

void player_destroy(Player *player) {
    if (!player)
        return;
    forager_destroy(player->forager);
    free(player->plan.cells);
    free(player);
}

Direction player_choose(Player *player, const Game *game) {
    return forager_choose(player->forager, game, &player->plan);
}

bool player_is_sure(const Player *player) {
    (void)player;
    return false;
}

int player_plan(const Player *player, const Cell **cells) {
    *cells = player->plan.cells;
    return player->plan.count;
}
