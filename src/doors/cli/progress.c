#include "cli/progress.h"

#include "os/clock.h"
#include "os/streams.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum { BAR_WIDTH = 30, REDRAW_MS = 100 };

static double seconds_taken(const Progress *progress) {
    return (double)(clock_now() - progress->started_at) / 1e6;
}

static void draw(Progress *progress) {
    char bar[BAR_WIDTH + 1] = "", left[32] = "";
    double share = (double)progress->done / progress->total;
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < (int)(share * BAR_WIDTH) ? '#' : '-';
    if (progress->done > 0)
        snprintf(left, sizeof left, ", %.0f s left", seconds_taken(progress) * (1 / share - 1));
    fprintf(stderr, "\r[%s] %" PRIu32 "/%" PRIu32 " games%s\033[K", bar, progress->done,
            progress->total, left);
    fflush(stderr);
    progress->drawn_at = clock_now();
}

void progress_start(Progress *progress, uint32_t total, bool traces) {
    *progress = (Progress){.is_shown = total > 1 && stream_is_terminal(stderr),
                           .shares_screen = stream_is_terminal(stdout),
                           .total = total,
                           .started_at = clock_now()};
    progress->has_bar = progress->is_shown && !(traces && progress->shares_screen);
    if (progress->has_bar)
        draw(progress);
}

void progress_erase(void) {
    if (stream_is_terminal(stderr))
        fputs("\r\033[K", stderr);
    fflush(stderr);
}

void progress_make_room(const Progress *progress) {
    if (progress->has_bar && progress->shares_screen)
        progress_erase();
}

static void include(Average *average, double value, uint32_t count) {
    double distance = value - average->mean;
    average->mean += distance / count;
    average->squares += distance * (value - average->mean);
}

void progress_add(Progress *progress, const Outcome *outcome) {
    progress->done++;
    progress->snake_count = outcome->snake_count;
    progress->statuses[outcome->status]++;
    if (outcome->status == STATUS_OVER)
        ++*(outcome->winner == NO_WINNER ? &progress->draws : &progress->wins[outcome->winner]);
    include(&progress->ticks, outcome->ticks, progress->done);
    include(&progress->score, outcome->snakes[0].score, progress->done);
    if (progress->has_bar &&
        (progress->shares_screen || clock_now() - progress->drawn_at >= MILLISECONDS(REDRAW_MS)))
        draw(progress);
}

static void print_average(const char *name, Average average, double count) {
    fprintf(stderr, "%s: mean %.2f, standard error %.2f\n", name, average.mean,
            sqrt(average.squares / (count - 1) / count));
}

void progress_finish(const Progress *progress) {
    if (progress->has_bar)
        progress_erase();
    if (!progress->is_shown || progress->done < progress->total)
        return;
    fprintf(stderr, "%" PRIu32 " games in %.1f s: ", progress->done, seconds_taken(progress));
    if (progress->snake_count == 1) {
        fprintf(stderr, "%" PRIu32 " won, %" PRIu32 " dead, ", progress->statuses[STATUS_WON],
                progress->statuses[STATUS_DEAD]);
    } else {
        for (int i = 0; i < progress->snake_count; i++)
            fprintf(stderr, "snake %d won %" PRIu32 ", ", i, progress->wins[i]);
        fprintf(stderr, "%" PRIu32 " drawn, ", progress->draws);
    }
    fprintf(stderr, "%" PRIu32 " stopped\n", progress->statuses[STATUS_PLAYING]);
    print_average("ticks", progress->ticks, progress->done);
    if (progress->snake_count == 1)
        print_average("score", progress->score, progress->done);
}
