#include "round/match.h"

#include <string.h>

// The rounds that a snake has won, this one included.
static int match_wins(const Replay *round, int snake) {
    return round->wins[snake] + (round->outcome.winner == snake);
}

bool match_is_won(const Replay *round) {
    int winner = round->outcome.winner;
    return winner != NO_WINNER &&
           (rules_have_rivals(&round->rules) || match_wins(round, winner) >= ROUNDS_TO_WIN);
}

bool match_goes_on(const Replay *round) {
    return round->outcome.status == STATUS_OVER && !rules_have_rivals(&round->rules) &&
           !match_is_won(round);
}

bool match_has_begun(const Round *round) {
    bool begun = round->game->tick > 0;
    for (int i = 0; i < round->game->snake_count; i++)
        begun |= round->replay.wins[i] > 0;
    return begun;
}

Replay match_next_round(const Replay *round, uint32_t seed) {
    Replay next = {.rules = round->rules, .seed = seed};
    memcpy(next.seats, round->seats, sizeof next.seats);
    for (int i = 0; i < next.rules.snakes && !match_is_won(round); i++)
        next.wins[i] = match_wins(round, i);
    return next;
}
