// The queue of requests, and who gets each reply.
#include "app/online.h"
#include "app/records.h"
#include "app/screens/screens.h"
#include "app/session.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void request_release(Request *request) {
    free(request->key);
    free(request->name);
    free(request->text);
}

void app_request(App *app, Request request) {
    app->requests =
        reserve(app->requests, &app->request_capacity, app->request_count + 1, sizeof request);
    app->requests[app->request_count++] = request;
}

void app_save_setting(App *app, const char *name) {
    char text[SETTING_TEXT_SIZE];
    setting_write(&app->settings, name, text);
    app_request(
        app,
        (Request){.kind = REQUEST_SAVE_SETTING, .key = text_copy(name), .text = text_copy(text)});
}

bool app_take_request(App *app, Request *request) {
    while (app->request_count > 0) {
        *request = app->requests[0];
        memmove(app->requests, app->requests + 1, --app->request_count * sizeof *request);
        // A question that the game has moved on from is not worth asking.
        if (request->kind != REQUEST_ASK_BOT || request->tag == app->session.question)
            return true;
    }
    return false;
}

// Storage that fails once will fail again, and the game goes on without it.
static void mention_storage(App *app, const Request *request, const Reply *reply) {
    // Settings and games are in different folders, and can fail for different reasons.
    bool *said =
        request->kind == REQUEST_SAVE_SETTING ? &app->said_settings_fail : &app->said_games_fail;
    if (reply->message.text[0] && !(reply->failed && *said))
        app_warn(app, reply->message.text);
    *said |= reply->failed;
}

static void take_replay(App *app, const Request *request, const Reply *reply) {
    Purpose purpose = (Purpose)(request->tag % PURPOSE_COUNT);
    int64_t context = request->tag / PURPOSE_COUNT;
    if (purpose == TO_SEND) {
        online_send_loaded(app, context, reply);
        return;
    }
    if (context != app->page_serial)
        return;

    Replay replay;
    Error error = reply->message;
    const char *text = reply->text ? reply->text : "";
    if (reply->failed || replay_read(&replay, text, strlen(text), &error) != REPLAY_SOUND) {
        app_notify(app, "Cannot open the replay: %s", error.text);
        return;
    }
    replay_use(app, &replay, purpose);
    replay_release(&replay);
}

void app_reply(App *app, const Request *request, const Reply *reply, Time now) {
    app->now = now;
    switch (request->kind) {
    case REQUEST_LOAD_SCORES:
    case REQUEST_SAVE_SCORE:
        mention_storage(app, request, reply);
        records_take_reply(app, request, reply);
        session_find_best(app);
        online_send_waiting(app);
        break;
    case REQUEST_LOAD_SUSPENDED:
    case REQUEST_SAVE_SUSPENDED:
        mention_storage(app, request, reply);
        session_take_suspended(app, reply);
        break;
    case REQUEST_SAVE_SETTING:
    case REQUEST_UPDATE_SCORE:
        mention_storage(app, request, reply);
        break;
    case REQUEST_RECORD:
        if (reply->failed) {
            app->failure = reply->message;
            app_warn(app, reply->message.text);
        }
        break;
    case REQUEST_SHARE:
        if (reply->failed || reply->text)
            app_notify(app, "%s", reply->failed ? reply->message.text : reply->text);
        break;
    case REQUEST_LOAD_REPLAY:
    case REQUEST_FETCH_REPLAY:
        take_replay(app, request, reply);
        break;
    case REQUEST_LIST_LEVELS:
    case REQUEST_LOAD_LEVEL:
        levels_take_reply(app, request, reply);
        break;
    case REQUEST_SAVE_LEVEL:
        editor_take_reply(app, request, reply);
        break;
    case REQUEST_LOAD_LEADERS:
    case REQUEST_SUBMIT:
        online_take_reply(app, request, reply);
        break;
    case REQUEST_ASK_BOT:
        session_take_answer(app, request, reply);
        break;
    case REQUEST_END_BOTS:
        break;
    }
}
