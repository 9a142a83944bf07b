#include "fixture.h"

#include "engine/items.h"
#include "players/player.h"
#include "scene/art/art.h"
#include "scene/plane.h"

#include <stdlib.h>
#include <string.h>

static const Surface desk = {768, 696, 1, false};
static Scene *scene;

static uint64_t drawn(const View *view, bool with_colours) {
    return fingerprint(scene_draw(scene, view, desk, 0), with_colours);
}

// The middle of the white discs, of which a lone snake has its eyes and their glints.
static Vec eyes_of(const Frame *frame) {
    Vec sum = {0};
    int count = 0;
    for (const Shape *shape = frame->shapes; shape < frame->shapes + frame->shape_count; shape++) {
        if (shape->kind == SHAPE_LINE && shape->colour == 0xFFFFFFFF) {
            sum = vec_along(sum, (Vec){shape->line.x, shape->line.y}, 1);
            count++;
        }
    }
    assert_true(count >= 2);
    return vec_along((Vec){0}, sum, 1.0F / count);
}

TEST(each_mode_opens_with_the_cells_that_its_look_names) {
    static const int fields[MODE_ARENA] = {720, 600, 600, 600, 480, 500};
    for (ModeId mode = 0; mode < MODE_ARENA; mode++) {
        Game *game = new_game((Rules){.mode = mode}, 1);
        View view = view_of(game, (LookId)mode);
        Point size = scene_natural_size(&view);
        const Frame *frame = scene_draw(scene, &view, (Surface){size.x, size.y, 1, false}, 0);
        assert_int_equal(frame->board.width, fields[mode]);
        game_destroy(game);
    }
}

TEST(sprites_are_scaled_by_a_whole_number) {
    Game *game = new_game((Rules){.mode = MODE_DOTS}, 1);
    View view = view_of(game, LOOK_DOTS);
    for (int side = 300; side < 1300; side += 97) {
        const Frame *frame =
            scene_draw(scene, &view, (Surface){side + 12, 2 * side + 100, 1, false}, 0);
        assert_int_equal(frame->board.width, side / 300 * 300);
    }
    game_destroy(game);
}

TEST(a_board_that_just_fits_has_all_four_walls) {
    Game *game = new_game((Rules){.mode = MODE_CONSOLE}, 1);
    View view = view_of(game, LOOK_CONSOLE);
    for (int height = 700; height < 900; height++) {
        const Frame *frame = scene_draw(scene, &view, (Surface){1280, height, 1, true}, 0);
        Box clip = {0};
        int seen = 0;
        for (const Shape *s = frame->shapes; s < frame->shapes + frame->shape_count; s++) {
            if (s->kind == SHAPE_CLIP)
                clip = (Box){s->box.x, s->box.y, s->box.width, s->box.height};
            seen += s->kind == SHAPE_TEXT && frame->text[s->text.offset] == '#' &&
                    box_holds(clip, (Vec){s->text.x + 2, s->text.y - 2});
        }
        assert_int_equal(seen, 2 * (game->board.width + game->board.height) + 4);
    }
    game_destroy(game);
}

TEST(the_head_glides_through_turns_without_a_jump) {
    Game *game = new_game((Rules){0}, 1);
    View view = view_of(game, LOOK_CLASSIC);
    Vec last = eyes_of(scene_draw(scene, &view, desk, 0));
    for (const char *move = "RULLDD"; *move; move++) {
        play(game, (char[]){*move, '\0'});
        for (int step = 0; step <= 12; step++) {
            view.board.progress = step / 12.0F;
            Vec now = eyes_of(scene_draw(scene, &view, desk, 0));
            float moved = hypotf(now.x - last.x, now.y - last.y);
            assert_true(step == 0 ? moved < 0.1F : moved > 1 && moved < 6);
            last = now;
        }
    }
    game_destroy(game);
}

TEST(the_eyes_look_the_way_of_a_turn_before_it_is_taken) {
    Game *game = new_game((Rules){0}, 1);
    View view = view_of(game, LOOK_CLASSIC);
    float ahead = eyes_of(scene_draw(scene, &view, desk, 0)).y;
    view.board.gaze[0] = DIR_UP;
    assert_true(eyes_of(scene_draw(scene, &view, desk, 0)).y < ahead - 1);
    view.board.gaze[0] = DIR_DOWN;
    assert_true(eyes_of(scene_draw(scene, &view, desk, 0)).y > ahead + 1);
    game_destroy(game);
}

