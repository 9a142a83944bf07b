#include "server/api.h"

#include "server/qr.h"
#include "server/scores_api.h"
#include "server/site.h"

#include <jansson.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FAULT_RETRY_SECONDS = 5 };

HttpResponse respond_with_text(unsigned status, const char *type, char *text) {
    if (!text)
        memory_exhausted();
    return (HttpResponse){status, type, text, strlen(text), .owns_body = true};
}

HttpResponse respond_with_json(unsigned status, json_t *value) {
    char *text = json_dumps(value, JSON_COMPACT);
    json_decref(value);
    return respond_with_text(status, "application/json", text);
}

HttpResponse api_refuse(unsigned status, const char *format, ...) {
    Error error;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.text, sizeof error.text, format, arguments);
    va_end(arguments);
    fail(&error, "%s", error.text); // JSON needs it to be UTF-8
    HttpResponse response = respond_with_json(status, json_pack("{ss}", "error", error.text));
    response.retry_after = status == 503 ? FAULT_RETRY_SECONDS : 0;
    return response;
}

HttpResponse api_out_of_memory(void) {
    static const char body[] = "{\"error\":\"the server is out of memory; try again later\"}";
    return (HttpResponse){503, "application/json", body, sizeof body - 1,
                          .retry_after = FAULT_RETRY_SECONDS};
}

static bool is_healthy(Leaderboard *board, Error *error) {
    Entry unused;
    ranking_page(leaderboard_read(board), "", AMONG_ALL, 0, 1, &unused);
    return leaderboard_end_read(board, error) && leaderboard_check_writing(board, error);
}

static HttpResponse check_health(Leaderboard *board) {
    Error error;
    if (board && !is_healthy(board, &error))
        return api_refuse(503, "%s", error.text);
    return respond_with_json(200, json_pack("{ss}", "status", "ok"));
}

bool request_reads(const HttpRequest *request) {
    return strcmp(request->method, "GET") == 0 || strcmp(request->method, "HEAD") == 0;
}

HttpResponse api_refuse_method(const char *allow) {
    HttpResponse response = api_refuse(405, "use %s here", allow);
    response.allow = allow;
    return response;
}

bool api_is_rated(const HttpRequest *request) {
    return scores_is_change(request);
}

HttpResponse api_respond(Leaderboard *board, const HttpRequest *request) {
    HttpResponse response;
    if (board && scores_respond(board, request, &response))
        return response;
    bool is_health = strcmp(request->path, "/healthz") == 0;
    bool is_qr = strcmp(request->path, "/api/qr") == 0;
    if (!is_health && !is_qr && !site_respond(request, &response))
        return api_refuse(404, "there is nothing at %.80s", request->path);
    if (!request_reads(request))
        return api_refuse_method("GET, HEAD");
    if (is_health)
        return check_health(board);
    return is_qr ? qr_respond(request) : response;
}
