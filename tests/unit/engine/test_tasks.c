// Keys, crates and gates against the naive model: the twists that put a task before the food.
#include "model.h"

#include "engine/items.h"

#include <string.h>

// The one meal of these games: its pieces as the model expects them.
static PieceId expected[MODEL_SIDE][MODEL_SIDE];
static int tasks_done, crates_broken, crates_pushed, bumps, plain_meals;

static PieceId *piece_at(Point at) {
    return &expected[at.y][at.x];
}

static void clear_meal(void) {
    memset(expected, 0, sizeof expected);
}

static Point find(const Model *model, PieceId piece) {
    EACH_POINT (at, model)
        if (*piece_at(at) == piece)
            return at;
    return (Point){-1, -1};
}

static void aim_at_solids(const Model *model, ModelSnake *snake) {
    if (!model_is_wall(model, snake->next) &&
        (*piece_at(snake->next) == PIECE_CHEST || *piece_at(snake->next) == PIECE_POST)) {
        model_bar(snake);
        bumps++;
    }
}

// Takes a new meal from the engine. It must be of these pieces, or else a plain food.
static void take_meal(const Model *model, const Game *game, const PieceId kinds[], int count) {
    bool is_plain = game->item_count == 1 && game->items[0].kind == PIECE_FOOD;
    assert_true(is_plain || game->item_count == count);
    plain_meals += is_plain && count > 1;
    clear_meal();
    for (int i = 0; i < game->item_count; i++) {
        PieceId kind = game->items[i].kind;
        Point at = board_point(&game->board, game->items[i].cell);
        assert_true((is_plain || (i < count && kind == kinds[i])) && !model_has_body(model, at));
        assert_true(!pieces[kind].kills || model_steps_to_a_head(model, at) > 3);
        for (Direction d = 0; d < DIR_NONE && kind != PIECE_FOOD && kind != PIECE_KEY; d++)
            assert_false(model_is_wall(model, point_step(at, d)));
        *piece_at(at) = kind;
    }
}

// The snake whose head has just entered such a piece, or NULL.
static const ModelSnake *taker(const Model *model, PieceId piece) {
    EACH_SNAKE (snake, model)
        if (snake->moved && *piece_at(snake->body[0].at) == piece)
            return snake;
    return NULL;
}

static void leave_only_food(Point at) {
    clear_meal();
    *piece_at(at) = PIECE_FOOD;
    tasks_done++;
}

static void compare_meal(const Model *model, const Game *game) {
    EACH_POINT (at, model)
        assert_int_equal(tile_at(game, at).item, *piece_at(at));
}

static Rules one_meal(uint32_t *seed, TwistId twist) {
    Rules rules = model_rules(seed, twist, 1, 2);
    rules.foods = 1;
    return rules;
}

static Rules keys_rules(uint32_t *seed) {
    return one_meal(seed, TWIST_KEYS);
}

static void check_keys(Model *model, const Game *game) {
    if (model->tick == 0 || taker(model, PIECE_FOOD))
        take_meal(model, game, (PieceId[]){PIECE_CHEST, PIECE_KEY}, 2);
    else if (taker(model, PIECE_KEY))
        leave_only_food(find(model, PIECE_CHEST));
    compare_meal(model, game);
}

TEST(a_key_turns_its_chest_into_food) {
    tasks_done = bumps = plain_meals = 0;
    model_run(&(Variation){keys_rules, NULL, 300, 300, clear_meal, .aim = aim_at_solids,
                           .check = check_keys});
    assert_true(tasks_done > 1000 && bumps > 5 && plain_meals < tasks_done / 20);
}

static Rules gates_rules(uint32_t *seed) {
    return one_meal(seed, TWIST_GATES);
}

