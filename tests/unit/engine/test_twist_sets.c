// What must hold under any set of twists.
#include "invariants.h"
#include "steering.h"
#include "twist_sets.h"

enum { TICKS = 80, BEFORE_CLOSING = 175 };

TEST(the_sets_cover_every_three_twists) {
    static bool seen[TWIST_COUNT][TWIST_COUNT][TWIST_COUNT];
    TwistSet twists;
    for (uint32_t n = 0; twist_set_at(n, &twists); n++) {
        int ids[TWIST_COUNT], count = 0;
        for (int id = 0; id < TWIST_COUNT; id++)
            if (twists_have(twists, id))
                ids[count++] = id;
        if (count == 3)
            seen[ids[0]][ids[1]][ids[2]] = true;
    }
    for (int a = 0; a < TWIST_COUNT; a++)
        for (int b = a + 1; b < TWIST_COUNT; b++)
            for (int c = b + 1; c < TWIST_COUNT; c++)
                assert_true(seen[a][b][c]);
}

TEST(few_pairs_are_refused_and_each_by_name) {
    int refused = 0;
    for (int a = 0; a < TWIST_COUNT; a++) {
        for (int b = 0; b < a; b++) {
            Rules solo = {.twists = TWIST_BIT(a) | TWIST_BIT(b)}, versus = solo;
            versus.snakes = 2;
            if (is_playable(&solo) || is_playable(&versus))
                continue;
            refused++;
            Error of_solo, of_versus;
            assert_false(rules_check(&solo, &of_solo) || rules_check(&versus, &of_versus));
            char *both = text_format("%s %s", of_solo.text, of_versus.text);
            assert_contains(both, twist_name(a));
            assert_contains(both, twist_name(b));
            free(both);
        }
    }
    assert_in_range(refused, 1, 12);
}

// Rings close later than these games end, so their clocks start late.
static Game *start(const Rules *rules, uint32_t seed) {
    Game *game = game_create(rules, seed);
    if (twists_have(rules->twists, TWIST_CLOSING))
        game->tick = BEFORE_CLOSING;
    return game;
}

TEST(no_set_kills_without_warning_or_leaves_no_food_to_be_had) {
    int eaten = 0, games = 0;
    TwistSet twists;
    for (uint32_t n = 0; twist_set_at(n / 2, &twists); n++) {
        uint32_t seed = n;
        Rules rules;
        if (!rules_with(&rules, twists, n % 2, &seed))
            continue;
        Game *game = start(&rules, n);
        for (int i = 0; i < TICKS && game->status == STATUS_PLAYING; i++) {
            Direction turns[MAX_SNAKES];
            steer_all(game, &seed, turns);
            checked_step(game, turns);
        }
        eaten += game->eaten;
        games++;
        game_destroy(game);
    }
    assert_true(games > 7000 && eaten > 2 * games);
}

// Whether a step of another snake could change what happens to the first.
static bool others_interfere(const Game *game, Move move, const Direction turns[]) {
    Cell entered = board_next(&game->board, move.from, move.heading);
    for (int i = 1; i < game->snake_count; i++) {
        Move other = game_foresee(game, i, turns[i]);
        bool leaves_the_way =
            move.to >= 0 && move.to == snake_cell(&game->snakes[i], game->snakes[i].length - 1);
        if (game->snakes[i].alive &&
            (leaves_the_way || move.cause == CAUSE_SNAKE || other.to == move.to ||
             other.to == move.from ||
             entered == board_next(&game->board, other.from, other.heading)))
            return true;
    }
    return false;
}

TEST(foresight_agrees_with_the_tick_under_every_set) {
    int deaths = 0, waits = 0;
    TwistSet twists;
    for (uint32_t n = 0; twist_set_at(n, &twists); n++) {
        uint32_t seed = n;
        Rules rules;
        if (!rules_with(&rules, twists, roll(&seed, 2), &seed))
            continue;
        Game *game = start(&rules, n), *trial = game_clone(game);
        for (int i = 0; i < TICKS / 2 && game->status == STATUS_PLAYING && game->snakes[0].alive;
             i++) {
            Direction turns[MAX_SNAKES] = {0};
            steer_all(game, &seed, turns);
            for (Direction turn = 0; turn < DIR_NONE; turn++) {
                Move move = game_foresee(game, 0, turn);
                if (others_interfere(game, move, turns))
                    continue;
                game_copy(trial, game);
                game_step(trial, (Direction[]){turn, turns[1], turns[2], turns[3]});
                assert_int_equal(trial->snakes[0].cause, move.cause);
                assert_int_equal(trial->snakes[0].killer, move.killer);
                assert_int_equal(!(trial->snakes[0].events & EVENT_MOVED),
                                 move.cause || move.waits);
                deaths += move.cause != CAUSE_NONE;
                waits += move.waits;
            }
            game_step(game, turns);
        }
        game_destroy(trial);
        game_destroy(game);
    }
    assert_true(deaths > 1000 && waits > 1000);
}

static Status play_at_random(const Rules *rules, uint32_t seed) {
    Game *game = game_create(rules, seed);
    bool zen = twists_any(rules->twists, TRAIT_NEVER_KILLS);
    while (game->status == STATUS_PLAYING && game->tick < 100) {
        Direction turn = zen ? careful_turn(game, 0, &seed) : (Direction)roll(&seed, 4);
        game_step(game, &turn);
    }
    Status status = game->status;
    game_destroy(game);
    return status;
}

// With zen, the only end is a full board, which random play reaches now and then.
TEST(every_set_can_end) {
    TwistSet twists;
    for (uint32_t n = 0; twist_set_at(n, &twists); n++) {
        Rules rules = {.width = 4, .height = 4, .foods = 8, .twists = twists};
        if (!is_playable(&rules))
            continue;
        Status status = STATUS_PLAYING;
        for (uint32_t seed = 0; status == STATUS_PLAYING && seed < 5000; seed++)
            status = play_at_random(&rules, seed);
        assert_true(status == STATUS_WON ||
                    (status == STATUS_DEAD && !twists_any(twists, TRAIT_NEVER_KILLS)));
    }
}

RUN_TESTS(CASE(the_sets_cover_every_three_twists), CASE(few_pairs_are_refused_and_each_by_name),
          CASE(no_set_kills_without_warning_or_leaves_no_food_to_be_had),
          CASE(foresight_agrees_with_the_tick_under_every_set), CASE(every_set_can_end))
