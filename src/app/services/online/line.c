// Moves messages between the room's client and the app's requests.
#include "app/services/online/state.h"
#include "base/hex.h"

#include <stdlib.h>

static void take_news(App *app, const Request *request, const Reply *reply);

static void pass_on(App *app, const char *lines) {
    Online *online = online_of(app);
    Text frame = {0};
    while (hex_take_line(&lines, &frame)) {
        room_client_receive(online->client, frame.chars, frame.length, app_now(app));
        remote_follow(&online->round.remote, room_client_sight(online->client));
    }
    free(frame.chars);
}

static void take_failure(App *app, const Reply *reply) {
    Online *online = online_of(app);
    online->trouble = reply->message;
    if (reply->may_retry || online->was_in)
        room_client_closed(online->client, app_now(app));
    else
        room_client_leave(online->client);
}

static void take_news(App *app, const Request *request, const Reply *reply) {
    Online *online = online_of(app);
    if (request->context != online->socket)
        return;
    if (reply->failed) {
        take_failure(app, reply);
        return;
    }
    if (request->kind == REQUEST_CONNECT)
        room_client_opened(online->client, app_now(app));
    else if (reply->text)
        pass_on(app, reply->text);
    app_request(app, (Request){.kind = REQUEST_RECEIVE, .context = online->socket}, take_news);
}

void line_serve(App *app) {
    Online *online = online_of(app);
    if (room_client_take_dial(online->client)) {
        char *url = text_format("%sapi/rooms/%s", online->entry.room.place.server,
                                room_client_sight(online->client)->ticket.code);
        online->has_socket = true;
        app_request(app,
                    (Request){.kind = REQUEST_CONNECT, .key = url, .context = ++online->socket},
                    take_news);
    }
    Text lines = {0};
    size_t size;
    for (const void *frame; (frame = room_client_take_frame(online->client, &size));)
        hex_add_line(&lines, frame, size);
    if (lines.chars)
        app_request(app, (Request){.kind = REQUEST_SEND, .text = lines.chars}, NULL);
}

void line_close(App *app) {
    Online *online = online_of(app);
    online->socket++;
    if (online->has_socket)
        app_request(app, (Request){.kind = REQUEST_DISCONNECT}, NULL);
    online->has_socket = false;
}
