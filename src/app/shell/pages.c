// The stack of open screens.
#include "app/shell/state.h"

#include <assert.h>

// From 1, or 0 if it is not open.
static int depth_of(const App *app, const Screen *screen) {
    int depth = app->depth;
    while (depth > 0 && app->pages[depth - 1].screen != screen)
        depth--;
    return depth;
}

static void go_to_depth(App *app, int depth) {
    app->depth = depth;
    app->page_serial++;
    if (!depth_of(app, app->opening_screen))
        app->opening_screen = NULL;
    app->wake = app->now;
    if (top_page(app)->screen->enter)
        top_page(app)->screen->enter(app);
}

void app_open(App *app, const Screen *screen) {
    int depth = depth_of(app, screen) ? depth_of(app, screen) : app->depth + 1;
    assert(depth <= MAX_PAGES);
    app->pages[depth - 1] = (Page){.screen = screen};
    go_to_depth(app, depth);
}

void app_close(App *app, const Screen *screen) {
    if (depth_of(app, screen) > 1)
        go_to_depth(app, depth_of(app, screen) - 1);
}

void app_back(App *app) {
    app_close(app, top_page(app)->screen);
}

bool app_has_open(const App *app, const Screen *screen) {
    return depth_of(app, screen) > 0;
}

uint32_t app_visit(const App *app) {
    return app->page_serial + app->times_shown;
}

int app_focus(const App *app) {
    return app->pages[app->depth - 1].focus;
}

void app_set_focus(App *app, int item) {
    top_page(app)->focus = item;
    top_page(app)->used = 0;
}

void keep_pages(App *app, bool is_ending) {
    for (int i = app->depth - 1; i >= 0; i--)
        if (app->pages[i].screen->keep)
            app->pages[i].screen->keep(app, is_ending);
}

void app_close_all(App *app) {
    keep_pages(app, true);
    go_to_depth(app, 1);
}

void app_end(App *app) {
    keep_pages(app, true);
    app->done = true;
}

void app_quit(App *app) {
    for (int i = app->depth - 1; i >= 0; i--)
        if (app->pages[i].screen->delays_quitting && app->pages[i].screen->delays_quitting(app))
            return;
    if (!app->in_browser)
        app_end(app);
}

void app_fail(App *app, const Error *error) {
    app->failure = *error;
}
