// The daily game's medals, its calendar, and its result for a chat.
#include "rig.h"

#include "formats/daily_medals.h"
#include "players/player.h"

#include <stdlib.h>

static Rig *open_daily(Date today) {
    Rig *rig = rig_create();
    rig->unix_time = date_start(today) + 3600;
    rig_restart(rig);
    choose(rig, "Daily");
    return rig;
}

// With keys, as a rival would, until the score is there. Then straight on, or round in a knot.
static void play_for(Rig *rig, Medal medal) {
    choose(rig, "Play");
    Player *player = player_create(SEAT_HARD, game(rig), 0);
    while (game(rig)->status == STATUS_PLAYING) {
        const Game *now = game(rig);
        uint32_t tick = now->tick;
        bool has_enough = now->snakes[0].score >= daily_target(&now->rules, medal);
        press(rig, PRESS_UP + (has_enough ? (now->snakes[0].heading + 1) % 4
                                          : player_choose(player, now)));
        while (game(rig)->tick == tick && game(rig)->status == STATUS_PLAYING)
            pass(rig, 20);
    }
    player_destroy(player);
    finish(rig);
}

TEST(a_date_starts_where_the_day_before_ends) {
    for (int64_t day = 0; day < 200000; day += 7) {
        Date date = date_at(day * DAY_SECONDS);
        assert_true(date_start(date) == day * DAY_SECONDS);
    }
}

TEST(each_day_has_three_rising_targets) {
    for (int day = 0; day < 2000; day++) {
        Rules rules;
        rules_daily(&rules, date_at(date_start(20260101) + (int64_t)day * DAY_SECONDS), 0);
        for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
            assert_int_equal(daily_medal(&rules, daily_target(&rules, medal)), medal);
            assert_int_equal(daily_medal(&rules, daily_target(&rules, medal) - 1), medal - 1);
        }
        assert_true(daily_target(&rules, MEDAL_BRONZE) >= 3);
    }
}

TEST(a_result_names_its_medal_and_can_be_copied) {
    Rig *rig = open_daily(20261225);
    assert_null(item_named(rig, "Copy"));
    play_for(rig, MEDAL_SILVER);
    assert_int_equal(view(rig)->medal, MEDAL_SILVER);
    assert_contains(view(rig)->subtitle, "Silver! Gold is ");
    choose(rig, "Copy");
    char *line = text_format("Snake 2026-12-25: ★★☆ %d points.", game(rig)->snakes[0].score);
    assert_string_equal(rig->outside->clipboard, line);
    free(line);
    rig_destroy(rig);
}

TEST(a_past_day_earns_its_medal_but_no_streak) {
    Rig *rig = open_daily(20261225);
    choose(rig, "Calendar");
    assert_false(item_named(rig, "26")->focusable);
    press(rig, PRESS_LEFT);
    press(rig, PRESS_ENTER);
    assert_contains(view(rig)->subtitle, "2026-12-24");
    play_for(rig, MEDAL_BRONZE);
    choose(rig, "Play again");
    assert_int_equal(game(rig)->rules.daily, 20261224);

    rig_restart(rig);
    assert_string_equal(item_named(rig, "Daily")->value, "");
    choose(rig, "Daily");
    choose(rig, "Calendar");
    assert_int_equal(item_named(rig, "24")->medal, MEDAL_BRONZE);
    assert_string_equal(view(rig)->subtitle, "0 gold, 0 silver, 1 bronze");
    rig_destroy(rig);
}

TEST(months_go_back_to_the_first_and_days_stand_under_their_weekday) {
    Rig *rig = open_daily(20280229);
    choose(rig, "Calendar");
    const View *shown = view(rig);
    assert_int_equal(shown->focus, shown->item_count - 1);
    assert_string_equal(shown->items[1 + (shown->focus - 1) % 7].label, "Tu");
    press(rig, PRESS_UP);
    assert_string_equal(view(rig)->items[view(rig)->focus].label, "22");
    choose(rig, "Month");
    assert_string_equal(item_named(rig, "Month")->value, "February 2028");
    for (int i = 0; i < 40; i++)
        press(rig, PRESS_LEFT);
    assert_string_equal(item_named(rig, "Month")->value, "January 2026");
    rig_destroy(rig);
}

RUN_TESTS(CASE(a_date_starts_where_the_day_before_ends), CASE(each_day_has_three_rising_targets),
          CASE(a_result_names_its_medal_and_can_be_copied),
          CASE(a_past_day_earns_its_medal_but_no_streak),
          CASE(months_go_back_to_the_first_and_days_stand_under_their_weekday))
