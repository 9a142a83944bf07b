// The guarantee rests on one rule: every plan ends with the body in lane (see lanes.h), or with a
// proven way back into lane (see merge.h). walk() alone would keep it. The searches only find
// shorter routes.
#include "players/pilot/pilot.h"

#include "players/pilot/merge.h"
#include "players/pilot/outlook.h"

#include <assert.h>

enum {
    // Leaving the lanes saves a tick or two a food, but only a short snake can find a way back.
    FREE_PERCENT = 30,
    FREE_LENGTH = 40,
    FREE_BOARD_CELLS = 1024,
    SECURING_TRIES = 6,

    // How long after the first arrival at the food another may be worth having.
    FREE_PATIENCE = 10,
    LANE_PATIENCE = 80,
    OUTLOOK_CELLS = 40000, // flooded for one search, over all its arrivals
};

struct Pilot {
    Lanes lanes;
    Search *search;
    Outlook outlook;
    Merge merge;
    Trail trail;
    Cell *track;    // the body from its tail, then the route that is being tried
    bool may_stray; // from the lanes, on this plan
};

static bool is_bare(const Board *board) {
    return board->free_count == board->cell_count;
}

bool pilot_suits(const Game *game) {
    bool has_task = game->survive_ms || (game->rules.has_level && game->rules.level.piece_count);
    return game->snake_count == 1 && is_bare(&game->bare_board) && !has_task &&
           twists_all(game->rules.twists, TRAIT_HARMLESS);
}

// With both sides odd, the last food can be had only by following the tail. A snake that has yet
// to grow may find food on every move until then, and its tail would never start.
bool pilot_is_sure(const Game *game) {
    int cells = game->board.cell_count, goal = game_goal(game);
    const Snake *snake = &game->snakes[0];
    bool ends_sooner = goal > 0 && snake->length + snake->growing + goal - snake->eaten < cells;
    return snake->growing == 0 || cells % 2 == 0 || ends_sooner;
}

Pilot *pilot_create(const Game *game) {
    Pilot *pilot = allocate(1, sizeof *pilot);
    lanes_init(&pilot->lanes, &game->board);
    pilot->search = search_create(&pilot->lanes);
    outlook_init(&pilot->outlook, &pilot->lanes);
    merge_init(&pilot->merge, &pilot->lanes);
    trail_init(&pilot->trail, &pilot->lanes);
    pilot->track = allocate(2 * (size_t)game->board.cell_count + MAX_FORCED, sizeof(Cell));
    return pilot;
}

void pilot_destroy(Pilot *pilot) {
    if (!pilot)
        return;
    lanes_release(&pilot->lanes);
    search_destroy(pilot->search);
    outlook_release(&pilot->outlook);
    merge_release(&pilot->merge);
    trail_release(&pilot->trail);
    free(pilot->track);
    free(pilot);
}

static void lay_body(Pilot *pilot, const Game *game) {
    const Snake *snake = &game->snakes[0];
    int length = 0;
    // A lone head that has moved cannot turn back, just as if it had a neck.
    Cell behind = board_next(&game->board, snake_cell(snake, 0), opposite(snake->heading));
    if (snake->length == 1 && game->tick > 0 && behind != CELL_NONE)
        pilot->track[length++] = behind;
    for (int i = snake->length - 1; i >= 0; i--)
        pilot->track[length++] = snake_cell(snake, i);
    trail_fit(&pilot->trail, pilot->track, length);
}

static Cell nearest_food(const Pilot *pilot, const Game *game) {
    const Lanes *lanes = &pilot->lanes;
    Cell nearest = CELL_NONE;
    int least = INT32_MAX;
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        int steps = lanes_distance(lanes, pilot->trail.head, item->cell);
        if (item->kind == PIECE_FOOD && steps < least) {
            nearest = item->cell;
            least = steps;
        }
    }
    return nearest;
}

static bool has_several_foods(const Game *game) {
    int count = 0;
    for (int i = 0; i < game->item_count; i++)
        count += game->items[i].kind == PIECE_FOOD;
    return count > 1;
}

static int free_length(const Board *board) {
    return MIN(board->cell_count * FREE_PERCENT / 100, FREE_LENGTH);
}

// In lane, a food takes at most a lap, which is a tick for each cell of the board. The tick limit
// allows just one lap a food. So the pilot does nothing that could waste a lap unless the game is
// at least that far ahead of the limit.
static bool has_lap_in_hand(const Game *game) {
    return game->tick <= (uint32_t)(game->snakes[0].length - 1) * (uint32_t)game->board.cell_count;
}

static bool can_afford_to_stray(const Pilot *pilot, const Game *game) {
    int length = game->snakes[0].length;
    // A way into lane is proved for the end that ate, which must still be the head afterwards.
    return !(game->traits & TRAIT_SWAPS_ENDS) && game->rules.foods == 1 &&
           game->board.cell_count <= FREE_BOARD_CELLS && length == pilot->trail.length &&
           length < 2 * free_length(&game->board) && has_lap_in_hand(game);
}

// Makes a route to food the plan, if the snake would be safe after it.
static bool adopt(Pilot *pilot, int arrival, Plan *plan) {
    Cell *route = pilot->track + pilot->trail.length;
    int ticks = search_route(pilot->search, arrival, route), forced = 0;
    Cell *body = pilot->track + ticks - 1;
    int length = pilot->trail.length + 1;
    if (!merge_is_done(&pilot->merge, body, length))
        forced = pilot->may_stray ? merge_secure(&pilot->merge, body, length) : UNPROVEN;
    if (forced == UNPROVEN)
        return false;
    plan_set(plan, route, ticks + forced);
    return true;
}

