#include "model.h"

#include <string.h>

static const Variation *varied;

Tile tile_at(const Game *game, Point at) {
    return game->board.tiles[board_cell(&game->board, at)];
}

Point model_step_from(const Model *model, Point at, Direction way) {
    const Rules *rules = model->rules;
    at = point_step(at, way);
    if (!twists_have(rules->twists, TWIST_WRAP))
        return at;
    return (Point){(at.x + rules->width) % rules->width, (at.y + rules->height) % rules->height};
}

int model_steps_between(const Model *model, Point a, Point b) {
    int x = abs(a.x - b.x), y = abs(a.y - b.y);
    if (!twists_have(model->rules->twists, TWIST_WRAP))
        return x + y;
    return MIN(x, model->rules->width - x) + MIN(y, model->rules->height - y);
}

bool model_is_wall(const Model *model, Point at) {
    const Rules *rules = model->rules;
    return at.x < 0 || at.y < 0 || at.x >= rules->width || at.y >= rules->height ||
           (rules->has_level && level_has_wall(&rules->level, at));
}

bool model_has_body(const Model *model, Point at) {
    EACH_SNAKE (snake, model)
        for (int i = 0; !snake->cause && i < snake->length; i++)
            if (point_equal(snake->body[i].at, at))
                return true;
    return false;
}

bool model_has_food(const Model *model, Point at) {
    for (int i = 0; i < model->food_count; i++)
        if (point_equal(model->foods[i], at))
            return true;
    return false;
}

int model_steps_to_a_head(const Model *model, Point at) {
    int least = MODEL_CELLS;
    EACH_SNAKE (snake, model)
        if (!snake->cause)
            least = MIN(least, model_steps_between(model, at, snake->body[0].at));
    return least;
}

bool model_heads_meet(const ModelSnake *a, const ModelSnake *b) {
    bool swap = point_equal(a->next, b->body[0].at) && point_equal(b->next, a->body[0].at);
    return a != b && !b->cause && (swap || point_equal(a->next, b->next));
}

Cause model_body_hit(const Model *model, const ModelSnake *snake, const ModelSnake *spared) {
    EACH_SNAKE (other, model) {
        for (int i = 0; !other->cause && other != spared && i < other->length - !other->keeps_tail;
             i++)
            if (point_equal(other->body[i].at, snake->next) &&
                !(varied->passes && varied->passes(snake, other, i)))
                return other == snake ? CAUSE_SELF : CAUSE_SNAKE;
    }
    return CAUSE_NONE;
}

void model_bar(ModelSnake *snake) {
    snake->next = (Point){-1, -1};
    snake->eats = 0;
}

static void aim(const Model *model, ModelSnake *snake, Direction turn) {
    bool reverses = (turn + 2) % 4 == snake->heading;
    snake->turned = turn != DIR_NONE && turn != snake->heading &&
                    (!reverses || (model->tick == 0 && snake->length == 1)) &&
                    !(varied->holds_course && varied->holds_course(snake));
    if (snake->turned)
        snake->heading = turn;
    snake->next = model_step_from(model, snake->body[0].at, snake->heading);
    snake->eats = model_has_food(model, snake->next);
    if (varied->aim)
        varied->aim(model, snake);
    snake->keeps_tail = snake->eats || snake->growing > 0;
}

static Cause judge(const Model *model, const ModelSnake *snake) {
    Cause cause = model_body_hit(model, snake, NULL);
    EACH_SNAKE (other, model)
        if (model_heads_meet(snake, other))
            cause = CAUSE_HEAD_ON;
    if (model_is_wall(model, snake->next))
        cause = CAUSE_WALL;
    return varied->judge ? varied->judge(model, snake, cause) : cause;
}

static void advance(Model *model, ModelSnake *snake) {
    int serial = snake->body[0].serial + 1;
    snake->length += snake->keeps_tail;
    snake->growing -= snake->keeps_tail && !snake->eats;
    snake->score += snake->eats * mode_get(model->rules->mode)->points;
    snake->eaten += snake->eats;
    model->eaten += snake->eats;
    memmove(snake->body + 1, snake->body, (size_t)(snake->length - 1) * sizeof(ModelSegment));
    snake->body[0] = (ModelSegment){snake->next, snake->heading, serial, snake->eaten};
    for (int i = 0; i < model->food_count; i++)
        if (point_equal(model->foods[i], snake->next))
            model->foods[i] = model->foods[--model->food_count];
}