static void check_gates(Model *model, const Game *game) {
    if (model->tick == 0 || taker(model, PIECE_FOOD)) {
        take_meal(model, game, (PieceId[]){PIECE_GATE, PIECE_POST, PIECE_POST}, 3);
        Point gate = find(model, PIECE_GATE);
        int posts = 0;
        for (Direction d = 0; d < DIR_NONE && gate.x >= 0; d++)
            posts += *piece_at(point_step(gate, d)) == PIECE_POST &&
                     *piece_at(point_step(gate, opposite(d))) == PIECE_POST;
        assert_true(posts == 2 || gate.x < 0);
    } else if (taker(model, PIECE_GATE)) {
        take_meal(model, game, (PieceId[]){PIECE_FOOD}, 1);
        tasks_done++;
    }
    compare_meal(model, game);
}

TEST(passing_between_the_posts_brings_food) {
    tasks_done = bumps = plain_meals = 0;
    model_run(&(Variation){gates_rules, NULL, 300, 300, clear_meal, .aim = aim_at_solids,
                           .check = check_gates});
    assert_true(tasks_done > 500 && bumps > 5 && plain_meals < tasks_done / 4);
}

static Rules crates_rules(uint32_t *seed) {
    return one_meal(seed, TWIST_CRATES);
}

static void check_crates(Model *model, const Game *game) {
    const ModelSnake *pusher = taker(model, PIECE_CRATE);
    Point to = pusher ? model_step_from(model, pusher->next, pusher->heading) : (Point){0};
    bool breaks = pusher && (model_is_wall(model, to) || model_has_body(model, to));
    if (model->tick == 0 || breaks || taker(model, PIECE_FOOD)) {
        take_meal(model, game, (PieceId[]){PIECE_CRATE, PIECE_MARK}, 2);
        crates_broken += breaks;
    } else if (pusher && *piece_at(to) == PIECE_MARK) {
        leave_only_food(to);
    } else if (pusher) {
        *piece_at(pusher->next) = PIECE_NONE;
        *piece_at(to) = PIECE_CRATE;
        crates_pushed++;
    }
    compare_meal(model, game);
}

TEST(a_crate_slides_or_breaks_or_becomes_food_on_the_mark) {
    tasks_done = 0;
    model_run(&(Variation){crates_rules, NULL, 300, 300, clear_meal, .check = check_crates});
    assert_true(tasks_done > 100 && crates_broken > 100 && crates_pushed > 1000);
}

TEST(a_crate_may_go_on_the_mark_of_another) {
    Game *game = new_game((Rules){.foods = 2, .twists = TWIST_BIT(TWIST_CRATES)}, 1);
    Cell spare = items_find(game, PIECE_MARK, 0)->cell;
    move_item(game, PIECE_CRATE, 0, (Point){11, 8});
    move_item(game, PIECE_MARK, 1, (Point){12, 8});
    play(game, ".");
    assert_int_equal(game->item_count, 3);
    assert_int_equal(tile_at(game, (Point){12, 8}).item, PIECE_FOOD);
    assert_int_equal(items_find(game, PIECE_MARK, 1)->cell, spare);
    game_destroy(game);
}

TEST(tasks_come_as_a_gate_then_a_key_then_a_crate_from_the_chest) {
    TwistSet twists = TWIST_BIT(TWIST_GATES) | TWIST_BIT(TWIST_KEYS) | TWIST_BIT(TWIST_CRATES);
    Game *game = new_game((Rules){.twists = twists}, 1);
    move_item(game, PIECE_GATE, 0, (Point){11, 8});
    play(game, ".");
    Cell chest = items_find(game, PIECE_CHEST, 0)->cell;
    move_item(game, PIECE_KEY, 0, (Point){12, 8});
    play(game, ".");
    assert_int_equal(items_find(game, PIECE_CRATE, 0)->cell, chest);
    move_item(game, PIECE_CRATE, 0, (Point){13, 8});
    move_item(game, PIECE_MARK, 0, (Point){14, 8});
    play(game, "..");
    assert_true(game->eaten == 1 && items_find(game, PIECE_GATE, 0));
    game_destroy(game);
}

RUN_TESTS(CASE(a_key_turns_its_chest_into_food), CASE(passing_between_the_posts_brings_food),
          CASE(a_crate_slides_or_breaks_or_becomes_food_on_the_mark),
          CASE(a_crate_may_go_on_the_mark_of_another),
          CASE(tasks_come_as_a_gate_then_a_key_then_a_crate_from_the_chest))
