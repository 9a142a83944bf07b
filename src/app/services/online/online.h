// The room that the player is in. It goes on whatever screen is on top, or if none can be seen.
#pragma once

#include "app/live/remote_round.h"
#include "app/shell/shell.h"

// Only `place` is needed. Everything is copied.
typedef struct {
    RoomOpening room;       // if it `is_hosted` and has no server yet, one is started
    Seat seats[MAX_SNAKES]; // as for AppOptions.room
    const Rules *rules;     // for ROOM_NEW, having passed room_rules_settle()
    const uint32_t *seed;
    bool must_get_in; // or else the app fails
} RoomEntry;

// Leaves any room, and sets out for another.
void online_enter(App *app, const RoomEntry *entry);

// Sets out for the same room once more, after the connection has ended.
void online_retry(App *app);

// Gives up the seat.
void online_leave(App *app);

// The app is ending. Unless it `was_asked` to, a seat in a match is held for it to come back to.
void online_end(App *app, bool was_asked);

void online_rename(App *app, const char *name);

// Someone who cannot see the page is not ready.
void online_look_away(App *app);

void online_advance(App *app);
Time online_next_wake(App *app);

// Whether the room has answered, and the connection has not ended. Only then is there a sight.
bool online_is_in(App *app);
const RoomSight *online_sight(App *app);

// For asking things of the room. They are sent when the app next advances.
RoomClient *online_client(App *app);

// Why the connection has ended, as a sentence, or NULL if it has not.
const char *online_ending(App *app);

// Whether online_retry() has any hope.
bool online_may_retry(App *app);

const RoomPlace *online_place(App *app);
const RoomEntry *online_entry(App *app);

// Of the room's link. Its side is 0 until the server has drawn it.
QrCode online_qr(App *app);

// The latest round.
typedef struct {
    RemoteRound remote;
    uint32_t serial; // rises as each begins
    bool is_over, ends_match;
    Time ended_at;
    Replay replay; // once it is over
    int64_t uid;   // under which it is stored, or 0 if it was only watched
} OnlineRound;

const OnlineRound *online_round(App *app);
