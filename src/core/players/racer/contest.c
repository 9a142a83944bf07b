#include "players/racer/contest.h"

enum {
    FLOOD_CELLS = 1024, // the most that one flood visits
    CUT_OFF_STEPS = 4,  // how near a head has to be for trying to cut it off
};

void contest_init(Contest *contest, const Board *board) {
    size_t cells = (size_t)board->cell_count;
    *contest =
        (Contest){.claims = allocate(cells, sizeof(int32_t)),
                  .reach = {allocate(cells, sizeof(int32_t)), allocate(cells, sizeof(int32_t))},
                  .queue = allocate(FLOOD_CELLS + DIR_NONE, sizeof(Pose))};
}

void contest_release(Contest *contest) {
    free(contest->claims);
    free(contest->reach[0]);
    free(contest->reach[1]);
    free(contest->queue);
}

static void fill_with_never(int32_t *ticks, const Chart *chart) {
    for (Cell cell = 0; cell < chart->game->board.cell_count; cell++)
        ticks[cell] = NEVER;
}

// Queues the cells that a head could reach, nearest first, and returns how many. It leaves out
// those that are `taken` by then, unless that is NULL.
static int flood(Contest *contest, const Chart *chart, Pose from, int32_t *reach,
                 const int32_t *taken) {
    fill_with_never(reach, chart);
    int count = 0;
    contest->queue[count++] = from;
    reach[from.cell] = from.tick;
    for (int entry = 0; entry < count && count < FLOOD_CELLS; entry++) {
        Pose at = contest->queue[entry];
        unsigned exits = chart_exits(chart, at);
        for (Direction d = 0; d < DIR_NONE; d++) {
            Pose to = {board_next(&chart->game->board, at.cell, d), d, at.tick + 1};
            if (to.cell < 0 || !(exits & side_bit(d)) || reach[to.cell] != NEVER ||
                !chart_admits(chart, to, 0) || (taken && taken[to.cell] <= to.tick))
                continue;
            reach[to.cell] = to.tick;
            contest->queue[count++] = to;
        }
    }
    return count;
}

static Pose head_of(const Snake *snake) {
    return (Pose){snake_cell(snake, 0), snake->heading, 0};
}

static bool is_opponent(const Chart *chart, const Snake *other) {
    return other->alive && other->index != chart->snake->index;
}

static bool would_win_head_on(const Chart *chart, const Snake *other) {
    return (chart->game->traits & TRAIT_LONGER_WINS) && chart->snake->length > other->length;
}

void contest_update(Contest *contest, const Chart *chart, const Game *game) {
    fill_with_never(contest->claims, chart);
    for (int i = 0; i < MAX_SNAKES; i++) {
        const Snake *other = &game->snakes[i];
        Pose *errand = &contest->errands[i];
        errand->cell = CELL_NONE;
        if (i >= game->snake_count || !is_opponent(chart, other))
            continue;
        int count = flood(contest, chart, head_of(other), contest->reach[0], NULL);
        for (int entry = 1; entry < count; entry++) {
            Pose at = contest->queue[entry];
            at.tick += would_win_head_on(chart, other);
            contest->claims[at.cell] = MIN(contest->claims[at.cell], at.tick);
            if (errand->cell == CELL_NONE && chart->spots[at.cell].wanted)
                *errand = at;
        }
    }
}

bool contest_is_lost(const Contest *contest, Pose arrival) {
    for (int i = 0; i < MAX_SNAKES; i++)
        if (contest->errands[i].cell == arrival.cell && contest->errands[i].tick <= arrival.tick)
            return true;
    return false;
}

bool contest_is_strike(const Chart *chart, const Game *game, Pose move) {
    for (const Snake *other = game->snakes; other < game->snakes + game->snake_count; other++)
        if (is_opponent(chart, other) && would_win_head_on(chart, other) &&
            board_next(&game->board, snake_cell(other, 0), other->heading) == move.cell)
            return true;
    return false;
}

bool contest_is_cut_off(Contest *contest, const Chart *chart, const Game *game, Pose move) {
    for (const Snake *other = game->snakes; other < game->snakes + game->snake_count; other++) {
        if (!is_opponent(chart, other) ||
            steps_apart(&game->board, move.cell, snake_cell(other, 0)) > CUT_OFF_STEPS)
            continue;
        flood(contest, chart, move, contest->reach[0], NULL);
        if (flood(contest, chart, head_of(other), contest->reach[1], contest->reach[0]) <
            other->length)
            return true;
    }
    return false;
}
