// The rivals in `arena`, against bots that stall and against a simulated newcomer.
// Arguments: the number of rounds and the first seed. bench/autopilot.py runs this.
#include "sparring.h"

#include <stdio.h>

enum { TWO_MINUTES_MS = 120000 };

static void print_row(Seat rival, Spar spar, int rounds, uint32_t first_seed) {
    Rules rules = {.mode = MODE_ARENA, .snakes = 2};
    rules_settle(&rules);
    int wins = 0, losses = 0, outlived = 0, in_time = 0;
    int64_t longest_ms = 0;
    for (int round = 0; round < rounds; round++) {
        Game *game = game_create(&rules, first_seed + (uint32_t)round);
        int snake = round % 2;
        spar_play(game, snake, spar, rival);
        wins += game->winner == !snake;
        losses += game->winner == snake;
        outlived += game->winner == !snake && !game->snakes[snake].alive;
        in_time += game->time_ms <= TWO_MINUTES_MS;
        longest_ms = MAX(longest_ms, game->time_ms);
        game_destroy(game);
    }
    printf("| %s | %s | %d | %d | %d | %d | %d | %d s |\n", seat_name(rival), spar_name(spar), wins,
           outlived, losses, rounds - wins - losses, in_time, (int)(longest_ms / 1000));
}

int main(int argc, char **argv) {
    int rounds = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 1000;
    uint32_t first_seed = argc > 2 ? (uint32_t)strtoul(argv[2], NULL, 10) : 1;
    puts("| rival | against | wins | of those, by a crash | losses | draws | within two minutes | "
         "longest |");
    puts("| --- | --- | --- | --- | --- | --- | --- | --- |");
    for (Spar spar = 0; spar < SPAR_COUNT; spar++)
        for (Seat rival = SEAT_EASY; rival <= SEAT_HARD; rival++)
            print_row(rival, spar, rounds, first_seed);
    return 0;
}
