// The editor's palette: each tool, by pointer and by keys, and what it says of mistakes.
#include "drawing.h"

#include "engine/hash.h"
#include "formats/level_file.h"

#include <stdlib.h>
#include <string.h>

// clang-format off
#define YARD ">.......\n........\n........\n........\n........\n........\n"
// clang-format on

TEST(a_drag_from_a_wall_continues_it_and_a_tap_takes_it_away) {
    Rig *rig = open_editor_on(YARD);
    drag(rig, 1, 2, 3, 2);
    drag(rig, 3, 2, 3, 4);
    tap(rig, 2, 2);
    check_drawing(rig, ">.......\n"
                       "........\n"
                       ".#.#....\n"
                       "...#....\n"
                       "...#....\n"
                       "........\n");
    rig_destroy(rig);
}

TEST(lines_and_rectangles_follow_the_pointer_and_leave_no_trail) {
    Rig *rig = open_editor_on(YARD);
    use(rig, "Rectangle");
    send(rig, (Input){.kind = INPUT_PRESS, .at = {4, 1}});
    send(rig, (Input){.kind = INPUT_DRAG, .at = {0, 5}});
    send(rig, (Input){.kind = INPUT_DRAG, .at = {7, 3}});
    assert_string_equal(view(rig)->status, "4 by 3 cells");
    use(rig, "Line");
    drag(rig, 0, 4, 3, 5);
    check_drawing(rig, ">.......\n"
                       "....####\n"
                       "....#..#\n"
                       "....####\n"
                       "##......\n"
                       ".###....\n");
    use(rig, "Fill");
    tap(rig, 5, 2);
    use(rig, "Erase");
    tap(rig, 0, 4);
    check_drawing(rig, ">.......\n"
                       "....####\n"
                       "....####\n"
                       "....####\n"
                       "........\n"
                       "........\n");
    rig_destroy(rig);
}

TEST(the_mirror_repeats_strokes_but_spares_the_start) {
    Rig *rig = open_editor_on(YARD);
    use(rig, "Mirror");
    tap(rig, 1, 2);
    use(rig, "Mirror");
    tap(rig, 3, 1);
    use(rig, "Mirror");
    drag(rig, 7, 5, 6, 5);
    tap(rig, 7, 5);
    check_drawing(rig, ">#....#.\n"
                       "...#....\n"
                       ".#....#.\n"
                       "........\n"
                       "...#....\n"
                       ".#....#.\n");
    rig_destroy(rig);
}

TEST(keys_alone_reach_every_button) {
    Rig *rig = open_editor_on(YARD);
    type(rig, "ff dds ");  // a rectangle, from the middle
    type(rig, "ffi5www "); // food, with the pen and a mirror
    type(rig, "2aaaaaf "); // another start
    type(rig, "3fg");      // a large one-way warp
    type(rig, "ss dddddds ");
    check_drawing(rig, "warp: A 2x2 to 7,4\n"
                       "\n"
                       ">.......\n"
                       ".>....*.\n"
                       "........\n"
                       ".AA.###.\n"
                       ".AA.###.\n"
                       "........\n");
    type(rig, "1iiif aaa");
    press(rig, PRESS_ESCAPE);
    assert_non_null(view(rig)->easel);
    assert_false(level_has_wall(drawn(rig), (Point){7, 4}));
    rig_destroy(rig);
}

TEST(a_controller_has_the_palette_as_a_list) {
    Rig *rig = open_editor_on(YARD);
    send(rig, (Input){.kind = INPUT_PAD, .key = 'p'});
    choose(rig, "Poison");
    send(rig, (Input){.kind = INPUT_PAD, .key = PRESS_ENTER});
    assert_int_equal(level_piece_at(drawn(rig), (Point){4, 3}), PIECE_POISON);
    rig_destroy(rig);
}

TEST(a_stroke_is_one_step_to_undo_and_redo) {
    Rig *rig = open_editor_on(YARD);
    assert_true(button_named(rig, "Undo")->is_idle);
    drag(rig, 1, 1, 5, 1);
    tap(rig, 0, 0); // changes nothing
    press(rig, PRESS_UNDO);
    check_drawing(rig, YARD);
    assert_string_equal(view(rig)->easel->name, "Yard");
    // The first finger of a pinch draws nothing, and costs nothing that could be redone.
    send(rig, (Input){.kind = INPUT_PRESS, .at = {3, 3}});
    send(rig, (Input){.kind = INPUT_ZOOM, .zoom = 1.5F});
    check_drawing(rig, YARD);
    assert_true(view(rig)->easel->zoom > 1);
    press(rig, PRESS_REDO);
    assert_true(level_has_wall(drawn(rig), (Point){5, 1}));
    use(rig, "Undo");
    tap(rig, 2, 2);
    use(rig, "Redo");
    assert_string_equal(view(rig)->status, "Nothing to redo.");
    press(rig, PRESS_SAVE);
    assert_string_equal(view(rig)->title, "Name the level");
    rig_destroy(rig);
}

