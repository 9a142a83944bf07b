// The autopilot's slowest single choice, and how it copes with a game that another
// player began. bench/autopilot.py runs this with the rest of its figures.
#include "base/memory.h"
#include "players/player.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

enum { GAMES = 2, MOST_TICKS = 100000, HINT_TICKS = 3000, TAKEOVERS = 100 };

static Game *start(Rules rules, uint32_t seed) {
    rules_settle(&rules);
    return game_create(&rules, seed);
}

static double cpu_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

// Twins make the same choices. The quicker of the two leaves out the machine's hiccups.
static double slowest_choice(Rules rules, uint32_t seed, Seat driver, uint32_t ticks) {
    Game *game = start(rules, seed);
    Player *steering = player_create(driver, game, 0);
    Player *twins[] = {player_create(SEAT_AUTOPILOT, game, 0),
                       player_create(SEAT_AUTOPILOT, game, 0)};
    double slowest = 0;
    while (game->status == STATUS_PLAYING && game->tick < ticks) {
        Direction turn = DIR_NONE;
        double quicker = INFINITY;
        for (int i = 0; i < COUNT_OF(twins); i++) {
            double before = cpu_ms();
            turn = player_choose(twins[i], game);
            quicker = fmin(quicker, cpu_ms() - before);
        }
        slowest = fmax(slowest, quicker);
        if (driver != SEAT_AUTOPILOT)
            turn = player_choose(steering, game);
        game_step(game, &turn);
    }
    for (int i = 0; i < COUNT_OF(twins); i++)
        player_destroy(twins[i]);
    player_destroy(steering);
    game_destroy(game);
    return slowest;
}

static void print_choices(const char *board, Rules rules) {
    Rules twisted = rules;
    twisted.twists = TWIST_BIT(TWIST_BLOCKS);
    Rules racing = rules;
    racing.twists = TWIST_BIT(TWIST_STATUES) | TWIST_BIT(TWIST_MINES);
    double alone = 0, hints = 0, unsure = 0, raced = 0;
    for (uint32_t seed = 1; seed <= (rules.width ? 1 : GAMES); seed++) {
        alone = fmax(alone, slowest_choice(rules, seed, SEAT_AUTOPILOT, MOST_TICKS));
        hints = fmax(hints, slowest_choice(rules, seed, SEAT_HARD, HINT_TICKS));
        unsure = fmax(unsure, slowest_choice(twisted, seed, SEAT_AUTOPILOT, HINT_TICKS));
        raced = fmax(raced, slowest_choice(racing, seed, SEAT_AUTOPILOT, HINT_TICKS));
    }
    printf("| %s | %.1f | %.1f | %.1f | %.1f |\n", board, alone, hints, unsure, raced);
}

// The hard rival plays `classic` up to a length, then the autopilot has the game.
static void print_takeovers(int length) {
    int games = 0, at_once = 0, in_the_end = 0, won = 0;
    for (uint32_t seed = 1; games < TAKEOVERS; seed++) {
        Game *game = start((Rules){.mode = MODE_CLASSIC}, seed);
        Player *first = player_create(SEAT_HARD, game, 0);
        Player *autopilot = player_create(SEAT_AUTOPILOT, game, 0);
        while (game->status == STATUS_PLAYING && game->snakes[0].length < length)
            game_step(game, (Direction[]){player_choose(first, game)});
        games += game->status == STATUS_PLAYING;
        player_choose(autopilot, game);
        at_once += player_is_sure(autopilot);
        while (game->status == STATUS_PLAYING && game->tick < MOST_TICKS)
            game_step(game, (Direction[]){player_choose(autopilot, game)});
        in_the_end += player_is_sure(autopilot);
        won += game->status == STATUS_WON;
        player_destroy(first);
        player_destroy(autopilot);
        game_destroy(game);
    }
    printf("| %d | %d | %d | %d | %d |\n", length, games, at_once, in_the_end, won);
}

int main(void) {
    puts("| slowest choice, ms | from the start | hints to another player | with `blocks` | "
         "with `statues` and `mines` |");
    puts("| --- | --- | --- | --- | --- |");
    for (ModeId mode = 0; mode < MODE_ARENA; mode++)
        print_choices(mode_get(mode)->name, (Rules){.mode = mode});
    print_choices("64x64", (Rules){.width = 64, .height = 64});
    print_choices("256x256", (Rules){.width = MAX_SIDE, .height = MAX_SIDE});

    puts("\n| length at takeover | games | sure at once | sure in the end | board filled |");
    puts("| --- | --- | --- | --- | --- |");
    for (int length = 20; length <= 160; length *= 2)
        print_takeovers(length);
    return 0;
}
