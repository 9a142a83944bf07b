// Which version of the rules a game has, and what version 2 changes: goals, dead ends and days.
#include "steering.h"

#include "engine/versions.h"

// Row by row: '#' is a wall. The snake starts at the top left.
static Rules on_grid(int width, const char *cells) {
    Rules rules = {.has_level = true, .level = {.width = width, .start_count = 1}};
    rules.level.starts[0].heading = DIR_RIGHT;
    for (int i = 0; cells[i]; i++) {
        level_set_wall(&rules.level, (Point){i % width, i / width}, cells[i] == '#');
        rules.level.height = i / width + 1;
    }
    return rules;
}

static Rules with_nook(void) {
    return on_grid(5, "....."
                      "....."
                      "##.##"
                      "##.##");
}

static int version_of(Rules rules) {
    assert_true(is_playable(&rules));
    return rules.version;
}

TEST(a_game_is_version_1_unless_it_needs_more) {
    assert_int_equal(version_of((Rules){.twists = TWIST_BIT(TWIST_ZEN), .foods = 9}), 1);
    assert_int_equal(version_of((Rules){.goal = 5}), 2);
    assert_int_equal(version_of((Rules){.twists = TWIST_BIT(TWIST_GAPS)}), 2);
    assert_int_equal(version_of((Rules){.mode = MODE_ARENA, .snakes = 2}), 2);
    assert_false(is_playable(&(Rules){.mode = MODE_ARENA}));
    assert_false(is_playable(&(Rules){.goal = 5, .version = 1}));

    Rules level = with_nook();
    assert_int_equal(version_of(level), 2);
    // Wrapping opens the nook.
    level.twists = TWIST_BIT(TWIST_WRAP);
    level.goal = level.level.goal = 4;
    assert_int_equal(version_of(level), 1);
    level.goal = 5;
    assert_int_equal(version_of(level), 2);
}

static int foods_in_nook(int version) {
    Rules rules = with_nook();
    rules.version = version;
    int count = 0;
    for (uint32_t seed = 0; seed < 200; seed++) {
        Game *game = new_game(rules, seed);
        count += game->items[0].cell >= 10;
        game_destroy(game);
    }
    return count;
}

TEST(food_avoids_a_dead_end_while_another_cell_is_free) {
    assert_true(foods_in_nook(1) > 20);
    assert_int_equal(foods_in_nook(2), 0);
    Rules rules = with_nook();
    for (rules.foods = 9; rules.foods <= 11; rules.foods++) {
        Game *game = new_game(rules, 1);
        for (int i = 0; i < rules.foods; i++)
            assert_int_equal(game->items[i].cell >= 10, i >= 9);
        game_destroy(game);
    }
}

// Whether a head that never reverses can go on for so many steps after leaving by a side.
static bool goes_on(const Board *board, Cell cell, Direction side, int steps) {
    Cell next = board_next(board, cell, side);
    if (next < 0 || board->tiles[next].ground)
        return false;
    for (Direction d = 0; d < DIR_NONE && steps > 0; d++)
        if (d != opposite(side) && goes_on(board, next, d, steps - 1))
            return true;
    return steps == 0;
}

TEST(a_dead_end_is_a_cell_that_a_snake_cannot_both_come_to_and_leave) {
    int found = 0;
    for (uint32_t n = 0, seed = 0; n < 500; n++) {
        char cells[6 * 6 + 1] = {'.'};
        for (int i = 1; i < 36; i++)
            cells[i] = roll(&seed, 4) ? '.' : '#';
        Rules rules = on_grid(6, cells);
        rules.level.wrap = n % 4 == 0;
        Game *game = new_game(rules, n);
        for (Cell cell = 0; cell < 36; cell++) {
            int ways = 0;
            for (Direction side = 0; side < DIR_NONE; side++)
                ways += goes_on(&game->board, cell, side, 40);
            bool is_dead = !game->board.tiles[cell].ground && ways < 2;
            assert_int_equal(game->dead_ends && game->dead_ends[cell], is_dead);
            found += is_dead;
        }
        game_destroy(game);
    }
    assert_true(found > 500);
}

TEST(a_goal_wins_and_time_is_the_sum_of_the_ticks) {
    Game *game = new_game((Rules){.mode = MODE_RUSH, .goal = 2}, 1);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(game->status, STATUS_PLAYING);
        move_item(game, PIECE_FOOD, 0, point_step(head_of(game, 0), DIR_RIGHT));
        play(game, ".");
    }
    assert_int_equal(game->status, STATUS_WON);
    assert_int_equal(game->time_ms, 130 + 128);
    game_destroy(game);
}

TEST(from_february_2027_a_day_draws_on_every_ranked_solo_twist) {
    TwistSet drawn = 0;
    int of_version[NEWEST_RULES + 1] = {0};
    for (Date day = 0; day < 28 * 12 * 10; day++) {
        Date date = 20270101 + day / 336 * 10000 + day / 28 % 12 * 100 + day % 28;
        Rules rules, old;
        assert_int_equal(rules_daily(&rules, date, 0), rules_daily(&old, date, 1));
        assert_true(is_playable(&rules) && is_playable(&old) && old.version == 1);
        assert_int_equal(rules.version, rules.twists == old.twists ? 1 : 2);
        assert_true(date >= 20270201 || rules.version == 1);
        drawn |= rules.twists;
        of_version[rules.version]++;
    }
    for (int id = 0; id < TWIST_COUNT; id++)
        assert_int_equal(twists_have(drawn, id),
                         !twists_any(TWIST_BIT(id), TRAIT_VERSUS_ONLY | TRAIT_NEVER_KILLS));
    assert_true(of_version[1] > 28 && of_version[2] > 3000);
}

RUN_TESTS(CASE(a_game_is_version_1_unless_it_needs_more),
          CASE(food_avoids_a_dead_end_while_another_cell_is_free),
          CASE(a_dead_end_is_a_cell_that_a_snake_cannot_both_come_to_and_leave),
          CASE(a_goal_wins_and_time_is_the_sum_of_the_ticks),
          CASE(from_february_2027_a_day_draws_on_every_ranked_solo_twist))
