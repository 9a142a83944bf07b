// libsnake's options, and then any run of its calls with arguments that are right and wrong.
#include "fuzz.h"

#include "base/memory.h"
#include "library/public/snake.h"

#include <string.h>

enum { MAX_WORDS = 8, MAX_BATCH = 12, MOST_CELLS = 40 * 40 };

// Most words are sound, or no game would ever be made.
static char *choose_word(Choices *choices) {
    static const char *const words[] = {
        "--size=6x5",  "--size=12x9",        "--seat=human", "--seat=easy",
        "--seat=hard", "--mode=arena",       "--mode=tiles", "--foods=9",
        "--goal=2",    "--max-ticks=7",      "--seed=9",     "--speed=10",
        "--level",     "--daily=2027-03-01", "--twist",      "--size",
        "--seat",      "--max-ticks=0",      "--foods",      "--seed"};
    int choice = choose(choices, COUNT_OF(words) + 12);
    if (choice < 7)
        return text_format("--twist=%s", twist_name(choose(choices, TWIST_COUNT)));
    if (choice < 9)
        return text_format("--level=%d", choose(choices, 52));
    if (choice >= 12)
        return text_copy(words[choice - 12]);
    // It must not name a file outside this folder, such as a pipe that would keep it waiting.
    char *text = choose_text(choices, 24);
    for (char *slash; (slash = strchr(text, '/')) != NULL;)
        *slash = '_';
    return text;
}

static bool succeeds(int64_t result) {
    if (result < 0) {
        REQUIRE(result == SNAKE_ERROR_ARGUMENT && *snake_error());
        require_clean(snake_error());
    }
    return result >= 0;
}

// Returns exactly as many bytes as the view needs, or now and then one more, to free().
static uint8_t *choose_view(Choices *choices, const snake_game *game, int count, snake_view *view,
                            size_t *size) {
    *view =
        (snake_view){choose(choices, 2) ? 0 : choose(choices, 9) - 1, (1 + choose(choices, 5)) % 4};
    int64_t side = 2 * view->radius + 1,
            cells = snake_game_get(game, SNAKE_WIDTH) * snake_game_get(game, SNAKE_HEIGHT);
    *size = (size_t)(count * view->planes * (view->radius ? side * side : cells)) +
            (choose(choices, 16) == 15);
    return allocate(*size, 1);
}

static void observe(Choices *choices, const snake_game *game) {
    snake_view view;
    size_t size;
    uint8_t *bytes = choose_view(choices, game, 1, &view, &size);
    if (succeeds(snake_game_observe(game, view, bytes, size)))
        for (size_t i = 0; i < size / (size_t)view.planes; i++)
            REQUIRE(snake_kind_get(bytes[i]));
    free(bytes);
}

static void require_sound_replay(const snake_game *game) {
    int64_t length = snake_game_replay(game, NULL, 0);
    if (!succeeds(length))
        return;
    char *text = allocate((size_t)length + 1, 1);
    REQUIRE(snake_game_replay(game, text, (size_t)length + 1) == length);
    Replay replay;
    REQUIRE(replay_read(&replay, text, (size_t)length, &(Error){0}) == REPLAY_SOUND);
    REQUIRE(replay.outcome.snakes[0].score == snake_game_get(game, SNAKE_SCORE));
    replay_release(&replay);
    free(text);
}

static void step_batch(Choices *choices, snake_batch *batch, int count) {
    int64_t actions[MAX_BATCH];
    uint8_t terminated[MAX_BATCH], truncated[MAX_BATCH];
    float rewards[MAX_BATCH];
    for (int i = 0, action = choose(choices, 6) - 1; i < count; i++)
        actions[i] = action;
    snake_view view;
    size_t size;
    uint8_t *bytes = choose_view(choices, snake_batch_game(batch, 0), count, &view, &size);
    succeeds(snake_batch_step(batch, actions, rewards, terminated, truncated, view,
                              choose(choices, 8) == 7 ? NULL : bytes, size));
    free(bytes);
}

static void call(Choices *choices, snake_game *games[2], snake_batch *batch, int count) {
    snake_game **game = &games[choose(choices, 2)];
    const snake_game *other =
        choose(choices, 2) ? games[0] : snake_batch_game(batch, choose(choices, MAX_BATCH));
    // clang-format off
    switch (choose(choices, 12)) {
    case 0:  succeeds(snake_game_reset(*game, (uint32_t)choose(choices, 256))); break;
    case 1:  succeeds(snake_game_copy(game, other)); break;
    case 2:  succeeds(snake_game_get(other, choose(choices, 13) - 1)); break;
    case 3:  require_sound_replay(*game ? *game : other); break;
    case 4:  observe(choices, other ? other : games[0]); break;
    case 5:  succeeds(snake_batch_get(batch, choose(choices, 13) - 1, (int64_t[MAX_BATCH]){0})); break;
    case 6:  if (batch) step_batch(choices, batch, count); break;
    default: succeeds(snake_game_step(*game, choose(choices, 6) - 1, NULL));
    }
    // clang-format on
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Choices choices = {data, size};
    char *words[MAX_WORDS + 1] = {NULL};
    for (int i = 0, count = choose(&choices, MAX_WORDS + 1); i < count; i++)
        words[i] = choose_word(&choices);
    const char *const *options = (const char *const *)words;

    snake_game *games[2] = {NULL};
    snake_batch *batch = NULL;
    if (succeeds(snake_game_create(games, options)) &&
        snake_game_get(games[0], SNAKE_WIDTH) * snake_game_get(games[0], SNAKE_HEIGHT) <=
            MOST_CELLS) {
        int count = choose(&choices, MAX_BATCH + 1);
        succeeds(snake_batch_create(&batch, options, count, choose(&choices, 3)));
        while (choices.size > 0)
            call(&choices, games, batch, count);
    }
    snake_batch_destroy(batch);
    snake_game_destroy(games[0]);
    snake_game_destroy(games[1]);
    for (int i = 0; i < MAX_WORDS; i++)
        free(words[i]);
    return 0;
}
