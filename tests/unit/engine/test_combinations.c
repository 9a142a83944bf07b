// Every set of twists, on an open board, on a level with every kind of warp, and in versus.
#include "steering.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CELLS = 100, CAREFUL_TICKS = 120 };

static Level warped_level(void) {
    Level level = {.width = 10, .height = 8, .start_count = 2, .warp_count = 4};
    level.starts[0] = (Start){{1, 1}, DIR_DOWN};
    level.starts[1] = (Start){{8, 6}, DIR_UP};
    level.warps[0] = (Warp){WARP_TWO_WAY, {3, 2}, {7, 2}, 1, 'A'};
    level.warps[1] = (Warp){WARP_TWO_WAY, {7, 2}, {3, 2}, 1, 'A'};
    level.warps[2] = (Warp){WARP_ONE_WAY, {2, 5}, {8, 4}, 1, 'B'};
    level.warps[3] = (Warp){WARP_RANDOM, {6, 7}, {6, 7}, 1, 'C'};
    for (int y = 0; y < 8; y++)
        level_set_wall(&level, (Point){5, y}, true);
    return level;
}

static void check_no_overlap(const Game *game) {
    uint8_t occupants[MOST_CELLS] = {0};
    for (int i = 0; i < game->snake_count; i++) {
        for (int j = 0; game->snakes[i].alive && j < game->snakes[i].length; j++) {
            Cell cell = snake_cell(&game->snakes[i], j);
            Ground ground = game->board.tiles[cell].ground;
            assert_true(!occupants[cell] && (ground == GROUND_FLOOR || ground >= GROUND_CRACKED));
            occupants[cell] = (uint8_t)(OCCUPANT_SNAKE + i);
        }
    }
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        assert_true(!occupants[item->cell] && game->board.tiles[item->cell].ground == GROUND_FLOOR);
        occupants[item->cell] = item->kind;
    }
    int free_count = 0;
    for (Cell cell = 0; cell < game->board.cell_count; cell++) {
        assert_true(game->board.tiles[cell].occupant == occupants[cell]);
        free_count += tile_is_free(game->board.tiles[cell]);
    }
    assert_int_equal(game->board.free_count, free_count);
}

// Statues are passed through, because they crumble in time.
static int flood(const Board *board, Cell cell, bool seen[]) {
    if (cell < 0 || seen[cell] || board->tiles[cell].ground == GROUND_WALL ||
        board->tiles[cell].ground == GROUND_BLOCK)
        return 0;
    seen[cell] = true;
    int count = 1;
    for (Direction d = 0; d < DIR_NONE; d++)
        count += flood(board, board_next(board, cell, d), seen);
    return count;
}

static void check_all_floor_is_in_reach(const Game *game) {
    int floor = 0;
    for (Cell cell = 0; cell < game->board.cell_count; cell++)
        floor += game->board.tiles[cell].ground == GROUND_FLOOR ||
                 game->board.tiles[cell].ground >= GROUND_CRACKED;
    for (int i = 0; i < game->snake_count; i++)
        if (game->snakes[i].alive)
            assert_int_equal(
                flood(&game->board, snake_cell(&game->snakes[i], 0), (bool[MOST_CELLS]){0}), floor);
}

static void check_new_hazards_are_far(const Game *game, const Tile before[]) {
    for (Cell cell = 0; cell < game->board.cell_count; cell++) {
        Tile tile = game->board.tiles[cell];
        bool is_new =
            (tile.ground == GROUND_BLOCK && before[cell].ground != GROUND_BLOCK) ||
            (tile.occupant == OCCUPANT_POISON && before[cell].occupant != OCCUPANT_POISON);
        for (int i = 0; is_new && i < game->snake_count; i++) {
            Point at = board_point(&game->board, cell), head = head_of(game, i);
            assert_true(!game->snakes[i].alive || abs(at.x - head.x) + abs(at.y - head.y) > 3);
        }
    }
}

static void checked_step(Game *game, const Direction turns[]) {
    Tile before[MOST_CELLS];
    memcpy(before, game->board.tiles, (size_t)game->board.cell_count * sizeof(Tile));
    game_step(game, turns);
    check_no_overlap(game);
    check_new_hazards_are_far(game, before);
    if (game->eaten_this_tick)
        check_all_floor_is_in_reach(game);
    bool has_food = false;
    for (int i = 0; i < game->item_count; i++)
        has_food |= game->items[i].kind == OCCUPANT_FOOD;
    assert_true(has_food || game->status != STATUS_PLAYING);
    assert_in_range(game->tick_ms, 50, 200);
}

TEST(every_combination_keeps_the_invariants) {
    const Level level = warped_level();
    int eaten = 0;
    for (uint32_t n = 0; n < 2 << TWIST_COUNT; n++) {
        uint32_t seed = n;
        Rules rules = {
            .mode = (ModeId)roll(&seed, MODE_COUNT), .width = 9, .height = 8, .twists = n / 2};
        rules.foods = 1 + roll(&seed, 8);
        rules.snakes = twists_have(rules.twists, TWIST_ZEN) ? 1 : 1 + roll(&seed, 2);
        rules.has_level = n % 2;
        rules.level = level;
        Game *game = new_game(rules, n);
        while (game->status == STATUS_PLAYING && game->tick < CAREFUL_TICKS)
            checked_step(game,
                         (Direction[]){careful_turn(game, 0, &seed), careful_turn(game, 1, &seed)});
        eaten += game->eaten;
        game_destroy(game);
    }
    assert_true(eaten > 5 << TWIST_COUNT);
}

static Status play_at_random(TwistSet twists, uint32_t seed) {
    Game *game = new_game((Rules){.width = 4, .height = 4, .foods = 8, .twists = twists}, seed);
    bool zen = twists_have(twists, TWIST_ZEN);
    while (game->status == STATUS_PLAYING && game->tick < 100) {
        Direction turn = zen ? careful_turn(game, 0, &seed) : (Direction)roll(&seed, 4);
        game_step(game, &turn);
    }
    Status status = game->status;
    game_destroy(game);
    return status;
}

// With zen, the only end is a full board, which random play reaches now and then.
TEST(every_combination_can_end) {
    for (TwistSet twists = 0; twists < 1 << TWIST_COUNT; twists++) {
        Status status = STATUS_PLAYING;
        for (uint32_t seed = 0; status == STATUS_PLAYING && seed < 5000; seed++)
            status = play_at_random(twists, seed);
        assert_true(status == STATUS_WON ||
                    (status == STATUS_DEAD && !twists_have(twists, TWIST_ZEN)));
    }
}

RUN_TESTS(CASE(every_combination_keeps_the_invariants), CASE(every_combination_can_end))
