#include "players/forager.h"

#include "engine/hash.h"
#include "players/survey.h"

#include <stdlib.h>

typedef struct {
    int foresight;    // how many cells of a pocket it looks at before going in
    int dawdles;      // in 100 ticks: it carries straight on past its turning
    int overlooks;    // in 100 ticks: it does not see another head coming
    bool checks_meal; // it asks whether it could get away after eating
    bool is_wary;     // it expects the others to cut it off
} Skill;

static const Skill skills[SEAT_COUNT] = {
    [SEAT_EASY] = {.foresight = 5, .dawdles = 25, .overlooks = 10},
    [SEAT_MEDIUM] = {.foresight = 40, .dawdles = 5},
    [SEAT_HARD] = {.foresight = FLOOD_LIMIT, .checks_meal = true, .is_wary = true},
    [SEAT_AUTOPILOT] = {.foresight = FLOOD_LIMIT, .checks_meal = true, .is_wary = true},
};

struct Forager {
    Skill skill;
    Survey survey;
    Pose *route;
};

// How a move looks, from the worst.
typedef enum { FATAL, TRAPPED, POISONED, CRAMPED, CONTESTED, EXPOSED, SAFE } Safety;

// Moves are compared field by field, and more is better.
typedef struct {
    Safety safety;
    bool feeds;
    int merit;
} Verdict;

static bool is_better(Verdict a, Verdict b) {
    if (a.safety != b.safety)
        return a.safety > b.safety;
    return a.feeds != b.feeds ? a.feeds : a.merit > b.merit;
}

Forager *forager_create(Seat seat, const Game *game, int snake) {
    Forager *forager = allocate(1, sizeof *forager);
    forager->skill = skills[seat];
    forager->route = allocate((size_t)MIN(game->board.cell_count, FLOOD_LIMIT), sizeof(Pose));
    survey_init(&forager->survey, game, snake);
    return forager;
}

void forager_destroy(Forager *forager) {
    survey_release(&forager->survey);
    free(forager->route);
    free(forager);
}

// Stands in for chance: a number below `bound` that follows from what is on the board.
static int whim(const Survey *survey, int topic, int bound) {
    const Game *game = survey->game;
    uint64_t hash = hash_add(hash_add(HASH_START, topic), game->tick);
    hash = hash_add(hash, snake_cell(survey->snake, 0));
    for (int i = 0; i < game->item_count; i++)
        if (game->items[i].kind == OCCUPANT_FOOD)
            hash = hash_add(hash, game->items[i].cell);
    return (int)((hash >> 32) % (uint32_t)bound);
}

enum { WHIM_ORDER, WHIM_DAWDLE, WHIM_OVERLOOK, WHIM_WANDER };

// How many times over the snake could have toured the board since anyone ate.
static uint32_t hunger(const Game *game) {
    return (game->tick - game->last_meal_tick) / (uint32_t)game->board.cell_count;
}

enum { RESTLESS = 1, RECKLESS = 4 };

static bool is_meal(const Survey *survey, Pose pose) {
    const Game *game = survey->game;
    Occupant occupant = game->board.tiles[pose.cell].occupant;
    return occupant == OCCUPANT_FOOD ||
           (occupant == OCCUPANT_BONUS && game_item_at(game, pose.cell)->ticks_left >= pose.tick);
}

// On a board too large to search, the way to food starts by getting nearer.
static int distance_to_food(const Game *game, Cell cell) {
    Point from = board_point(&game->board, cell);
    int nearest = NEVER;
    for (int i = 0; i < game->item_count; i++) {
        Point to = board_point(&game->board, game->items[i].cell);
        if (game->items[i].kind == OCCUPANT_FOOD)
            nearest = MIN(nearest, abs(to.x - from.x) + abs(to.y - from.y));
    }
    return nearest;
}

static Room room_after(Forager *forager, const Pose *route, int length, bool wary) {
    int plenty = 3 * forager->survey.snake->length + 32;
    return survey_room(&forager->survey, route, length, MIN(plenty, forager->skill.foresight),
                       wary);
}

