#include "unit.h"

#include "formats/campaign.h"
#include "players/player.h"

static Rules rules_for(int index) {
    Rules rules = {.has_level = true};
    campaign_level(&rules.level, index);
    return rules;
}

TEST(twenty_levels_fit_a_terminal_and_ask_for_more_and_more) {
    assert_int_equal(campaign_count(), 20);
    int goal = 1, for_four = 0;
    for (int i = 0; i < campaign_count(); i++) {
        Level level = rules_for(i).level;
        assert_in_range(level.width, MIN_SIDE, 38);
        assert_in_range(level.height, MIN_SIDE, 20);
        assert_true(level.goal >= goal);
        goal = level.goal;
        for_four += level.start_count == MAX_SNAKES;
    }
    assert_true(for_four >= 10);
}

TEST(a_level_is_found_by_name_or_number) {
    for (int i = 0; i < campaign_count(); i++) {
        Rules rules = rules_for(i);
        assert_int_equal(campaign_find(rules.level.name), i);
    }
    assert_int_equal(campaign_find("FOUR-Rooms"), 8);
    assert_int_equal(campaign_find("1"), 0);
    assert_int_equal(campaign_find("20"), 19);
    const char *const unknown[] = {"0", "21", "", "gard", "garden.txt"};
    for (int i = 0; i < COUNT_OF(unknown); i++)
        assert_int_equal(campaign_find(unknown[i]), -1);
}

static bool is_open(const Board *board, Cell cell) {
    return cell == CELL_ANYWHERE || (cell >= 0 && board->tiles[cell].ground == PIECE_NONE);
}

TEST(all_floor_is_reachable_and_has_a_way_out) {
    for (int i = 0; i < campaign_count(); i++) {
        Game *game = new_game(rules_for(i), 1);
        const Board *board = &game->board;
        for (Cell cell = 0; cell < board->cell_count; cell++) {
            assert_int_not_equal(board->tiles[cell].ground, PIECE_VOID);
            int ways = 0;
            for (Direction d = 0; d < DIR_NONE; d++)
                ways += is_open(board, board_next(board, cell, d));
            assert_true(ways >= 2 || !is_open(board, cell));
        }
        game_destroy(game);
    }
}

TEST(every_start_leaves_time_to_react) {
    for (int i = 0; i < campaign_count(); i++) {
        Rules rules = rules_for(i);
        rules.snakes = rules.level.start_count;
        Game *game = new_game(rules, 1);
        for (int tick = 0; tick < 6; tick++)
            game_step(game, (Direction[]){DIR_NONE, DIR_NONE, DIR_NONE, DIR_NONE});
        for (int snake = 0; snake < game->snake_count; snake++)
            assert_true(game->snakes[snake].alive);
        game_destroy(game);
    }
}

TEST(the_autopilot_reaches_every_goal) {
    for (int i = 0; i < campaign_count(); i++) {
        Game *game = new_game(rules_for(i), 1);
        Player *player = player_create(SEAT_AUTOPILOT, game, 0);
        while (game->status == STATUS_PLAYING && game->tick < 20000)
            game_step(game, (Direction[]){player_choose(player, game)});
        if (game->status != STATUS_WON)
            print_error("%s was not won\n", game->rules.level.name);
        assert_int_equal(game->status, STATUS_WON);
        assert_int_equal(game->eaten, game_goal(game));
        player_destroy(player);
        game_destroy(game);
    }
}

RUN_TESTS(CASE(twenty_levels_fit_a_terminal_and_ask_for_more_and_more),
          CASE(a_level_is_found_by_name_or_number), CASE(all_floor_is_reachable_and_has_a_way_out),
          CASE(every_start_leaves_time_to_react), CASE(the_autopilot_reaches_every_goal))
