#include "server/http.h"

#include "host/host.h"
#include "server/api.h"
#include "server/deadlines.h"
#include "server/rate.h"
#include "server/sockets.h"
#include "server/submission.h"

#include <microhttpd.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define POLICY                                                                                     \
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "                 \
    "img-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self'; "                 \
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// To bound memory, few large bodies are held at once, and they are checked in turn.
enum { LARGE_BODY_BYTES = 64 * 1024, MAX_LARGE_BODIES = 8 };
enum { HEADER_BYTES = 16 * 1024, STACK_BYTES = 1024 * 1024, STOP_PATIENCE_MS = 5000 };
enum { IDLES_FOR_A_REQUEST = 4 };

struct Http {
    struct MHD_Daemon *daemon;
    Leaderboard *board;
    Limits limits;
    Rate rate;
    Deadlines deadlines;
    pthread_mutex_t checking_large;
    atomic_int large_bodies, requests_in_hand;
    atomic_bool stopping;
};

// One request, from its first line to the end of its answer.
typedef struct {
    Http *http;
    struct MHD_Connection *connection;
    Question question;
    Answer answer; // its status is 0 until there is one
    struct in6_addr client;
    Time began;
    size_t received;
    bool has_headers, is_large, refused_early;
    char method[16], target[256]; // safe to log
} Visit;

