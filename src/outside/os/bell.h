// Lets one thread sleep until another rings. A ring that nobody waits for is kept.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    intptr_t ear, clapper;
} Bell;

bool bell_open(Bell *bell);
void bell_close(Bell *bell);

// It never blocks, and a signal handler may call it.
void bell_ring(Bell *bell);

// May return early. With -1 it has no time limit.
void bell_wait(Bell *bell, int wait_ms);