static int take_cheapest(int64_t *costs, int count) {
    int cheapest = 0;
    for (int i = 1; i < count; i++)
        if (costs[i] < costs[cheapest])
            cheapest = i;
    costs[cheapest] = INT64_MAX;
    return cheapest;
}

static bool seek(Pilot *pilot, const Game *game, Drive drive, Plan *plan) {
    const Trail *trail = &pilot->trail;
    // With more food about, the nearest is as good as any.
    int wanted = has_several_foods(game) ? 1 : OUTLOOK_CELLS / game->board.cell_count;
    Quest quest = {drive, nearest_food(pilot, game),
                   .ticks = drive == DRIVE_FREELY ? FREE_PATIENCE : LANE_PATIENCE,
                   .arrivals = CLAMP(wanted, 1, MAX_ARRIVALS),
                   .effort = search_full_effort(pilot->search)};
    int count = search_run(pilot->search, trail, quest);

    // When every route is sure to be safe, only the cheapest one's cost matters.
    bool all_safe = drive == DRIVE_IN_LANE && trail->strays == 0;
    int64_t costs[MAX_ARRIVALS] = {0}, bound = INT64_MAX;
    Cell *route = pilot->track + trail->length;
    for (int i = 0; i < count && count > 1; i++) {
        int ticks = search_route(pilot->search, i, route);
        costs[i] = outlook_cost(&pilot->outlook, trail, drive, route, ticks, bound);
        if (all_safe)
            bound = MIN(bound, costs[i]);
    }
    for (int tries = 0; tries < MIN(count, SECURING_TRIES); tries++) {
        if (adopt(pilot, take_cheapest(costs, count), plan))
            return true;
        assert(!all_safe);
    }
    return false;
}

// The safe exit from the head that eats, or else the one that is nearer the food. The body had
// `length` cells when the walk began, and its tail has had `tick` ticks to move.
static Cell walk_step(const Trail *trail, int length, int tick, Cell food) {
    const Lanes *lanes = trail->lanes;
    Cell best = CELL_NONE;
    for (int move = 0; move < move_count(DRIVE_IN_LANE); move++) {
        Cell to = move_target(trail, DRIVE_IN_LANE, trail->head, move);
        if (to == CELL_NONE)
            continue;
        bool eats = lanes->board->tiles[to].item == PIECE_FOOD;
        // The last food may be on a spare cell, which shares its place with the tail.
        if (eats && length + 1 == lanes->board->cell_count)
            return to;
        if (!move_is_open((Moment){trail, CLAMP(tick - eats, 0, length), NULL}, DRIVE_IN_LANE,
                          trail->head, move, to))
            continue;
        if (eats)
            return to;
        if (best == CELL_NONE ||
            lanes_distance(lanes, to, food) < lanes_distance(lanes, best, food))
            best = to;
    }
    return best;
}

// The plan for when the searches fail: take safe exits, never to the same cell twice. Such a walk
// cannot get stuck before it has been everywhere, so it comes to food within a lap. If there is
// time to spare it stops early, because a search from further on usually does better.
static void walk(Pilot *pilot, const Game *game, Plan *plan) {
    const Board *board = &game->board;
    bool has_time =
        has_lap_in_hand(game) && game->tick - game->last_meal_tick < (uint32_t)board->cell_count;
    int stretch = has_time ? (board->width + board->height) / 4 : board->cell_count;
    Trail *trail = &pilot->trail;
    Cell food = nearest_food(pilot, game), *route = pilot->track + trail->length;
    int length = trail->length, ticks = 0;
    bool eats = false;
    while (!eats && ticks < stretch) {
        Cell to = walk_step(trail, length, ticks + 1, food);
        assert(to != CELL_NONE);
        trail_extend(trail, route[ticks++] = to);
        eats = board->tiles[to].item == PIECE_FOOD;
    }
    assert(eats || has_time);
    plan_set(plan, route, ticks);
}

// A snake that starts on a level grows before its tail moves. The searches cannot allow for that,
// so until then it takes one safe exit at a time.
static bool grow(Pilot *pilot, const Game *game, Plan *plan) {
    const Trail *trail = &pilot->trail;
    if (trail->strays > 0)
        return false;
    Cell to = walk_step(trail, trail->length, 0, nearest_food(pilot, game));
    if (to != CELL_NONE)
        plan_set(plan, &to, 1);
    return to != CELL_NONE;
}

bool pilot_plan(Pilot *pilot, const Game *game, bool completed, Plan *plan) {
    pilot->lanes.board = &game->board;
    lay_body(pilot, game);
    const Trail *trail = &pilot->trail;
    // A body is out of lane only if the last plan meant it to be, or if someone else has steered.
    assert(trail->strays == 0 || (completed ? pilot->may_stray : game->tick > 0));
    if (game->snakes[0].growing > 0)
        return grow(pilot, game, plan);
    pilot->may_stray = can_afford_to_stray(pilot, game);

    bool is_free = pilot->may_stray && trail->length < free_length(&game->board);
    if ((is_free && seek(pilot, game, DRIVE_FREELY, plan)) ||
        seek(pilot, game, DRIVE_IN_LANE, plan))
        return true;
    if (trail->strays == 0) {
        walk(pilot, game, plan);
        return true;
    }
    const Plan *way = completed ? merge_secured_way(&pilot->merge)
                                : merge_find_way(&pilot->merge, game, pilot->track, trail->length);
    if (way)
        plan_set(plan, way->cells, way->count);
    return way != NULL;
}
