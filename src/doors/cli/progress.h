// The progress bar and the summary of a run of games, on standard error if that
// is a terminal.
#pragma once

#include "base/time.h"
#include "engine/outcome.h"

// A running mean and its spread, by Welford's method.
typedef struct {
    double mean, squares;
} Average;

typedef struct {
    bool is_shown, has_bar, shares_screen;
    uint32_t done, total;
    Time started_at, drawn_at;
    int snake_count;
    uint32_t statuses[STATUS_COUNT], wins[MAX_SNAKES], draws;
    Average ticks, score;
} Progress;

// A trace on the same terminal would tear the bar, so then there is only the summary.
void progress_start(Progress *progress, uint32_t total, bool traces);

// Call it before printing a result, which may go to the same terminal.
void progress_make_room(const Progress *progress);

void progress_add(Progress *progress, const Outcome *outcome);

// Takes the bar away, and sums up the run if it was complete.
void progress_finish(const Progress *progress);

// Clears the line on a terminal, for a message from any thread.
void progress_erase(void);
