#include "server/http.h"

#include "os/clock.h"
#include "os/system.h"
#include "server/api.h"
#include "server/bodies.h"
#include "server/deadlines.h"
#include "server/headroom.h"
#include "server/rate.h"
#include "server/room_api.h"
#include "server/sockets.h"
#include "server/submission.h"
#include "server/upgrade.h"

#include <microhttpd.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

#define POLICY                                                                                     \
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "                 \
    "img-src 'self' data:; connect-src 'self'; manifest-src 'self'; worker-src 'self'; "           \
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

enum { HEADER_BYTES = 16 * 1024, STACK_BYTES = 1024 * 1024, STOP_PATIENCE_MS = 5000 };
// The library reads into half of a connection's memory, and copies the cookies to the other.
enum { CONNECTION_BYTES = 4 * HEADER_BYTES };
enum { IDLES_FOR_A_REQUEST = 4 };

struct Http {
    struct MHD_Daemon *daemon;
    Leaderboard *board;
    Rooms *rooms;
    Limits limits;
    Rate rate;
    Deadlines deadlines;
    Bodies bodies;
    pthread_mutex_t checking_large; // to bound memory, large bodies are checked in turn
    atomic_int requests_in_hand;
    atomic_bool stopping;
};

// One request, from its first line to the end of its response.
typedef struct {
    Http *http;
    struct MHD_Connection *connection;
    HttpRequest request;
    HttpResponse response; // its status is 0 until there is one
    Upgrade upgrade;
    Time began;
    size_t received;
    bool has_headers, refused_early;
    char method[16], target[256]; // safe to log
} HttpExchange;

static int socket_of(struct MHD_Connection *connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

static void time_client(Http *http, struct MHD_Connection *connection, bool is_its_turn) {
    Time allowed = MILLISECONDS(1000) * IDLES_FOR_A_REQUEST * http->limits.idle_seconds;
    deadlines_set(&http->deadlines, socket_of(connection),
                  is_its_turn ? clock_now() + allowed : TIME_NEVER);
}

static void on_connection(void *http, struct MHD_Connection *connection, void **state,
                          enum MHD_ConnectionNotificationCode event) {
    (void)state;
    time_client(http, connection, event == MHD_CONNECTION_NOTIFY_STARTED);
}

static void *begin_exchange(void *http, const char *target, struct MHD_Connection *connection) {
    HttpExchange *exchange = allocate(1, sizeof *exchange);
    *exchange =
        (HttpExchange){.http = http, .connection = connection, .began = clock_now(), .method = "-"};
    exchange->request.client = address_of(
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    text_clean(exchange->target, sizeof exchange->target, target ? target : "");
    exchange->http->requests_in_hand++;
    return exchange;
}

static void log_exchange(const HttpExchange *exchange) {
    char when[32], client[ADDRESS_TEXT_SIZE];
    time_t now = time(NULL);
    strftime(when, sizeof when, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &(struct tm){0}));
    address_format(client, exchange->request.client);
    fprintf(stderr, "%s %s %s %s %u %.1fms\n", when, client, exchange->method, exchange->target,
            exchange->response.status, (double)(clock_now() - exchange->began) / 1000);
}

static void end_exchange(void *context, struct MHD_Connection *connection, void **state,
                         enum MHD_RequestTerminationCode reason) {
    (void)reason;
    Http *http = context;
    HttpExchange *exchange = *state;
    if (!exchange)
        return;
    log_exchange(exchange);
    if (exchange->response.owns_body)
        free((void *)exchange->response.body);
    bodies_drop(&http->bodies, &exchange->request.body);
    if (exchange->refused_early)
        socket_linger(socket_of(connection));
    http->requests_in_hand--;
    free(exchange);
    *state = NULL;
}

static enum MHD_Result send_upgrade(HttpExchange *exchange) {
    exchange->upgrade = (Upgrade){exchange->http->rooms, &exchange->request};
    struct MHD_Response *sent =
        upgrade_response(&exchange->upgrade, exchange->response.websocket_accept);
    if (!sent)
        return MHD_NO;
    enum MHD_Result queued =
        MHD_queue_response(exchange->connection, exchange->response.status, sent);
    MHD_destroy_response(sent);
    return queued;
}

static enum MHD_Result send_response(HttpExchange *exchange) {
    const HttpResponse *response = &exchange->response;
    if (response->websocket_accept[0])
        return send_upgrade(exchange);
    struct MHD_Response *sent = MHD_create_response_from_buffer(
        response->size, (void *)response->body, MHD_RESPMEM_PERSISTENT);
    if (!sent)
        return MHD_NO;
    char wait[16];
    snprintf(wait, sizeof wait, "%d", response->retry_after);
    const char *const headers[][2] = {
        {"Content-Type", response->type},
        {"Content-Encoding", response->encoding},
        {"Cache-Control", response->etag ? "no-cache" : "no-store"},
        {"ETag", response->etag},
        {"Vary", response->etag ? "Accept-Encoding" : NULL},
        {"Allow", response->allow},
        {"Retry-After", response->retry_after ? wait : NULL},
        {"Connection", exchange->http->stopping ? "close" : NULL},
        {"Snake-Leaderboard", "1"}, // tells the browser game that this is no static host
        {"Content-Security-Policy", POLICY},
        {"X-Content-Type-Options", "nosniff"},
        {"Referrer-Policy", "no-referrer"},
    };
    bool sound = true;
    for (int i = 0; sound && i < COUNT_OF(headers); i++)
        sound = !headers[i][1] || MHD_add_response_header(sent, headers[i][0], headers[i][1]);
    sound = sound && MHD_queue_response(exchange->connection, response->status, sent);
    MHD_destroy_response(sent);
    return sound ? MHD_YES : MHD_NO;
}

static void take_header(HttpRequest *request, const char *key, const char *value,
                        bool trusts_proxy) {
    const struct {
        const char *key, **value;
    } kept[] = {
        {"Host", &request->host},
        {"Accept-Encoding", &request->accept_encoding},
        {"If-None-Match", &request->if_none_match},
        {"Upgrade", &request->upgrade},
        {"Sec-WebSocket-Key", &request->websocket_key},
        {"Sec-WebSocket-Version", &request->websocket_version},
        {"X-Forwarded-Proto", trusts_proxy ? &request->forwarded_proto : NULL},
        {"X-Forwarded-Prefix", trusts_proxy ? &request->forwarded_prefix : NULL},
    };
    for (int i = 0; i < COUNT_OF(kept); i++)
        if (kept[i].value && text_matches(key, kept[i].key))
            *kept[i].value = value;
    if (trusts_proxy && text_matches(key, "X-Forwarded-For"))
        address_parse_forwarded(&request->client, value);
}

static enum MHD_Result take_value(void *context, enum MHD_ValueKind kind, const char *key,
                                  const char *value) {
    HttpExchange *exchange = context;
    HttpRequest *request = &exchange->request;
    value = value ? value : "";
    if (kind == MHD_GET_ARGUMENT_KIND) {
        if (key[0] && request->parameter_count++ < MAX_PARAMETERS)
            request->parameters[request->parameter_count - 1] = (Parameter){key, value};
    } else {
        take_header(request, key, value, exchange->http->limits.trusts_proxy);
    }
    return MHD_YES;
}

// A target may be a whole URL, as a client writes it for a proxy.
static const char *path_of(const char *target) {
    size_t scheme = strcspn(target, ":/");
    if (strncasecmp(target, "http", 4) != 0 || !text_starts_with(target + scheme, "://"))
        return target;
    const char *path = strchr(target + scheme + strlen("://"), '/');
    return path ? path : "/";
}

static size_t header_size_of(struct MHD_Connection *connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)
        ->header_size;
}

