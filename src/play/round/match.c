#include "round/match.h"

int match_wins(const Round *round, int snake) {
    return round->replay.wins[snake] + (round->game->winner == snake);
}

bool match_is_won(const Round *round) {
    int winner = round->game->winner;
    return winner != NO_WINNER && match_wins(round, winner) >= ROUNDS_TO_WIN;
}

bool match_goes_on(const Round *round) {
    return round->game->status == STATUS_OVER && !match_is_won(round);
}

bool match_has_begun(const Round *round) {
    bool begun = round->game->tick > 0;
    for (int i = 0; i < round->game->snake_count; i++)
        begun |= round->replay.wins[i] > 0;
    return begun;
}

Replay match_next_round(const Round *round, uint32_t seed) {
    Replay next = {.rules = round->replay.rules, .seed = seed};
    for (int i = 0; i < next.rules.snakes && !match_is_won(round); i++)
        next.wins[i] = match_wins(round, i);
    return next;
}
