#include "players/racer/rehearsal.h"

#include "engine/items.h"

void rehearsal_init(Rehearsal *rehearsal, const Game *game, int snake) {
    *rehearsal = (Rehearsal){snake, game_clone(game), game_clone(game),
                             allocate((size_t)game->board.cell_count, sizeof(bool))};
}

void rehearsal_release(Rehearsal *rehearsal) {
    game_destroy(rehearsal->known);
    game_destroy(rehearsal->trial);
    free(rehearsal->remembered);
}

static void forget_the_unseen(Rehearsal *rehearsal, const Game *game) {
    Game *known = rehearsal->known;
    for (Cell cell = 0; cell < game->board.cell_count; cell++) {
        Tile tile = game->board.tiles[cell];
        const Piece *ground = &pieces[tile.ground];
        // Warps and the void are the shape of the board, which every player is taken to know.
        bool is_shape = ground->lasts && !ground->kills;
        if (tile_piece(tile) == PIECE_NONE || is_shape || rehearsal->remembered[cell])
            continue;
        if (game_shows(game, cell))
            rehearsal->remembered[cell] = ground->lasts;
        else if (tile.item)
            items_take(known, cell);
        else
            board_set_ground(&known->board, cell, PIECE_NONE);
    }
}

void rehearsal_look(Rehearsal *rehearsal, const Game *game) {
    Game *known = rehearsal->known;
    game_copy(known, game);
    known->seed = 0;
    if (game->traits & TRAIT_HIDES)
        forget_the_unseen(rehearsal, game);
    for (Snake *other = known->snakes; other < known->snakes + known->snake_count; other++) {
        if (other->alive && other->index != rehearsal->snake) {
            snake_lift(other, &known->board);
            other->alive = false;
        }
    }
}

static bool is_sought(const Game *game, Cell cell) {
    return cell >= 0 && pieces[game->board.tiles[cell].item].appeal == APPEAL_SOUGHT;
}

static bool has_won(const Game *game, const Snake *snake) {
    return game->status == STATUS_WON || (game->rules.goal && snake->eaten >= game->rules.goal);
}

Rehearsed rehearsal_play(Rehearsal *rehearsal, const Pose *moves, int count, uint32_t guess) {
    Game *game = rehearsal->trial;
    const Snake *snake = &game->snakes[rehearsal->snake];
    game_copy(game, rehearsal->known);
    game->seed = guess;
    Rehearsed result = {0};
    for (; result.ticks < count && !result.takes && !result.wins; result.ticks++) {
        Direction turn = moves[result.ticks].heading;
        Cell to = board_next(&game->board, snake_cell(snake, 0), turn);
        bool finds = is_sought(game, to) || (to >= 0 && is_sought(game, game_image(game, to)));
        // A round with one snake left is over, but this one has to play on.
        game->status = STATUS_PLAYING;
        game_step(game, (Direction[MAX_SNAKES]){turn, turn, turn, turn});
        if (!snake->alive || !(snake->events & EVENT_MOVED))
            return (Rehearsed){result.ticks, .fails = true};
        result.takes = finds;
        result.wins = has_won(game, snake);
    }
    return result;
}
