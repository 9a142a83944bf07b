// The twists' pieces, pictures and cards.
#include "fixture.h"

#include "app/live/pacer.h"
#include "app/showcase.h"
#include "engine/items.h"
#include "scene/art/art.h"

#include <string.h>

static const Surface desk = {768, 696, 1, false};
static Scene *scene;

static uint64_t drawn(const View *view) {
    return fingerprint(scene_draw(scene, view, desk, 0), false);
}

static void add_distinct(uint64_t *prints, int *count, uint64_t print) {
    for (int i = 0; i < *count; i++)
        assert_int_not_equal(prints[i], print);
    prints[(*count)++] = print;
}

TEST(no_two_pieces_share_their_dots_or_their_letter) {
    for (PieceId a = 0; a < PIECE_COUNT; a++) {
        for (PieceId b = 0; art_of(a) && b < a; b++) {
            const Art *one = art_of(a), *other = art_of(b);
            if (!other)
                continue;
            assert_string_not_equal(one->lcd, other->lcd);
            if (one->sprite && other->sprite)
                assert_string_not_equal(one->sprite, other->sprite);
            if (a != PIECE_BLOCK || b != PIECE_WALL)
                assert_null(strpbrk(one->letters ? one->letters : pieces[a].glyphs.narrow,
                                    other->letters ? other->letters : pieces[b].glyphs.narrow));
        }
    }
}

TEST(every_twist_has_a_picture_of_its_own_in_every_look) {
    for (LookId look = 0; look < LOOK_COUNT; look++) {
        uint64_t prints[TWIST_COUNT];
        int count = 0;
        View like = view_of(NULL, look);
        for (int twist = 0; twist < TWIST_COUNT; twist++) {
            Showcase showcase;
            showcase_open(&showcase, twist, &like);
            View view = view_of(showcase.game, look);
            view.board = showcase.view.board;
            add_distinct(prints, &count, drawn(&view));
            showcase_close(&showcase);
        }
    }
}

TEST(holes_faint_segments_shields_and_arrows_show_by_shape) {
    for (LookId look = 0; look < LOOK_COUNT; look++) {
        Game *game = new_game((Rules){.twists = TWIST_BIT(TWIST_SHIFT)}, 1);
        View view = view_of(game, look);
        uint64_t prints[32];
        int count = 0;
        for (int form = FORM_FAINT; form >= FORM_SOLID; form--) {
            snake_set_form(&game->snakes[0], &game->board, 1, form);
            add_distinct(prints, &count, drawn(&view));
        }
        for (uint8_t sides = 1; sides < 15; sides++) {
            game->board.tiles[game->items[0].cell].sides = sides;
            add_distinct(prints, &count, drawn(&view));
        }
        board_set_ground(&game->board, 0, PIECE_ARROW);
        for (Direction way = 0; way < DIR_NONE; way++) {
            game->board.tiles[0].sides = (uint8_t)side_bit(way);
            add_distinct(prints, &count, drawn(&view));
        }
        game_destroy(game);
    }
}

// Of the shapes other than text, since a letter or a number must not be the only difference.
static uint64_t drawn_without_text(const View *view) {
    Frame frame = *scene_draw(scene, view, desk, 0);
    static Shape shapes[4096];
    int count = 0;
    for (int i = 0; i < frame.shape_count && count < COUNT_OF(shapes); i++)
        if (frame.shapes[i].kind != SHAPE_TEXT)
            shapes[count++] = frame.shapes[i];
    return fingerprint(&(Frame){.shapes = shapes, .shape_count = count}, false);
}

TEST(pairs_differ_in_shape_and_in_colour) {
    Rules rules = {.has_level = true, .level = {.width = 9, .height = 9, .start_count = 1}};
    rules.level.warp_count = 1;
    rules.level.warps[0] = (Warp){WARP_ONE_WAY, {4, 4}, {6, 6}, 1, 'A'};
    Game *warps = new_game(rules, 1), *foods = new_game((Rules){.foods = 5}, 1);
    uint64_t prints[10];
    int count = 0;
    foods->items[0].portal = true;
    for (int pair = 0; pair < 5; pair++) {
        warps->rules.level.warps[0].letter = (char)('A' + pair);
        foods->items[0].meal = pair;
        View view = view_of(warps, LOOK_CLASSIC);
        add_distinct(prints, &count, drawn_without_text(&view));
        view = view_of(foods, LOOK_LCD);
        add_distinct(prints, &count, drawn_without_text(&view));
        for (int other = 0; other < pair; other++)
            assert_int_not_equal(look_colour_of_pair(look_get(LOOK_CLASSIC), pair),
                                 look_colour_of_pair(look_get(LOOK_CLASSIC), other));
    }
    game_destroy(warps);
    game_destroy(foods);
}

TEST(the_meter_shows_in_every_look) {
    Game *game = new_game((Rules){.twists = TWIST_BIT(TWIST_HUNGER)}, 1);
    Game *later = game_clone(game);
    play(later, "ULDR");
    play(game, "ULDRULDR");
    assert_int_equal(game->eaten, 0);
    for (LookId look = 0; look < LOOK_COUNT; look++) {
        View one = view_of(game, look), other = view_of(later, look);
        one.reduced_motion = other.reduced_motion = true;
        assert_int_not_equal(drawn(&one), drawn(&other));
    }
    game_destroy(game);
    game_destroy(later);
}

