// The grids of pictures: what they show, how the focus moves, and what can be picked from them.
#include "rig.h"

#include "app/favourite.h"
#include "engine/hash.h"

#include <string.h>

static Rig *open_picker(const char *first, const char *second) {
    Rig *rig = rig_create();
    rig_restart(rig);
    choose(rig, first);
    if (second)
        choose(rig, second);
    return rig;
}

static const char *focused(Rig *rig) {
    const View *shown = view(rig);
    return shown->items[shown->focus].label;
}

static const Game *pictured(Rig *rig, const char *label) {
    return item_named(rig, label)->picture.view->board.game;
}

static void act_on(Rig *rig, const char *label) {
    const ViewItem *item = item_named(rig, label);
    assert_non_null(item->action);
    send(rig, (Input){.kind = INPUT_CHOOSE,
                      .index = (int)(item - view(rig)->items),
                      .step = STEP_ACTION});
}

// A picture plays only for a front end that keeps drawing it.
static void watch(Rig *rig, int ms) {
    for (; ms > 0; ms -= 25) {
        view(rig);
        pass(rig, 25);
    }
}

TEST(only_the_picture_with_the_focus_plays) {
    Rig *rig = open_picker("Modes", NULL);
    uint64_t classic = game_hash(pictured(rig, "Classic")),
             tiles = game_hash(pictured(rig, "Tiles"));
    assert_true(app_next_wake(rig->app) < rig->now + MILLISECONDS(200));
    watch(rig, 500);
    assert_int_not_equal(game_hash(pictured(rig, "Classic")), classic);
    assert_int_equal(game_hash(pictured(rig, "Tiles")), tiles);
    assert_string_equal(item_named(rig, "Tiles")->picture.view->look->name, "tiles");

    send(rig, (Input){.kind = INPUT_HIDE});
    view(rig);
    assert_true(app_next_wake(rig->app) == TIME_NEVER);
    rig_destroy(rig);
}

TEST(with_reduced_motion_nothing_plays) {
    Rig *rig = open_picker("More", "Settings");
    choose(rig, "Reduced motion");
    choose(rig, "Look");
    assert_false(item_named(rig, "Auto")->picture.view->board.moving);
    assert_true(app_next_wake(rig->app) == TIME_NEVER);
    rig_destroy(rig);
}

TEST(every_twist_plays_in_its_picture_and_starts_over) {
    Rig *rig = open_picker("Versus", "Custom rules");
    choose(rig, "Change the rules");
    choose(rig, "Twists");
    int twists = 0;
    for (int i = 0; i < view(rig)->item_count; i++) {
        if (view(rig)->items[i].kind != ITEM_TOGGLE)
            continue;
        send(rig, (Input){.kind = INPUT_POINT, .index = i});
        for (int second = 0; second < 30; second++) {
            const BoardView *board = &view(rig)->items[i].picture.view->board;
            assert_true(board->moving && board->game->rules.twists);
            for (int tick = 0; tick < 8; tick++, app_view(rig->app, rig->now))
                rig->now += MILLISECONDS(125);
        }
        twists++;
    }
    assert_true(twists > 20);
    rig_destroy(rig);
}

TEST(arrows_follow_the_grid_that_the_front_end_shows) {
    static const struct {
        Key key;
        const char *reaches;
    } steps[] = {{PRESS_RIGHT, "Tiles"},    {PRESS_DOWN, "Console"}, {PRESS_RIGHT, "Stroll"},
                 {PRESS_UP, "Rush"},        {PRESS_RIGHT, "Dots"},   {PRESS_LEFT, "Rush"},
                 {PRESS_UP, "Custom game"}, {PRESS_DOWN, "Classic"}};
    Rig *rig = open_picker("Modes", NULL);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        send(rig, (Input){.kind = INPUT_KEY, .key = steps[i].key, .across = 3});
        assert_string_equal(focused(rig), steps[i].reaches);
    }
    rig_destroy(rig);
}

