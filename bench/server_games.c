// Prints COUNT submissions, one JSON body a line, for server.py: different classic
// games by a greedy player, which scores about as a person does.
#include "formats/replay.h"

#include <stdio.h>
#include <stdlib.h>

enum { GIVE_UP_TICKS = 2000 };

static Direction toward_food(const Game *game) {
    Point head = board_point(&game->board, snake_cell(&game->snakes[0], 0));
    Point food = board_point(&game->board, game->items[0].cell);
    const int gains[] = {head.y - food.y, food.x - head.x, food.y - head.y, head.x - food.x};
    Direction best = DIR_NONE;
    for (Direction way = DIR_UP; way < DIR_NONE && game->tick < GIVE_UP_TICKS; way++)
        if (game_danger(game, 0, way) == CAUSE_NONE &&
            (best == DIR_NONE || (gains[way] > 0 && gains[best] <= 0)))
            best = way;
    return best;
}

static void print_submission(uint32_t seed) {
    Replay replay = {.seed = seed};
    rules_settle(&replay.rules);
    Game *game = game_create(&replay.rules, seed);
    while (game->status == STATUS_PLAYING)
        replay_record(&replay, game, (Direction[]){toward_food(game)});
    replay.outcome = game_outcome(game);
    char *text = replay_write(&replay);
    printf("{\"name\":\"player %lu\",\"secret\":\"%024lu\",\"replay\":\"", (unsigned long)seed,
           (unsigned long)seed);
    for (const char *c = text; *c; c++)
        *c == '\n' ? fputs("\\n", stdout) : putchar(*c);
    puts("\"}");
    free(text);
    game_destroy(game);
    replay_release(&replay);
}

int main(int count, char **arguments) {
    long games = count == 2 ? strtol(arguments[1], NULL, 10) : 0;
    for (long seed = 0; seed < games; seed++)
        print_submission((uint32_t)seed);
    return games > 0 ? 0 : 2;
}