// Refuses what it can before reading a body.
static void take_headers(HttpExchange *exchange, const char *method, const char *path) {
    Http *http = exchange->http;
    HttpRequest *request = &exchange->request;
    request->method = method;
    request->path = path;
    text_clean(exchange->method, sizeof exchange->method, method);
    MHD_get_connection_values(exchange->connection, MHD_HEADER_KIND, take_value, exchange);
    MHD_get_connection_values(exchange->connection, MHD_GET_ARGUMENT_KIND, take_value, exchange);
    const char *length =
        MHD_lookup_connection_value(exchange->connection, MHD_HEADER_KIND, "Content-Length");

    int wait = api_is_rated(request) ? rate_take(&http->rate, exchange->request.client,
                                                 clock_now() / MILLISECONDS(1000))
                                     : 0;
    if (wait) {
        exchange->response = api_refuse(429, "too many submissions; try again in %d s", wait);
        exchange->response.retry_after = wait;
    } else if (header_size_of(exchange->connection) > HEADER_BYTES) {
        exchange->response =
            api_refuse(431, "the headers are too large; the limit is %d KB", HEADER_BYTES / 1024);
    } else if (path[0] != '/' || request->parameter_count > MAX_PARAMETERS) {
        exchange->response =
            api_refuse(400, "ask for a path, with at most %d parameters", MAX_PARAMETERS);
    } else if (length) {
        exchange->response = bodies_check_size(strtoull(length, NULL, 10));
    }
}

// The library cannot answer in mid-body, so one that is refused on the way is dropped to its
// end. Returns false if that goes on for too long.
static bool take_body(HttpExchange *exchange, const char *bytes, size_t size) {
    exchange->received += size;
    if (!exchange->response.status)
        exchange->response =
            bodies_add(&exchange->http->bodies, &exchange->request.body, bytes, size);
    return exchange->received <= 4 * MAX_BODY_BYTES;
}

