// Serves the app's network requests, on a worker, by running snake-net.
#pragma once

#include "host/worker.h"
#include "os/process.h"

// snake-net's exit status when another try may succeed.
enum { EXIT_TRY_LATER = 75 };

typedef struct {
    pthread_mutex_t mutex;
    const Process *running; // or NULL
    bool cancelled;
} Network;

void network_init(Network *network);
void network_release(Network *network);

// A Job's `serve`, with the Network as its context.
void serve_network(Job *job, void *network);

// From any thread: the job in hand and all later ones fail at once.
void network_cancel(Network *network);

// The path of snake-net, to free(), or NULL.
char *network_find_helper(Error *error);

// Fills in how a snake-net ended, given what it wrote to standard error.
void network_explain_exit(const Process *helper, char *complaint, Reply *reply);
