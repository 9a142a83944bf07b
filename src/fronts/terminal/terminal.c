#include "terminal/terminal.h"

#include "terminal/keyboard.h"
#include "terminal/layout.h"
#include "terminal/tty.h"

#include <limits.h>
#include <stdlib.h>
#include <wchar.h>

static void take_input(Host *host, const TextDisplay *display) {
    App *app = host_app(host);
    if (tty_was_disturbed())
        host_input(host, &(Input){.kind = INPUT_INTERRUPT});
    for (Input input; !app_is_done(app) && !tty_stop_signal() && keyboard_read(&input, display);)
        host_input(host, &input);
    if (tty_stop_signal())
        host_input(host, &(Input){.kind = INPUT_TERMINATE});
}

// A locale that is not UTF-8 may still have a language's letters, as Latin-1 has Spanish.
static bool can_show(void *context, const char *letters) {
    (void)context;
    char bytes[MB_LEN_MAX];
    for (int32_t code; (code = utf8_next(&letters)) != 0;)
        if (wcrtomb(bytes, code, &(mbstate_t){0}) == (size_t)-1)
            return false;
    return true;
}

static void draw(App *app, TextDisplay *display) {
    const View *view = app_view(app, clock_now());
    sheet_follow_terminal(&display->sheet);
    layout_draw(display, view);
    sheet_show(&display->sheet);
    tty_take_mouse(view->board.cursor != CELL_NONE);
}

const bool terminal_is_built = true;

bool terminal_run(Host *host, int *stop_signal, Error *error) {
    if (!tty_open(error))
        return false;
    App *app = host_app(host);
    TextDisplay display = {0};
    sheet_init(&display.sheet);
    keyboard_init();
    app_check_letters(app, can_show, NULL);
    host_set_waker(host, tty_wake, NULL);
    host_set_clipboard(host, tty_copy);

    // The first frame does not wait for the host to start its threads.
    draw(app, &display);
    for (host_pump(host, clock_now()); !app_is_done(app); host_pump(host, clock_now())) {
        draw(app, &display);
        Time wake = app_next_wake(app);
        tty_wait(wake == TIME_NEVER ? TIME_NEVER : wake - clock_now());
        take_input(host, &display);
    }

    host_set_waker(host, NULL, NULL);
    sheet_release(&display.sheet);
    free(display.board.stamps);
    free(display.preview.stamps);
    tty_close();
    *stop_signal = tty_stop_signal();
    return true;
}
