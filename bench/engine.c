// Ticks a second on one core, through game_step(), eating and growing included.
#include "base/memory.h"
#include "engine/game.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROUNDS = 5, TICKS = 50000000, LONG_SNAKE = 60000 };

// A cycle through every cell: back and forth along the rows, and up the left edge.
static Direction along_cycle(const Board *board, Point at) {
    if (at.x == 0)
        return at.y == 0 ? DIR_RIGHT : DIR_UP;
    if (at.y % 2 == 0)
        return at.x == board->width - 1 ? DIR_DOWN : DIR_RIGHT;
    return at.x == 1 && at.y < board->height - 1 ? DIR_DOWN : DIR_LEFT;
}

static double cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void step(Game *game, const Direction *route) {
    game_step(game, &route[snake_cell(&game->snakes[0], 0)]);
}

// Nanoseconds a tick, from a snake of `length` on. A game that is won is followed by the next.
static double measure(const Rules *rules, int length, int ticks) {
    Game *game = game_create(rules, 1);
    Direction *route = allocate((size_t)game->board.cell_count, sizeof *route);
    for (Cell cell = 0; cell < game->board.cell_count; cell++)
        route[cell] = along_cycle(&game->board, board_point(&game->board, cell));
    game->snakes[0].growing = length - game->snakes[0].length;
    while (game->snakes[0].growing > 0)
        step(game, route);

    double start = cpu_seconds();
    for (int tick = 0; tick < ticks; tick++) {
        if (game->status == STATUS_WON) {
            uint32_t seed = game->seed + 1;
            game_destroy(game);
            game = game_create(rules, seed);
        }
        step(game, route);
    }
    double cost = (cpu_seconds() - start) / ticks * 1e9;
    game_destroy(game);
    free(route);
    return cost;
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median_cost(Rules rules, int length, int ticks) {
    double costs[ROUNDS];
    rules_settle(&rules);
    for (int i = 0; i < ROUNDS; i++)
        costs[i] = measure(&rules, length, ticks);
    qsort(costs, ROUNDS, sizeof *costs, compare);
    return costs[ROUNDS / 2];
}

int main(void) {
    double classic = median_cost((Rules){0}, 3, TICKS);
    // Few enough ticks that the snake does not fill the board.
    double large = median_cost((Rules){.width = 256, .height = 256}, LONG_SNAKE, TICKS / 10);
    printf("| engine | million ticks a second | ns a tick |\n| --- | --- | --- |\n");
    printf("| classic | %.0f | %.1f |\n", 1000 / classic, classic);
    printf("| 256x256, 60,000 cells | %.0f | %.1f |\n\n", 1000 / large, large);
}
