// One room on the server: its members, their seats, and when its match does what.
#pragma once

#include "netplay/peer.h"
#include "netplay/referee.h"

// Nobody can foresee its numbers: they are codes, tokens and seeds.
typedef uint64_t RandomSource(void);

typedef struct {
    uint32_t id;
    uint64_t token;
    Seat kind;
    char name[NAME_SIZE];
    Peer *peer; // NULL while it has dropped
    Time dropped_at;
    bool is_arriving; // it is still to be told all that it has missed
    uint32_t last_round;
    Time hello_sent;
} Member;

typedef struct Room {
    char code[ROOM_CODE_SIZE];
    RandomSource *random;
    Rules rules;
    GivenSeed seed;
    Lobby lobby;
    Member members[MAX_ROOM_MEMBERS]; // oldest first
    int member_count;
    uint32_t last_member; // the latest id given
    Referee referee;

    Time phase_began;
    Time alone_since;   // while it is left alone, or else TIME_NEVER
    Time seeking_since; // while a quick match has an open seat, or else TIME_NEVER
    Text news;          // for everyone, in the next frame
    Text told_lobby, lobby_now;
    size_t index; // among the hall's rooms
} Room;

// The rules have passed room_rules_settle().
Room *room_create(const char *code, const Rules *rules, bool is_quick, RandomSource *random,
                  Time now);

// Closes every connection, saying why.
void room_destroy(Room *room, Refusal why);

bool room_knows_token(const Room *room, uint64_t token);

// Whether nobody is connected, and no match is on.
bool room_is_left_alone(const Room *room);

// Whether a quick match has somebody waiting for one more.
bool room_seeks_player(const Room *room);

// Lets in a peer that has said hello, or closes it.
void room_join(Room *room, Peer *peer, const Hello *hello, Time now);

// Acts on a message from one of its peers, and may close it.
void room_hear(Room *room, Peer *peer, const Message *message, Time now);

// Closes one of its peers, whose member may come back.
void room_drop(Room *room, Peer *peer, Refusal why, Time now);

void room_advance(Room *room, Time now);
Time room_next_wake(const Room *room);

// When it is to be destroyed, for being empty or idle.
Time room_closing_time(const Room *room);