static Safety safety_of(Forager *forager, Pose step, Room room) {
    const Survey *survey = &forager->survey;
    if (!room.escapes)
        return room.may_last ? CRAMPED : TRAPPED;
    if (!survey->rivals)
        return SAFE;
    if (survey->rivals[step.cell] == 1 &&
        whim(survey, WHIM_OVERLOOK, 100) >= forager->skill.overlooks)
        return CONTESTED;
    return forager->skill.is_wary && !room_after(forager, &step, 1, true).escapes ? EXPOSED : SAFE;
}

static Verdict judge(Forager *forager, Pose step) {
    Survey *survey = &forager->survey;
    const Game *game = survey->game;
    if (game_danger(game, survey->snake->index, step.heading) != CAUSE_NONE)
        return (Verdict){.safety = FATAL};
    if (step.cell == CELL_ANYWHERE)
        return (Verdict){hunger(game) >= RESTLESS ? SAFE : CRAMPED, .merit = NEVER};
    if (game->board.tiles[step.cell].occupant == OCCUPANT_POISON)
        return (Verdict){.safety = hunger(game) >= RESTLESS ? SAFE : POISONED, .merit = NEVER};

    Room room = room_after(forager, &step, 1, false);
    Safety safety = safety_of(forager, step, room);
    bool reckless = hunger(game) >= RECKLESS;
    int length = survey_route(survey, step, is_meal, forager->route);
    bool too_far = length == 0 && survey->count >= FLOOD_LIMIT;
    if (length > 0 && reckless)
        return (Verdict){SAFE, true, -length};
    if (safety < CONTESTED)
        return (Verdict){safety, .merit = room.cells};
    if (length > 0 &&
        (!forager->skill.checks_meal || room_after(forager, forager->route, length, false).escapes))
        return (Verdict){safety, true, -length};
    if (too_far)
        return (Verdict){safety, true, -FLOOD_LIMIT - distance_to_food(game, step.cell)};
    // The long way round to its tail packs the body, which opens up the rest.
    bool wanders = hunger(game) >= RESTLESS && whim(survey, WHIM_WANDER, 4) == 0;
    return (Verdict){safety, .merit = wanders ? 0 : room.ticks};
}

static void write_plan(Forager *forager, Pose step, bool feeds, Plan *plan) {
    int length = feeds ? survey_route(&forager->survey, step, is_meal, forager->route) : 0;
    if (length == 0 && step.cell >= 0)
        forager->route[length++] = step;
    plan_resize(plan, length);
    for (int i = 0; i < length; i++)
        plan->cells[i] = forager->route[i].cell;
}

Direction forager_choose(Forager *forager, const Game *game, Plan *plan) {
    Survey *survey = &forager->survey;
    survey_update(survey, game);
    const Snake *snake = survey->snake;
    bool dawdles = whim(survey, WHIM_DAWDLE, 100) < forager->skill.dawdles;

    // Ties go to straight on, then to a side picked by whim, so that no seat is favoured.
    Direction side = (snake->heading + 1 + 2 * (Direction)whim(survey, WHIM_ORDER, 2)) % DIR_NONE;
    Direction order[] = {snake->heading, side, opposite(side), opposite(snake->heading)};
    if (hunger(game) >= RESTLESS) {
        order[0] = side;
        order[1] = snake->heading;
    }
    Pose best = {0};
    Verdict best_verdict = {0};
    for (int i = 0; i < COUNT_OF(order); i++) {
        if (order[i] != snake->heading && !game_takes_turn(game, snake->index, order[i]))
            continue;
        Pose step = {board_next(&game->board, snake_cell(snake, 0), order[i]), order[i], 1};
        Verdict verdict = judge(forager, step);
        if (i == 0 || is_better(verdict, best_verdict)) {
            best = step;
            best_verdict = verdict;
        }
        if (dawdles && verdict.safety == SAFE)
            break;
    }
    write_plan(forager, best, best_verdict.feeds, plan);
    return best.heading;
}
