// Arrows and hedges against the naive model: the twists under which a body leaves traces.
#include "model.h"

#include <string.h>

static struct {
    Direction way;
    int ticks_left; // 0 where there is none
} arrows[MODEL_SIDE][MODEL_SIDE];
static bool steered[MAX_SNAKES];
static int steerings, arrow_hits, hedge_hits, hedges_grown;

static Rules arrows_rules(uint32_t *seed) {
    return model_rules(seed, TWIST_ARROWS, 1, 3);
}

static void clear_arrows(void) {
    memset(arrows, 0, sizeof arrows);
}

static bool is_on_arrow(const ModelSnake *snake) {
    return arrows[snake->body[0].at.y][snake->body[0].at.x].ticks_left > 0;
}

static void aim_at_arrows(const Model *model, ModelSnake *snake) {
    Point at = snake->next;
    bool shows =
        !model_is_wall(model, at) && arrows[at.y][at.x].ticks_left && !model_has_body(model, at);
    steered[snake - model->snakes] = shows;
    if (shows && arrows[at.y][at.x].way == opposite(snake->heading)) {
        model_bar(snake);
        arrow_hits++;
    }
}

static void check_arrows(Model *model, const Game *game) {
    for (int i = 0; i < game->snake_count; i++) {
        ModelSnake *snake = &model->snakes[i];
        Point head = snake->body[0].at, neck = snake->body[1].at;
        if (snake->moved && snake->turned) {
            arrows[neck.y][neck.x].way = snake->heading;
            arrows[neck.y][neck.x].ticks_left = model->rules->width + model->rules->height;
        }
        if (snake->moved && steered[i]) {
            steerings += snake->heading != arrows[head.y][head.x].way;
            snake->heading = arrows[head.y][head.x].way;
        } else if (snake->moved) {
            arrows[head.y][head.x].ticks_left = 0;
        }
    }
    EACH_POINT (at, model) {
        int *ticks = &arrows[at.y][at.x].ticks_left;
        *ticks -= *ticks > 0 && !model_has_body(model, at);
        assert_int_equal(tile_at(game, at).ground, *ticks ? PIECE_ARROW : PIECE_NONE);
        assert_int_equal(tile_facing(tile_at(game, at)),
                         *ticks ? arrows[at.y][at.x].way : DIR_NONE);
        assert_int_equal(game_ground_ticks(game, board_cell(&game->board, at)), *ticks);
    }
}

TEST(an_arrow_steers_from_the_side_and_kills_from_the_front) {
    model_run(&(Variation){arrows_rules, NULL, 600, 200, clear_arrows, is_on_arrow, aim_at_arrows,
                           .check = check_arrows});
    assert_true(steerings > 500 && arrow_hits > 20);
}

// For each snake, the serial of the youngest segment that holds a hedge on a cell.
static int hedges[MODEL_SIDE][MODEL_SIDE][MAX_SNAKES];
enum { NO_HEDGE = -100 };

static Rules hedges_rules(uint32_t *seed) {
    return model_rules(seed, TWIST_HEDGES, 1, 3);
}

static void clear_hedges(void) {
    for (int i = 0; i < MODEL_CELLS * MAX_SNAKES; i++)
        hedges[i / MAX_SNAKES / MODEL_SIDE][i / MAX_SNAKES % MODEL_SIDE][i % MAX_SNAKES] = NO_HEDGE;
}

static bool has_hedge(const Model *model, Point at) {
    EACH_SNAKE (snake, model)
        if (!snake->cause &&
            hedges[at.y][at.x][snake - model->snakes] >= snake->body[snake->length - 1].serial)
            return true;
    return false;
}

static void aim_at_hedges(const Model *model, ModelSnake *snake) {
    if (!model_is_wall(model, snake->next) && has_hedge(model, snake->next)) {
        model_bar(snake);
        hedge_hits++;
    }
}

static void grow(const Model *model, const ModelSnake *snake, int i) {
    for (Direction side = 0; side < DIR_NONE; side++) {
        Point at = model_step_from(model, snake->body[i].at, side);
        if (side == opposite(snake->body[i].way) || model_is_wall(model, at) ||
            model_has_body(model, at) || model_has_food(model, at) ||
            (!has_hedge(model, at) && model_steps_to_a_head(model, at) <= 2))
            continue;
        int *serial = &hedges[at.y][at.x][snake - model->snakes];
        *serial = MAX(*serial, snake->body[i].serial);
        hedges_grown++;
    }
}

static void check_hedges(Model *model, const Game *game) {
    EACH_SNAKE (snake, model)
        for (int i = 1; snake->moved && snake->eats && i < snake->length; i++)
            grow(model, snake, i);
    EACH_POINT (at, model)
        assert_int_equal(tile_at(game, at).ground, has_hedge(model, at) ? PIECE_HEDGE : PIECE_NONE);
}

TEST(a_hedge_grows_beside_the_body_and_goes_with_the_tail) {
    model_run(&(Variation){hedges_rules, NULL, 300, 300, clear_hedges, .aim = aim_at_hedges,
                           .check = check_hedges});
    assert_true(hedges_grown > 5000 && hedge_hits > 20);
}

RUN_TESTS(CASE(an_arrow_steers_from_the_side_and_kills_from_the_front),
          CASE(a_hedge_grows_beside_the_body_and_goes_with_the_tail))
