// Serves the app's requests late, with failures, and with replies that make no sense.
#pragma once

#include "fuzz.h"

#include "app/app.h"

enum { MAX_WAITING = 16, MAX_KEPT = 8 };

// Start from {0}. It keeps what the app saves, so that sound replies come up too.
typedef struct {
    Request waiting[MAX_WAITING];
    int waiting_count;
    Score scores[MAX_KEPT];
    int score_count;
    char *replay, *note;
} OddHost;

// Gives it a history: a few scores, their replay, and a note game.
void odd_host_remember(OddHost *host, Choices *choices);

// Takes the app's requests, and answers as many of the oldest as the choices say.
void odd_host_serve(OddHost *host, App *app, Choices *choices, Time now);

void odd_host_release(OddHost *host);