TEST(frames_are_asked_for_only_while_something_moves) {
    Game *game = new_game((Rules){0}, 1);
    View view = view_of(game, LOOK_CLASSIC);
    view.board.marks_heads = true;
    assert_false(scene_draw(scene, &view, desk, 0)->animating);
    view.board.moving = true;
    assert_true(scene_draw(scene, &view, desk, 0)->animating);

    view.board.moving = false;
    view.layout = LAYOUT_RESULT;
    view.new_best = true;
    view.ending = ending_of(view.look, game, true);
    view.board.happenings = &(Happening){.kind = HAPPENED_DEATH};
    view.board.happening_count = 1;
    assert_true(scene_draw(scene, &view, desk, MILLISECONDS(100))->animating);
    assert_false(scene_draw(scene, &view, desk, MILLISECONDS(3000))->animating);
    game_destroy(game);
}

TEST(reduced_motion_has_no_glide_and_no_effects) {
    Game *game = new_game((Rules){0}, 1);
    play(game, "U");
    View view = view_of(game, LOOK_CLASSIC);
    view.reduced_motion = true;
    uint64_t at_rest = drawn(&view, true);
    view.board.moving = true;
    view.board.progress = 0.3F;
    view.board.happenings = &(Happening){.kind = HAPPENED_EAT, .tick = 1, .points = 1};
    view.board.happening_count = 1;
    const Frame *frame = scene_draw(scene, &view, desk, MILLISECONDS(200));
    assert_false(frame->animating);
    assert_int_equal(fingerprint(frame, true), at_rest);
    game_destroy(game);
}

static void assert_all_differ(const uint64_t *prints, int count) {
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            assert_int_not_equal(prints[i], prints[j]);
}

TEST(every_piece_has_its_art) {
    for (PieceId piece = 0; piece < PIECE_COUNT; piece++) {
        if (piece == PIECE_NONE || piece == PIECE_VOID || piece == PIECE_WARP)
            continue;
        const Art *art = art_of(piece);
        assert_true(art && art->draw && art->lcd);
        assert_int_equal(strlen(art->lcd), 5 * 5);
        assert_true(!art->sprite || strlen(art->sprite) == 100);
    }
}

TEST(nothing_is_told_apart_by_colour_alone) {
    for (LookId look = 0; look < LOOK_COUNT; look++) {
        Game *game = new_game((Rules){0}, 1);
        View view = view_of(game, look);
        uint64_t prints[MAX_SNAKES];
        for (int i = MAX_SNAKES - 1; i >= 0; i--) {
            game->snakes[0].index = i;
            view.board.gaze[i] = DIR_RIGHT;
            prints[i] = drawn(&view, false);
        }
        assert_all_differ(prints, MAX_SNAKES);
        // Every piece that has art, on one cell. The letters have one mark for a wall and a block.
        uint64_t piece_prints[PIECE_COUNT];
        int count = 0;
        Cell cell = items_take(game, game->items[0].cell).cell;
        for (PieceId piece = 0; piece < PIECE_COUNT; piece++) {
            if (!art_of(piece) || piece == PIECE_WALL)
                continue;
            board_set_ground(&game->board, cell, pieces[piece].is_item ? PIECE_NONE : piece);
            if (pieces[piece].is_item)
                items_add(game, piece, cell, 0);
            piece_prints[count++] = drawn(&view, false);
            if (pieces[piece].is_item)
                items_take(game, cell);
        }
        assert_all_differ(piece_prints, count);
        uint64_t walled = drawn(&view, false);
        game->board.wraps = true;
        assert_int_not_equal(drawn(&view, false), walled);
        game_destroy(game);
    }
}

