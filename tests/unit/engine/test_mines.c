// Mines against the naive model.
#include "model.h"

#include <string.h>

enum { NO_MINE = 0, UNLIT = -1 };

// One of the two above, or the ticks to the blast.
static int mines[MODEL_SIDE][MODEL_SIDE];
static int blasts, caught_by_the_body;

static Rules mines_rules(uint32_t *seed) {
    return model_rules(seed, TWIST_MINES, 1, 3);
}

static void clear_mines(void) {
    memset(mines, 0, sizeof mines);
}

static bool touches(Point a, Point b) {
    return abs(a.x - b.x) <= 1 && abs(a.y - b.y) <= 1;
}

static Cause judge_mines(const Model *model, const ModelSnake *snake, Cause cause) {
    if (cause != CAUSE_WALL && mines[snake->next.y][snake->next.x] != NO_MINE)
        return CAUSE_BLAST;
    EACH_POINT (at, model) {
        if (cause || mines[at.y][at.x] != 1)
            continue;
        if (touches(at, snake->next))
            return CAUSE_BLAST;
        for (int i = 0; i < snake->length - !snake->keeps_tail; i++)
            if (touches(at, snake->body[i].at))
                cause = CAUSE_BLAST;
        caught_by_the_body += cause == CAUSE_BLAST;
    }
    return cause;
}

static void burn(const Model *model, Point at) {
    int *mine = &mines[at.y][at.x], longest = 0;
    bool beside_a_head = false;
    EACH_SNAKE (snake, model) {
        longest = snake->moved ? MAX(longest, snake->length) : longest;
        beside_a_head |= snake->moved && touches(at, snake->body[0].at);
    }
    if (*mine > 0)
        blasts += --*mine == NO_MINE;
    else if (*mine == UNLIT && beside_a_head)
        *mine = longest + 10;
}

static int soonest_blast(const Model *model, Point at) {
    int soonest = 0;
    for (int i = 0; i < 9; i++) {
        Point near = {at.x + i % 3 - 1, at.y + i / 3 - 1};
        int ticks = model_is_wall(model, near) ? 0 : mines[near.y][near.x];
        soonest = ticks > 0 && (!soonest || ticks < soonest) ? ticks : soonest;
    }
    return soonest;
}

static void check_mines(Model *model, const Game *game) {
    int added = 0;
    EACH_POINT (at, model) {
        int *mine = &mines[at.y][at.x];
        burn(model, at);
        if (*mine == NO_MINE && tile_at(game, at).ground == PIECE_MINE) {
            assert_true(model_steps_to_a_head(model, at) > 3 && !model_has_body(model, at));
            *mine = UNLIT;
            added++;
        }
        assert_int_equal(tile_at(game, at).ground == PIECE_MINE, *mine == UNLIT);
        assert_int_equal(tile_at(game, at).item == PIECE_FUSE, *mine > 0);
    }
    int due = model->eaten / 2 - model->eaten_before / 2;
    assert_in_range(added, model->eaten == 2 && game->snake_count == 1 ? due : 0, due);
    EACH_POINT (at, model)
        assert_int_equal(game_threat(game, board_cell(&game->board, at)).ticks_left,
                         soonest_blast(model, at));
}

TEST(a_mine_is_lit_from_beside_and_kills_whatever_is_near_when_its_fuse_ends) {
    Endings endings = model_run(&(Variation){mines_rules, NULL, 400, 300, clear_mines,
                                             .judge = judge_mines, .check = check_mines});
    assert_true(blasts > 100 && caught_by_the_body > 20 && endings.deaths[CAUSE_BLAST] > 100);
}

TEST(whoever_lights_a_mine_and_goes_on_gets_clear_at_any_length) {
    for (int length = 3; length < 100; length += 16) {
        Game *game = new_game((Rules){.width = 256, .twists = TWIST_BIT(TWIST_MINES)}, 1);
        move_item(game, PIECE_FOOD, 0, (Point){0, 0});
        game->snakes[0].growing = length - 3;
        board_set_ground(&game->board, board_cell(&game->board, (Point){131, 7}), PIECE_MINE);
        while (game->tick < 120 && game->status == STATUS_PLAYING)
            play(game, ".");
        assert_true(game->status == STATUS_PLAYING && tile_is_free(tile_at(game, (Point){131, 7})));
        game_destroy(game);
    }
}

RUN_TESTS(CASE(a_mine_is_lit_from_beside_and_kills_whatever_is_near_when_its_fuse_ends),
          CASE(whoever_lights_a_mine_and_goes_on_gets_clear_at_any_length))
