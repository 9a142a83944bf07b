#include "engine/ending.h"

#include "engine/meals.h"

// Of the living snakes that have eaten so many, the one with the highest score, unless two
// share it.
static int leader(const Game *game, int eaten) {
    int best = NO_WINNER, best_score = -1;
    for (int i = 0; i < game->snake_count; i++) {
        const Snake *snake = &game->snakes[i];
        if (snake->alive && snake->eaten >= eaten && snake->score >= best_score) {
            best = snake->score > best_score ? i : NO_WINNER;
            best_score = snake->score;
        }
    }
    return best;
}

void ending_decide(Game *game) {
    int alive = 0, goal = game_goal(game);
    bool at_goal = false, full = board_is_full(game);
    for (const Snake *snake = game->snakes; snake < game->snakes + game->snake_count; snake++) {
        alive += snake->alive;
        at_goal |= goal > 0 && snake->eaten >= goal;
        // One that can overlap itself might otherwise grow without end.
        full |= snake->length >= game->board.cell_count;
    }
    if (game->snake_count == 1) {
        bool outlasted = game->survive_ms && game_survive_ms_left(game) == 0;
        game->status = !alive                         ? STATUS_DEAD
                       : at_goal || full || outlasted ? STATUS_WON
                                                      : STATUS_PLAYING;
        return;
    }
    // Nobody wants to watch a level's rivals play on without them.
    bool has_rivals = rules_have_rivals(&game->rules),
         is_lost = has_rivals && !game->snakes[0].alive;
    if (alive <= 1 || at_goal || full || is_lost || game->tick >= game->last_tick) {
        game->status = STATUS_OVER;
        // Without rivals, a level's goal only ends the round, and the highest score wins it.
        game->winner = leader(game, !at_goal ? 0 : has_rivals ? goal : game->rules.goal);
    }
}
