#include "invariants.h"

#include "twist_sets.h"

#include <string.h>

static void check_bodies(const Game *game) {
    const Board *board = &game->board;
    int segments[MOST_CELLS] = {0}, solids[MOST_CELLS][MAX_SNAKES] = {0};
    for (const Snake *body = game->snakes; body < game->snakes + game->body_count; body++) {
        const Snake *owner = &game->snakes[body->owner];
        assert_true(body->length == owner->length && body->alive == owner->alive);
        assert_true(body == owner || body->heading == opposite(owner->heading));
        assert_true(!body->alive || snake_segment(body, 0).form == FORM_SOLID);
        for (int i = 0; body->alive && i < body->length; i++) {
            Segment segment = snake_segment(body, i);
            PieceId ground = board->tiles[segment.cell].ground;
            assert_true(body == owner || segment.cell == game_image(game, snake_cell(owner, i)));
            assert_true(body != owner || !pieces[ground].lasts || ground == PIECE_RING);
            segments[segment.cell]++;
            solids[segment.cell][body->index] += segment.form == FORM_SOLID;
        }
    }
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        assert_true((segments[cell] > 0) == (board->tiles[cell].snake > 0) &&
                    (segments[cell] <= 1 || board->stacks));
        for (int i = 0; segments[cell] && i < game->body_count; i++)
            assert_int_equal(stack_solids(board, cell, i, DIR_NONE), solids[cell][i]);
    }
}

static void check_items(const Game *game) {
    PieceId expected[MOST_CELLS] = {0};
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        Tile tile = game->board.tiles[item->cell];
        assert_true(!expected[item->cell] && !tile.ground &&
                    (!tile.snake || pieces[item->kind].lies_flat));
        expected[item->cell] = item->kind;
    }
    int free_count = 0;
    for (Cell cell = 0; cell < game->board.cell_count; cell++) {
        assert_true(game->board.tiles[cell].item == expected[cell]);
        free_count += tile_is_free(game->board.tiles[cell]);
    }
    assert_int_equal(game->board.free_count, free_count);
}

// What goes in time, or when a head sets it off, is no obstacle here. A chest or a post is.
static bool stays_shut(const Game *game, Cell cell, Direction heading) {
    Tile tile = game->board.tiles[cell], image = game->board.tiles[game_image(game, cell)];
    return (pieces[tile.ground].lasts && (tile.ground != PIECE_VOID || game->body_count > 1)) ||
           image.ground == PIECE_BLOCK || tile_barrier(tile, heading) == PIECE_SHIELD ||
           pieces[tile.item].kills == CAUSE_WALL || pieces[image.item].kills == CAUSE_WALL;
}

static void flood(const Game *game, Cell cell, bool seen[]) {
    seen[cell] = true;
    for (Direction d = 0; d < DIR_NONE; d++) {
        Cell next = board_next(&game->board, cell, d);
        // Nobody turns on a bridge.
        if (next >= 0 && game->board.tiles[next].ground == PIECE_BRIDGE)
            next = board_next(&game->board, next, d);
        if (next >= 0 && !seen[next] && !stays_shut(game, next, d))
            flood(game, next, seen);
        // A random warp may land on any free cell.
        for (Cell any = 0; next == CELL_ANYWHERE && any < game->board.cell_count; any++)
            if (!seen[any] && tile_is_free(game->board.tiles[any]) && !stays_shut(game, any, d))
                flood(game, any, seen);
    }
}

// Each food and each task is within some head's reach. A twin's food may have to wait for a
// chest to open, so there one is enough.
static void check_food_can_be_had(const Game *game) {
    bool seen[MOST_CELLS] = {0}, has_twin = game->body_count > game->snake_count;
    for (int i = 0; i < game->snake_count; i++)
        if (game->snakes[i].alive)
            flood(game, snake_cell(&game->snakes[i], 0), seen);
    int within_reach = 0;
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (pieces[item->kind].appeal != APPEAL_SOUGHT || item->kind == PIECE_BONUS)
            continue;
        bool reached = seen[item->cell] || seen[game_image(game, item->cell)];
        assert_true(reached || has_twin || (game->traits & TRAIT_VERSUS_ONLY));
        within_reach += reached;
    }
    assert_true(within_reach > 0);
}

typedef struct {
    Tile tiles[MOST_CELLS];
    bool threatened[MOST_CELLS];
} Sight;

static void check_new_pieces_keep_their_distance(const Game *game, const Sight *before) {
    for (Cell cell = 0; cell < game->board.cell_count; cell++) {
        Tile tile = game->board.tiles[cell], old = before->tiles[cell];
        PieceId piece = tile_piece(tile);
        bool is_harmful = tile_kills(tile) || pieces[piece].no_turns || piece == PIECE_POISON;
        // A statue or an arrow comes from under a body, a ring after a warning, and a fuse
        // from a mine.
        if (!is_harmful || piece == tile_piece(old) || tile_kills(old) || tile.snake || old.snake ||
            before->threatened[cell] || piece == PIECE_RING)
            continue;
        for (const Snake *body = game->snakes; body < game->snakes + game->body_count; body++) {
            Point gap = board_gap(&game->board, cell, snake_cell(body, 0));
            assert_true(!body->alive || gap.x + gap.y > (piece == PIECE_HEDGE ? 2 : 3));
        }
    }
}

static bool was_a_warning(const Game *game, const Sight *before, Cell cell) {
    Tile old = before->tiles[cell];
    return tile_kills(old) || old.sides || old.snake || before->threatened[cell] ||
           game->board.tiles[cell].snake;
}

// Whatever could kill on the next tick was to be seen before the last one, or lies under a body.
static void check_deaths_were_foreshadowed(const Game *game, int snake, const Sight *before) {
    for (Direction turn = 0; turn < DIR_NONE; turn++) {
        Move move = game_foresee(game, snake, turn);
        Cell ahead = board_next(&game->board, move.from, move.heading);
        bool warned =
            !move.killer || (ahead >= 0 && (was_a_warning(game, before, ahead) ||
                                            was_a_warning(game, before, game_image(game, ahead))));
        for (const Item *item = game->items; item < game->items + game->item_count; item++)
            warned |= move.killer == item->kind && item->ticks_left == 1 && item->ticks_given > 10;
        warned |= move.killer == PIECE_HUNGER && game_meter(game, snake).ticks_left == 1;
        assert_true(warned);
    }
}

void checked_step(Game *game, const Direction turns[]) {
    Sight before = {0};
    memcpy(before.tiles, game->board.tiles, (size_t)game->board.cell_count * sizeof(Tile));
    for (Cell cell = 0; (game->traits & TRAIT_THREATENS) && cell < game->board.cell_count; cell++)
        before.threatened[cell] = game_threat(game, cell).ticks_left > 0;
    uint32_t served = game->meals_served;
    game_step(game, turns);
    check_bodies(game);
    check_items(game);
    assert_in_range(game->tick_ms, 50, 200);
    if (game->status != STATUS_PLAYING)
        return;
    check_new_pieces_keep_their_distance(game, &before);
    for (int i = 0; i < game->snake_count; i++)
        if (game->snakes[i].alive)
            check_deaths_were_foreshadowed(game, i, &before);
    if (game->meals_served != served || game->incident_count > 0 || game->item_count == 0)
        check_food_can_be_had(game);
}