static void step(Model *model, const Direction turns[]) {
    int count = model->rules->snakes;
    Cause causes[MAX_SNAKES];
    model->eaten_before = model->eaten;
    for (int i = 0; i < count; i++)
        if (!model->snakes[i].cause)
            aim(model, &model->snakes[i], turns[i]);
    for (int i = 0; i < count; i++)
        causes[i] =
            model->snakes[i].cause ? model->snakes[i].cause : judge(model, &model->snakes[i]);
    for (int i = 0; i < count; i++) {
        ModelSnake *snake = &model->snakes[i];
        snake->died = causes[i] && !snake->cause;
        snake->cause = causes[i];
        snake->moved = !snake->cause;
        if (snake->moved)
            advance(model, snake);
    }
    model->tick++;
}

static void compare(Model *model, const Game *game) {
    for (int i = 0; i < game->snake_count; i++)
        assert_int_equal(game->snakes[i].cause, model->snakes[i].cause);
    // A solo death freezes the board.
    if (varied->check && game->status != STATUS_DEAD)
        varied->check(model, game);
    for (int i = 0; i < game->snake_count; i++) {
        const ModelSnake *expected = &model->snakes[i];
        const Snake *snake = &game->snakes[i];
        assert_int_equal(snake->score, expected->score);
        assert_int_equal(snake->length, expected->length);
        assert_int_equal(snake->heading, expected->heading);
        for (int j = 0; j < snake->length; j++)
            assert_int_equal(snake_cell(snake, j), board_cell(&game->board, expected->body[j].at));
    }
    model->food_count = 0;
    for (const Item *item = game->items; item < game->items + game->item_count; item++)
        if (item->kind == PIECE_FOOD)
            model->foods[model->food_count++] = board_point(&game->board, item->cell);
}

static void begin(Model *model, const Game *game) {
    *model = (Model){.rules = &game->rules};
    for (int i = 0; i < game->snake_count; i++) {
        const Snake *snake = &game->snakes[i];
        model->snakes[i].length = snake->length;
        model->snakes[i].heading = snake->heading;
        if (game->rules.has_level)
            model->snakes[i].growing = mode_get(game->rules.mode)->length - 1;
        for (int j = 0; j < snake->length; j++)
            model->snakes[i].body[j] = (ModelSegment){
                board_point(&game->board, snake_cell(snake, j)), snake->heading, -j, 0};
    }
    if (varied->start)
        varied->start();
    compare(model, game);
}

Endings model_run(const Variation *variation) {
    static Model model;
    Endings endings = {0};
    varied = variation;
    for (uint32_t n = 0; n < (uint32_t)varied->games; n++) {
        uint32_t seed = n;
        Game *game = new_game(varied->rules(&seed), n);
        begin(&model, game);
        while (game->status == STATUS_PLAYING && (int)game->tick < varied->ticks) {
            Direction turns[MAX_SNAKES] = {0};
            for (int i = 0; i < game->snake_count; i++)
                turns[i] = (varied->steer ? varied->steer : eager_turn)(game, i, &seed);
            game_step(game, turns);
            step(&model, turns);
            compare(&model, game);
        }
        for (int i = 0; i < game->snake_count; i++)
            endings.deaths[game->snakes[i].cause]++;
        endings.wins += game->status == STATUS_WON;
        game_destroy(game);
    }
    return endings;
}

Rules model_rules(uint32_t *seed, TwistId twist, int least_snakes, int most_snakes) {
    Rules rules = {.width = 8 + roll(seed, 5)};
    rules.height = 8 + roll(seed, 5);
    rules.foods = 1 + roll(seed, 3);
    rules.snakes = least_snakes + roll(seed, most_snakes - least_snakes + 1);
    rules.twists = TWIST_BIT(twist) | (roll(seed, 3) ? 0 : TWIST_BIT(TWIST_WRAP));
    return rules;
}
