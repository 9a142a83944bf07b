// One member's side of a room. It has no socket and no clock: its owner moves the bytes, and
// gives the time with every call.
//
// After any call, and at room_client_next_wake(), the owner calls room_client_advance(), opens a
// socket if room_client_take_dial() says so, and sends what room_client_take_frame() gives.
#pragma once

#include "formats/replay.h"
#include "netplay/code.h"
#include "netplay/lobby.h"
#include "netplay/refusal.h"

// The largest WebSocket message that a server sends. All are binary.
enum { MAX_SERVER_FRAME = 2 * 1024 * 1024 };

// Keep this, whenever it changes, to take the seat back after a reload.
typedef struct {
    char code[ROOM_CODE_SIZE]; // or, until the server names the room, ROOM_NEW or ROOM_QUICK
    uint64_t token;            // 0 at first
    uint32_t last_round;       // the latest that was finished; any after it will be sent
} RoomTicket;

typedef struct {
    const Replay *replay;  // with its outcome
    const RoomSeat *seats; // as the round began
    int seat;              // one's own, or NO_SEAT
    bool ends_match;       // it was won, or this was the last round that a match may have
} FinishedRound;

// Each may be NULL. They must not call the client, except that `stepped` may steer.
typedef struct {
    void *context;
    void (*began)(void *context, const Game *game); // the game on show is a new one
    // The game on show has moved on a tick. Nobody dies or wins in a tick that is only a guess.
    void (*stepped)(void *context, const Game *game, Time now);
    // The server's game has. Take deaths and the winner from this one.
    void (*confirmed)(void *context, const Game *game, Time now);
    void (*finished)(void *context, const FinishedRound *round); // once for each round
} RoomListener;

typedef struct {
    RoomTicket ticket;
    const char *name;
    Seat kind;          // what steers here
    bool is_eager;      // ready for its first match without being asked, as in any quick match
    const Rules *rules; // for ROOM_NEW, or NULL; see room_client_set_rules()
    const uint32_t *seed;
    RoomListener listener;
} RoomWish;

typedef enum {
    CONNECTION_OPENING, // nothing is known of the room yet
    CONNECTION_GOOD,
    CONNECTION_POOR,      // slow, or silent for a while
    CONNECTION_REOPENING, // for up to SEAT_KEPT_FOR
    CONNECTION_ENDED,     // for good: send the last frame, if any, and close the socket
} ConnectionState;

// All that there is to show. Times are on the owner's clock.
typedef struct {
    ConnectionState connection;
    Time round_trip;
    Refusal refusal;        // why it ended (none, after leaving), or else the latest one
    uint32_t refusal_count; // so that each can be shown once
    RoomTicket ticket;

    Lobby lobby;
    Rules rules; // of the match in play, or the next
    int seat;    // one's own in the lobby, or NO_SEAT while watching
    bool is_host;

    // The latest round. Both games are NULL before the first, and last until the next `began`.
    const Game *game;      // to show: ahead of the server for a player, and its own for a watcher
    const Game *confirmed; // for scores and results
    RoomSeat round_seats[MAX_SNAKES]; // as it began
    int snake;                        // one's own, or NO_SEAT
    Direction next_turn;              // of that snake, or DIR_NONE
    // Glide from the one to the other, and then stand. At tick 0, `next_tick` ends the countdown.
    // It is TIME_NEVER once the round is over.
    Time last_tick, next_tick;

    // What was on show until the latest correction moved a snake, to blend from. NULL if none has.
    const Game *mistaken;
    Time corrected_at;
} RoomSight;

typedef struct RoomClient RoomClient;

// Copies what it needs of the wish.
RoomClient *room_client_create(const RoomWish *wish, Time now);

// Accepts NULL.
void room_client_destroy(RoomClient *client);

// The same pointer for as long as the client lives.
const RoomSight *room_client_sight(const RoomClient *client);

// Plays the ticks that are due, and looks after the connection.
void room_client_advance(RoomClient *client, Time now);
Time room_client_next_wake(const RoomClient *client);

// Whether to drop any socket, pass on nothing more from it, and open one to api/rooms/CODE, with
// the ticket's code.
bool room_client_take_dial(RoomClient *client);

void room_client_opened(RoomClient *client, Time now);
void room_client_closed(RoomClient *client, Time now); // or it failed to open
void room_client_receive(RoomClient *client, const void *frame, size_t size, Time now);

// The next WebSocket message to send, or NULL. It lasts until the next call of any kind.
const void *room_client_take_frame(RoomClient *client, size_t *size);

// As a key does offline: up to three turns wait, and one that would change nothing is dropped.
void room_client_steer(RoomClient *client, Direction turn);

// The last turn that waits, or else the heading. DIR_NONE if there is no snake to steer.
Direction room_client_course(const RoomClient *client);

void room_client_set_name(RoomClient *client, const char *name);

// After a match, this asks for a rematch.
void room_client_set_ready(RoomClient *client, bool is_ready);

// Gives up the seat at once.
void room_client_leave(RoomClient *client);

// The rest are for the host, in ROOM_WAITING.

// The rules have passed room_rules_settle(), and their `snakes` is the number of seats. Nobody is
// ready afterwards. With a seed, which may be NULL, each match's rounds count up from it.
void room_client_set_rules(RoomClient *client, const Rules *rules, const uint32_t *seed);

// Puts a rival, easy to hard, in a seat. SEAT_HUMAN opens it. Either removes whoever sits there.
void room_client_set_seat(RoomClient *client, int seat, Seat kind);
