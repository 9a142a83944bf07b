// The queue of requests. Each carries the function that takes its reply.
#include "app/shell/state.h"

#include <stdlib.h>
#include <string.h>

void request_release(Request *request) {
    free(request->key);
    free(request->name);
    free(request->text);
    free(request->expected);
}

void app_request(App *app, Request request, ReplyHandler *on_reply) {
    request.on_reply = on_reply;
    app->requests =
        reserve(app->requests, &app->request_capacity, app->request_count + 1, sizeof request);
    app->requests[app->request_count++] = request;
}

void app_request_for_page(App *app, Request request, ReplyHandler *on_reply) {
    request.page = app->page_serial;
    app_request(app, request, on_reply);
}

void app_withdraw(App *app, RequestKind kind) {
    size_t kept = 0;
    for (size_t i = 0; i < app->request_count; i++) {
        if (app->requests[i].kind == kind)
            request_release(&app->requests[i]);
        else
            app->requests[kept++] = app->requests[i];
    }
    app->request_count = kept;
}

bool app_take_request(App *app, Request *request) {
    if (app->request_count == 0)
        return false;
    *request = app->requests[0];
    memmove(app->requests, app->requests + 1, --app->request_count * sizeof *request);
    return true;
}

void app_reply(App *app, const Request *request, const Reply *reply, Time now) {
    app->now = now;
    if (request->on_reply && (!request->page || request->page == app->page_serial))
        request->on_reply(app, request, reply);
}

// Storage that fails once will fail again, and the game goes on without it.
void app_report_storage(App *app, const Request *request, const Reply *reply) {
    // Settings and games are in different folders, and can fail for different reasons.
    bool *said =
        request->kind == REQUEST_SAVE_SETTING ? &app->said_settings_fail : &app->said_games_fail;
    if (reply->message.text[0] && !(reply->failed && *said))
        app_warn(app, reply->message.text);
    *said |= reply->failed;
}
