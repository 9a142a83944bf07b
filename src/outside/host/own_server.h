// The server that a player starts to host a game: snake-serve, with rooms and no leaderboard.
#pragma once

#include "formats/values.h"
#include "host/worker.h"
#include "os/process.h"

// Set the first two, and leave the rest zero.
typedef struct {
    const char *bind; // NULL for every address
    const char *port; // NULL for the usual one, or any other if that is taken
    Process process;
    char url[URL_SIZE]; // at which others reach it; empty until it runs
} OwnServer;

// Starts it unless it runs already, and waits until it listens.
bool own_server_start(OwnServer *server, Error *error);

// A Job's `serve`, with the server as its context.
void serve_hosting(Job *job, void *server);

// Lets it tell its players, and ends it. It need not be running.
void own_server_stop(OwnServer *server);