TEST(the_start_moves_unless_another_is_asked_for) {
    Rig *rig = open_editor_on(YARD);
    use(rig, "Start");
    tap(rig, 1, 1);
    tap(rig, 1, 1);
    use(rig, "Another");
    tap(rig, 6, 4);
    tap(rig, 6, 3);
    drag(rig, 1, 1, 5, 5);
    check_drawing(rig, "........\n"
                       "........\n"
                       "........\n"
                       "......<.\n"
                       "........\n"
                       ".....v..\n");
    for (int x = 0; x < 3; x++) {
        use(rig, "Another");
        tap(rig, x, 0);
    }
    assert_string_equal(view(rig)->status, "A level has at most four starts.");
    rig_destroy(rig);
}

TEST(every_kind_of_warp_and_piece_can_be_placed) {
    Rig *rig = open_editor_on(YARD);
    use(rig, "Warp");
    tap(rig, 2, 0);
    assert_string_equal(view(rig)->status, "Now place the other end of warp A.");
    tap(rig, 3, 5);
    drag(rig, 3, 5, 4, 0);
    use(rig, "One-way");
    drag(rig, 0, 2, 3, 3);
    drag(rig, 0, 3, 3, 3);
    use(rig, "Random");
    tap(rig, 5, 5);
    use(rig, "Large");
    use(rig, "Two-way");
    drag(rig, 7, 0, 0, 5);
    static const char *const names[FIXED_KIND_COUNT] = {"Food", "Poison", "Mine", "Bridge"};
    for (int i = 0; i < FIXED_KIND_COUNT; i++) {
        use(rig, names[i]);
        tap(rig, 2 + i, 2);
    }
    tap(rig, 7, 3);
    assert_string_equal(view(rig)->status, "This piece cannot go on the edge.");
    check_drawing(rig, "warp: D 2x2\n"
                       "warp: B to 3,3\n"
                       "warp: C random\n"
                       "\n"
                       ">.A.A.DD\n"
                       "......DD\n"
                       "B.*!m+..\n"
                       "B.......\n"
                       "DD......\n"
                       "DD...C..\n");
    use(rig, "Try");
    assert_null(view(rig)->easel);
    rig_destroy(rig);
}

static void resize(Rig *rig, int step, int times) {
    use(rig, "Menu");
    choose(rig, "Size");
    for (int i = 0; i < 2 * times; i++)
        send(rig, (Input){.kind = INPUT_CHOOSE, .index = i % 2, .step = step});
    choose(rig, "Done");
}

TEST(shrinking_and_regrowing_loses_nothing_even_across_a_crash) {
    static const char *const crowded = "warp: B to 7,2\n"
                                       "warp: C 2x2\n"
                                       "\n"
                                       ">AB...CC\n"
                                       "......CC\n"
                                       "...m....\n"
                                       "CC..*.#.\n"
                                       "CC....<A\n"
                                       "..#.....\n";
    Rig *rig = open_editor_on(crowded);
    resize(rig, -1, 4);
    assert_int_equal(drawn(rig)->width, 4);
    assert_contains(view(rig)->status, "Warp A needs its other end");
    tap(rig, 1, 1);
    pass(rig, 2500);
    rig_restart(rig);
    choose(rig, "Continue");
    choose(rig, "Go on with");
    assert_int_equal(drawn(rig)->height, 4);
    tap(rig, 1, 1);
    resize(rig, 1, 4);
    use(rig, "Menu");
    choose(rig, "Size");
    for (int i = 0; i < 2; i++)
        send(rig, (Input){.kind = INPUT_CHOOSE, .index = 1, .step = -1});
    check_drawing(rig, crowded);
    rig_destroy(rig);
}

static void assert_refused(Rig *rig, const char *words) {
    press(rig, PRESS_UP);
    assert_contains(view(rig)->status, words);
    assert_true(view(rig)->easel->has_error);
    for (const char *key = "tv"; *key; key++) {
        press(rig, *key);
        assert_non_null(view(rig)->easel);
        assert_contains(view(rig)->notice, words);
    }
}

