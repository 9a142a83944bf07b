// Times the frames of a real game in a real window, from the app's view until the
// display has the pixels. The clock is simulated, so that frames follow at once.
// Usage: window_frames WIDTH HEIGHT BOARD_WIDTH BOARD_HEIGHT LENGTH
// Prints milliseconds: the median, the 99th percentile, the same of CPU time, and
// the median of frames that are painted whole.
#include "base/memory.h"
#include "host/host.h"
#include "window/display.h"

#include <stdio.h>
#include <time.h>

enum { FRAMES = 3000, WHOLE_FRAMES = 60, FRAME_TIME = 16667 };

static double cpu_ms(void) {
    return clock() * 1000.0 / CLOCKS_PER_SEC;
}

static int by_size(const void *a, const void *b) {
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

static double percentile(double *values, int count, int percent) {
    qsort(values, (size_t)count, sizeof *values, by_size);
    return values[count * percent / 100];
}

// An autopilot's game, played on until its snake is long enough.
static App *grown_game(Point board, int length, Time *now) {
    AppOptions options = app_default_options();
    options.opening = OPEN_GAME;
    options.rules = (Rules){.width = board.x, .height = board.y};
    options.has_seed = true;
    options.seats[0] = SEAT_AUTOPILOT;
    rules_settle(&options.rules);
    if (!rules_check(&options.rules, &(Error){0}))
        abort();
    App *app = app_create(&options, *now);
    while (app_view(app, *now)->board.game->snakes[0].length < length) {
        // The app stays awake until its requests are taken. It can do without the replies.
        for (Request request; app_take_request(app, &request);)
            request_release(&request);
        *now = MAX(*now, app_next_wake(app));
        app_advance(app, *now);
    }
    return app;
}

static void time_frames(Display *display, App *app, Time now) {
    static double wall[FRAMES + WHOLE_FRAMES], cpu[FRAMES + WHOLE_FRAMES];
    for (int i = 0; i < FRAMES + WHOLE_FRAMES; i++) {
        now += FRAME_TIME;
        SDL_PumpEvents();
        if (i >= FRAMES)
            display_invalidate(display);
        Time start = clock_now();
        double cpu_start = cpu_ms();
        app_advance(app, now);
        const View *view = app_view(app, now);
        if (!view->board.moving)
            abort();
        display_show(display, view, now);
        wall[i] = (double)(clock_now() - start) / 1000;
        cpu[i] = cpu_ms() - cpu_start;
    }
    double median = percentile(wall, FRAMES, 50);
    printf("%.2f %.2f %.2f %.2f\n", median, percentile(wall, FRAMES, 99),
           percentile(cpu, FRAMES, 99), percentile(wall + FRAMES, WHOLE_FRAMES, 50));
}

int main(int count, char **arguments) {
    int numbers[5];
    if (count != COUNT_OF(numbers) + 1)
        return 2;
    for (int i = 0; i < COUNT_OF(numbers); i++)
        numbers[i] = (int)strtol(arguments[i + 1], NULL, 10);
    Time now = 0;
    App *app = grown_game((Point){numbers[2], numbers[3]}, numbers[4], &now);
    Display display;
    Error error;
    bool opened = display_open(&display, (Point){numbers[0], numbers[1]}, &error);
    if (opened)
        time_frames(&display, app, now);
    else
        fprintf(stderr, "%s\n", error.text);
    display_close(&display);
    app_destroy(app);
    return !opened;
}
