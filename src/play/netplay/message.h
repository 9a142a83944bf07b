// The messages of docs/protocol.md. A WebSocket frame holds one or more, end to end.
#pragma once

#include "netplay/code.h"
#include "netplay/lobby.h"
#include "netplay/refusal.h"
#include "netplay/wire.h"

enum { PROTOCOL_VERSION = 1, MAX_CLIENT_FRAME = 16 * 1024 };

// The numbers are sent. A hello's version and a refusal keep their places in every version.
typedef enum {
    // From a client.
    MESSAGE_HELLO,
    MESSAGE_PING,
    MESSAGE_TURN,
    MESSAGE_READY,
    MESSAGE_NAME,
    MESSAGE_SEAT,
    MESSAGE_LEAVE,
    // From either.
    MESSAGE_RULES,
    // From the server.
    MESSAGE_REFUSED,
    MESSAGE_WELCOME,
    MESSAGE_PONG,
    MESSAGE_LOBBY,
    MESSAGE_ROUND,
    MESSAGE_TICK,
    MESSAGE_KIND_COUNT,
} MessageKind;

typedef struct {
    uint32_t version; // of any other, the rest is left unread
    uint64_t token;
    uint32_t last_round;
    Time sent;
    Seat kind;
    char name[NAME_SIZE];
} Hello;

typedef struct {
    char code[ROOM_CODE_SIZE];
    uint64_t token;
    uint32_t member, last_round;
} Welcome;

// A turn, with the tick count that its game had when it was to be made.
typedef struct {
    uint32_t tick;
    Direction direction;
} StampedTurn;

typedef struct {
    bool is_given;
    uint32_t value;
} GivenSeed;

typedef struct {
    uint32_t number; // counts up for as long as the room lasts
    int index;       // in the match
    uint32_t seed;
    RoomSeat seats[MAX_SNAKES];
} RoundStart;

typedef struct {
    Direction turns[MAX_SNAKES];
    bool is_own[MAX_SNAKES]; // the oldest turn that the seat's member sent, and not a rival's
    bool has_hash, ends_round;
    uint64_t hash; // game_hash() after the tick
} PlayedTick;

typedef struct {
    MessageKind kind;
    union {
        Hello hello;
        struct {
            Time sent, answered; // by the client's clock, and in a pong by the server's
        } ping;
        struct {
            uint32_t round;
            StampedTurn stamped;
        } turn;
        bool is_ready;
        char name[NAME_SIZE];
        struct {
            int index;
            Seat kind;
            uint32_t member; // whom the host saw there, so that a newcomer is not removed instead
        } seat;
        GivenSeed seed; // with the rules
        Refusal refusal;
        Welcome welcome;
        Lobby lobby;
        RoundStart round; // with the rules
        PlayedTick tick;
    };
    Rules *rules; // for those that have them; read as they were sent, for room_rules_settle()
} Message;

void message_write(Text *out, Message message);

// Reads the next message, with any rules into `rules`. False at the end, and if the wire is broken.
bool message_read(Wire *wire, Message *message, Rules *rules);

// Whether a turn is made on a game's next tick, if it is the oldest that waits. One that came late
// is made as soon as it can be. The server and the prediction both go by this.
static inline bool turn_is_due(StampedTurn turn, const Game *game, int snake) {
    return turn.tick <= game->tick && game->snakes[snake].alive && game_can_turn(game, snake);
}

// The most turns that a member may have sent and not yet seen made.
enum { MAX_WAITING_TURNS = 64 };
