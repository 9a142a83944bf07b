#include "players/racer/escape.h"

enum {
    SPARE_TICKS = 16, // beyond the body's own length, to see the end of a blind alley
    QUICK_WIDTH = 4,  // nearly always enough, so it is tried first
    FULL_NODES = 12000,

    // A spare way on may share the first moves, and must then keep apart for a while.
    SHARED_TICKS = 2,
    APART_TICKS = 20,
    SPARE_FOODS = 2, // that it must have room to eat on the way

    CELLS_PER_NODE = 4, // charting so many takes about as long as one node of a search
};

void escape_init(Escape *escape, const Game *game, int snake, int foresight) {
    *escape = (Escape){foresight, .scout = scout_create(&game->board)};
    rehearsal_init(&escape->rehearsal, game, snake);
    chart_init(&escape->chart, &game->board);
}

void escape_release(Escape *escape) {
    rehearsal_release(&escape->rehearsal);
    chart_release(&escape->chart);
    scout_destroy(escape->scout);
}

unsigned legal_moves(const Game *game, int snake) {
    unsigned moves = side_bit(game->snakes[snake].heading);
    for (Direction d = 0; d < DIR_NONE; d++)
        moves |= game_takes_turn(game, snake, d) ? side_bit(d) : 0;
    return moves;
}

static void spend(Escape *escape, int nodes) {
    escape->effort = MIN(NEVER, escape->effort + nodes);
}

// The ticks of the longest way on that a search finds, which is the scout's first find unless 0.
static int search(Escape *escape, Mission mission) {
    int found = scout_run(escape->scout, &escape->chart, mission);
    spend(escape, scout_nodes(escape->scout));
    return found ? scout_end(escape->scout, 0).tick : 0;
}

// `route` may be NULL.
static int find_way_on(Escape *escape, Mission mission, Route *route) {
    const Chart *chart = &escape->chart;
    int horizon = MIN(chart->settles + SPARE_TICKS, escape->foresight);
    mission.first_moves = legal_moves(chart->game, chart->snake->index);
    mission.favourite = chart->snake->heading;
    mission.ticks = horizon;
    mission.width = QUICK_WIDTH;
    int ticks = search(escape, mission);
    if (ticks < horizon) {
        mission.width = MIN(MAX_WIDTH, FULL_NODES / horizon);
        ticks = search(escape, mission);
    }
    if (route && ticks > 0)
        scout_append(escape->scout, 0, route);
    if (chart->doom != NEVER)
        return escape->result.ticks + MIN(ticks, chart->doom - 1);
    return ticks == horizon ? LONG_ENOUGH : escape->result.ticks + ticks;
}

int escape_after(Escape *escape, const Game *game, Route *route, uint32_t guess) {
    Rehearsal *rehearsal = &escape->rehearsal;
    escape->result = rehearsal_play(rehearsal, route->poses, route->count, guess);
    spend(escape, game->board.cell_count / CELLS_PER_NODE);
    route->count = MAX(1, escape->result.ticks);
    if (escape->result.fails || escape->result.wins)
        return escape->result.wins ? LONG_ENOUGH : escape->result.ticks;
    chart_draw(&escape->chart, rehearsal->trial, game, rehearsal->snake);
    return find_way_on(escape, (Mission){0}, route);
}

int escape_past_claims(Escape *escape, const int32_t *claims, int ticks) {
    if (escape->result.fails || escape->result.wins)
        return escape->result.wins ? LONG_ENOUGH : escape->result.ticks;
    Mission mission = {.claims = claims, .claims_until = ticks, .elapsed = escape->result.ticks};
    return find_way_on(escape, mission, NULL);
}

bool escape_has_spare(Escape *escape, const Route *route) {
    if (escape->result.wins)
        return true;
    Chart *chart = &escape->chart;
    int first = escape->result.ticks;
    for (int i = first + SHARED_TICKS; i < MIN(route->count, first + APART_TICKS); i++) {
        Cell cell = route->poses[i].cell;
        if (tile_is_free(chart->game->board.tiles[cell]))
            chart->opens[0][cell] = chart->opens[1][cell] = NEVER;
    }
    return find_way_on(escape, (Mission){.slack = SPARE_FOODS}, NULL) == LONG_ENOUGH;
}
