// Telling copies from chance, and a daily game from one whose day has not come.
#include "unit.h"

#include "server/opening.h"
#include "server/submission.h"

#include <stdlib.h>

// A skilled and plain player: always nearer the food if that is safe, with as few turns as can be.
// It chooses whether to turn at once after a meal, and one turn in ten comes a tick late.
static Direction choose_turn(const Game *game, uint32_t *whim) {
    const Snake *snake = &game->snakes[0];
    Point head = board_point(&game->board, snake_cell(snake, 0));
    Point food = board_point(&game->board, game->items[0].cell);
    const int gains[] = {head.y - food.y, food.x - head.x, food.y - head.y, head.x - food.x};
    bool turns_first = snake->events & EVENT_ATE && roll(whim, 2);
    Direction best = DIR_NONE;
    int best_worth = -1;
    for (Direction way = DIR_UP; way < DIR_NONE; way++) {
        bool is_straight = way == snake->heading;
        int worth = 2 * (gains[way] > 0) + (is_straight != turns_first);
        if ((is_straight || game_takes_turn(game, 0, way)) && !game_blocks(game, 0, way) &&
            worth > best_worth) {
            best = way;
            best_worth = worth;
        }
    }
    bool is_late = roll(whim, 10) == 0 && !game_blocks(game, 0, snake->heading);
    return is_late ? snake->heading : best;
}

static void record(Replay *replay, uint32_t whim, size_t turns) {
    Game *game = game_create(&replay->rules, replay->seed);
    while (game->status == STATUS_PLAYING)
        replay_record(
            replay, game,
            (Direction[]){replay->turn_count < turns ? choose_turn(game, &whim) : DIR_NONE});
    replay->outcome = game_outcome(game);
    game_destroy(game);
}

static uint64_t opening_after(Rules rules, uint32_t seed, uint32_t whim, size_t turns) {
    Replay replay = {.rules = rules, .seed = seed};
    rules_settle(&replay.rules);
    record(&replay, whim, turns);
    uint64_t opening = opening_of(&replay);
    replay_release(&replay);
    return opening;
}

TEST(an_opening_outlasts_another_ending_speed_or_goal) {
    uint64_t opening = opening_after((Rules){0}, 1, 1, OPENING_TURNS);
    assert_true(opening != 0);
    assert_true(opening_after((Rules){0}, 1, 1, OPENING_TURNS + 9) == opening);
    assert_true(opening_after((Rules){.tick_ms = 50, .goal = 25}, 1, 1, 99) == opening);
    assert_true(opening_after((Rules){0}, 1, 1, OPENING_TURNS - 1) == 0);
    assert_true(opening_after((Rules){0}, 2, 1, OPENING_TURNS) != opening);
}

TEST(players_who_are_dealt_the_same_food_seldom_open_alike) {
    enum { SEEDS = 20, PLAYERS = 100 };
    int pairs = 0, alike = 0;
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        uint64_t openings[PLAYERS];
        for (int i = 0; i < PLAYERS; i++) {
            openings[i] = opening_after((Rules){.daily = 20260102}, seed,
                                        2654435761U * (uint32_t)(i + 1), DAILY_OPENING_TURNS);
            for (int j = 0; j < i && openings[i]; j++) {
                pairs += openings[j] != 0;
                alike += openings[i] == openings[j];
            }
        }
    }
    print_message("%d of %d pairs opened alike\n", alike, pairs);
    assert_true(pairs > 1000 && alike * 1000 < pairs);
}

static SubmissionVerdict send_daily(Date day, int64_t now) {
    Replay replay = {0};
    replay.seed = rules_daily(&replay.rules, day, 0);
    record(&replay, 1, 0);
    char *text = replay_write(&replay);
    Text body = {0};
    text_add(&body, "{\"name\": \"Ann\", \"replay\": \"");
    for (const char *c = text; *c; c++)
        text_append(&body, *c == '\n' ? "\\n" : c, *c == '\n' ? 2 : 1);
    text_add(&body, "\"}");
    Submission game;
    SubmissionVerdict verdict = submission_read(&game, body.chars, body.length, now, &(Error){0});
    free(game.replay);
    free(body.chars);
    free(text);
    replay_release(&replay);
    return verdict;
}

TEST(a_daily_game_is_taken_from_an_hour_before_its_day) {
    const int64_t midnight = 1767312000; // as 2026-01-02 begins
    assert_int_equal(send_daily(20260102, midnight - 3601), SUBMISSION_FALSE);
    assert_int_equal(send_daily(20260102, midnight - 3600), SUBMISSION_SOUND);
    assert_int_equal(send_daily(20260102, 2 * midnight), SUBMISSION_SOUND);
}

RUN_TESTS(CASE(an_opening_outlasts_another_ending_speed_or_goal),
          CASE(players_who_are_dealt_the_same_food_seldom_open_alike),
          CASE(a_daily_game_is_taken_from_an_hour_before_its_day))
