// The autopilot follows the pilot's plans wherever there can be a guarantee.
// Anywhere else, and for the rivals, the racer chooses, or in the oldest games the forager.
#include "players/player.h"

#include "engine/versions.h"
#include "players/forager/forager.h"
#include "players/pilot/pilot.h"
#include "players/racer/racer.h"

#include <assert.h>
#include <stdlib.h>

struct Player {
    int snake;
    Pilot *pilot;     // or NULL
    Racer *racer;     // or NULL if it has a forager
    Forager *forager; // or NULL
    Plan plan;
    int step;        // in the plan, of the latest choice
    bool is_piloted; // the plan is the pilot's
    bool is_sure;
    uint32_t meals_served; // as of the latest choice
    uint32_t tick;         // of the latest choice
    Direction choice;      // DIR_NONE before the first
};

// A game under the rules from before goals must go as it always has, so its players never change.
static bool needs_forager(const Rules *rules) {
    return !rules_version(rules->version)->has_goals;
}

Player *player_create(Seat seat, const Game *game, int snake) {
    assert(seat >= SEAT_EASY && seat <= SEAT_AUTOPILOT && snake < game->snake_count);
    Player *player = allocate(1, sizeof *player);
    *player = (Player){snake, .choice = DIR_NONE};
    if (needs_forager(&game->rules))
        player->forager = forager_create(seat, game, snake);
    else
        player->racer = racer_create(seat, game, snake);
    if (seat == SEAT_AUTOPILOT && pilot_suits(game))
        player->pilot = pilot_create(game);
    return player;
}

void player_destroy(Player *player) {
    if (!player)
        return;
    pilot_destroy(player->pilot);
    if (player->racer) // which the browser may not have fetched yet
        racer_destroy(player->racer);
    forager_destroy(player->forager);
    free(player->plan.cells);
    free(player);
}

static Direction direction_to(const Board *board, Cell from, Cell to) {
    Direction direction = DIR_UP;
    while (direction < DIR_NONE && board_next(board, from, direction) != to)
        direction++;
    assert(direction != DIR_NONE);
    return direction;
}

// Whether the snake made the move that the pilot planned, and the rest of the plan still holds.
static bool is_going_to_plan(const Player *player, const Game *game) {
    const Snake *snake = &game->snakes[player->snake];
    // Food that had no room lands when some other item goes, and it may land on the route.
    bool food_came_late = game->meals_served != player->meals_served && !game->eaten_this_tick;
    Cell moved_to = snake_cell(snake, snake->events & EVENT_FLIPPED ? snake->length - 1 : 0);
    return player->is_piloted && game->tick == player->tick + 1 && !food_came_late &&
           moved_to == player->plan.cells[player->step];
}

Direction player_choose(Player *player, const Game *game) {
    const Snake *snake = &game->snakes[player->snake];
    if (game->status != STATUS_PLAYING || !snake->alive) {
        player->plan.count = player->step = 0;
        player->is_sure = game->status == STATUS_WON && player->is_sure;
        return snake->heading;
    }
    if (player->choice != DIR_NONE && game->tick == player->tick)
        return player->choice;

    bool is_on_plan = is_going_to_plan(player, game);
    if (!is_on_plan || ++player->step == player->plan.count) {
        player->step = 0;
        player->is_piloted =
            player->pilot && pilot_plan(player->pilot, game, is_on_plan, &player->plan);
    }
    player->is_sure = player->is_piloted && pilot_is_sure(game);
    player->tick = game->tick;
    player->meals_served = game->meals_served;
    if (player->is_piloted)
        player->choice =
            direction_to(&game->board, snake_cell(snake, 0), player->plan.cells[player->step]);
    else if (player->racer)
        player->choice = racer_choose(player->racer, game, &player->plan);
    else
        player->choice = forager_choose(player->forager, game, &player->plan);
    return player->choice;
}

bool player_is_sure(const Player *player) {
    return player->is_sure;
}

int player_plan(const Player *player, const Cell **cells) {
    *cells = player->plan.count > 0 ? player->plan.cells + player->step : NULL;
    return player->plan.count - player->step;
}