static int socket_of(struct MHD_Connection *connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

static void time_client(Http *http, struct MHD_Connection *connection, bool is_its_turn) {
    Time allowed = MILLISECONDS(1000) * IDLES_FOR_A_REQUEST * http->limits.idle_seconds;
    deadlines_set(&http->deadlines, socket_of(connection),
                  is_its_turn ? host_now() + allowed : TIME_NEVER);
}

static void on_connection(void *http, struct MHD_Connection *connection, void **state,
                          enum MHD_ConnectionNotificationCode event) {
    (void)state;
    time_client(http, connection, event == MHD_CONNECTION_NOTIFY_STARTED);
}

static void *begin_visit(void *http, const char *target, struct MHD_Connection *connection) {
    Visit *visit = allocate(1, sizeof *visit);
    *visit = (Visit){.http = http, .connection = connection, .began = host_now(), .method = "-"};
    visit->client = address_of(
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    text_clean(visit->target, sizeof visit->target, target ? target : "");
    visit->http->requests_in_hand++;
    return visit;
}

static void log_visit(const Visit *visit) {
    char when[32], client[ADDRESS_TEXT_SIZE];
    time_t now = time(NULL);
    strftime(when, sizeof when, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &(struct tm){0}));
    address_format(client, visit->client);
    fprintf(stderr, "%s %s %s %s %u %.1fms\n", when, client, visit->method, visit->target,
            visit->answer.status, (double)(host_now() - visit->began) / 1000);
}

static void end_visit(void *context, struct MHD_Connection *connection, void **state,
                      enum MHD_RequestTerminationCode reason) {
    (void)reason;
    Http *http = context;
    Visit *visit = *state;
    if (!visit)
        return;
    http->large_bodies -= visit->is_large;
    log_visit(visit);
    if (visit->answer.owns_body)
        free((void *)visit->answer.body);
    free(visit->question.body.chars);
    if (visit->refused_early)
        socket_linger(socket_of(connection));
    http->requests_in_hand--;
    free(visit);
    *state = NULL;
}

static enum MHD_Result send_answer(Visit *visit) {
    const Answer *answer = &visit->answer;
    struct MHD_Response *response =
        MHD_create_response_from_buffer(answer->size, (void *)answer->body, MHD_RESPMEM_PERSISTENT);
    if (!response)
        return MHD_NO;
    char wait[16];
    snprintf(wait, sizeof wait, "%d", answer->retry_after);
    const char *const headers[][2] = {
        {"Content-Type", answer->type},
        {"Content-Encoding", answer->gzipped ? "gzip" : NULL},
        {"Cache-Control", answer->etag ? "no-cache" : "no-store"},
        {"ETag", answer->etag},
        {"Vary", answer->etag ? "Accept-Encoding" : NULL},
        {"Allow", answer->allow},
        {"Retry-After", answer->retry_after ? wait : NULL},
        {"Connection", visit->http->stopping ? "close" : NULL},
        {"Snake-Leaderboard", "1"}, // tells the browser game that this is no static host
        {"Content-Security-Policy", POLICY},
        {"X-Content-Type-Options", "nosniff"},
        {"Referrer-Policy", "no-referrer"},
    };
    bool sound = true;
    for (int i = 0; sound && i < COUNT_OF(headers); i++)
        sound = !headers[i][1] || MHD_add_response_header(response, headers[i][0], headers[i][1]);
    sound = sound && MHD_queue_response(visit->connection, answer->status, response);
    MHD_destroy_response(response);
    return sound ? MHD_YES : MHD_NO;
}

static enum MHD_Result take_value(void *context, enum MHD_ValueKind kind, const char *key,
                                  const char *value) {
    Visit *visit = context;
    Question *question = &visit->question;
    value = value ? value : "";
    if (kind == MHD_GET_ARGUMENT_KIND) {
        if (key[0] && question->parameter_count++ < MAX_PARAMETERS)
            question->parameters[question->parameter_count - 1] = (Parameter){key, value};
    } else if (text_matches(key, "Accept-Encoding")) {
        question->accept_encoding = value;
    } else if (text_matches(key, "If-None-Match")) {
        question->if_none_match = value;
    } else if (text_matches(key, "X-Forwarded-For") && visit->http->limits.trusts_proxy) {
        // The proxy adds the address that it saw. Any before that are the client's own word.
        const char *comma = strrchr(value, ','), *last = comma ? comma + 1 : value;
        address_parse(&visit->client, last + strspn(last, " \t"));
    }
    return MHD_YES;
}

// Refuses the request unless there is room for a body of this size.
static void make_room(Visit *visit, unsigned long long size) {
    if (size > MAX_BODY_BYTES) {
        visit->answer = api_refuse(413, "the body is too large; the limit is %d MB",
                                   MAX_BODY_BYTES / 1024 / 1024);
    } else if (size > LARGE_BODY_BYTES && !visit->is_large) {
        visit->is_large = true;
        if (++visit->http->large_bodies > MAX_LARGE_BODIES)
            visit->answer = api_refuse(503, "the server is busy with long replays; try again soon");
    }
}

// Refuses what it can before reading a body.
static void take_headers(Visit *visit, const char *method, const char *path) {
    Http *http = visit->http;
    Question *question = &visit->question;
    *question = (Question){.method = method, .path = path};
    text_clean(visit->method, sizeof visit->method, method);
    MHD_get_connection_values(visit->connection, MHD_HEADER_KIND, take_value, visit);
    MHD_get_connection_values(visit->connection, MHD_GET_ARGUMENT_KIND, take_value, visit);
    const char *length =
        MHD_lookup_connection_value(visit->connection, MHD_HEADER_KIND, "Content-Length");

    int wait = api_is_submission(question)
                   ? rate_take(&http->rate, visit->client, host_now() / MILLISECONDS(1000))
                   : 0;
    if (wait) {
        visit->answer = api_refuse(429, "too many submissions; try again in %d s", wait);
        visit->answer.retry_after = wait;
    } else if (path[0] != '/' || question->parameter_count > MAX_PARAMETERS) {
        visit->answer =
            api_refuse(400, "ask for a path, with at most %d parameters", MAX_PARAMETERS);
    } else if (length) {
        make_room(visit, strtoull(length, NULL, 10));
    }
}

// The library cannot answer in mid-body, so one of unstated length that turns out too
// long is dropped to its end. Returns false if that too goes on for too long.
static bool take_body(Visit *visit, const char *bytes, size_t size) {
    visit->received += size;
    if (!visit->answer.status)
        make_room(visit, visit->received);
    if (!visit->answer.status)
        text_append(&visit->question.body, bytes, size);
    return visit->received <= 4 * MAX_BODY_BYTES;
}

static void work_out_answer(Visit *visit) {
    Http *http = visit->http;
    time_client(http, visit->connection, false);
    if (visit->is_large)
        pthread_mutex_lock(&http->checking_large);
    visit->answer = api_answer(http->board, &visit->question);
    if (visit->is_large)
        pthread_mutex_unlock(&http->checking_large);
    time_client(http, visit->connection, true);
    // Setting the timeout afresh restarts it, so that our own work is not taken for idleness.
    MHD_set_connection_option(visit->connection, MHD_CONNECTION_OPTION_TIMEOUT, 0U);
    MHD_set_connection_option(visit->connection, MHD_CONNECTION_OPTION_TIMEOUT,
                              (unsigned)http->limits.idle_seconds);
}

// Called once with the headers, once for each piece of the body, and once at the end.
static enum MHD_Result on_request(void *context, struct MHD_Connection *connection,
                                  const char *path, const char *method, const char *version,
                                  const char *piece, size_t *piece_size, void **state) {
    (void)context, (void)connection, (void)version;
    Visit *visit = *state;
    if (!visit->has_headers) {
        visit->has_headers = true;
        take_headers(visit, method, path);
        visit->refused_early = visit->answer.status != 0;
        return visit->refused_early ? send_answer(visit) : MHD_YES;
    }
    if (*piece_size > 0) {
        bool goes_on = take_body(visit, piece, *piece_size);
        *piece_size = 0;
        return goes_on ? MHD_YES : MHD_NO;
    }
    if (!visit->answer.status)
        work_out_answer(visit);
    return send_answer(visit);
}

static void destroy(Http *http) {
    pthread_mutex_destroy(&http->checking_large);
    rate_release(&http->rate);
    deadlines_release(&http->deadlines);
    free(http);
}

Http *http_start(int listener, Leaderboard *board, Limits limits, Error *error) {
    Http *http = allocate(1, sizeof *http);
    http->board = board;
    http->limits = limits;
    rate_init(&http->rate, limits.rate);
    deadlines_init(&http->deadlines);
    pthread_mutex_init(&http->checking_large, NULL);
    // Behind a proxy, every client has the proxy's address.
    unsigned for_one = limits.rate && !limits.trusts_proxy ? (limits.connections + 3) / 4 : 0;
    // clang-format off
    http->daemon = MHD_start_daemon(
        MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_THREAD_PER_CONNECTION | MHD_USE_ITC,
        0, NULL, NULL, on_request, NULL,
        MHD_OPTION_LISTEN_SOCKET, (MHD_socket)listener,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)limits.connections,
        MHD_OPTION_PER_IP_CONNECTION_LIMIT, for_one,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)limits.idle_seconds,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)HEADER_BYTES,
        MHD_OPTION_THREAD_STACK_SIZE, (size_t)STACK_BYTES,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, http,
        MHD_OPTION_URI_LOG_CALLBACK, begin_visit, http,
        MHD_OPTION_NOTIFY_COMPLETED, end_visit, http,
        MHD_OPTION_END);
    // clang-format on
    if (http->daemon)
        return http;
    destroy(http);
    fail(error, "cannot start the HTTP server");
    return NULL;
}

void http_drop_slow_clients(Http *http) {
    deadlines_enforce(&http->deadlines, host_now());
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
