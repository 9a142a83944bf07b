#include "playing.h"

void step_players(Game *game, Player *const players[]) {
    Direction turns[MAX_SNAKES];
    for (int i = 0; i < game->snake_count; i++)
        turns[i] = player_choose(players[i], game);
    game_step(game, turns);
}

uint32_t play_seats(Game *game, const Seat seats[], uint32_t last_tick) {
    Player *players[MAX_SNAKES] = {0};
    for (int i = 0; i < game->snake_count; i++)
        players[i] = player_create(seats[i], game, i);
    uint32_t longest_fast = 0;
    while (game->status == STATUS_PLAYING && game->tick < last_tick) {
        step_players(game, players);
        longest_fast = MAX(longest_fast, game->tick - game->last_meal_tick);
    }
    for (int i = 0; i < MAX_SNAKES; i++)
        player_destroy(players[i]);
    return longest_fast;
}