TEST(no_button_in_the_footer_depends_on_the_focus) {
    static const char *const paths[][3] = {
        {"Modes"}, {"Twists"}, {"Modes", "Custom", "Level"}, {"More", "Levels"}};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Rig *rig = open_picker(paths[i][0], paths[i][1]);
        if (paths[i][2])
            choose(rig, paths[i][2]);
        for (int item = 0; item < view(rig)->item_count; item++) {
            send(rig, (Input){.kind = INPUT_POINT, .index = item});
            const View *shown = view(rig);
            for (const Hint *hint = shown->hints; hint < shown->hints + shown->hint_count; hint++)
                assert_true(hint->key == 0 || hint->key == PRESS_ESCAPE || hint->key == 'p');
        }
        rig_destroy(rig);
    }
}

TEST(an_action_is_for_its_own_item_wherever_the_focus_was) {
    Rig *rig = open_picker("More", "Levels");
    choose(rig, "Campaign boards");
    uint64_t third = level_hash(&view(rig)->items[3].picture.view->board.game->rules.level);
    send(rig, (Input){.kind = INPUT_CHOOSE, .index = 3, .step = STEP_ACTION});
    assert_int_not_equal(view(rig)->board.cursor, CELL_NONE);
    assert_int_equal(level_hash(&game(rig)->rules.level), third);
    rig_destroy(rig);
}

TEST(a_surprise_is_playable_and_never_the_same_twice) {
    Rig *rig = rig_create();
    TwistSet before = 0;
    for (int i = 0; i < 40; i++) {
        rig_restart(rig);
        choose(rig, "Twists");
        choose(rig, "Surprise me");
        TwistSet twists = game(rig)->rules.twists;
        assert_in_range(__builtin_popcount(twists), 2, 3);
        assert_int_equal(twists & before, 0);
        before = twists;
    }
    rig_destroy(rig);
}

TEST(a_favourite_is_saved_played_removed_and_put_back) {
    Rig *rig = open_picker("Twists", "Portals");
    choose(rig, "Board and speed");
    choose(rig, "Width");
    press(rig, PRESS_ESCAPE);
    act_on(rig, "Start");
    assert_null(item_named(rig, "Start")->action);
    press(rig, PRESS_BACKSPACE);
    choose(rig, "Wrap");

    rig_restart(rig);
    choose(rig, "Twists");
    act_on(rig, "Portals");
    assert_int_equal(item_named(rig, "Portals")->kind, ITEM_TOGGLE);
    assert_int_equal(rig->outside->settings.favourites[0].mode, 0);
    press(rig, 'u');
    choose(rig, "Portals");
    assert_int_equal(game(rig)->rules.twists, TWIST_BIT(TWIST_PORTALS));
    assert_int_equal(game(rig)->rules.width, 21);
    rig_destroy(rig);
}

TEST(one_favourite_too_many_is_refused) {
    Rig *rig = open_picker("Twists", NULL);
    for (int i = 0; i <= MAX_FAVOURITES; i++) {
        choose(rig, "Board and speed");
        choose(rig, "Width");
        press(rig, PRESS_ESCAPE);
        act_on(rig, "Start");
    }
    assert_contains(view(rig)->notice, "remove one first");
    assert_int_equal(rig->outside->settings.favourites[MAX_FAVOURITES - 1].width,
                     20 + MAX_FAVOURITES);
    rig_destroy(rig);
}

TEST(a_favourite_is_read_as_people_type_it) {
    CustomGame game = {0};
    Error error;
    char text[SETTING_TEXT_SIZE];
    assert_true(favourite_read(&game, " Twists=Dark,WRAP \t size=9x9 ", &error));
    favourite_write(&game, text);
    assert_string_equal(text, "mode=classic size=9x9 twists=wrap,dark");
    assert_false(favourite_read(&game, "size=9x9 colour=red", &error));
    assert_contains(error.text, "'colour'");
    assert_false(favourite_read(&game, "size=1x1", &error));
    assert_int_equal(game.width, 9);
}

RUN_TESTS(CASE(only_the_picture_with_the_focus_plays), CASE(with_reduced_motion_nothing_plays),
          CASE(every_twist_plays_in_its_picture_and_starts_over),
          CASE(arrows_follow_the_grid_that_the_front_end_shows),
          CASE(no_button_in_the_footer_depends_on_the_focus),
          CASE(an_action_is_for_its_own_item_wherever_the_focus_was),
          CASE(a_surprise_is_playable_and_never_the_same_twice),
          CASE(a_favourite_is_saved_played_removed_and_put_back),
          CASE(one_favourite_too_many_is_refused), CASE(a_favourite_is_read_as_people_type_it))
