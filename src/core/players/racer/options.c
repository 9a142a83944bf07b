#include "players/racer/options.h"

#include "players/whim.h"

unsigned open_moves(const Racer *racer) {
    unsigned moves = legal_moves(racer->game, racer->snake);
    // Asking where a random warp leads would be asking the seed.
    for (Direction d = 0; d < DIR_NONE; d++)
        if (first_step(racer, d).cell != CELL_ANYWHERE && game_blocks(racer->game, racer->snake, d))
            moves &= ~side_bit(d);
    return moves;
}

static MoveOptions rate_against_opponents(Racer *racer, Pose step) {
    const Skill *skill = racer->skill;
    const int32_t *claims = racer->contest.claims;
    if (claims[step.cell] == 1)
        return (MoveOptions){SAFETY_CONTESTED, .ticks = LONG_ENOUGH};
    if (racer->mood >= MOOD_BOLD)
        return (MoveOptions){SAFETY_SAFE, .ticks = LONG_ENOUGH};
    if (claims[step.cell] <= skill->shyness)
        return (MoveOptions){SAFETY_EXPOSED, .ticks = claims[step.cell]};
    int ticks =
        skill->wariness ? escape_past_claims(&racer->escape, claims, skill->wariness) : LONG_ENOUGH;
    return (MoveOptions){ticks == LONG_ENOUGH ? SAFETY_SAFE : SAFETY_EXPOSED, .ticks = ticks};
}

static MoveOptions rate(Racer *racer, Pose step) {
    Safety if_costly = racer->mood >= MOOD_BOLD ? SAFETY_SAFE : SAFETY_COSTLY;
    if (step.cell == CELL_ANYWHERE)
        return (MoveOptions){if_costly, .ticks = LONG_ENOUGH};
    racer->tried.count = 0;
    route_append(&racer->tried, &step, 1);
    int ticks = escape_after(&racer->escape, racer->game, &racer->tried, racer->guess);
    if (ticks != LONG_ENOUGH)
        return (MoveOptions){SAFETY_TRAPPED, .ticks = ticks};
    if (racer->chart.spots[step.cell].is_shunned && if_costly == SAFETY_COSTLY)
        return (MoveOptions){SAFETY_COSTLY, .ticks = ticks};
    if (has_opponents(racer))
        return rate_against_opponents(racer, step);
    bool is_narrow = racer->skill->is_careful && !escape_has_spare(&racer->escape, &racer->tried);
    return (MoveOptions){is_narrow ? SAFETY_NARROW : SAFETY_SAFE, .ticks = ticks};
}

MoveOptions options_rate(Racer *racer, unsigned moves) {
    // Ties go to straight on, then to a side picked by whim, so that no seat is favoured.
    Direction ahead = racer->chart.snake->heading;
    Direction side =
        (ahead + 1 + 2 * (Direction)whim(racer->game, racer->snake, WHIM_SIDE, 2)) % DIR_NONE;
    Direction order[] = {ahead, side, opposite(side), opposite(ahead)};
    MoveOptions best = {SAFETY_FATAL, .choice = ahead};
    for (int i = 0; i < COUNT_OF(order); i++) {
        if (!(moves & side_bit(order[i])))
            continue;
        MoveOptions own = rate(racer, first_step(racer, order[i]));
        if (own.safety != best.safety ? own.safety > best.safety : own.ticks > best.ticks)
            best = (MoveOptions){own.safety, own.ticks, .choice = order[i]};
        if (own.safety == best.safety && own.ticks == best.ticks)
            best.moves |= side_bit(order[i]);
    }
    return best;
}
