// The engine against a naive model of the rules, which keeps bodies as plain
// lists and searches them. Only where food lands is taken from the engine.
#include "steering.h"

#include <string.h>

enum { MOST_CELLS = 100, GAMES = 4000 };

typedef struct {
    Point body[MOST_CELLS], next;
    int length, score, growing;
    Direction heading;
    Cause cause;
    bool eats, keeps_tail;
} ModelSnake;

typedef struct {
    const Rules *rules;
    ModelSnake snakes[MAX_SNAKES];
    Point foods[MAX_FOODS];
    int food_count, tick;
} Model;

static int find(const Point *points, int count, Point at) {
    for (int i = 0; i < count; i++)
        if (point_equal(points[i], at))
            return i;
    return -1;
}

static bool is_wall(const Rules *rules, Point at) {
    return at.x < 0 || at.y < 0 || at.x >= rules->width || at.y >= rules->height ||
           (rules->has_level && level_has_wall(&rules->level, at));
}

static void aim(const Model *model, ModelSnake *snake, Direction turn) {
    const Rules *rules = model->rules;
    bool reverses = (turn + 2) % 4 == snake->heading;
    if (turn != DIR_NONE && (!reverses || (model->tick == 0 && snake->length == 1)))
        snake->heading = turn;
    snake->next = point_step(snake->body[0], snake->heading);
    if (twists_have(rules->twists, TWIST_WRAP))
        snake->next = (Point){(snake->next.x + rules->width) % rules->width,
                              (snake->next.y + rules->height) % rules->height};
    snake->eats = find(model->foods, model->food_count, snake->next) >= 0;
    snake->keeps_tail = snake->eats || snake->growing > 0;
}

static Cause judge(const Model *model, const ModelSnake *snake) {
    Cause cause = CAUSE_NONE;
    if (is_wall(model->rules, snake->next))
        return CAUSE_WALL;
    for (const ModelSnake *other = model->snakes; other < model->snakes + model->rules->snakes;
         other++) {
        if (other->cause)
            continue;
        bool swaps =
            point_equal(snake->next, other->body[0]) && point_equal(other->next, snake->body[0]);
        if (other != snake && (swaps || point_equal(snake->next, other->next)))
            return CAUSE_HEAD_ON;
        if (find(other->body, other->length - !other->keeps_tail, snake->next) >= 0)
            cause = other == snake ? CAUSE_SELF : CAUSE_SNAKE;
    }
    return cause;
}

static void model_step(Model *model, const Direction turns[]) {
    int count = model->rules->snakes;
    Cause causes[MAX_SNAKES];
    for (int i = 0; i < count; i++)
        if (!model->snakes[i].cause)
            aim(model, &model->snakes[i], turns[i]);
    for (int i = 0; i < count; i++)
        causes[i] =
            model->snakes[i].cause ? model->snakes[i].cause : judge(model, &model->snakes[i]);
    for (int i = 0; i < count; i++) {
        ModelSnake *snake = &model->snakes[i];
        snake->cause = causes[i];
        if (snake->cause)
            continue;
        snake->length += snake->keeps_tail;
        memmove(snake->body + 1, snake->body, (size_t)(snake->length - 1) * sizeof(Point));
        snake->body[0] = snake->next;
        snake->growing -= snake->keeps_tail && !snake->eats;
        if (snake->eats) {
            snake->score += mode_get(model->rules->mode)->points;
            int eaten = find(model->foods, model->food_count, snake->next);
            model->foods[eaten] = model->foods[--model->food_count];
        }
    }
    model->tick++;
}

// Old food stays, and new food lands on free cells until there is enough.
static void take_food(Model *model, const Game *game) {
    const Rules *rules = model->rules;
    int room = 0;
    for (Cell cell = 0; cell < game->board.cell_count; cell++) {
        Point at = board_point(&game->board, cell);
        bool taken = is_wall(rules, at);
        for (int i = 0; i < rules->snakes; i++)
            taken |= !model->snakes[i].cause &&
                     find(model->snakes[i].body, model->snakes[i].length, at) >= 0;
        room += !taken;
        bool has_food = game_item_at(game, cell),
             had_food = find(model->foods, model->food_count, at) >= 0;
        assert_false(has_food && taken);
        assert_false(had_food && !has_food);
        if (has_food && !had_food)
            model->foods[model->food_count++] = at;
    }
    if (game->status != STATUS_DEAD)
        assert_int_equal(model->food_count, MIN(room, rules->foods));
}

static void compare(const Model *model, const Game *game) {
    int alive = 0;
    for (int i = 0; i < game->snake_count; i++) {
        const ModelSnake *expected = &model->snakes[i];
        const Snake *snake = &game->snakes[i];
        alive += !expected->cause;
        assert_int_equal(snake->cause, expected->cause);
        assert_int_equal(snake->score, expected->score);
        assert_int_equal(snake->length, expected->length);
        for (int j = 0; j < snake->length; j++)
            assert_int_equal(snake_cell(snake, j), board_cell(&game->board, expected->body[j]));
    }
    bool full = model->food_count == 0;
    if (game->snake_count == 1)
        assert_int_equal(game->status, !alive ? STATUS_DEAD : full ? STATUS_WON : STATUS_PLAYING);
    else
        assert_int_equal(game->status, alive <= 1 || full ? STATUS_OVER : STATUS_PLAYING);
}

static Rules random_rules(uint32_t *seed) {
    Rules rules;
    do {
        rules = (Rules){.mode = (ModeId)roll(seed, SOLO_MODE_COUNT), .width = 4 + roll(seed, 7)};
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

static Model model_of(const Game *game) {
    Model model = {.rules = &game->rules};
    for (int i = 0; i < game->snake_count; i++) {
        const Snake *snake = &game->snakes[i];
        model.snakes[i] = (ModelSnake){.length = snake->length, .heading = snake->heading};
        if (game->rules.has_level)
            model.snakes[i].growing = mode_get(game->rules.mode)->length - 1;
        for (int j = 0; j < snake->length; j++)
            model.snakes[i].body[j] = board_point(&game->board, snake_cell(snake, j));
    }
    return model;
}

TEST(the_engine_agrees_with_the_model) {
    int deaths[CAUSE_COUNT] = {0}, wins = 0;
    for (uint32_t n = 0; n < GAMES; n++) {
        uint32_t seed = n;
        Game *game = new_game(random_rules(&seed), n);
        Model model = model_of(game);
        take_food(&model, game);
        while (game->status == STATUS_PLAYING && game->tick < 300) {
            Direction turns[MAX_SNAKES] = {0};
            for (int i = 0; i < game->snake_count; i++)
                turns[i] =
                    roll(&seed, 30) ? careful_turn(game, i, &seed) : (Direction)roll(&seed, 5);
            game_step(game, turns);
            model_step(&model, turns);
            take_food(&model, game);
            compare(&model, game);
        }
        for (int i = 0; i < game->snake_count; i++)
            deaths[game->snakes[i].cause]++;
        wins += game->status == STATUS_WON;
        game_destroy(game);
    }
    // The games must have reached every kind of ending.
    for (Cause cause = 0; cause <= CAUSE_HEAD_ON; cause++)
        assert_true(deaths[cause] > 20);
    assert_true(wins > 0);
}

RUN_TESTS(CASE(the_engine_agrees_with_the_model))
