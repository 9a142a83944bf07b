// The server that a player starts to host a game: snake-serve, with one room and no leaderboard.
// It outlives the game, so that the others can play on, and ends once its room is empty.
#pragma once

#include "formats/values.h"

typedef struct {
    const char *bind; // NULL for every address
    const char *port; // NULL for the usual one, or any other if that is taken
} Listening;

// Waits until it listens, and gives the URL at which others can reach it.
bool own_server_start(Listening where, char url[URL_SIZE], Error *error);
