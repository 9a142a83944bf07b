// What the files of this folder share.
#pragma once

#include "app/services/online/online.h"

// The rival or the bot that steers in place of the player.
typedef struct {
    Player *rival;
    bool must_choose, awaits_bot, has_bot, has_warned;
    int64_t question; // rises with each, so that a late answer is known
} StandIn;

typedef struct {
    RoomEntry entry; // its pointers are to the three below
    Rules rules;
    uint32_t seed;
    char name[NAME_SIZE];

    // Each rises so that a reply about an earlier room, or an earlier socket, is known.
    int64_t visit, socket;
    bool has_socket;
    RoomClient *client; // NULL until the server and any kept seat are known
    RoomTicket kept;    // as it is stored
    bool was_in, has_ended;
    uint32_t refusals_told;
    Error trouble; // the socket's latest, in more detail than the client knows
    char *qr;

    OnlineRound round;
    StandIn stand_in;
} Online;

Online *online_of(App *app);

// line.c: opens the socket when the client asks, and sends what it has to say.
void line_serve(App *app);
void line_close(App *app);

// rounds.c: hears of each round, and stores it.
RoomListener rounds_listener(App *app);

// stand_in.c: steers if the game has moved on, and lets go at a round's end. `finished` is NULL for
// a round that is left before then.
void stand_in_steer(App *app);
void stand_in_dismiss(App *app, const Replay *finished);
