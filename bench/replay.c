// What the dearest replays that we could devise cost to check and to seek in, up to the limits
// that replay_read() sets. Their snakes are in zen and most eat as fast as they can.
#include "formats/replay.h"

#include "base/memory.h"
#include "engine/random.h"
#include "formats/values.h"
#include "round/timeline.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    const char *size, *twists;
    enum { OPEN, WALLED_IN, UNDER_WARPS, ONE_ROW } ground;
    bool wanders;
} Case;

static Direction toward_food(const Game *game, bool wanders) {
    const Snake *snake = &game->snakes[0];
    for (Direction d = 0; d < DIR_NONE; d++) {
        Cell next = board_next(&game->board, snake_cell(snake, 0), d);
        if (next >= 0 && pieces[game->board.tiles[next].item].appeal == APPEAL_SOUGHT &&
            !game_blocks(game, 0, d))
            return d;
    }
    // Going straight on for ever would find nothing that is not in this row.
    if (!game_blocks(game, 0, snake->heading) && (!wanders || random_below(game->tick, 0, 6)))
        return DIR_NONE;
    return (snake->heading + (game->tick / 2 % 2 ? 1 : 3)) % 4;
}

static void wall_all_but(Level *level, Point corner, int width, int height) {
    for (int i = 0; i < level->width * level->height; i++) {
        int x = i % level->width - corner.x, y = i / level->width - corner.y;
        level_set_wall(level, (Point){x + corner.x, y + corner.y},
                       x < 0 || x >= width || y < 0 || y >= height);
    }
}

// One row of floor, as far as can be from where the search for a free cell begins.
static void put_under_warps(Level *level) {
    Point corner = {level->width - MAX_WARPS, level->height - 2};
    wall_all_but(level, corner, MAX_WARPS, 2);
    for (Point at = corner; at.x < level->width; at.x++)
        level->warps[level->warp_count++] = (Warp){WARP_RANDOM, at, at, 1, 'A'};
    level->starts[0] = (Start){point_step(corner, DIR_DOWN), DIR_UP};
}

static void set_rules(Rules *rules, Case test) {
    Error error;
    *rules = (Rules){.foods = MAX_FOODS,
                     .has_level = test.ground == WALLED_IN || test.ground == UNDER_WARPS};
    if (!parse_rule(rules, "size", test.size, &error) ||
        !parse_rule(rules, "twist", test.twists, &error))
        abort();
    rules->level = (Level){.width = rules->width, .height = rules->height, .start_count = 1};
    if (test.ground == WALLED_IN)
        wall_all_but(&rules->level, (Point){0, 0}, 11, 11);
    if (test.ground == UNDER_WARPS) {
        put_under_warps(&rules->level);
        rules->foods = 1;
    }
    rules_settle(rules);
}

