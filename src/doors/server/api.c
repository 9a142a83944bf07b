#include "server/api.h"

#include "server/query.h"
#include "server/site.h"
#include "server/submission.h"
#include "server/qr.h"

#include <jansson.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SCORES_PATH "/api/scores"

enum { FAULT_RETRY_SECONDS = 5 };

// Takes the text.
static HttpResponse respond_with_text(unsigned status, const char *type, char *text) {
    if (!text)
        memory_exhausted();
    return (HttpResponse){status, type, text, strlen(text), .owns_body = true};
}

// Takes the value.
static HttpResponse respond_with_json(unsigned status, json_t *value) {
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

static HttpResponse check_health(Leaderboard *board) {
    Error error;
    Entry unused;
    entries_page(leaderboard_read(board), "", 0, 1, &unused);
    if (!leaderboard_end_read(board, &error) || !leaderboard_check_writing(board, &error))
        return api_refuse(503, "%s", error.text);
    return respond_with_json(200, json_pack("{ss}", "status", "ok"));
}

static json_t *entry_json(const Entry *entry) {
    return json_pack("{sIsIsssisIso*}", "id", (json_int_t)entry->id, "rank",
                     (json_int_t)entry->rank, "name", entry->name, "score", entry->points, "ticks",
                     (json_int_t)entry->ticks, "time_ms",
                     entry->time_ms ? json_integer(entry->time_ms) : NULL);
}

static HttpResponse respond_with_entries(const Entry *entries, int count) {
    json_t *list = json_array();
    for (const Entry *entry = entries; entry < entries + count; entry++)
        json_array_append_new(list, entry_json(entry));
    return respond_with_json(200, json_pack("{so}", "scores", list));
}

static HttpResponse list_scores(Leaderboard *board, const HttpRequest *request) {
    Query query;
    Error error;
    if (!query_read(&query, request->parameters, request->parameter_count, &error))
        return api_refuse(400, "%s", error.text);

    char table[TABLE_KEY_SIZE];
    Entry *entries = allocate(query.limit, sizeof *entries);
    Database *db = leaderboard_read(board);
    if (query.rules.has_level && !query.level.width)
        entries_find_level(db, &query.level);
    bool agrees = query_table(&query, table, &error);
    int count = agrees ? entries_page(db, table, query.offset, (int)query.limit, entries) : 0;
    bool read = leaderboard_end_read(board, &error);

    HttpResponse response = read && agrees ? respond_with_entries(entries, count)
                                           : api_refuse(read ? 400 : 503, "%s", error.text);
    free(entries);
    return response;
}

static HttpResponse send_replay(Leaderboard *board, int64_t id) {
    Error error;
    char *text = entries_replay(leaderboard_read(board), id);
    if (!leaderboard_end_read(board, &error)) {
        free(text);
        return api_refuse(503, "%s", error.text);
    }
    return text ? respond_with_text(200, "text/plain; charset=utf-8", text)
                : api_refuse(404, "there is no such entry");
}

static HttpResponse submit(Leaderboard *board, const Text *body) {
    Submission game;
    Error error;
    SubmissionVerdict verdict = submission_read(&game, body->chars, body->length, &error);
    if (verdict != SUBMISSION_SOUND)
        return api_refuse(verdict, "%s", error.text);
    Entry entry;
    bool is_new = false, saved = leaderboard_add(board, &game, &entry, &is_new, &error);
    free(game.replay);
    if (!saved)
        return api_refuse(503, "%s", error.text);
    if (strcmp(entry.name, game.name) != 0)
        return api_refuse(409, "this game is already listed under another name");
    return respond_with_json(is_new ? 201 : 200,
                             json_pack("{sIsisI}", "id", (json_int_t)entry.id, "score",
                                       entry.points, "rank", (json_int_t)entry.rank));
}

// The ID of "/api/scores/ID/replay", or 0.
static int64_t replay_id(const char *path) {
    static const char before[] = SCORES_PATH "/";
    if (!text_starts_with(path, before))
        return 0;
    const char *id = path + strlen(before);
    return strcmp(id + strspn(id, "0123456789"), "/replay") == 0 ? strtoll(id, NULL, 10) : 0;
}

bool api_is_submission(const HttpRequest *request) {
    return strcmp(request->method, "POST") == 0 && strcmp(request->path, SCORES_PATH) == 0;
}

HttpResponse api_respond(Leaderboard *board, const HttpRequest *request) {
    if (api_is_submission(request))
        return submit(board, &request->body);

    HttpResponse response;
    bool is_scores = strcmp(request->path, SCORES_PATH) == 0;
    bool is_health = strcmp(request->path, "/healthz") == 0;
    bool is_qr = strcmp(request->path, "/api/qr") == 0;
int64_t id = replay_id(request->path);
    if (!is_scores && !is_health && !is_qr && !id && !site_respond(request, &response))
        return api_refuse(404, "there is nothing at %.80s", request->path);
    if (strcmp(request->method, "GET") != 0 && strcmp(request->method, "HEAD") != 0) {
        const char *allow = is_scores ? "GET, HEAD, POST" : "GET, HEAD";
        response = api_refuse(405, "use %s here", allow);
        response.allow = allow;
        return response;
    }
    if (is_scores)
        return list_scores(board, request);
    if (is_health)
        return check_health(board);
    if (is_qr) return qr_respond(request);
return id ? send_replay(board, id) : response;
}
