#include "terminal/terminal.h"

#include "terminal/keyboard.h"
#include "terminal/layout.h"
#include "terminal/tty.h"

#include <stdlib.h>

static void take_input(App *app, const Display *display) {
    if (tty_was_disturbed())
        app_input(app, &(Input){.kind = INPUT_INTERRUPT}, host_now());
    for (Input input;
         !app_is_done(app) && !tty_stop_signal() && keyboard_read(&input, &display->board);)
        app_input(app, &input, host_now());
    if (tty_stop_signal())
        app_input(app, &(Input){.kind = INPUT_TERMINATE}, host_now());
}

static void draw(App *app, Display *display) {
    const View *view = app_view(app, host_now());
    layout_draw(display, view);
    tty_take_mouse(view->board.cursor != CELL_NONE);
}

bool terminal_run(Host *host, int *stop_signal, Error *error) {
    if (!tty_open(error))
        return false;
    App *app = host_app(host);
    Display display = {0};
    canvas_init(&display.canvas);
    keyboard_init();
    host_set_waker(host, tty_wake, NULL);

    // The first frame does not wait for the host to start its threads.
    draw(app, &display);
    for (host_pump(host, host_now()); !app_is_done(app); host_pump(host, host_now())) {
        draw(app, &display);
        Time wake = app_next_wake(app);
        tty_wait(wake == TIME_NEVER ? TIME_NEVER : wake - host_now());
        take_input(app, &display);
    }

    host_set_waker(host, NULL, NULL);
    canvas_release(&display.canvas);
    free(display.board.pieces);
    tty_close();
    *stop_signal = tty_stop_signal();
    return true;
}
