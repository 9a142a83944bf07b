#include "server/room_api.h"

#include "server/api.h"
#include "server/room_order.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#define ROOMS_PATH "/api/rooms"
#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

enum { WEBSOCKET_KEY_LENGTH = 24, LONGEST_URL_PART = 255 };

bool room_api_serves(const HttpRequest *request) {
    return strcmp(request->path, ROOMS_PATH) == 0 ||
           text_starts_with(request->path, ROOMS_PATH "/");
}

const char *room_api_target(const HttpRequest *request) {
    return request->path + strlen(ROOMS_PATH "/");
}

static bool is_made_of(const char *text, const char *symbols) {
    return text && text[0] && !text[strspn(text, symbols)] && strlen(text) <= LONGEST_URL_PART;
}

// The game's page as this client reached it, to free(). NULL if it did not say.
static char *page_url(const HttpRequest *request) {
    if (!is_made_of(request->host, LETTERS_AND_DIGITS ".-_:[]"))
        return NULL;
    bool is_secure = request->forwarded_proto && text_matches(request->forwarded_proto, "https");
    const char *prefix = request->forwarded_prefix;
    if (!is_made_of(prefix, LETTERS_AND_DIGITS "/.-_~%") || prefix[0] != '/')
        prefix = "/";
    return text_format("%s://%s%s%s", is_secure ? "https" : "http", request->host, prefix,
                       prefix[strlen(prefix) - 1] == '/' ? "" : "/");
}

static HttpResponse make_room_at(Rooms *rooms, const HttpRequest *request, const char *page) {
    RoomOrder order;
    Error error;
    if (!room_order_read(&order, request->body.chars, request->body.length, &error))
        return api_refuse(request->body.length > MAX_ORDER_BYTES ? 413 : 400, "%s", error.text);
    char code[ROOM_CODE_SIZE];
    int wait = 0;
    Refusal refusal = rooms_make(rooms, &order.rules, order.seed, request->client, code, &wait);
    if (refusal == REFUSAL_SERVER_FULL)
        return api_refuse(503, "the server has all the rooms that it can hold; try again later");
    if (refusal) {
        HttpResponse response = api_refuse(429, "too many new rooms; try again in %d s", wait);
        response.retry_after = wait;
        return response;
    }
    return respond_with_json(201, json_pack("{ssss++}", "code", code, "url", page, "#room=", code));
}

static HttpResponse make_room(Rooms *rooms, const HttpRequest *request) {
    char *page = page_url(request);
    HttpResponse response = page ? make_room_at(rooms, request, page)
                                 : api_refuse(400, "send a Host header, for the room's URL");
    free(page);
    return response;
}

// It is the same for any code. A browser cannot read the status of a refused handshake, so
// whatever a room has to say comes as a message afterwards.
static HttpResponse shake_hands(const HttpRequest *request) {
    const char *key = request->websocket_key, *version = request->websocket_version;
    if (!request->upgrade || !text_matches(request->upgrade, "websocket") || !key ||
        strlen(key) != WEBSOCKET_KEY_LENGTH || !version || strcmp(version, "13") != 0)
        return api_refuse(426, "this is a WebSocket, of version 13; a proxy must pass on the "
                               "Upgrade and Connection headers");
    HttpResponse response = {.status = 101};
    websocket_accept(response.websocket_accept, key);
    return response;
}

HttpResponse room_api_respond(Rooms *rooms, const HttpRequest *request) {
    bool is_one_room = strcmp(request->path, ROOMS_PATH) != 0;
    const char *method = is_one_room ? "GET" : "POST";
    if (strcmp(request->method, method) != 0)
        return api_refuse_method(method);
    return is_one_room ? shake_hands(request) : make_room(rooms, request);
}
