// A round that a room plays, made fit to show: it counts down, glides, and hides its corrections.
#pragma once

#include "app/live/pacer.h"
#include "netplay/client.h"

// Start from {0}, and set `pacer.serial`.
typedef struct {
    Pacer pacer;            // only for what has happened: the room sets the pace
    Slip slips[MAX_SNAKES]; // as they were at `slipped_at`
    Time slipped_at;
    const Game *slipped_from; // tells two corrections at one time apart
} RemoteRound;

void remote_begin(RemoteRound *remote, const Game *game);

// Call it whenever the client may have corrected its game.
void remote_follow(RemoteRound *remote, const RoomSight *sight);

// When the countdown next changes.
Time remote_next_wake(const RoomSight *sight, Time now);

void remote_show(const RemoteRound *remote, const RoomSight *sight, Time now, BoardView *board);
