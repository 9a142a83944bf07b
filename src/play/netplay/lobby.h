// What everyone in a room is told about it.
#pragma once

#include "base/time.h"
#include "engine/game.h"
#include "formats/values.h"

enum { MAX_ROOM_MEMBERS = 16, MAX_ROOM_SIDE = 100, MIN_ROOM_TICK_MS = 40, MAX_MATCH_ROUNDS = 20 };
enum { NO_SEAT = -1 };

#define ROOM_COUNTDOWN MILLISECONDS(3000)
#define SEAT_KEPT_FOR MILLISECONDS(30000)

typedef enum {
    ROOM_WAITING, // before a match, and after one: it starts when every seat is taken and ready
    ROOM_PLAYING, // a round, with its countdown
    ROOM_BETWEEN, // a round's result; the next comes by itself
    ROOM_PHASE_COUNT,
} RoomPhase;

typedef struct {
    bool is_taken;
    uint32_t member;      // who sits here, or 0 for one of the room's own rivals
    Seat kind;            // what steers, by its own word
    char name[NAME_SIZE]; // empty for a rival, and for someone who gave none
    bool is_ready;
    bool is_away; // dropped, silent or gone: a rival steers
    int wins;     // in this match, or the one that has just ended
} RoomSeat;

typedef struct {
    RoomPhase phase;
    bool is_quick;      // its rules are fixed, and nobody can be removed
    bool offers_rivals; // a quick match has waited for ten seconds
    uint32_t host;      // a member
    int seat_count, watcher_count;
    RoomSeat seats[MAX_SNAKES]; // seat N steers snake N
    Time origin;                // of the round, on the server's clock: see tick_due()
} Lobby;

// A member's seat, or NO_SEAT.
int seat_of_member(const RoomSeat seats[MAX_SNAKES], uint32_t member);

// Settles rules for a room, without a level's own rivals, and says whether one can play them.
bool room_rules_settle(Rules *rules, Error *error);

// When a game's next tick is played.
static inline Time tick_due(const Game *game, Time origin) {
    return origin + MILLISECONDS(game->time_ms + game->tick_ms);
}
