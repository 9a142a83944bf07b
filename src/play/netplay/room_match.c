// When a room's match does what: the start, the ticks, and the pause between rounds.
#include "base/memory.h"
#include "netplay/room_parts.h"

#define RESULT_SHOWN_FOR MILLISECONDS(2000)
// Clients have guessed this far, with turns, so ticks that are less late are made up at once. After
// a longer halt of the server, the round goes on from where it was.
#define MOST_TO_MAKE_UP MILLISECONDS(1000)

static void enter(Room *room, RoomPhase phase, Time now) {
    room->lobby.phase = phase;
    room->phase_began = now;
}

static uint32_t next_seed(const Room *room) {
    const Rules *rules = &room->rules;
    if (room->seed.is_given)
        return room->seed.value + (uint32_t)room->referee.round_count;
    return rules->has_level && rules->level.has_seed ? rules->level.seed : (uint32_t)room->random();
}

static void begin_round(Room *room, Time now) {
    enter(room, ROOM_PLAYING, now);
    room->lobby.origin = now + ROOM_COUNTDOWN - MILLISECONDS(room->rules.tick_ms);
    referee_begin_round(&room->referee, &room->rules, next_seed(room), room->lobby.seats,
                        &room->news);
}

static bool all_are_ready(const Lobby *lobby) {
    bool has_member = false;
    for (const RoomSeat *seat = lobby->seats; seat < lobby->seats + lobby->seat_count; seat++) {
        if (!seat->is_ready || seat->is_away)
            return false;
        has_member |= seat->member != 0;
    }
    return has_member;
}

static void begin_match(Room *room, Time now) {
    for (RoomSeat *seat = room->lobby.seats; seat < room->lobby.seats + MAX_SNAKES; seat++) {
        seat->wins = 0;
        seat->is_ready &= !seat->member;
    }
    referee_begin_match(&room->referee);
    begin_round(room, now);
}

static void end_round(Room *room, Time now) {
    int winner = room->referee.round.game->winner;
    if (winner != NO_WINNER)
        room->lobby.seats[winner].wins++;
    enter(room, referee_match_is_over(&room->referee) ? ROOM_WAITING : ROOM_BETWEEN, now);
}

static void play(Room *room, Time now) {
    Referee *referee = &room->referee;
    Time lateness = now - room_match_next_wake(room);
    if (lateness > MOST_TO_MAKE_UP)
        room->lobby.origin += lateness;
    while (!referee_round_is_over(referee) && now >= room_match_next_wake(room))
        referee_tick(referee, room->lobby.seats, &room->news);
    if (referee_round_is_over(referee))
        end_round(room, now);
}

void room_match_advance(Room *room, Time now) {
    RoomPhase phase = room->lobby.phase;
    if (phase != ROOM_WAITING && room->member_count == 0) {
        referee_begin_match(&room->referee);
        enter(room, ROOM_WAITING, now);
    } else if (phase == ROOM_WAITING && all_are_ready(&room->lobby)) {
        begin_match(room, now);
    } else if (phase == ROOM_BETWEEN && now >= room_match_next_wake(room)) {
        begin_round(room, now);
    }
    if (room->lobby.phase == ROOM_PLAYING)
        play(room, now);
}

Time room_match_next_wake(const Room *room) {
    if (room->lobby.phase == ROOM_PLAYING)
        return tick_due(room->referee.round.game, room->lobby.origin);
    return room->lobby.phase == ROOM_BETWEEN ? room->phase_began + RESULT_SHOWN_FOR : TIME_NEVER;
}
