// Watching a replay, and racing it.
#include "rig.h"

#include "app/screens/race.h"
#include "round/round.h"

// Opens another player's game, as a link does. Its moves are as for play().
static Rig *watch(Rules rules, const char *moves) {
    Round round = {0};
    assert_true(is_playable(&rules));
    round_begin(&round, &(Replay){.rules = rules, .seed = 1}, (Seat[MAX_SNAKES]){SEAT_HUMAN});
    while (round.game->status == STATUS_PLAYING) {
        char move = *moves ? *moves++ : '.';
        round_step(&round, (Direction[MAX_SNAKES]){move == 'U'   ? DIR_UP
                                                   : move == 'L' ? DIR_LEFT
                                                   : move == 'D' ? DIR_DOWN
                                                                 : DIR_NONE});
    }
    Rig *rig = rig_create();
    AppOptions options = rig_options(rig, NULL);
    options.opening = OPEN_REPLAY;
    options.replay = round_replay(&round);
    rig_start(rig, options);
    round_release(&round);
    return rig;
}

static void drag(Rig *rig, float part, bool is_held) {
    send(rig, (Input){.kind = INPUT_SEEK, .part = part, .step = is_held});
}

TEST(a_replay_shows_its_time_and_its_speed_even_when_paused) {
    Rig *rig = watch((Rules){0}, "");
    assert_string_equal(view(rig)->status, "Replay: 0:00 of 0:01, 1x");
    pass(rig, 250);
    type(rig, " ");
    press(rig, PRESS_DOWN);
    assert_string_equal(view(rig)->status, "Replay: 0:00.25 of 0:01.25, 1/2x, paused");
    press(rig, PRESS_END);
    assert_string_equal(view(rig)->status, "Replay: 0:01.25 of 0:01.25, 1/2x, the end");
    rig_destroy(rig);
}

TEST(a_replay_stands_still_under_a_drag_and_then_goes_on_as_it_was) {
    for (int was_paused = 0; was_paused < 2; was_paused++) {
        Rig *rig = watch((Rules){0}, "");
        if (was_paused)
            type(rig, " ");
        drag(rig, 1, true);
        assert_int_equal(game(rig)->tick, 10);
        drag(rig, 0.32F, true);
        pass(rig, 5000);
        assert_int_equal(game(rig)->tick, 3);
        drag(rig, 0.32F, false);
        pass(rig, 250);
        assert_int_equal(game(rig)->tick, was_paused ? 3 : 5);
        rig_destroy(rig);
    }
}

TEST(watching_a_race_again_loses_neither_its_result_nor_the_other_game) {
    Rig *rig = watch((Rules){0}, "");
    press(rig, 'g');
    play_out(rig, PRESS_UP);
    choose(rig, "Watch the replay");
    press(rig, PRESS_END);
    assert_int_equal(game(rig)->tick, 9);
    press(rig, PRESS_ESCAPE);
    assert_int_equal(view(rig)->layout, LAYOUT_RESULT);
    press(rig, PRESS_ESCAPE);
    press(rig, PRESS_END);
    assert_int_equal(game(rig)->tick, 10);
    rig_destroy(rig);
}

TEST(a_race_says_who_won_and_by_how_much) {
    Rules trial = FEAST;
    trial.goal = 4;
    // From (4,4) on a board full of food, the wall is 3 foods to the right and 4 up.
    const struct {
        Rules rules;
        const char *ghost;
        Key key;
        const char *verdict;
    } races[] = {
        {FEAST, "", PRESS_UP, "You beat the ghost by 1 point."},
        {FEAST, "ULL", PRESS_RIGHT, "The ghost won by 2 points."},
        {FEAST, "", PRESS_RIGHT, "You and the ghost tied."},
        {trial, "U", PRESS_UP, "You and the ghost tied."},

        {trial, "U", PRESS_RIGHT, "The ghost won by 1 point."},
    };
    for (int i = 0; i < COUNT_OF(races); i++) {
        Rig *rig = watch(races[i].rules, races[i].ghost);
        press(rig, 'g');
        play_out(rig, races[i].key);
        assert_contains(view(rig)->subtitle, races[i].verdict);
        rig_destroy(rig);
    }
}

TEST(time_decides_between_two_who_finish_or_are_level_on_points) {
    static const struct {
        Status status;
        int64_t ghost_ms;
        const char *verdict;
    } races[] = {{STATUS_WON, 3250, "You beat the ghost by 1.25 s."},
                 {STATUS_WON, 1500, "The ghost won by 0.50 s."},
                 {STATUS_DEAD, 1500, "The ghost won by 0.50 s, on equal points."}};
    Game *game = new_game((Rules){.goal = 5}, 1);
    game->time_ms = 2000;
    game->snakes[0].score = 5;
    LiveRound live = {.round.game = game};
    Ui ui = {0};
    for (int i = 0; i < COUNT_OF(races); i++) {
        game->status = races[i].status;
        live.ghost_replay.outcome = game_outcome(game);
        live.ghost_replay.outcome.time_ms = races[i].ghost_ms;
        assert_string_equal(race_verdict(&ui, &live), races[i].verdict);
    }
    ui_release(&ui);
    game_destroy(game);
}

RUN_TESTS(CASE(time_decides_between_two_who_finish_or_are_level_on_points),
          CASE(a_replay_shows_its_time_and_its_speed_even_when_paused),
          CASE(a_replay_stands_still_under_a_drag_and_then_goes_on_as_it_was),
          CASE(watching_a_race_again_loses_neither_its_result_nor_the_other_game),
          CASE(a_race_says_who_won_and_by_how_much))
