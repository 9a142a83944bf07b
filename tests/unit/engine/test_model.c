// The rules without twists, against the naive model.
#include "model.h"

static Rules random_rules(uint32_t *seed) {
    Rules rules;
    do {
        rules =
            (Rules){.mode = solo_mode(roll(seed, solo_mode_count())), .width = 4 + roll(seed, 7)};
        rules.height = 4 + roll(seed, 4);
        rules.foods = 1 + roll(seed, 12);
        rules.snakes = 1 + roll(seed, 4);
        rules.twists = roll(seed, 3) ? 0 : TWIST_BIT(TWIST_WRAP);
        rules.has_level = roll(seed, 3) == 0;
        rules.level = (Level){.width = rules.width, .height = rules.height, .start_count = 4};
        for (int i = 0; i < 4; i++)
            rules.level.starts[i] = (Start){{i % 2 * 3, i / 2 * 3}, (Direction)roll(seed, 4)};
        level_set_wall(&rules.level, (Point){1, 1}, true);
    } while (!is_playable(&rules));
    return rules;
}

static Direction steer(const Game *game, int snake, uint32_t *seed) {
    return roll(seed, 30) ? careful_turn(game, snake, seed) : (Direction)roll(seed, 5);
}

// Old food stays, and new food lands on free cells until there is enough.
static void check_food_and_status(Model *model, const Game *game) {
    int room = 0, foods = 0, alive = 0;
    EACH_POINT (at, model) {
        bool taken = model_is_wall(model, at) || model_has_body(model, at);
        bool has_food = game_item_at(game, board_cell(&game->board, at));
        assert_false(has_food && taken);
        assert_false(model_has_food(model, at) && !has_food);
        room += !taken;
        foods += has_food;
    }
    assert_int_equal(foods, MIN(room, model->rules->foods));
    EACH_SNAKE (snake, model)
        alive += !snake->cause;
    if (game->snake_count == 1)
        assert_int_equal(game->status, !alive ? STATUS_DEAD : !foods ? STATUS_WON : STATUS_PLAYING);
    else
        assert_int_equal(game->status, alive <= 1 || !foods ? STATUS_OVER : STATUS_PLAYING);
}

TEST(the_engine_agrees_with_the_model) {
    Endings endings =
        model_run(&(Variation){random_rules, steer, 4000, 300, .check = check_food_and_status});
    // The games must have reached every kind of ending.
    for (Cause cause = 0; cause <= CAUSE_HEAD_ON; cause++)
        assert_true(endings.deaths[cause] > 20);
    assert_true(endings.wins > 0);
}

RUN_TESTS(CASE(the_engine_agrees_with_the_model))
