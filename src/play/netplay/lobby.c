#include "netplay/lobby.h"

#include "base/memory.h"

int seat_of_member(const RoomSeat seats[MAX_SNAKES], uint32_t member) {
    for (int i = 0; member && i < MAX_SNAKES; i++)
        if (seats[i].member == member)
            return i;
    return NO_SEAT;
}

bool room_rules_settle(Rules *rules, Error *error) {
    rules->snakes = rules->snakes ? rules->snakes : MAX(2, 1 + rules->level.rival_count);
    // A race against a level's rivals ends when the first seat's snake dies.
    rules->level.rival_count = 0;
    rules->daily = 0;
    rules->version = 0;
    rules_settle(rules);
    if (rules->snakes < 2)
        return fail(error, "a room is for 2 to %d players", MAX_SNAKES);
    if (!rules_check(rules, error))
        return false;
    if (MAX(rules->width, rules->height) > MAX_ROOM_SIDE)
        return fail(error, "online, a board has at most %d cells a side", MAX_ROOM_SIDE);
    return rules->tick_ms >= MIN_ROOM_TICK_MS ||
           fail(error, "online, a tick lasts at least %d ms", MIN_ROOM_TICK_MS);
}
