#include "players/racer/errands.h"
#include "players/racer/fetch.h"
#include "players/racer/options.h"
#include "players/whim.h"

#include <string.h>

enum { WANDERS = 10 }; // in 100 ticks, once it is restless: it leaves its errand for a move

Racer *racer_create(Seat seat, const Game *game, int snake) {
    Racer *racer = allocate(1, sizeof *racer);
    *racer = (Racer){skill_of(seat), snake, game, .eaten = game->snakes[snake].eaten,
                     .scout = scout_create(&game->board)};
    chart_init(&racer->chart, &game->board);
    escape_init(&racer->escape, game, snake, racer->skill->foresight);
    if (has_opponents(racer))
        contest_init(&racer->contest, &game->board);
    return racer;
}

void racer_destroy(Racer *racer) {
    if (!racer)
        return;
    chart_release(&racer->chart);
    scout_destroy(racer->scout);
    contest_release(&racer->contest);
    escape_release(&racer->escape);
    free(racer->route.poses);
    free(racer->tried.poses);
    free(racer);
}

static bool is_starving(const Game *game, int snake) {
    return game_meter(game, snake).piece != PIECE_NONE && game->snakes[snake].length <= 2;
}

static Mood mood_of(const Racer *racer) {
    const Game *game = racer->game;
    int ticks = (int)(game->tick - game->last_meal_tick);
    int errand = game->board.width + game->board.height + game->snakes[racer->snake].length;
    if (ticks > 4 * errand + 8 * game->board.cell_count)
        return MOOD_RECKLESS;
    return ticks > 4 * errand ? MOOD_BOLD : ticks > errand ? MOOD_RESTLESS : MOOD_CALM;
}

// Drops the move that has been made from the route, or the whole route if the game went otherwise.
static void catch_up(Racer *racer) {
    const Game *game = racer->game;
    const Snake *snake = &game->snakes[racer->snake];
    Route *route = &racer->route;
    bool was_obeyed = route->count > 0 && game->tick == racer->tick + 1 &&
                      (route->poses[0].cell == snake_cell(snake, 0) ||
                       (snake->events & (EVENT_JUMPED | EVENT_FLIPPED)));
    route->count = was_obeyed ? route->count - 1 : 0;
    racer->errand_ticks = CLAMP(racer->errand_ticks - 1, 0, route->count);
    if (route->count > 0)
        memmove(route->poses, route->poses + 1, (size_t)route->count * sizeof(Pose));
    racer->tick = game->tick;
    if (snake->eaten != racer->eaten)
        racer->fed_on = game->tick;
    racer->eaten = snake->eaten;
}

static void study_board(Racer *racer) {
    chart_draw(&racer->chart, racer->escape.rehearsal.known, racer->game, racer->snake);
    errands_mark(&racer->chart);
    if (has_opponents(racer))
        contest_update(&racer->contest, &racer->chart, racer->game);
}

static bool starts_with_one_of(const Route *route, unsigned moves) {
    return route->count > 0 && (moves & side_bit(route->poses[0].heading));
}

// Alone, an errand that was safe stays so, as long as it still ends as it was meant to.
static bool can_keep_errand(Racer *racer, unsigned moves) {
    if (racer->errand_ticks == 0 || !starts_with_one_of(&racer->route, moves))
        return false;
    Rehearsed result = rehearsal_play(&racer->escape.rehearsal, racer->route.poses,
                                      racer->errand_ticks, racer->guess);
    return result.takes && result.ticks == racer->errand_ticks;
}

// Whether it pays no heed to food on this tick.
static bool is_distracted(const Racer *racer) {
    const Game *game = racer->game;
    const Skill *skill = racer->skill;
    if (is_starving(game, racer->snake))
        return false;
    return game->tick - racer->fed_on < (uint32_t)skill->notices ||
           whim(game, racer->snake, WHIM_DAWDLE, 100) < skill->dawdles ||
           (has_opponents(racer) && racer->mood >= MOOD_RESTLESS &&
            whim(game, racer->snake, WHIM_WANDER, 100) < WANDERS);
}