TEST(mistakes_are_told_in_terms_of_tools) {
    // A file like this has always opened, and still does.
    Rig *rig = open_editor_on(">.#.....\n###.....\n........\n........\n");
    assert_refused(rig, "walled in");
    assert_int_equal(view(rig)->easel->fault, 0);
    use(rig, "Erase");
    tap(rig, 0, 0);
    assert_refused(rig, "place one with the Start tool");
    use(rig, "Start");
    tap(rig, 5, 2);
    use(rig, "Warp");
    use(rig, "One-way");
    drag(rig, 7, 0, 7, 3);
    use(rig, "Erase");
    tap(rig, 7, 3);
    assert_refused(rig, "pick a cell with the Warp tool");
    rig_destroy(rig);
}

TEST(pieces_that_are_walled_in_stay_in_sight) {
    Rig *rig = open_editor_on(">.......\n.....m*.\n........\n........\n");
    drag(rig, 3, 0, 3, 3);
    assert_refused(rig, "food is walled in");
    assert_int_equal(game(rig)->board.tiles[8 + 5].ground, PIECE_MINE);
    assert_int_equal(game(rig)->board.tiles[8 + 6].item, PIECE_FOOD);
    rig_destroy(rig);
}

TEST(a_phone_s_back_leads_out_but_asks_first) {
    Rig *rig = open_editor_on(YARD);
    tap(rig, 3, 3);
    send(rig, (Input){.kind = INPUT_BACK});
    assert_string_equal(view(rig)->title, "Save the level?");
    send(rig, (Input){.kind = INPUT_BACK});
    use(rig, "Undo");
    send(rig, (Input){.kind = INPUT_BACK});
    assert_int_equal(view(rig)->layout, LAYOUT_TITLE);
    rig_destroy(rig);
}

static void scribble(Rig *rig, uint32_t *seed) {
    const Level *level = drawn(rig);
    int way = roll(seed, 12), width = level->width, height = level->height;
    int x = roll(seed, width), y = roll(seed, height);
    if (way == 0)
        resize(rig, roll(seed, 2) ? 1 : -1, 1);
    else if (way < 5)
        press(rig, "1223334578ffffgiuy"[roll(seed, 18)]);
    else if (way < 8)
        tap(rig, x, y);
    else
        drag(rig, x, y, roll(seed, width), roll(seed, height));
}

// Whatever is drawn, a level with no error reads back the same, and an error names no syntax.
TEST(any_scribble_can_be_saved_or_says_why_not) {
    int sound = 0;
    for (uint32_t run = 0; run < 60; run++) {
        uint32_t seed = run;
        Rig *rig = open_editor_on(YARD);
        for (int step = 0; step < 80; step++) {
            scribble(rig, &seed);
            press(rig, 'v');
            if (view(rig)->easel) {
                const char *why = view(rig)->notice;
                if (!strstr(why, " tool") && !strstr(why, "erase"))
                    assert_string_equal(why, "(something to do with a tool)");
                continue;
            }
            press(rig, PRESS_ESCAPE);
            char *text = level_write(drawn(rig));
            Level read;
            Error error;
            assert_true(level_read(&read, text, strlen(text), NULL, &error));
            assert_true(level_hash(&read) == level_hash(drawn(rig)));
            free(text);
            sound++;
        }
        rig_destroy(rig);
    }
    assert_true(sound > 500);
}

RUN_TESTS(CASE(a_drag_from_a_wall_continues_it_and_a_tap_takes_it_away),
          CASE(lines_and_rectangles_follow_the_pointer_and_leave_no_trail),
          CASE(the_mirror_repeats_strokes_but_spares_the_start),
          CASE(keys_alone_reach_every_button), CASE(a_controller_has_the_palette_as_a_list),
          CASE(a_stroke_is_one_step_to_undo_and_redo),
          CASE(the_start_moves_unless_another_is_asked_for),
          CASE(every_kind_of_warp_and_piece_can_be_placed),
          CASE(shrinking_and_regrowing_loses_nothing_even_across_a_crash),
          CASE(mistakes_are_told_in_terms_of_tools), CASE(pieces_that_are_walled_in_stay_in_sight),
          CASE(a_phone_s_back_leads_out_but_asks_first),
          CASE(any_scribble_can_be_saved_or_says_why_not))
