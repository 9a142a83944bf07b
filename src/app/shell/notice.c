// The line of passing news.
#include "app/shell/state.h"
#include "base/memory.h"

// Time to see it and to read it.
enum { NOTICE_MS = 4000, LETTER_MS = 60, LONGEST_MS = 30000 };

Time notice_end(const App *app) {
    if (app->notice.length == 0 || app->hidden)
        return TIME_NEVER;
    return app->notice_time +
           MILLISECONDS(MIN(NOTICE_MS + LETTER_MS * (Time)app->notice.length, LONGEST_MS));
}

void expire_notice(App *app) {
    if (app->now >= notice_end(app))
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
