// Gaps, bridges and shift against the naive model: the twists under which bodies cross.
#include "model.h"

#include <string.h>

static bool bridges[MODEL_SIDE][MODEL_SIDE];
static int crossings, bridges_built;

static bool is_hole(const ModelSnake *snake, int i) {
    return i > 0 && snake->body[i].serial % 2 != 0;
}

static bool is_faint(const ModelSnake *snake, int i) {
    return (snake->eaten - snake->body[i].meals) % 2 != 0;
}

static void count_crossings(const Model *model) {
    EACH_SNAKE (snake, model)
        EACH_SNAKE (other, model)
            for (int i = 1; snake->moved && !other->cause && i < other->length; i++)
                crossings += point_equal(snake->body[0].at, other->body[i].at);
}

static void check_forms(Model *model, const Game *game) {
    bool has_gaps = twists_have(model->rules->twists, TWIST_GAPS);
    bool has_shift = twists_have(model->rules->twists, TWIST_SHIFT);
    EACH_SNAKE (snake, model)
        for (int i = 0; i < snake->length; i++)
            assert_int_equal(snake_segment(&game->snakes[snake - model->snakes], i).form,
                             (has_gaps && is_hole(snake, i) ? FORM_HOLE : 0) |
                                 (has_shift && is_faint(snake, i) ? FORM_FAINT : 0));
    count_crossings(model);
}

static Rules gaps_rules(uint32_t *seed) {
    return model_rules(seed, TWIST_GAPS, 1, 4);
}

static bool passes_hole(const ModelSnake *mover, const ModelSnake *other, int i) {
    (void)mover;
    return is_hole(other, i);
}

TEST(every_second_segment_is_a_hole) {
    crossings = 0;
    Endings endings = model_run(
        &(Variation){gaps_rules, NULL, 200, 300, .passes = passes_hole, .check = check_forms});
    assert_true(crossings > 200 && endings.deaths[CAUSE_SELF] > 10 &&
                endings.deaths[CAUSE_SNAKE] > 10);
}

static Rules shift_rules(uint32_t *seed) {
    return model_rules(seed, TWIST_SHIFT, 1, 4);
}

static bool passes_faint(const ModelSnake *mover, const ModelSnake *other, int i) {
    (void)mover;
    return is_faint(other, i);
}

TEST(each_food_swaps_the_solid_body_and_the_faint_one) {
    crossings = 0;
    Endings endings = model_run(
        &(Variation){shift_rules, NULL, 200, 300, .passes = passes_faint, .check = check_forms});
    assert_true(crossings > 200 && endings.deaths[CAUSE_SELF] > 10 &&
                endings.deaths[CAUSE_SNAKE] > 5);
}

static Rules bridges_rules(uint32_t *seed) {
    return model_rules(seed, TWIST_BRIDGES, 1, 3);
}

static void clear_bridges(void) {
    memset(bridges, 0, sizeof bridges);
}

static bool is_on_bridge(const ModelSnake *snake) {
    return bridges[snake->body[0].at.y][snake->body[0].at.x];
}

static bool passes_across(const ModelSnake *mover, const ModelSnake *other, int i) {
    ModelSegment segment = other->body[i];
    return bridges[segment.at.y][segment.at.x] && segment.way % 2 != mover->heading % 2;
}

static void check_bridges(Model *model, const Game *game) {
    int built = 0;
    EACH_POINT (at, model) {
        bool is_bridge = tile_at(game, at).ground == PIECE_BRIDGE;
        if (is_bridge && !bridges[at.y][at.x]) {
            assert_true(model_steps_to_a_head(model, at) > 3 && !model_has_body(model, at));
            for (int i = 0; i < 9; i++) {
                Point near = {at.x + i % 3 - 1, at.y + i / 3 - 1};
                assert_false(model_is_wall(model, near) || bridges[near.y][near.x]);
            }
            bridges[at.y][at.x] = true;
            built++;
        }
        assert_int_equal(is_bridge, bridges[at.y][at.x]);
    }
    // There is room for the first on any of these boards, if one snake is all that is there.
    int due = model->eaten / 2 - model->eaten_before / 2;
    assert_in_range(built, model->eaten == 2 && game->snake_count == 1 ? due : 0, due);
    bridges_built += built;
    count_crossings(model);
}

TEST(bodies_cross_on_bridges_and_nobody_turns_there) {
    crossings = 0;
    model_run(&(Variation){bridges_rules, NULL, 300, 300, clear_bridges, is_on_bridge,
                           .passes = passes_across, .check = check_bridges});
    assert_true(crossings > 50 && bridges_built > 500);
}

TEST(a_snake_as_long_as_the_board_has_cells_has_won) {
    TwistSet twists = TWIST_BIT(TWIST_GAPS) | TWIST_BIT(TWIST_SHIFT) | TWIST_BIT(TWIST_WRAP);
    int with_room_left = 0;
    for (uint32_t n = 0, seed = 0; n < 100; n++) {
        Game *game = new_game((Rules){.width = 4, .height = 4, .twists = twists}, n);
        while (game->status == STATUS_PLAYING && game->tick < 500)
            game_step(game, (Direction[]){eager_turn(game, 0, &seed)});
        assert_in_range(game->snakes[0].length, 3, 16);
        assert_int_equal(game->status == STATUS_WON, game->snakes[0].length == 16);
        with_room_left += game->status == STATUS_WON && game->board.free_count > 0;
        game_destroy(game);
    }
    assert_true(with_room_left > 5);
}

RUN_TESTS(CASE(every_second_segment_is_a_hole),
          CASE(each_food_swaps_the_solid_body_and_the_faint_one),
          CASE(bodies_cross_on_bridges_and_nobody_turns_there),
          CASE(a_snake_as_long_as_the_board_has_cells_has_won))