static HttpResponse respond(Http *http, const HttpRequest *request) {
    size_t size = request->body.length;
    if (room_api_serves(request))
        return headroom_allows(0) ? room_api_respond(http->rooms, request) : api_out_of_memory();
    // A late tick spoils a match, and a late list of scores spoils nothing.
    if (rooms_are_busy(http->rooms) && text_starts_with(request->path, "/api/"))
        system_give_way();
    if (size <= SMALL_BODY_BYTES)
        return headroom_allows(0) ? api_respond(http->board, request) : api_out_of_memory();
    pthread_mutex_lock(&http->checking_large);
    HttpResponse response = headroom_allows(MEMORY_FOR_A_BODY_BYTE * size)
                                ? api_respond(http->board, request)
                                : api_out_of_memory();
    pthread_mutex_unlock(&http->checking_large);
    return response;
}

static void work_out_response(HttpExchange *exchange) {
    Http *http = exchange->http;
    time_client(http, exchange->connection, false);
    exchange->response = respond(http, &exchange->request);
    time_client(http, exchange->connection, true);
    // Setting the timeout afresh restarts it, so that our own work is not taken for idleness.
    MHD_set_connection_option(exchange->connection, MHD_CONNECTION_OPTION_TIMEOUT, 0U);
    MHD_set_connection_option(exchange->connection, MHD_CONNECTION_OPTION_TIMEOUT,
                              (unsigned)http->limits.idle_seconds);
}

// Called once with the headers, once for each piece of the body, and once at the end.
static enum MHD_Result on_request(void *context, struct MHD_Connection *connection,
                                  const char *target, const char *method, const char *version,
                                  const char *piece, size_t *piece_size, void **state) {
    (void)context, (void)connection, (void)version;
    HttpExchange *exchange = *state;
    if (!exchange->has_headers) {
        exchange->has_headers = true;
        take_headers(exchange, method, path_of(target));
        exchange->refused_early = exchange->response.status != 0;
        return exchange->refused_early ? send_response(exchange) : MHD_YES;
    }
    if (*piece_size > 0) {
        bool goes_on = take_body(exchange, piece, *piece_size);
        *piece_size = 0;
        return goes_on ? MHD_YES : MHD_NO;
    }
    if (!exchange->response.status)
        work_out_response(exchange);
    return send_response(exchange);
}

static void destroy(Http *http) {
    pthread_mutex_destroy(&http->checking_large);
    rate_release(&http->rate);
    deadlines_release(&http->deadlines);
    free(http);
}

Http *http_start(int listener, Leaderboard *board, Rooms *rooms, Limits limits, Error *error) {
    Http *http = allocate(1, sizeof *http);
    http->board = board;
    http->rooms = rooms;
    http->limits = limits;
    rate_init(&http->rate, limits.rate);
    deadlines_init(&http->deadlines);
    pthread_mutex_init(&http->checking_large, NULL);
    // Behind a proxy, every client has the proxy's address.
    unsigned for_one = limits.rate && !limits.trusts_proxy ? (limits.connections + 3) / 4 : 0;
    // clang-format off
    http->daemon = MHD_start_daemon(
        MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_THREAD_PER_CONNECTION | MHD_USE_ITC |
            MHD_ALLOW_UPGRADE,
        0, NULL, NULL, on_request, NULL,
        MHD_OPTION_LISTEN_SOCKET, (MHD_socket)listener,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)limits.connections,
        MHD_OPTION_PER_IP_CONNECTION_LIMIT, for_one,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)limits.idle_seconds,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_BYTES,
        MHD_OPTION_THREAD_STACK_SIZE, (size_t)STACK_BYTES,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, http,
        MHD_OPTION_URI_LOG_CALLBACK, begin_exchange, http,
        MHD_OPTION_NOTIFY_COMPLETED, end_exchange, http,
        MHD_OPTION_END);
    // clang-format on
    if (http->daemon)
        return http;
    destroy(http);
    fail(error, "cannot start the HTTP server");
    return NULL;
}

void http_drop_slow_clients(Http *http) {
    deadlines_enforce(&http->deadlines, clock_now());
}

void http_stop(Http *http) {
    http->stopping = true;
    MHD_socket listener = MHD_quiesce_daemon(http->daemon);
    for (int waited = 0; http->requests_in_hand > 0 && waited < STOP_PATIENCE_MS; waited += 10)
        poll(NULL, 0, 10);
    MHD_stop_daemon(http->daemon);
    if (listener != MHD_INVALID_SOCKET)
        close(listener);
    destroy(http);
}
