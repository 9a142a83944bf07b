// Mirror against the naive model, in which the twin is only the snake seen through the centre.
#include "model.h"

static int twin_meals, double_meals;

static Point image(const Model *model, Point at) {
    return (Point){model->rules->width - 1 - at.x, model->rules->height - 1 - at.y};
}

// Half are levels whose walls have no symmetry.
static Rules mirror_rules(uint32_t *seed) {
    Rules rules = model_rules(seed, TWIST_MIRROR, 1, 1);
    rules.foods = 1 + roll(seed, 12);
    rules.has_level = roll(seed, 2);
    rules.level = (Level){.width = rules.width, .height = rules.height, .start_count = 1};
    rules.level.starts[0] = (Start){{0, 0}, DIR_RIGHT};
    for (int y = 2; y < 6; y++)
        level_set_wall(&rules.level, (Point){2, y}, true);
    return rules;
}

static void aim_twin(const Model *model, ModelSnake *snake) {
    snake->eats += model_has_food(model, image(model, snake->next));
}

static Cause judge_twin(const Model *model, const ModelSnake *snake, Cause cause) {
    Point opposite_next = image(model, snake->next);
    bool hits =
        point_equal(opposite_next, snake->next) || point_equal(opposite_next, snake->body[0].at);
    for (int i = 0; i < snake->length - !snake->keeps_tail; i++)
        hits |= point_equal(opposite_next, snake->body[i].at);
    return hits ? CAUSE_SELF : cause;
}

static void check_twin(Model *model, const Game *game) {
    ModelSnake *snake = &model->snakes[0];
    const Snake *twin = &game->snakes[1];
    twin_meals += snake->eats && model_has_food(model, image(model, snake->next));
    double_meals += snake->eats == 2;
    snake->growing += snake->eats == 2;
    assert_int_equal(twin->length, snake->length);
    assert_int_equal(twin->heading, opposite(snake->heading));
    for (int i = 0; i < snake->length; i++)
        assert_int_equal(snake_cell(twin, i),
                         board_cell(&game->board, image(model, snake->body[i].at)));
    EACH_POINT (at, model)
        assert_false(tile_at(game, at).item && point_equal(at, image(model, at)));
}

TEST(the_twin_copies_the_snake_and_either_eats_or_crashes) {
    Endings endings = model_run(&(Variation){mirror_rules, NULL, 400, 300, .aim = aim_twin,
                                             .judge = judge_twin, .check = check_twin});
    assert_true(twin_meals > 200 && double_meals > 20);
    assert_true(endings.deaths[CAUSE_SELF] > 50 && endings.deaths[CAUSE_WALL] > 20);
}

TEST(a_piece_that_the_twin_hits_ends_the_game_and_is_named) {
    Game *game = new_game((Rules){.twists = TWIST_BIT(TWIST_MIRROR)}, 1);
    board_set_ground(&game->board, snake_cell(&game->snakes[1], 0) - 1, PIECE_BLOCK);
    assert_int_equal(game_foresee(game, 0, DIR_NONE).killer, PIECE_BLOCK);
    play(game, ".");
    assert_true(game->status == STATUS_DEAD && game->snakes[0].killer == PIECE_BLOCK);
    game_destroy(game);
}

TEST(no_first_turn_runs_into_the_twin) {
    Game *game = new_game((Rules){.twists = TWIST_BIT(TWIST_MIRROR)}, 1);
    assert_false(game_blocks(game, 0, DIR_UP) || game_blocks(game, 0, DIR_DOWN));
    game_destroy(game);
}

TEST(the_twin_starts_clear_of_the_snake_in_every_mode_and_size) {
    for (int i = 0; i < solo_mode_count() * 25; i++) {
        Rules rules = {.mode = (ModeId)(i / 25), .twists = TWIST_BIT(TWIST_MIRROR)};
        rules.width = i % 25 ? 4 + i % 5 : 0;
        rules.height = i % 25 ? 4 + i / 5 % 5 : 0;
        Game *game = new_game(rules, 1);
        for (int j = 0; j < game->snakes[0].length; j++)
            assert_int_equal(tile_owner(game->board.tiles[snake_cell(&game->snakes[0], j)]), 0);
        assert_false(game_blocks(game, 0, DIR_NONE));
        game_destroy(game);
    }
}

RUN_TESTS(CASE(the_twin_copies_the_snake_and_either_eats_or_crashes),
          CASE(a_piece_that_the_twin_hits_ends_the_game_and_is_named),
          CASE(no_first_turn_runs_into_the_twin),
          CASE(the_twin_starts_clear_of_the_snake_in_every_mode_and_size))
