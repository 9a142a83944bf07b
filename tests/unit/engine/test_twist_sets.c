// What must hold under any set of twists.
#include "steering.h"
#include "twist_sets.h"

#include <stdlib.h>
#include <string.h>

enum { CAREFUL_TICKS = 120 };

static void check_no_overlap(const Game *game) {
    Tile expected[MOST_CELLS] = {0};
    for (int i = 0; i < game->snake_count; i++) {
        for (int j = 0; game->snakes[i].alive && j < game->snakes[i].length; j++) {
            Cell cell = snake_cell(&game->snakes[i], j);
            assert_true(!expected[cell].snake && !pieces[game->board.tiles[cell].ground].lasts);
            expected[cell].snake = (uint8_t)(i + 1);
        }
    }
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        assert_true(tile_is_free(expected[item->cell]) &&
                    game->board.tiles[item->cell].ground == PIECE_NONE);
        expected[item->cell].item = item->kind;
    }
    int free_count = 0;
    for (Cell cell = 0; cell < game->board.cell_count; cell++) {
        Tile tile = game->board.tiles[cell];
        assert_true(tile.item == expected[cell].item && tile.snake == expected[cell].snake);
        free_count += tile_is_free(tile);
    }
    assert_int_equal(game->board.free_count, free_count);
}

// Statues are passed through, because they crumble in time.
static int flood(const Board *board, Cell cell, bool seen[]) {
    if (cell < 0 || seen[cell] || board->tiles[cell].ground == PIECE_WALL ||
        board->tiles[cell].ground == PIECE_BLOCK)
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
        floor += !pieces[game->board.tiles[cell].ground].lasts;
    for (int i = 0; i < game->snake_count; i++)
        if (game->snakes[i].alive)
            assert_int_equal(
                flood(&game->board, snake_cell(&game->snakes[i], 0), (bool[MOST_CELLS]){0}), floor);
}

static void check_new_hazards_are_far(const Game *game, const Tile before[]) {
    for (Cell cell = 0; cell < game->board.cell_count; cell++) {
        Tile tile = game->board.tiles[cell];
        bool is_new = (tile.ground == PIECE_BLOCK && before[cell].ground != PIECE_BLOCK) ||
                      (tile.item == PIECE_POISON && before[cell].item != PIECE_POISON);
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
        has_food |= game->items[i].kind == PIECE_FOOD;
    assert_true(has_food || game->status != STATUS_PLAYING);
    assert_in_range(game->tick_ms, 50, 200);
}

TEST(the_sets_cover_every_three_twists) {
    static bool seen[TWIST_COUNT][TWIST_COUNT][TWIST_COUNT];
    TwistSet twists;
    for (uint32_t n = 0; twist_set_at(n, &twists); n++) {
        int ids[TWIST_COUNT], count = 0;
        for (int id = 0; id < TWIST_COUNT; id++)
            if (twists_have(twists, id))
                ids[count++] = id;
        if (count == 3)
            seen[ids[0]][ids[1]][ids[2]] = true;
    }
    for (int a = 0; a < TWIST_COUNT; a++)
        for (int b = a + 1; b < TWIST_COUNT; b++)
            for (int c = b + 1; c < TWIST_COUNT; c++)
                assert_true(seen[a][b][c]);
}

TEST(every_set_keeps_the_invariants) {
    int eaten = 0, games = 0;
    TwistSet twists;
    for (uint32_t n = 0; twist_set_at(n / 2, &twists); n++) {
        uint32_t seed = n;
        Rules rules;
        if (!rules_with(&rules, twists, n % 2, &seed))
            continue;
        Game *game = game_create(&rules, n);
        while (game->status == STATUS_PLAYING && game->tick < CAREFUL_TICKS)
            checked_step(game,
                         (Direction[]){careful_turn(game, 0, &seed), careful_turn(game, 1, &seed)});
        eaten += game->eaten;
        games++;
        game_destroy(game);
    }
    assert_true(games > 1000 && eaten > 3 * games);
}

// Whether a step of the other snake could change what happens to the first.
static bool other_interferes(const Game *game, Move move, Direction other_turn) {
    if (game->snake_count == 1 || !game->snakes[1].alive)
        return false;
    Move other = game_foresee(game, 1, other_turn);
    Cell entered[] = {board_next(&game->board, move.from, move.heading),
                      board_next(&game->board, other.from, other.heading)};
    return move.cause == CAUSE_SNAKE || other.to == move.to || entered[0] == entered[1];
}

TEST(foresight_agrees_with_the_tick_under_every_set) {
    int deaths = 0, waits = 0;
    TwistSet twists;
    for (uint32_t n = 0; twist_set_at(n, &twists); n++) {
        uint32_t seed = n;
        Rules rules;
        if (!rules_with(&rules, twists, roll(&seed, 2), &seed))
            continue;
        Game *game = game_create(&rules, n), *trial = game_clone(game);
        while (game->status == STATUS_PLAYING && game->tick < CAREFUL_TICKS / 2) {
            Direction other = careful_turn(game, 1, &seed);
            for (Direction turn = 0; turn <= DIR_NONE; turn++) {
                Move move = game_foresee(game, 0, turn);
                if (other_interferes(game, move, other))
                    continue;
                game_copy(trial, game);
                game_step(trial, (Direction[]){turn, other});
                assert_int_equal(trial->snakes[0].cause, game_danger(game, 0, turn));
                assert_int_equal(!(trial->snakes[0].events & EVENT_MOVED),
                                 game_blocks(game, 0, turn));
                deaths += move.cause != CAUSE_NONE;
                waits += move.waits;
            }
            game_step(game, (Direction[]){careful_turn(game, 0, &seed), other});
        }
        game_destroy(trial);
        game_destroy(game);
    }
    assert_true(deaths > 1000 && waits > 1000);
}

static Status play_at_random(const Rules *rules, uint32_t seed) {
    Game *game = game_create(rules, seed);
    bool zen = twists_any(rules->twists, TRAIT_NEVER_KILLS);
    while (game->status == STATUS_PLAYING && game->tick < 100) {
        Direction turn = zen ? careful_turn(game, 0, &seed) : (Direction)roll(&seed, 4);
        game_step(game, &turn);
    }
    Status status = game->status;
    game_destroy(game);
    return status;
}

// With zen, the only end is a full board, which random play reaches now and then.
TEST(every_set_can_end) {
    TwistSet twists;
    for (uint32_t n = 0; twist_set_at(n, &twists); n++) {
        Rules rules = {.width = 4, .height = 4, .foods = 8, .twists = twists};
        if (!is_playable(&rules))
            continue;
        Status status = STATUS_PLAYING;
        for (uint32_t seed = 0; status == STATUS_PLAYING && seed < 5000; seed++)
            status = play_at_random(&rules, seed);
        assert_true(status == STATUS_WON ||
                    (status == STATUS_DEAD && !twists_any(twists, TRAIT_NEVER_KILLS)));
    }
}

RUN_TESTS(CASE(the_sets_cover_every_three_twists), CASE(every_set_keeps_the_invariants),
          CASE(foresight_agrees_with_the_tick_under_every_set), CASE(every_set_can_end))
