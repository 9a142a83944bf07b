#include "app/live/people.h"

#include "engine/starts.h"

static bool starts_left_of(const Rules *rules, int snake, int other) {
    // Three snakes change places from round to round, but their people keep their keys.
    bool is_dealt = rules->snakes == 3 && !rules->has_level;
    int lead = is_dealt ? 0 : start_of(rules, 0, other).at.x - start_of(rules, 0, snake).at.x;
    return lead ? lead > 0 : snake < other;
}

int person_of_snake(const Rules *rules, const Seat seats[], int snake) {
    int snakes[MAX_SNAKES], people = 0, own = 0;
    for (int i = 0; i < rules->snakes; i++) {
        own = i == snake ? people : own;
        if (seats[i] == SEAT_HUMAN)
            snakes[people++] = i;
    }
    return people < 2 || own >= 2 ? own : starts_left_of(rules, snake, snakes[1 - own]);
}
