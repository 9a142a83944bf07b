// What the three files of a room call in each other.
#pragma once

#include "netplay/room.h"

// room_members.c

// NULL if there is none.
Member *member_with_id(Room *room, uint32_t id);
Member *member_of_peer(Room *room, const Peer *peer);

// The member that a hello's token names, or a new one. NULL if the room is full.
Member *member_admit(Room *room, const Hello *hello, Time now);

// Closes its connection, if it has one, and keeps its place for a while.
void member_drop(Member *member, Refusal why, Time now);

// For good. In a match, a rival keeps its seat. Later members move up.
void member_remove(Room *room, Member *member, Refusal why, Time now);

// Lets go of those whose time is up, marks who is away, seats watchers and chooses a host.
void members_settle(Room *room, Time now);
Time members_next_wake(const Room *room);

// Makes the seats so many. False, with nothing changed, if more members than that are seated.
bool seats_resize(Lobby *lobby, int count);

// Or NO_SEAT.
int first_open_seat(const Lobby *lobby);

// room_match.c

// Starts what is ready to start, and plays what is due.
void room_match_advance(Room *room, Time now);
Time room_match_next_wake(const Room *room);
