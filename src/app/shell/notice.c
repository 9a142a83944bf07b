// The line of passing news.
#include "app/shell/state.h"

// A notice goes at the first input after this long, so it needs no timer.
#define NOTICE_TIME MILLISECONDS(4000)

void expire_notice(App *app) {
    if (app->now - app->notice_time >= NOTICE_TIME)
        app->notice.length = 0;
}

void app_notify(App *app, const char *format, ...) {
    app->notice.length = 0;
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&app->notice, format, arguments);
    va_end(arguments);
    app->notice_time = app->now;
}

void app_warn(App *app, const char *text) {
    expire_notice(app);
    text_add(&app->notice, "%s%s", app->notice.length ? tr("; ") : "", text);
    app->notice_time = app->now;
}
