// Duel, feast and closing against the naive model, and what wins a round.
#include "model.h"

#include <string.h>

static int duels_won, feast_foods, rings_closed, rounds_timed_out;

static Rules duel_rules(uint32_t *seed) {
    return model_rules(seed, TWIST_DUEL, 2, 4);
}

static Cause judge_duel(const Model *model, const ModelSnake *snake, Cause cause) {
    const ModelSnake *swapped = NULL;
    if (cause != CAUSE_HEAD_ON)
        return cause;
    EACH_SNAKE (other, model) {
        if (!model_heads_meet(snake, other))
            continue;
        if (other->length >= snake->length)
            return cause;
        if (!point_equal(other->next, snake->next))
            swapped = other;
    }
    duels_won++;
    return model_body_hit(model, snake, swapped);
}

TEST(when_heads_meet_the_longer_snake_lives) {
    Endings endings = model_run(&(Variation){duel_rules, NULL, 600, 300, .judge = judge_duel});
    assert_true(duels_won > 100 && endings.deaths[CAUSE_HEAD_ON] > duels_won + 50);
}

static bool feast[MODEL_SIDE][MODEL_SIDE];

static Rules feast_rules(uint32_t *seed) {
    return model_rules(seed, TWIST_FEAST, 3, 4);
}

static void clear_feast(void) {
    memset(feast, 0, sizeof feast);
}

static void check_feast(Model *model, const Game *game) {
    EACH_SNAKE (snake, model)
        for (int i = 2; snake->died && i < snake->length; i += 3, feast_foods++)
            feast[snake->body[i].at.y][snake->body[i].at.x] = true;
    int others = 0;
    EACH_POINT (at, model) {
        feast[at.y][at.x] &= !model_has_body(model, at);
        bool has_food = tile_at(game, at).item == PIECE_FOOD;
        assert_true(has_food || !feast[at.y][at.x]);
        others += has_food && !feast[at.y][at.x];
    }
    assert_int_equal(others, model->rules->foods);
}

TEST(every_third_segment_of_the_dead_is_food_that_is_not_replaced) {
    model_run(&(Variation){feast_rules, NULL, 300, 300, clear_feast, .check = check_feast});
    assert_true(feast_foods > 500);
}

// These boards' rings close at ticks 192 and 256, and a round ends at 320.
enum { FIRST_RING = 192, BETWEEN_RINGS = 64, LAST_TICK = 320, WARNING = 32 };

static Rules closing_rules(uint32_t *seed) {
    Rules rules = model_rules(seed, TWIST_CLOSING, 2, 3);
    rules.width = 10 + roll(seed, 6);
    rules.height = 10 + roll(seed, 2);
    rules.foods = 1;
    return rules;
}

// The tick at which a cell closes, or a later one than the last.
static int closing_tick(const Model *model, Point at) {
    int ring =
        MIN(MIN(at.x, model->rules->width - 1 - at.x), MIN(at.y, model->rules->height - 1 - at.y));
    return ring < 2 ? FIRST_RING + ring * BETWEEN_RINGS : 10 * LAST_TICK;
}

static Cause judge_ring(const Model *model, const ModelSnake *snake, Cause cause) {
    bool closed = cause != CAUSE_WALL && model->tick >= closing_tick(model, snake->next);
    return closed && !model_body_hit(model, snake, NULL) ? CAUSE_WALL : cause;
}

static void check_rings(Model *model, const Game *game) {
    if (game->status == STATUS_OVER) {
        rounds_timed_out += model->tick == LAST_TICK;
        return;
    }
    assert_true(model->tick < LAST_TICK);
    EACH_POINT (at, model) {
        int ticks = closing_tick(model, at) - model->tick;
        assert_int_equal(tile_at(game, at).ground, ticks <= 0 ? PIECE_RING : PIECE_NONE);
        assert_false(ticks <= 0 && tile_at(game, at).item);
        assert_int_equal(game_threat(game, board_cell(&game->board, at)).ticks_left,
                         ticks > 0 && ticks <= WARNING ? ticks + 1 : 0);
    }
    assert_int_equal(game->item_count, 1);
    rings_closed += model->tick == FIRST_RING || model->tick == FIRST_RING + BETWEEN_RINGS;
}

// Keeps away from food and from other heads, and so lasts. It does not heed the warnings.
static Direction hide(const Game *game, int snake, uint32_t *seed) {
    Direction turn = DIR_NONE;
    for (int attempt = 0; attempt < 8; attempt++) {
        turn = (Direction)roll(seed, 4);
        Move move = game_foresee(game, snake, turn);
        bool safe = game->snakes[snake].alive && !move.cause && !move.eats;
        for (int i = 0; safe && i < game->snake_count; i++) {
            Point gap = board_gap(&game->board, move.to, snake_cell(&game->snakes[i], 0));
            safe = i == snake || gap.x + gap.y > 1;
        }
        if (safe)
            return turn;
    }
    return careful_turn(game, snake, seed);
}

TEST(rings_close_on_time_after_a_warning_and_then_the_round_ends) {
    model_run(
        &(Variation){closing_rules, hide, 60, 400, .judge = judge_ring, .check = check_rings});
    assert_true(rings_closed > 30 && rounds_timed_out > 5);
}

// The second snake has the points, and the first is about to eat its second food.
static int winner_at_goal(Rules rules) {
    rules.snakes = 2;
    Game *game = new_game(rules, 1);
    game->snakes[0].eaten = 1;
    game->snakes[1].score = 9;
    move_item(game, PIECE_FOOD, 0, point_step(head_of(game, 0), DIR_RIGHT));
    game_step(game, (Direction[]){DIR_NONE, DIR_NONE});
    assert_int_equal(game->status, STATUS_OVER);
    int winner = game->winner;
    game_destroy(game);
    return winner;
}

TEST(a_goal_is_won_by_reaching_it_but_a_levels_own_by_points) {
    assert_int_equal(winner_at_goal((Rules){.goal = 2}), 0);
    Level level = {.width = 8, .height = 8, .goal = 2, .start_count = 2};
    level.starts[0] = (Start){{1, 1}, DIR_RIGHT};
    level.starts[1] = (Start){{6, 6}, DIR_LEFT};
    assert_int_equal(winner_at_goal((Rules){.has_level = true, .level = level}), 1);
}

RUN_TESTS(CASE(when_heads_meet_the_longer_snake_lives),
          CASE(every_third_segment_of_the_dead_is_food_that_is_not_replaced),
          CASE(rings_close_on_time_after_a_warning_and_then_the_round_ends),
          CASE(a_goal_is_won_by_reaching_it_but_a_levels_own_by_points))