TEST(the_dark_covers_exactly_the_cells_that_the_rules_hide) {
    Game *game = new_game((Rules){.twists = TWIST_BIT(TWIST_DARK)}, 1);
    View view = view_of(game, LOOK_CLASSIC);
    view.reduced_motion = true;
    const Frame *frame = scene_draw(scene, &view, desk, 0);
    for (Cell cell = 0; cell < game->board.cell_count; cell++) {
        Point at = board_point(&game->board, cell);
        Vec centre = {frame->board.x + at.x * 36 + 18, frame->board.y + at.y * 36 + 18};
        bool covered = false;
        for (const Shape *s = frame->shapes; s < frame->shapes + frame->shape_count; s++)
            covered |= s->kind == SHAPE_BOX && s->colour >> 24 == 255 && s->box.height == 36 &&
                       box_holds((Box){s->box.x, s->box.y, s->box.width, 36}, centre);
        assert_int_equal(covered, !game_shows(game, cell));
    }
    game_destroy(game);
}

TEST(a_board_too_big_to_see_scrolls_with_the_head) {
    Game *game = new_game((Rules){.width = 256, .height = 256}, 1);
    View view = view_of(game, LOOK_CLASSIC);
    while (game->status == STATUS_PLAYING) {
        const Frame *frame = scene_draw(scene, &view, desk, 0);
        assert_true(box_holds(frame->board, eyes_of(frame)));
        play(game, "U");
    }
    game_destroy(game);
}

static void assert_sound_shapes(const Frame *frame) {
    assert_true(frame->shape_count > 0);
    for (const Shape *shape = frame->shapes; shape < frame->shapes + frame->shape_count; shape++) {
        float numbers[6];
        memcpy(numbers, &shape->box, sizeof numbers);
        for (int i = 0; i < (shape->kind == SHAPE_TEXT ? 4 : 6); i++)
            assert_true(fabsf(numbers[i]) < 100000);
        if (shape->kind == SHAPE_TEXT)
            assert_int_equal(strlen(frame->text + shape->text.offset), shape->text.length);
    }
}

TEST(any_game_draws_in_any_look_at_any_size) {
    uint32_t seed = 1;
    for (int round = 0; round < 150; round++) {
        Rules rules = {.width = 8 + roll(&seed, 30),
                       .height = 8 + roll(&seed, 30),
                       .foods = 1 + roll(&seed, 9),
                       .snakes = 1 + roll(&seed, 4),
                       .twists = roll_twists(&seed, 2)};
        if (!is_playable(&rules))
            continue;
        Game *game = game_create(&rules, seed);
        Player *player = player_create(SEAT_EASY, game, 0);
        for (int tick = 0; tick < 40 && game->status == STATUS_PLAYING; tick++) {
            game_step(game, (Direction[]){player_choose(player, game), roll(&seed, 5), DIR_NONE,
                                          DIR_NONE});
            View view = view_of(game, (LookId)roll(&seed, LOOK_COUNT));
            view.layout = (Layout)roll(&seed, LAYOUT_RESULT + 1);
            view.title = view.subtitle = view.status = view.notice = view.board.names[0] =
                "Übung macht";
            view.board.progress = roll(&seed, 5) / 4.0F;
            view.board.marks_heads = view.grid_lines = view.new_best = tick % 2;
            if (view.layout == LAYOUT_RESULT)
                view.ending = ending_of(view.look, game, view.new_best);
            int most = round % 5 ? 2000 : 60;
            Surface surface = {1 + roll(&seed, most), 1 + roll(&seed, most), 1 + roll(&seed, 3),
                               tick % 3 == 0};
            assert_sound_shapes(scene_draw(scene, &view, surface, 0));
        }
        player_destroy(player);
        game_destroy(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(each_mode_opens_with_the_cells_that_its_look_names),
        CASE(sprites_are_scaled_by_a_whole_number),
        CASE(a_board_that_just_fits_has_all_four_walls),
        CASE(the_head_glides_through_turns_without_a_jump),
        CASE(the_eyes_look_the_way_of_a_turn_before_it_is_taken),
        CASE(frames_are_asked_for_only_while_something_moves),
        CASE(reduced_motion_has_no_glide_and_no_effects),
        CASE(every_piece_has_its_art),
        CASE(nothing_is_told_apart_by_colour_alone),
        CASE(the_dark_covers_exactly_the_cells_that_the_rules_hide),
        CASE(a_board_too_big_to_see_scrolls_with_the_head),
        CASE(any_game_draws_in_any_look_at_any_size),
    };
    scene = new_scene();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    scene_destroy(scene);
    return failed;
}
