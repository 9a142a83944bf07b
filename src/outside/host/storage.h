// Serves the app's storage requests, on a worker.
#pragma once

#include "base/time.h"
#include "host/worker.h"

typedef struct {
    const char *record_path; // or NULL
    _Atomic Time deadline;   // for waiting on a lock: TIME_NEVER until the game is closing
} Storage;

// Each is a Job's `serve`, with the Storage as its context.
void serve_file(Job *job, void *storage);
void serve_scores(Job *job, void *storage);
