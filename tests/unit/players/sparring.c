#include "sparring.h"

#include "engine/random.h"
#include "players/pose.h"

enum {
    LATE_TICKS = 2,  // the newcomer's 200 ms, in ticks of 125 ms
    LATE_TURNS = 5,  // in 100 of its turns come a tick later still
    WRONG_TURNS = 1, // in 100 go the wrong way
};

const char *spar_name(Spar spar) {
    static const char *const names[] = {"circling", "guarding a food", "hugging a wall",
                                        "a newcomer", "a clumsy newcomer"};
    return names[spar];
}

static Cell ahead_of(const Game *game, int snake, Direction heading) {
    return board_next(&game->board, snake_cell(&game->snakes[snake], 0), heading);
}

static bool is_open(const Game *game, int snake, Direction heading) {
    return heading != opposite(game->snakes[snake].heading) && !game_blocks(game, snake, heading);
}

static Cell nearest_food(const Game *game, Cell from, int margin) {
    const Board *board = &game->board;
    Cell nearest = board_cell(board, (Point){board->width / 2, board->height / 2});
    int least = NEVER;
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        Point at = board_point(board, item->cell);
        bool has_margin = MIN(at.x, board->width - 1 - at.x) >= margin &&
                          MIN(at.y, board->height - 1 - at.y) >= margin;
        if (item->kind == PIECE_FOOD && has_margin &&
            steps_apart(board, from, item->cell) < least) {
            nearest = item->cell;
            least = steps_apart(board, from, nearest);
        }
    }
    return nearest;
}

static bool is_floor(const Game *game, Cell cell) {
    return cell >= 0 && !tile_kills(game->board.tiles[cell]) && !game_threat(game, cell).ticks_left;
}

// How far a cell is from where a stalling bot would like to be.
static int unease(const Game *game, int snake, Spar spar, Cell cell) {
    const Board *board = &game->board;
    if (spar == SPAR_GUARD) {
        Cell food = nearest_food(game, snake_cell(&game->snakes[snake], 0), 1);
        Point gap = board_gap(board, cell, food);
        return cell == food ? 3 : MAX(gap.x, gap.y);
    }
    if (spar == SPAR_CIRCLER) {
        Point at = board_point(board, cell);
        return abs(2 * at.x + 1 - board->width) + abs(2 * at.y + 1 - board->height);
    }
    int least = NEVER;
    for (Direction d = 0; d < DIR_NONE; d++) {
        int steps = 0;
        for (Cell at = cell; is_floor(game, at) && steps < MAX_SIDE; steps++)
            at = board_next(board, at, d);
        least = MIN(least, steps);
    }
    return least;
}

// It keeps out of the other head's way and off closing floor, so that it is not simply a gift.
static Direction stall(const Game *game, int snake, Spar spar) {
    Direction heading = game->snakes[snake].heading, best = heading;
    int least = NEVER;
    for (Direction i = 0; i < DIR_NONE; i++) {
        Direction d = (heading + i) % DIR_NONE;
        Cell to = ahead_of(game, snake, d);
        if (!is_open(game, snake, d))
            continue;
        bool is_contested =
            steps_apart(&game->board, to, snake_cell(&game->snakes[!snake], 0)) == 1;
        int cost = unease(game, snake, spar, to) + 100 * is_contested + 50 * !is_floor(game, to);
        if (cost < least) {
            best = d;
            least = cost;
        }
    }
    return best;
}

// It knows where its own body and the walls are, but it sees the food and the other snake as they
// were a moment ago. It looks no further ahead than one move.
static Direction blunder(const Game *game, const Game *seen, int snake, int clumsiness) {
    const Snake *own = &game->snakes[snake];
    Cell food = nearest_food(seen, snake_cell(own, 0), 0);
    Direction best = own->heading;
    int least = NEVER;
    for (Direction i = 0; i < DIR_NONE; i++) {
        Direction d = (own->heading + i) % DIR_NONE;
        Cell to = ahead_of(game, snake, d);
        if (to < 0 || tile_kills(game->board.tiles[to]) ||
            tile_owner(game->board.tiles[to]) == snake ||
            tile_owner(seen->board.tiles[to]) == !snake)
            continue;
        int cost = steps_apart(&game->board, to, food) + 50 * !is_floor(seen, to);
        if (cost < least) {
            best = d;
            least = cost;
        }
    }
    int luck = (int)random_below(random_key(game->seed, STREAM_PLACES, game->tick + 1), 0, 100);
    if (best == own->heading || luck < LATE_TURNS * clumsiness)
        return own->heading;
    return luck < (LATE_TURNS + WRONG_TURNS) * clumsiness ? opposite(best) : best;
}

void spar_play(Game *game, int snake, Spar spar, Seat rival) {
    Player *player = player_create(rival, game, !snake);
    Game *past[LATE_TICKS];
    for (int i = 0; i < LATE_TICKS; i++)
        past[i] = game_clone(game);
    while (game->status == STATUS_PLAYING) {
        Game *seen = past[game->tick % LATE_TICKS];
        Direction turns[2];
        turns[snake] = spar < SPAR_NEWCOMER
                           ? stall(game, snake, spar)
                           : blunder(game, seen, snake, spar == SPAR_CLUMSY ? 3 : 1);
        turns[!snake] = player_choose(player, game);
        game_copy(seen, game);
        game_step(game, turns);
    }
    for (int i = 0; i < LATE_TICKS; i++)
        game_destroy(past[i]);
    player_destroy(player);
}
