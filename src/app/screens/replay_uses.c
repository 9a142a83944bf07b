// What can be done with a replay, wherever it comes from.
#include "app/screens/screens.h"
#include "app/screens/sharing/sharing.h"
#include "formats/share.h"

#include <stdlib.h>
#include <string.h>

static void say_what_became_of_it(App *app, const Request *request, const Reply *reply) {
    (void)request;
    if (reply->failed || reply->text)
        app_notify(app, "%s", reply->failed ? reply->message.text : tr(reply->text));
}

void share_link(App *app, char *fragment) {
    Request request = {.kind = REQUEST_SHARE, .text = fragment};
    if (!app_in_browser(app)) {
        request = (Request){.kind = REQUEST_COPY, .text = share_url(app_server(app), fragment)};
        free(fragment);
    }
    app_request(app, request, say_what_became_of_it);
}

void share_text(App *app, const char *text) {
    app_request(app, (Request){.kind = REQUEST_COPY, .text = text_copy(text)},
                say_what_became_of_it);
}

void replay_use(App *app, const Replay *replay, ReplayUse use) {
    if (use == TO_WATCH || use == TO_WATCH_OTHERS)
        viewer_open(app, replay, use == TO_WATCH_OTHERS);
    else if (use == TO_SHARE)
        share_game_open(app, replay);
    else if (replay->rules.snakes == 1)
        play_start(app, &(Launch){.rules = &replay->rules, .seed = &replay->seed, .ghost = replay});
}

static void take_replay(App *app, const Request *request, const Reply *reply) {
    Replay replay;
    Error error = reply->message;
    const char *text = reply->text ? reply->text : "";
    if (reply->failed || replay_read(&replay, text, strlen(text), &error) != REPLAY_SOUND) {
        app_notify(app, tr("Cannot open the replay: %s"), error.text);
        return;
    }
    if (request->kind == REQUEST_FETCH_REPLAY)
        app_notify(app, "%s", "");
    if (request->kind == REQUEST_FETCH_REPLAY && request->context == TO_WATCH)
        viewer_open(app, &replay, true);
    else
        replay_use(app, &replay, (ReplayUse)request->context);
    replay_release(&replay);
}

void replay_load_and_use(App *app, RequestKind kind, int64_t id, ReplayUse use) {
    char *server = kind == REQUEST_FETCH_REPLAY ? text_copy(app_server(app)) : NULL;
    if (server)
        app_notify(app, "%s", tr("Asking the server..."));
    app_request_for_page(app, (Request){.kind = kind, .id = id, .key = server, .context = use},
                         take_replay);
}
