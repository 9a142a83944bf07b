// `snake sim`: plays a run of seeds on every core, and prints their results in order.
#include "base/memory.h"
#include "bots/json_lines.h"
#include "cli/commands.h"
#include "cli/game_rules.h"
#include "cli/progress.h"
#include "cli/sim_game.h"
#include "os/signals.h"
#include "os/system.h"

#include <pthread.h>
#include <stdlib.h>

// LEAD is how far the threads may run ahead of a slow game, which bounds the memory.
enum { LEAD = 4096, MAX_THREADS = 256 };

typedef struct {
    bool is_ready;
    Outcome outcome;
} Result;

typedef struct {
    Sim sim;
    uint32_t first_seed;

    pthread_mutex_t lock; // over all that follows, and the printing of results
    pthread_cond_t has_room;
    uint32_t started, printed, end; // counts of games; a failure brings the end forward
    Error error;                    // of the earliest game that failed
    Progress progress;
    Result results[LEAD];
} Run;

static void stop_at(Run *run, uint32_t game, const Error *error) {
    if (game < run->end) {
        run->end = game;
        run->error = *error;
    }
}

static void print_results(Run *run) {
    while (run->printed < run->end && run->results[run->printed % LEAD].is_ready) {
        Result *result = &run->results[run->printed % LEAD];
        Error error;
        progress_make_room(&run->progress);
        if (!print_line(result_json(run->first_seed + run->printed, &result->outcome), &error)) {
            stop_at(run, run->printed, &error);
            break;
        }
        progress_add(&run->progress, &result->outcome);
        result->is_ready = false;
        run->printed++;
    }
    run->sim.is_abandoned = run->printed == run->end;
    pthread_cond_broadcast(&run->has_room);
}

static void *work(void *context) {
    Run *run = context;
    pthread_mutex_lock(&run->lock);
    while (run->started < run->end) {
        if (run->started - run->printed == LEAD) {
            pthread_cond_wait(&run->has_room, &run->lock);
            continue;
        }
        uint32_t game = run->started++;
        pthread_mutex_unlock(&run->lock);
        Result result;
        Error error;
        result.is_ready = sim_play(&run->sim, run->first_seed + game, &result.outcome, &error);
        pthread_mutex_lock(&run->lock);
        run->results[game % LEAD] = result;
        if (!result.is_ready)
            stop_at(run, game, &error);
        print_results(run);
    }
    pthread_mutex_unlock(&run->lock);
    return NULL;
}

// This thread is one of the `count`, so the run ends even if no other can start.
static void work_in_threads(Run *run, long count) {
    pthread_t threads[MAX_THREADS];
    int started = 0;
    pthread_mutex_init(&run->lock, NULL);
    pthread_cond_init(&run->has_room, NULL);
    while (started < MIN(count - 1, MAX_THREADS) &&
           pthread_create(&threads[started], NULL, work, run) == 0)
        started++;
    work(run);
    while (started > 0)
        pthread_join(threads[--started], NULL);
    pthread_cond_destroy(&run->has_room);
    pthread_mutex_destroy(&run->lock);
}

static ExitStatus play_all(Run *run, const Options *options) {
    uint64_t cells = (uint64_t)run->sim.rules.width * (uint64_t)run->sim.rules.height;
    run->sim.options = options;
    run->sim.max_ticks = is_given(options, OPTION_MAX_TICKS)
                             ? options->max_ticks
                             : (uint32_t)MIN(cells * cells, UINT32_MAX);
    run->end = options->games;

    // A trace is printed as it happens, so traced games take turns.
    bool traces = is_given(options, OPTION_TRACE);
    long cores = traces ? 1 : system_core_count();
    // A reader that goes away ends the run like any other failure, with the bots let go.
    signals_survive_lost_reader();
    progress_start(&run->progress, options->games, traces);
    work_in_threads(run, (long)MIN((int64_t)cores, (int64_t)options->games));
    progress_finish(&run->progress);
    return run->printed == options->games ? EXIT_OK : EXIT_FAILED;
}

ExitStatus run_sim(const Options *options) {
    Run *run = allocate(1, sizeof *run);
    ExitStatus status =
        load_rules(&run->sim.rules, &run->first_seed, run->sim.seats, options, &run->error);
    if (status == EXIT_OK)
        status = play_all(run, options);
    if (status != EXIT_OK)
        warn(&run->error);
    free(run);
    return status;
}
