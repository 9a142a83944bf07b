// Shields, magnet and hunger against the naive model.
#include "model.h"

#include <string.h>

static unsigned shields[MODEL_SIDE][MODEL_SIDE];
static int shield_counts[5], shield_hits, slides, segments_lost;

static Rules shields_rules(uint32_t *seed) {
    return model_rules(seed, TWIST_SHIELDS, 1, 3);
}

static void aim_at_shields(const Model *model, ModelSnake *snake) {
    (void)model;
    if (snake->eats && (shields[snake->next.y][snake->next.x] >> (snake->heading + 2) % 4 & 1)) {
        model_bar(snake);
        shield_hits++;
    }
}

static void check_shields(Model *model, const Game *game) {
    EACH_POINT (at, model) {
        Tile tile = tile_at(game, at);
        if (tile.item == PIECE_FOOD && !model_has_food(model, at)) {
            shields[at.y][at.x] = tile.sides;
            shield_counts[__builtin_popcount(tile.sides)]++;
            assert_true(!tile.sides || model_steps_to_a_head(model, at) > 3);
            for (Direction d = 0; d < DIR_NONE && tile.sides; d++)
                assert_false(model_is_wall(model, point_step(at, d)) ||
                             tile_at(game, point_step(at, d)).sides);
        }
        assert_int_equal(tile.sides, tile.item ? shields[at.y][at.x] : 0);
    }
}

TEST(a_shield_is_a_wall_on_one_to_three_sides) {
    model_run(
        &(Variation){shields_rules, NULL, 300, 300, .aim = aim_at_shields, .check = check_shields});
    assert_true(shield_hits > 10 && shield_counts[4] == 0);
    for (int sides = 1; sides <= 3; sides++)
        assert_true(shield_counts[sides] > 200 && shield_counts[sides] > shield_counts[0]);
}

static Rules magnet_rules(uint32_t *seed) {
    Rules rules = model_rules(seed, TWIST_MAGNET, 1, 3);
    rules.foods = 1;
    return rules;
}

static Point pulled(const Model *model, Point food) {
    int least = model_steps_to_a_head(model, food), pullers = 0;
    const ModelSnake *puller = NULL;
    EACH_SNAKE (snake, model) {
        if (!snake->cause && model_steps_between(model, food, snake->body[0].at) == least) {
            puller = snake;
            pullers++;
        }
    }
    // To the head's right, its left, its own way and against it.
    for (const char *turns = "1302"; *turns && least <= 4 && pullers == 1; turns++) {
        Point to = model_step_from(model, food, (puller->heading + (unsigned)(*turns - '0')) % 4);
        if (!model_has_body(model, to) &&
            model_steps_between(model, to, puller->body[0].at) < least)
            return to;
    }
    return food;
}

static void check_magnet(Model *model, const Game *game) {
    if (model->food_count == 0)
        return;
    Point to = pulled(model, model->foods[0]);
    bool slid = !point_equal(to, model->foods[0]);
    assert_int_equal(game->items[0].cell, board_cell(&game->board, to));
    assert_int_equal(game->items[0].slid_on == game->tick, slid);
    slides += slid;
}

TEST(food_slides_toward_the_nearest_head) {
    model_run(&(Variation){magnet_rules, NULL, 200, 300, .check = check_magnet});
    assert_true(slides > 2000);
}

static int last_fed[MAX_SNAKES];

static Rules hunger_rules(uint32_t *seed) {
    Rules rules = model_rules(seed, TWIST_HUNGER, 1, 2);
    rules.mode = roll(seed, 2) ? MODE_CLASSIC : MODE_TILES;
    return rules;
}

static void feed_all(void) {
    memset(last_fed, 0, sizeof last_fed);
}

static int ticks_to_loss(const Model *model, const ModelSnake *snake) {
    int period = model->rules->width + model->rules->height;
    return period - (model->tick - last_fed[snake - model->snakes]) % period;
}

static Cause judge_hunger(const Model *model, const ModelSnake *snake, Cause cause) {
    bool starves = snake->length == 1 && !snake->eats && ticks_to_loss(model, snake) == 1;
    return !cause && starves ? CAUSE_HUNGER : cause;
}

static void check_hunger(Model *model, const Game *game) {
    for (int i = 0; i < game->snake_count; i++) {
        ModelSnake *snake = &model->snakes[i];
        if (!snake->moved)
            continue;
        if (snake->eats) {
            last_fed[i] = model->tick;
        } else if (ticks_to_loss(model, snake) == model->rules->width + model->rules->height) {
            snake->length--;
            segments_lost++;
        }
        assert_int_equal(game_meter(game, i).ticks_left, ticks_to_loss(model, snake));
    }
}

TEST(a_hungry_snake_shrinks_and_then_starves) {
    Endings endings = model_run(&(Variation){hunger_rules, careful_turn, 300, 300, feed_all,
                                             .judge = judge_hunger, .check = check_hunger});
    assert_true(segments_lost > 200 && endings.deaths[CAUSE_HUNGER] > 50);
}

TEST(each_task_gives_a_hungry_snake_more_time) {
    Game *game = new_game(
        (Rules){.twists = TWIST_BIT(TWIST_HUNGER) | TWIST_BIT(TWIST_KEYS) | TWIST_BIT(TWIST_GATES)},
        1);
    assert_int_equal(game_meter(game, 0).ticks_given, 3 * (20 + 16));
    game_destroy(game);
}

TEST(in_zen_hunger_stops_at_one_segment) {
    Game *game = new_game((Rules){.twists = TWIST_BIT(TWIST_HUNGER) | TWIST_BIT(TWIST_ZEN)}, 1);
    while (game->tick < 200)
        play(game, ".");
    play(game, "U");
    assert_true(game->snakes[0].length == 1 && (game->snakes[0].events & EVENT_MOVED));
    game_destroy(game);
}

RUN_TESTS(CASE(a_shield_is_a_wall_on_one_to_three_sides), CASE(food_slides_toward_the_nearest_head),
          CASE(a_hungry_snake_shrinks_and_then_starves),
          CASE(each_task_gives_a_hungry_snake_more_time), CASE(in_zen_hunger_stops_at_one_segment))