static double seconds_since(clock_t start) {
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

static double peak_megabytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

// The slowest seek is to the tick before a stop, or to the end.
static void measure_seeking(const Replay *replay) {
    Timeline timeline;
    double before = peak_megabytes(), slowest = 0;
    timeline_open(&timeline, replay);
    for (size_t i = timeline.stop_count; i > 0; i--) {
        clock_t start = clock();
        timeline_seek(&timeline,
                      i < timeline.stop_count ? timeline.stops[i].tick - 1 : replay->outcome.ticks);
        double seconds = seconds_since(start);
        slowest = MAX(slowest, seconds);
    }
    printf(" %.1f | %zu | %.0f |\n", slowest * 1000, timeline.stop_count,
           peak_megabytes() - before);
    timeline_close(&timeline);
}

static void measure(Case test) {
    static const char *const grounds[] = {"", ", walled in", ", under random warps",
                                          ", never turning"};
    static Replay replay, read;
    set_rules(&replay.rules, test);
    Game *game = game_create(&replay.rules, 0);
    while (game->status == STATUS_PLAYING && game->tick < MAX_REPLAY_TICKS &&
           replay_effort(&replay.rules, game->tick + 1, game->eaten + 1) <= MAX_REPLAY_EFFORT)
        replay_record(
            &replay, game,
            (Direction[]){test.ground == ONE_ROW ? DIR_NONE : toward_food(game, test.wanders)});
    replay.outcome = game_outcome(game);
    char *text = replay_write(&replay);

    Error error;
    clock_t start = clock();
    bool sound = replay_read(&read, text, strlen(text), &error) == REPLAY_SOUND;
    printf("| %s%s | %s | %lu | %d | %zu | %.2f | %.2f | %s |", test.size, grounds[test.ground],
           test.twists, (unsigned long)game->tick, game->eaten, strlen(text),
           (double)replay_effort(&replay.rules, game->tick, game->eaten) / 1e9,
           seconds_since(start), sound ? "sound" : error.text);
    measure_seeking(&replay);
    free(text);
    replay_release(&replay);
    replay_release(&read);
    game_destroy(game);
}

// In a process of its own, so that its peak memory is its own.
static void measure_apart(Case test) {
    fflush(stdout);
    if (fork() == 0) {
        measure(test);
        exit(0);
    }
    wait(NULL);
}

// With an argument, only the cases whose twists contain it.
int main(int count, char **arguments) {
    static const Case cases[] = {
        {"12x12", "zen,wrap", ONE_ROW, false},
        {"256x256", "zen", OPEN, false},
        {"256x256", "zen,wrap", OPEN, false},
        {"256x256", "zen,wrap,wings", OPEN, false},
        {"256x256", "zen,wrap,statues", OPEN, false},
        {"256x256", "zen,wrap,portals,wings", OPEN, false},
        {"256x256", "zen,poison", WALLED_IN, false},
        {"256x256", "zen,blocks,poison", WALLED_IN, false},
        {"256x256", "zen,poison", UNDER_WARPS, false},
        {"12x12", "zen,wrap,poison", OPEN, false},
        {"12x12", "zen,wrap,portals,flip,poison,bonus", OPEN, false},
        {"256x256", "zen,wrap,faster,blocks,portals,flip,wings,poison,statues,dark,bonus", OPEN,
         false},
        {"256x256", "zen,wrap,gaps", OPEN, true},
        {"256x256", "zen,wrap,bridges", OPEN, true},
        {"256x256", "zen,wrap,shift,gaps", OPEN, true},
        {"256x256", "zen,wrap,mirror", OPEN, true},
        {"256x256", "zen,mirror,blocks", WALLED_IN, true},
        {"256x256", "zen,mirror", UNDER_WARPS, false},
        {"256x256", "zen,keys,hunger", WALLED_IN, true},
        {"256x256", "zen,gates,hunger", WALLED_IN, true},
        {"256x256", "zen,crates,hunger", WALLED_IN, true},
        {"256x256", "zen,shields,portals,hunger", WALLED_IN, true},
        {"32x32", "zen,wrap,crates", OPEN, true},
        {"32x32", "zen,wrap,keys,poison", OPEN, true},
        {"32x32", "zen,wrap,gates,poison", OPEN, true},
        {"256x256", "zen,wrap,magnet,portals", OPEN, true},
        {"256x256", "zen,wrap,mines", OPEN, true},
        {"256x256", "zen,wrap,arrows", OPEN, true},
        {"256x256", "zen,wrap,hedges", OPEN, true},
        {"256x256", "zen,wrap,hunger", OPEN, false},
        {"64x64",
         "zen,wrap,blocks,flip,poison,statues,bonus,gaps,bridges,shift,mirror,keys,crates,"
         "gates,shields,mines,arrows,hedges,hunger",
         OPEN, true},
    };
    puts("| board | twists | ticks | foods eaten | bytes | effort, billions | CPU to check, s | "
         "verdict | slowest seek, ms | keyframes | their memory, MB |");
    puts("| --- | --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |");
    for (int i = 0; i < COUNT_OF(cases); i++)
        if (count < 2 || strstr(cases[i].twists, arguments[1]))
            measure_apart(cases[i]);
    return 0;
}