static void assert_card_is_whole_and_clear(const View *view, Surface surface) {
    const Frame *frame = scene_draw(scene, view, surface, 0);
    const Game *game = view->board.game;
    Point at = board_point(&game->board, snake_cell(&game->snakes[0], 0));
    float cell = frame->board.width / game->board.width;
    Vec head = {frame->board.x + (at.x + 0.5F) * cell, frame->board.y + (at.y + 0.5F) * cell};
    for (int i = 0; i < view->board.intro_count; i++) {
        const TwistIntro *intro = &view->board.intros[i];
        assert_non_null(find_text(frame, intro->label));
        assert_non_null(find_text(frame, strrchr(intro->help, ' ') + 1));
    }
    Box cards[MAX_INTROS];
    int count = 0;
    // A card is the only wide outline that is thin.
    for (const Shape *s = frame->shapes; s < frame->shapes + frame->shape_count; s++) {
        Box box = {s->box.x, s->box.y, s->box.width, s->box.height};
        if (s->kind != SHAPE_BOX || s->box.stroke != 1 || box.width < 2.5F * box.height)
            continue;
        assert_false(box_holds(box_inset(box, -cell / 2, -cell / 2), head));
        assert_true(box.x >= 0 && box.x + box.width <= surface.width);
        assert_true(box.y >= 0 && box.y + box.height <= surface.height);
        assert_in_range(count, 0, MAX_INTROS - 1);
        for (int i = 0; i < count; i++) {
            Box shared = box_overlap(box, cards[i]);
            assert_true(shared.width * shared.height == 0);
        }
        cards[count++] = box;
    }
    assert_int_equal(count, view->board.intro_count);
}

TEST(cards_fit_a_phone_and_keep_off_the_head) {
    // A phone's page keeps part of the screen for its buttons, so the smaller sizes are real too.
    static const Surface surfaces[] = {{390, 442, 1, true},
                                       {390, 844, 1, true},
                                       {844, 390, 1, true},
                                       {735, 390, 1, true},
                                       {768, 696, 1, false}};
    Game *game = new_game((Rules){0}, 1);
    for (int first = 0; first < TWIST_COUNT; first++) {
        TwistIntro intros[MAX_INTROS];
        for (int i = 0; i < MAX_INTROS; i++) {
            int twist = (first + i) % TWIST_COUNT;
            intros[i] = (TwistIntro){twist, twist_label(twist), twist_help(twist)};
        }
        View view = view_of(game, (LookId)(first % LOOK_COUNT));
        view.status = "Press an arrow key to start";
        view.board.intros = intros;
        view.board.intro_count = MAX_INTROS;
        for (int i = 0; i < COUNT_OF(surfaces); i++)
            assert_card_is_whole_and_clear(&view, surfaces[i]);
    }
    game_destroy(game);
}

// Steps once, and returns what is heard.
static SoundSet hear(Game *game, const char *move) {
    static uint64_t serial;
    Pacer pacer = {.serial = &serial};
    pacer_reset(&pacer, game);
    play(game, move);
    pacer_ticked(&pacer, game, 0);
    View view = view_of(game, LOOK_LCD);
    pacer_show(&pacer, game, 0, &view.board);
    view.reduced_motion = true;
    assert_false(scene_draw(scene, &view, desk, MILLISECONDS(1))->animating);
    Scene *fresh = new_scene();
    view.reduced_motion = false;
    SoundSet sounds = scene_draw(fresh, &view, desk, MILLISECONDS(1))->sounds;
    scene_destroy(fresh);
    return sounds;
}

TEST(a_mine_hisses_when_it_is_lit_and_booms_when_it_blows) {
    Game *game = new_game((Rules){.width = 60, .height = 9, .twists = TWIST_BIT(TWIST_MINES)}, 1);
    items_move(game, &game->items[0], 0);
    board_set_ground(&game->board, snake_cell(&game->snakes[0], 0) + 2 + 60, PIECE_MINE);
    assert_int_equal(hear(game, "."), SOUND_BIT(SOUND_OF_PIECE + PIECE_FUSE));
    for (int left = game->items[1].ticks_left; left > 1; left--)
        assert_int_equal(hear(game, "."), 0);
    assert_int_equal(hear(game, "."), SOUND_BIT(SOUND_BLAST));
    game_destroy(game);
}

TEST(pulled_food_does_not_sound_eaten) {
    Game *game = new_game((Rules){.twists = TWIST_BIT(TWIST_MAGNET)}, 1);
    items_move(game, &game->items[0], snake_cell(&game->snakes[0], 0) + 5);
    assert_int_equal(hear(game, "."), SOUND_BIT(SOUND_SLIDE));
    game_destroy(game);
}

TEST(every_piece_that_comes_and_goes_has_a_sound) {
    for (PieceId piece = 0; piece < PIECE_COUNT; piece++)
        if (pieces[piece].is_item || pieces[piece].needs_room || pieces[piece].steers)
            assert_true(sound_length((Sound)(SOUND_OF_PIECE + piece)) > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(no_two_pieces_share_their_dots_or_their_letter),
        CASE(every_twist_has_a_picture_of_its_own_in_every_look),
        CASE(holes_faint_segments_shields_and_arrows_show_by_shape),
        CASE(pairs_differ_in_shape_and_in_colour),
        CASE(the_meter_shows_in_every_look),
        CASE(cards_fit_a_phone_and_keep_off_the_head),
        CASE(a_mine_hisses_when_it_is_lit_and_booms_when_it_blows),
        CASE(pulled_food_does_not_sound_eaten),
        CASE(every_piece_that_comes_and_goes_has_a_sound),
    };
    scene = new_scene();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    scene_destroy(scene);
    return failed;
}
