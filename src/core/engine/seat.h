// Who steers a snake. The engine treats them all alike.
#pragma once

typedef enum {
    SEAT_HUMAN,
    SEAT_EASY,
    SEAT_MEDIUM,
    SEAT_HARD,
    SEAT_AUTOPILOT,
    SEAT_BOT,
    SEAT_COUNT,
} Seat;

const char *seat_name(Seat seat);
