#include "players/forager/forager.h"

#include "players/forager/survey.h"
#include "players/forager/target.h"
#include "players/whim.h"

#include <stdlib.h>

typedef struct {
    int foresight;    // how many cells of a pocket it looks at before going in
    int dawdles;      // in 100 ticks: it carries straight on past its turning
    int overlooks;    // in 100 ticks: it does not see another head coming
    bool checks_meal; // it asks whether it could get away after eating
    bool is_wary;     // it expects the others to cut it off
} Foresight;

static const Foresight skills[SEAT_COUNT] = {
    [SEAT_EASY] = {.foresight = 3, .dawdles = 25, .overlooks = 5},
    [SEAT_MEDIUM] = {.foresight = 16, .dawdles = 5, .is_wary = true},
    [SEAT_HARD] = {.foresight = FLOOD_LIMIT, .checks_meal = true, .is_wary = true},
    [SEAT_AUTOPILOT] = {.foresight = FLOOD_LIMIT, .checks_meal = true, .is_wary = true},
};

// The longer nobody has eaten, the more it will do to get food, so it never circles for ever.
typedef enum {
    CALM,
    RESTLESS, // it varies its moves, which ends a stand-off
    BOLD,     // it risks being cut off, poison and random warps
    RECKLESS, // it risks anything
} Hunger;

enum { WANDERS = 10 }; // in 100 ticks, once it is restless: it takes any safe move

struct Forager {
    Foresight skill;
    Survey survey;
    bool *is_target; // for each cell
    Pose *route;
    Hunger hunger;
};

// How a move looks, from the worst.
typedef enum {
    FATAL,
    TRAPPED,   // in a pocket that it would fill before a way out opened
    COSTLY,    // onto poison or into a random warp
    CRAMPED,   // in a pocket that it might outlast
    CONTESTED, // another head could take the same cell
    EXPOSED,   // another snake could cut it off
    SAFE,
} Shelter;

// Moves are compared field by field, and more is better.
typedef struct {
    Shelter safety;
    bool feeds; // it starts a route to food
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
    forager->is_target = allocate((size_t)game->board.cell_count, sizeof(bool));
    survey_init(&forager->survey, game, snake);
    return forager;
}

void forager_destroy(Forager *forager) {
    if (!forager)
        return;
    survey_release(&forager->survey);
    free(forager->is_target);
    free(forager->route);
    free(forager);
}

static Hunger hunger_of(const Survey *survey) {
    const Game *game = survey->game;
    uint32_t ticks = game->tick - game->last_meal_tick;
    uint32_t errand = (uint32_t)(game->board.width + game->board.height + survey->snake->length);
    if (ticks > 4 * errand + 2 * (uint32_t)game->board.cell_count)
        return RECKLESS;
    return ticks > 4 * errand ? BOLD : ticks > errand ? RESTLESS : CALM;
}

static int route_to_food(Forager *forager, Pose step) {
    return survey_route(&forager->survey, step, forager->is_target, forager->route);
}

static Space room_after(Forager *forager, const Pose *route, int length, bool wary) {
    Survey *survey = &forager->survey;
    int body = survey->snake->length, floor = survey->game->board.free_count + body;
    int plenty = MIN(3 * body + 32, floor * 3 / 4);
    return survey_room(survey, route, length, MIN(plenty, forager->skill.foresight), wary);
}

static Verdict judge_food(Forager *forager, Pose step, Shelter safety, Space room) {
    const Survey *survey = &forager->survey;
    int length = route_to_food(forager, step);
    // On a board too large to search, the way to food starts by getting nearer.
    if (length == 0 && survey->count >= FLOOD_LIMIT)
        return (Verdict){safety, true, -FLOOD_LIMIT - target_distance(survey, step.cell)};
    bool is_wary = forager->skill.is_wary && forager->hunger < BOLD;
    if (length > 0 && (!forager->skill.checks_meal ||
                       room_after(forager, forager->route, length, is_wary).escapes))
        return (Verdict){safety, true, -length};
    // With no safe way to food, take the longest way to the tail. That packs the body together.
    return (Verdict){safety, .merit = room.ticks};
}

static Verdict judge(Forager *forager, Pose step) {
    const Survey *survey = &forager->survey;
    const Game *game = survey->game;
    const Foresight *skill = &forager->skill;
    if (game_blocks(game, survey->index, step.heading))
        return (Verdict){.safety = FATAL};
    if (step.cell == CELL_ANYWHERE || tile_is_shunned(game->board.tiles[step.cell]))
        return (Verdict){forager->hunger >= BOLD ? SAFE : COSTLY, .merit = NEVER};
    int dash = forager->hunger == RECKLESS ? route_to_food(forager, step) : 0;
    if (dash > 0)
        return (Verdict){SAFE, true, -dash};

    // If it is shut in, prefer the larger pocket, and then the move away from where it will open.
    Space room = room_after(forager, &step, 1, false);
    if (!room.escapes)
        return (Verdict){room.may_last ? CRAMPED : TRAPPED, .merit = 4 * room.cells + room.ticks};
    if (!survey->rivals)
        return judge_food(forager, step, SAFE, room);
    if (survey->rivals[step.cell] == 1 &&
        whim(game, survey->index, WHIM_OVERLOOK, 100) >= skill->overlooks)
        return judge_food(forager, step, CONTESTED, room);
    if (skill->is_wary && forager->hunger < BOLD) {
        Space own = room_after(forager, &step, 1, true);
        if (!own.escapes)
            return (Verdict){EXPOSED, .merit = own.cells};
    }
    return judge_food(forager, step, SAFE, room);
}

static void write_plan(Forager *forager, Pose step, bool feeds, Plan *plan) {
    int length = feeds ? route_to_food(forager, step) : 0;
    if (length == 0 && step.cell >= 0)
        forager->route[length++] = step;
    plan_resize(plan, length);
    for (int i = 0; i < length; i++)
        plan->cells[i] = forager->route[i].cell;
}

Direction forager_choose(Forager *forager, const Game *game, Plan *plan) {
    Survey *survey = &forager->survey;
    survey_update(survey, game);
    target_mark_all(survey, forager->is_target);
    forager->hunger = hunger_of(survey);
    const Snake *snake = survey->snake;

    // Ties go to straight on, then to a side picked by whim, so that no seat is favoured.
    Direction side =
        (snake->heading + 1 + 2 * (Direction)whim(game, survey->index, WHIM_SIDE, 2)) % DIR_NONE;
    Direction order[] = {snake->heading, side, opposite(side), opposite(snake->heading)};
    bool wanders =
        forager->hunger >= RESTLESS && whim(game, survey->index, WHIM_WANDER, 100) < WANDERS;
    if (wanders && whim(game, survey->index, WHIM_SWERVE, 2)) {
        order[0] = side;
        order[1] = snake->heading;
    }
    bool settles = wanders || whim(game, survey->index, WHIM_DAWDLE, 100) < forager->skill.dawdles;

    Pose best = {0};
    Verdict best_verdict = {0};
    for (int i = 0; i < COUNT_OF(order) && !(settles && best_verdict.safety == SAFE); i++) {
        if (order[i] != snake->heading && !game_takes_turn(game, snake->index, order[i]))
            continue;
        Pose step = {board_next(&game->board, snake_cell(snake, 0), order[i]), order[i], 1};
        Verdict verdict = judge(forager, step);
        if (i == 0 || is_better(verdict, best_verdict)) {
            best = step;
            best_verdict = verdict;
        }
    }
    write_plan(forager, best, best_verdict.feeds, plan);
    return best.heading;
}