// Makes the route one move, and the way on from there.
static void take_move(Racer *racer, Direction heading) {
    Pose step = first_step(racer, heading);
    racer->route.count = racer->errand_ticks = 0;
    route_append(&racer->route, &step, 1);
    if (!has_opponents(racer) && step.cell >= 0)
        escape_after(&racer->escape, racer->game, &racer->route, racer->guess);
}

// Takes the first of some moves that attacks another snake, if any does.
static bool attack(Racer *racer, unsigned moves) {
    const Skill *skill = racer->skill;
    for (Direction d = 0; d < DIR_NONE; d++) {
        Pose step = first_step(racer, d);
        if (!(moves & side_bit(d)) || step.cell < 0)
            continue;
        if ((skill->strikes && contest_is_strike(&racer->chart, racer->game, step)) ||
            (skill->cuts_off &&
             contest_is_cut_off(&racer->contest, &racer->chart, racer->game, step))) {
            take_move(racer, d);
            return true;
        }
    }
    return false;
}

// With no errand to run. A search may miss the way on that an earlier one found, so that is kept
// for as long as it is the longest.
static void bide_time(Racer *racer, MoveOptions options, unsigned moves) {
    Route *route = &racer->route;
    racer->errand_ticks = 0;
    if (options.safety == SAFETY_TRAPPED && !has_opponents(racer) &&
        starts_with_one_of(route, moves) &&
        rehearsal_play(&racer->escape.rehearsal, route->poses, route->count, racer->guess).ticks >
            options.ticks)
        return;
    take_move(racer, options.choice);
}

static Proof proof_wanted(const Racer *racer) {
    if (racer->mood == MOOD_RECKLESS || racer->skill->guesses == 0)
        return PROOF_NONE;
    // In a race, a lost food costs more than the small risk of taking it.
    bool is_race = has_opponents(racer) && game_goal(racer->game) > 0;
    return racer->skill->is_careful && !is_race && racer->mood < MOOD_BOLD ? PROOF_FIRM
                                                                           : PROOF_ONE_WAY;
}

static void choose_route(Racer *racer) {
    unsigned moves = open_moves(racer);
    Proof proof = proof_wanted(racer);
    bool is_idle = is_distracted(racer);
    // Alone, an errand that has been proved safe needs no other check of its first move.
    bool fetches_first = !has_opponents(racer) && !is_idle && racer->skill->guesses > 0;
    if (fetches_first && can_keep_errand(racer, moves))
        return;
    study_board(racer);
    if (fetches_first && fetch(racer, moves, proof))
        return;

    MoveOptions options = options_rate(racer, moves);
    if (options.safety == SAFETY_SAFE && is_idle) {
        take_move(racer, options.choice);
        return;
    }
    if (options.safety == SAFETY_SAFE && has_opponents(racer) && attack(racer, options.moves))
        return;
    // A meal that changes the board may be the one way out of a trap.
    if (options.safety == SAFETY_TRAPPED && proof != PROOF_NONE &&
        fetch(racer, moves, PROOF_ONE_WAY))
        return;
    if (!fetches_first && fetch(racer, racer->mood == MOOD_RECKLESS ? moves : options.moves, proof))
        return;
    bide_time(racer, options, moves);
}

Direction racer_choose(Racer *racer, const Game *game, Plan *plan) {
    racer->game = game;
    racer->mood = mood_of(racer);
    racer->guess = (uint32_t)whim(game, racer->snake, WHIM_FUTURE, INT32_MAX);
    rehearsal_look(&racer->escape.rehearsal, game);
    catch_up(racer);
    choose_route(racer);

    const Pose *poses = racer->route.poses;
    int count = MAX(1, racer->errand_ticks);
    plan_resize(plan, poses[count - 1].cell < 0 ? count - 1 : count);
    for (int i = 0; i < plan->count; i++)
        plan->cells[i] = poses[i].cell;
    return poses[0].heading;
}
