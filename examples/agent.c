/* Plays a game through libsnake, by always taking the first safe turn, and prints its replay.
 *
 *     cc agent.c $(pkg-config --cflags --libs snake) -o agent
 *     ./agent --size 8x8 --max-ticks 200 > game.replay && snake verify game.replay
 */
#include <snake.h>

#include <stdio.h>
#include <stdlib.h>

static int64_t check(int64_t result) {
    if (result < 0) {
        fprintf(stderr, "agent: %s\n", snake_error());
        exit(EXIT_FAILURE);
    }
    return result;
}

static int first_safe_action(const snake_game *game) {
    int action = SNAKE_UP;
    while (!(check(snake_game_get(game, SNAKE_ACTION_MASK)) >> action & 1))
        action++;
    return action;
}

int main(int count, char **words) {
    snake_game *game;
    check(snake_game_create(&game, count > 1 ? (const char *const *)words + 1 : NULL));
    while (check(snake_game_step(game, first_safe_action(game), NULL)) == SNAKE_PLAYING)
        continue;

    size_t size = (size_t)check(snake_game_replay(game, NULL, 0)) + 1;
    char *replay = malloc(size);
    if (!replay)
        return EXIT_FAILURE;
    check(snake_game_replay(game, replay, size));
    fputs(replay, stdout);
    free(replay);
    snake_game_destroy(game);
    return EXIT_SUCCESS;
}
