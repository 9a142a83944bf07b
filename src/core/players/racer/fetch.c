#include "players/racer/fetch.h"

#include "players/whim.h"

enum {
    DIRECT_FINDS = 8,
    ROUNDABOUT_TICKS = 64, // beyond the body's length
    ROUNDABOUT_NODES = 16000,
    ROUNDABOUT_EVERY = 4,   // ticks: it is the dearest search, and seldom differs from the last
    MOST_EFFORT = 30000,    // for checking the finds of one search
    LOST_RACE_TICKS = 1000, // what an errand counts as if another snake would get there first
};

static int cost_of(const Racer *racer, Pose end) {
    bool concedes = has_opponents(racer) && racer->skill->concedes && racer->mood < MOOD_BOLD;
    bool is_last_resort =
        end.cell == CELL_ANYWHERE || (concedes && contest_is_lost(&racer->contest, end));
    return end.tick + (is_last_resort ? LOST_RACE_TICKS : 0);
}

// Whether the way on that has just been found for a route would hold up against bad luck.
static bool is_firm(Racer *racer, const Route *route) {
    Escape *escape = &racer->escape;
    if (!has_opponents(racer))
        return escape_has_spare(escape, route);
    int until = escape->result.ticks + racer->skill->wariness;
    return escape_past_claims(escape, racer->contest.claims, until) == LONG_ENOUGH;
}

// Makes one of the scout's finds the racer's route, if it is safe enough.
static bool adopt(Racer *racer, int find, Proof proof) {
    Route *route = &racer->tried;
    Pose end = scout_end(racer->scout, find);
    int guesses = proof == PROOF_NONE ? 0 : racer->skill->guesses, ticks = end.tick;
    route->count = 0;
    scout_append(racer->scout, find, route);
    for (int i = 0; i < guesses && end.cell != CELL_ANYWHERE; i++) {
        route->count = ticks;
        if (escape_after(&racer->escape, racer->game, route, racer->guess + (uint32_t)i) !=
            LONG_ENOUGH)
            return false;
        ticks = racer->escape.result.ticks;
        if (i == 0 && proof == PROOF_FIRM && !is_firm(racer, route))
            return false;
    }
    route_swap(&racer->route, route);
    racer->errand_ticks = ticks;
    return true;
}

static bool adopt_cheapest(Racer *racer, Mission mission, Proof proof) {
    int count = scout_run(racer->scout, &racer->chart, mission), costs[MAX_FINDS];
    for (int i = 0; i < count; i++)
        costs[i] = cost_of(racer, scout_end(racer->scout, i));
    racer->escape.effort = 0;
    for (int tries = 0; tries < count && racer->escape.effort < MOST_EFFORT; tries++) {
        int cheapest = 0;
        for (int i = 1; i < count; i++)
            cheapest = costs[i] < costs[cheapest] ? i : cheapest;
        if (adopt(racer, cheapest, proof))
            return true;
        costs[cheapest] = NEVER;
    }
    return false;
}

bool fetch(Racer *racer, unsigned moves, Proof proof) {
    const Game *game = racer->game;
    Mission mission = {moves,
                       .ticks = game->board.cell_count,
                       .width = MAX_WIDTH,
                       .errands = DIRECT_FINDS,
                       .is_direct = true,
                       .dares = racer->mood >= MOOD_BOLD,
                       .favourite = (Direction)whim(game, racer->snake, WHIM_SWERVE, DIR_NONE)};
    if (adopt_cheapest(racer, mission, proof))
        return true;
    if (game->tick % ROUNDABOUT_EVERY != 0)
        return false;
    // A longer way round may wait for the tail, or arrive with the body better placed.
    mission.is_direct = false;
    mission.errands = MAX_FINDS;
    mission.ticks = MIN(racer->chart.length, racer->skill->foresight) + ROUNDABOUT_TICKS;
    mission.width = ROUNDABOUT_NODES / mission.ticks;
    return adopt_cheapest(racer, mission, proof);
}
