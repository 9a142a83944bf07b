// The tables of pieces, twists and versions, and the hooks that a twist can use.
#include "steering.h"

#include "engine/twists/twist.h"
#include "engine/versions.h"

#include <string.h>

TEST(every_piece_has_a_row_and_a_code_of_its_own) {
    for (PieceId a = 0; a < PIECE_COUNT; a++) {
        assert_non_null(pieces[a].name);
        assert_int_equal(strlen(pieces[a].glyphs.narrow), 1);
        assert_int_equal(strlen(pieces[a].glyphs.plain), 2);
        for (PieceId b = 0; b < a; b++) {
            assert_string_not_equal(pieces[a].name, pieces[b].name);
            assert_true(pieces[a].is_item != pieces[b].is_item || pieces[a].code != pieces[b].code);
        }
    }
}

// The glyphs of a piece, on a tile with these sides.
static const Glyphs *glyphs_of(PieceId piece, int sides) {
    bool has_own =
        sides && pieces[piece].glyphs_by_sides && pieces[piece].glyphs_by_sides[sides].plain;
    return has_own ? &pieces[piece].glyphs_by_sides[sides] : &pieces[piece].glyphs;
}

TEST(glyphs_tell_pieces_apart_without_colour) {
    for (int a = 0; a < PIECE_COUNT * 16; a++) {
        for (int b = 0; b < a / 16 * 16; b++) {
            // A block is a piece of wall, and a shield is always shown with its food.
            if ((a / 16 == PIECE_BLOCK && b / 16 == PIECE_WALL) ||
                (a / 16 == PIECE_SHIELD && b / 16 == PIECE_FOOD))
                continue;
            const Glyphs *one = glyphs_of(a / 16, a % 16), *other = glyphs_of(b / 16, b % 16);
            assert_string_not_equal(one->narrow, other->narrow);
            assert_string_not_equal(one->plain, other->plain);
        }
    }
}

TEST(every_death_can_be_told) {
    for (Cause cause = CAUSE_WALL; cause < CAUSE_COUNT; cause++)
        assert_contains(epitaph_of(cause, PIECE_NONE)->of_name, "%s");
    for (PieceId piece = 0; piece < PIECE_COUNT; piece++) {
        PieceId killer = pieces[piece].kills ? piece : pieces[piece].barrier;
        assert_non_null(pieces[piece].label);
        assert_contains(epitaph_of(CAUSE_WALL, killer)->of_you, "You ");
        assert_contains(epitaph_of(CAUSE_WALL, killer)->of_name, "%s");
    }
    Game *game = new_game((Rules){0}, 1);
    board_set_ground(&game->board, snake_cell(&game->snakes[0], 0) + 1, PIECE_BLOCK);
    play(game, ".");
    const Snake *snake = &game->snakes[0];
    assert_int_equal(snake->cause, CAUSE_WALL);
    assert_string_equal(epitaph_of(snake->cause, snake->killer)->of_you, "You hit a block.");
    game_destroy(game);
}

TEST(the_newest_rules_have_every_mode_and_twist) {
    assert_int_equal(rules_version(NEWEST_RULES)->mode_count, MODE_COUNT);
    assert_int_equal(rules_version(NEWEST_RULES)->twist_count, TWIST_COUNT);
    for (int id = 0; id < TWIST_COUNT; id++)
        assert_true(*twist_name(id) && *twist_label(id) && *twist_help(id));
}

// A block gives way to a head, and a step up is turned to the right.
static void aim_oddly(const Game *game, const Snake *snake, Move moves[]) {
    Move *move = &moves[snake->index];
    if (move->heading == DIR_UP)
        move_aim(move, game, snake, DIR_RIGHT);
    if (move->to >= 0 && game->board.tiles[move->to].ground == PIECE_BLOCK)
        move->cause = CAUSE_NONE;
}

TEST(a_twist_can_act_before_collisions_are_judged) {
    static const Twist odd = {.aim = aim_oddly};
    Game *game = new_game((Rules){.width = 9, .height = 8, .snakes = 2}, 1);
    Cell ahead = snake_cell(&game->snakes[0], 0) + 1;
    board_set_ground(&game->board, ahead, PIECE_BLOCK);
    assert_int_equal(game_danger(game, 0, DIR_NONE), CAUSE_WALL);

    game->twists[game->twist_count++] = &odd;
    assert_int_equal(game_danger(game, 0, DIR_NONE), CAUSE_NONE);
    assert_int_equal(game_foresee(game, 0, DIR_UP).to, ahead);
    game_step(game, (Direction[]){DIR_UP, DIR_NONE});
    assert_true(game->snakes[0].alive && snake_cell(&game->snakes[0], 0) == ahead);

    // The collision is judged on the cell to which the twist sent the head.
    board_set_snake(&game->board, ahead + 1, 1);
    assert_int_equal(game_danger(game, 0, DIR_UP), CAUSE_SNAKE);
    game_destroy(game);
}

RUN_TESTS(CASE(glyphs_tell_pieces_apart_without_colour), CASE(every_death_can_be_told),
          CASE(every_piece_has_a_row_and_a_code_of_its_own),
          CASE(the_newest_rules_have_every_mode_and_twist),
          CASE(a_twist_can_act_before_collisions_are_judged))
