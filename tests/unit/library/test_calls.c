// What only a caller in C can do. tests/python plays the library against `snake sim`.
#include "unit.h"

#include "library/kinds.h"
#include "library/public/snake.h"

#include <string.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define assert_refused(call, part)                                                                 \
    (assert_int_equal(call, SNAKE_ERROR_ARGUMENT), assert_contains(snake_error(), part))

static const snake_view board = {SNAKE_WHOLE_BOARD, 2};

static snake_game *create(const char *const options[]) {
    snake_game *game;
    assert_int_equal(snake_game_create(&game, options), 0);
    return game;
}

static void assert_same_replay(const snake_game *a, const snake_game *b) {
    static char texts[2][8000];
    assert_in_range(snake_game_replay(a, texts[0], sizeof *texts), 1, sizeof *texts - 1);
    snake_game_replay(b, texts[1], sizeof *texts);
    assert_string_equal(texts[0], texts[1]);
}

static int safe_action(const snake_game *game, uint32_t *seed) {
    int action = roll(seed, 4);
    while (!(snake_game_get(game, SNAKE_ACTION_MASK) >> action & 1))
        action = (action + 1) % 4;
    return action;
}

TEST(wrong_options_are_named) {
    const struct {
        const char *const *words, *said;
    } cases[] = {
        {WORDS("--colour"), "'--colour' is not an option; use --mode, "},
        {WORDS("--size"), "--size needs a value"},
        {WORDS("--size", "--goal=3"), "--size needs a value"},
        {WORDS("--size=99999x99999"), "--size: '99999x99999' is not a size"},
        {WORDS("--level=garden", "--size=9x9"), "--level cannot go with --size"},
        {WORDS("--daily", "--seed=3"), "--daily cannot go with --seed"},
        {WORDS("--level=nowhere"), "'nowhere' is not a level"},
        {WORDS("--level=./nowhere"), "./nowhere: No such file"},
        {WORDS("--level=unit"), "unit: Is a directory"},
        {WORDS("--level=/dev/zero"), "too large"},
        {WORDS("--seat=hard", "--seat=human"), "the first seat"},
        {WORDS("--seat=human", "--seat=bot:x"), "'bot:x' is not a rival"},
        {WORDS("--seat=human"), "one --seat is too few"},
        {WORDS("--mode=arena"), "two or more snakes"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        snake_game *game = (snake_game *)cases;
        assert_refused(snake_game_create(&game, cases[i].words), cases[i].said);
        assert_null(game);
    }
}

TEST(wrong_arguments_to_a_game_change_nothing) {
    snake_game *game = create(WORDS("--SIZE", "4x4")), *other = create(NULL);
    uint8_t bytes[32];
    assert_refused(snake_game_create(NULL, NULL), "`game` is NULL");
    assert_refused(snake_game_reset(NULL, 1), "`game` is NULL");
    assert_refused(snake_game_step(NULL, 0, NULL), "`game` is NULL");
    assert_refused(snake_game_step(game, 4, NULL), "4 is not an action");
    assert_refused(snake_game_get(game, 99), "99 is not a fact");
    assert_refused(snake_game_copy(&game, other), "different options");
    assert_refused(snake_game_copy(NULL, other), "`to` is NULL");
    assert_refused(snake_game_replay(game, NULL, 5), "`text` is NULL");
    assert_refused(snake_game_observe(game, board, NULL, 32), "`observation` is NULL");
    assert_refused(snake_game_observe(game, board, bytes, 31), "must be 32 bytes");
    assert_refused(snake_game_observe(game, (snake_view){INT32_MAX, 1}, bytes, 1), "not a radius");
    assert_refused(snake_game_observe(game, (snake_view){0, 3}, bytes, 48), "1 or 2 planes");
    assert_int_equal(snake_game_get(game, SNAKE_TICK), 0);
    snake_game_destroy(game);
    snake_game_destroy(other);
}

TEST(wrong_arguments_to_a_batch_change_nothing) {
    snake_batch *batch;
    assert_refused(snake_batch_create(&batch, NULL, 0, 0), "1 to 65536 games");
    assert_refused(snake_batch_create(&batch, WORDS("--size=256x256"), INT32_MAX, 0), "1 to 512");
    assert_refused(snake_batch_create(&batch, NULL, 2, 6), "not a flag");
    assert_int_equal(snake_batch_create(&batch, NULL, 2, 0), 0);
    uint8_t ends[2];
    float rewards[2];
    assert_refused(snake_batch_step(batch, (int64_t[]){0, 4}, rewards, ends, ends, board, NULL, 0),
                   "0 to 3");
    assert_refused(snake_batch_step(batch, (int64_t[]){0, 0}, rewards, ends, ends, board, ends, 2),
                   "must be 1280 bytes");
    assert_refused(snake_batch_step(batch, NULL, rewards, ends, ends, board, NULL, 0), "`actions`");
    assert_refused(snake_batch_reset(batch, NULL), "`seeds`");
    assert_refused(snake_game_replay(snake_batch_game(batch, 0), NULL, 0), "does not record");
    assert_null(snake_batch_game(batch, 2));
    assert_int_equal(snake_game_get(snake_batch_game(batch, 0), SNAKE_TICK), 0);
    snake_batch_destroy(batch);
}

TEST(a_replay_is_cut_to_the_room_given) {
    snake_game *game = create(NULL);
    char text[6];
    assert_int_equal(snake_game_replay(game, text, sizeof text), snake_game_replay(game, NULL, 0));
    assert_string_equal(text, "snake");
    snake_game_destroy(game);
}

static void copy_and_play_on(const char *const options[]) {
    snake_game *game = create(options), *copies[2] = {NULL, create(options)};
    uint32_t seed = 1;
    snake_game_reset(game, 77);
    while (snake_game_get(game, SNAKE_TICK) < 20)
        assert_int_equal(snake_game_step(game, safe_action(game, &seed), NULL), SNAKE_PLAYING);
    for (int i = 0; i < 2; i++)
        assert_int_equal(snake_game_copy(&copies[i], game), 0);
    for (int tick = 0; tick < 100; tick++) {
        int action = safe_action(game, &seed), standing = snake_game_step(game, action, NULL);
        for (int i = 0; i < 2; i++)
            assert_int_equal(snake_game_step(copies[i], action, NULL), standing);
    }
    for (int i = 0; i < 2; i++) {
        assert_same_replay(game, copies[i]);
        snake_game_destroy(copies[i]);
    }
    snake_game_destroy(game);
}

TEST(a_copy_goes_on_as_the_original_does) {
    copy_and_play_on(WORDS("--twist=arrows,shift,wings", "--foods=20"));
    copy_and_play_on(
        WORDS("--mode=arena", "--twist=dark", "--seat=human", "--seat=hard", "--seat=easy"));
}

// Plain games are parked between their ticks, and have a loop of their own.
static void play_batch_beside_games(const char *const options[]) {
    enum { COUNT = 11, MOST = 2 * 30 * 30 };
    static uint8_t all[COUNT * MOST], own[MOST];
    snake_batch *batch;
    snake_game *games[COUNT];
    uint32_t seed = 1, seeds[COUNT];
    int64_t actions[COUNT];
    uint8_t terminated[COUNT], truncated[COUNT];
    float rewards[COUNT];
    assert_int_equal(snake_batch_create(&batch, options, COUNT, 0), 0);
    for (int i = 0; i < COUNT; i++)
        snake_game_reset(games[i] = create(options), seeds[i] = UINT32_MAX - (uint32_t)i);
    snake_batch_reset(batch, seeds);
    size_t size =
        (size_t)(2 * snake_game_get(*games, SNAKE_WIDTH) * snake_game_get(*games, SNAKE_HEIGHT));
    for (int tick = 0; tick < 90; tick++) {
        for (int i = 0; i < COUNT; i++)
            actions[i] = safe_action(games[i], &seed);
        assert_int_equal(snake_batch_step(batch, actions, rewards, terminated, truncated, board,
                                          all, COUNT * size),
                         0);
        for (int i = 0; i < COUNT; i++) {
            float reward = 0;
            int standing = snake_game_get(games[i], SNAKE_STANDING) == SNAKE_PLAYING
                               ? snake_game_step(games[i], (int)actions[i], &reward)
                               : snake_game_reset(games[i], seeds[i] += COUNT);
            assert_int_equal(terminated[i], standing == SNAKE_TERMINATED);
            assert_int_equal(truncated[i], standing == SNAKE_TRUNCATED);
            assert_true(rewards[i] == reward);
            snake_game_observe(games[i], board, own, size);
            assert_memory_equal(all + (size_t)i * size, own, size);
        }
    }
    for (int i = 0; i < COUNT; i++)
        snake_game_destroy(games[i]);
    snake_batch_destroy(batch);
}

TEST(a_batch_plays_the_same_games_as_one_by_one) {
    play_batch_beside_games(WORDS("--size=5x4", "--foods=64"));
    play_batch_beside_games(WORDS("--size=30x20", "--foods=64"));
    play_batch_beside_games(WORDS("--level=treasure", "--max-ticks=40"));
    play_batch_beside_games(WORDS("--size=9x9", "--seat=human", "--seat=easy"));
    for (int id = 0; id < TWIST_COUNT; id++)
        if (!twists_any(TWIST_BIT(id), TRAIT_VERSUS_ONLY))
            play_batch_beside_games(
                WORDS("--size=9x8", "--foods=6", "--max-ticks=60", "--twist", twist_name(id)));
}

TEST(a_copy_of_a_parked_game_can_grow_long) {
    const char *const *options = WORDS("--size=8x8", "--foods=40");
    snake_batch *batch;
    snake_game *game = create(options), *copy = NULL;
    uint8_t boards[2][128];
    assert_int_equal(snake_batch_create(&batch, options, 3, 0), 0);
    assert_int_equal(snake_game_copy(&copy, snake_batch_game(batch, 0)), 0);
    for (const char *move = "111033333330111111103333333"; *move; move++) {
        int action = *move - '0';
        assert_int_equal(snake_game_step(game, action, NULL), SNAKE_PLAYING);
        snake_game_step(copy, action, NULL);
    }
    assert_true(snake_game_get(game, SNAKE_LENGTH) > 12);
    snake_game_observe(game, board, boards[0], sizeof *boards);
    snake_game_observe(copy, board, boards[1], sizeof *boards);
    assert_memory_equal(boards[0], boards[1], sizeof *boards);
    snake_game_destroy(game);
    snake_game_destroy(copy);
    snake_batch_destroy(batch);
}

TEST(every_piece_has_a_kind_of_its_own) {
    for (PieceId id = 0; id < PIECE_COUNT; id++) {
        const snake_kind *kind = snake_kind_get(kind_of_piece(id));
        assert_in_range(pieces[id].code, 0, KIND_FIRST_ITEM - 1);
        assert_true(kind ? kind->name == pieces[id].name : pieces[id].is_sign);
    }
    assert_string_equal(snake_kind_get(SNAKE_KIND_FLOOR)->name, "floor");
    assert_string_equal(snake_kind_get(SNAKE_KIND_WALL)->name, "wall");
    assert_string_equal(snake_kind_get(SNAKE_KIND_FOOD)->name, "food");
    assert_string_equal(snake_kind_get(SNAKE_KIND_HEAD + SNAKE_UP)->name, "head_up");
    assert_string_equal(snake_kind_get(SNAKE_KIND_BODY + SNAKE_RIGHT)->name, "body_right");
    assert_string_equal(snake_kind_get(SNAKE_KIND_TAIL + SNAKE_LEFT)->name, "tail_left");
    assert_null(snake_kind_get(-1));
    assert_null(snake_kind_get(256));
}

RUN_TESTS(CASE(wrong_options_are_named), CASE(wrong_arguments_to_a_game_change_nothing),
          CASE(wrong_arguments_to_a_batch_change_nothing), CASE(a_replay_is_cut_to_the_room_given),
          CASE(a_copy_goes_on_as_the_original_does),
          CASE(a_batch_plays_the_same_games_as_one_by_one),
          CASE(a_copy_of_a_parked_game_can_grow_long), CASE(every_piece_has_a_kind_of_its_own))
