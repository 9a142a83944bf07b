#include "players/racer/fetch.h"

#include "players/whim.h"

enum {
    DIRECT_FINDS = 8,
    ROUNDABOUT_TICKS = 64, // beyond the body's length
    ROUNDABOUT_NODES = 16000,
    ROUNDABOUT_EVERY = 4,   // ticks: it is the dearest search, and seldom differs from the last
    CHARTED_CELLS = 16000,  // for one search's finds, so fewer are tried on a larger board
    LOST_RACE_TICKS = 1000, // what an errand counts as if another snake would get there first
};

static int cost_of(const Racer *racer, Pose end) {
    bool races = has_opponents(racer) && racer->skill->races && racer->mood < MOOD_BOLD;
    bool is_last_resort =
        end.cell == CELL_ANYWHERE || (races && contest_is_lost(&racer->contest, end));
    return end.tick + (is_last_resort ? LOST_RACE_TICKS : 0);
}

// Makes one of the scout's finds the racer's route, if it is safe enough.
static bool adopt(Racer *racer, int find) {
    Route *route = &racer->tried;
    Pose end = scout_end(racer->scout, find);
    int guesses = racer->mood == MOOD_RECKLESS ? 0 : racer->skill->guesses, ticks = end.tick;
    route->count = 0;
    scout_append(racer->scout, find, route);
    for (int i = 0; i < guesses && end.cell != CELL_ANYWHERE; i++) {
        route->count = ticks;
        if (escape_after(&racer->escape, racer->game, route, racer->guess + (uint32_t)i) !=
            LONG_ENOUGH)
            return false;
        ticks = racer->escape.result.ticks;
    }
    route_swap(&racer->route, route);
    racer->errand_ticks = ticks;
    return true;
}

static bool adopt_cheapest(Racer *racer, Mission mission) {
    int count = scout_run(racer->scout, &racer->chart, mission), costs[MAX_FINDS];
    for (int i = 0; i < count; i++)
        costs[i] = cost_of(racer, scout_end(racer->scout, i));
    int most_tries = MAX(2, CHARTED_CELLS / racer->game->board.cell_count);
    for (int tries = 0; tries < MIN(count, most_tries); tries++) {
        int cheapest = 0;
        for (int i = 1; i < count; i++)
            cheapest = costs[i] < costs[cheapest] ? i : cheapest;
        if (adopt(racer, cheapest))
            return true;
        costs[cheapest] = NEVER;
    }
    return false;
}

bool fetch(Racer *racer, unsigned moves) {
    const Game *game = racer->game;
    Mission mission = {moves,
                       .ticks = game->board.cell_count,
                       .width = MAX_WIDTH,
                       .errands = DIRECT_FINDS,
                       .is_direct = true,
                       .dares = racer->mood >= MOOD_BOLD,
                       .favourite = (Direction)whim(game, racer->snake, WHIM_SWERVE, DIR_NONE)};
    if (adopt_cheapest(racer, mission))
        return true;
    if (game->tick % ROUNDABOUT_EVERY != 0)
        return false;
    // A longer way round may wait for the tail, or arrive with the body better placed.
    mission.is_direct = false;
    mission.errands = MAX_FINDS;
    mission.ticks = MIN(racer->chart.length, racer->skill->foresight) + ROUNDABOUT_TICKS;
    mission.width = ROUNDABOUT_NODES / mission.ticks;
    return adopt_cheapest(racer, mission);
}
