#include "server/scores_api.h"

#include "server/query.h"
#include "server/sender.h"
#include "server/submission.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define SCORES_PATH "/api/scores"

static Among among(const Query *query) {
    return query->wants_bests ? AMONG_BESTS : AMONG_ALL;
}

// The list of all entries has only the fields that it was released with.
static json_t *entry_json(const Entry *entry, const Query *query) {
    return json_pack("{sIsIsssisIso*so*}", "id", (json_int_t)entry->id, "rank",
                     (json_int_t)entry->rank, "name", entry->name, "score", entry->points, "ticks",
                     (json_int_t)entry->ticks, "time_ms",
                     entry->time_ms ? json_integer(entry->time_ms) : NULL, "duration_ms",
                     query->wants_bests ? json_integer(entry->duration_ms) : NULL);
}

static HttpResponse respond_with_entries(const Query *query, const Entry *entries, int count,
                                         const Entry *named) {
    json_t *list = json_array();
    for (const Entry *entry = entries; entry < entries + count; entry++)
        json_array_append_new(list, entry_json(entry, query));
    return respond_with_json(200, json_pack("{soso*}", "scores", list, "named",
                                            named->id ? entry_json(named, query) : NULL));
}

static HttpResponse list_scores(Leaderboard *board, Query *query) {
    Error error;
    char table[TABLE_KEY_SIZE], key[NAME_KEY_SIZE];
    if (query->name)
        name_key(key, query->name);
    Entry *entries = allocate(query->limit, sizeof *entries), named = {0};
    Database *db = leaderboard_read(board);
    if (query->rules.has_level && !query->level.width)
        ranking_find_level(db, &query->level);
    bool agrees = query_table(query, table, &error);
    int count =
        agrees ? ranking_page(db, table, among(query), query->offset, (int)query->limit, entries)
               : 0;
    if (agrees && query->name)
        ranking_best_of(db, table, key, among(query), &named);
    bool read = leaderboard_end_read(board, &error);

    HttpResponse response = read && agrees ? respond_with_entries(query, entries, count, &named)
                                           : api_refuse(read ? 400 : 503, "%s", error.text);
    free(entries);
    return response;
}

static HttpResponse respond_with_tables(const TableSummary *tables, int count) {
    json_t *list = json_array();
    for (const TableSummary *table = tables; table < tables + count; table++)
        json_array_append_new(list,
                              json_pack("{sssssI}", "table", table->table, "level",
                                        table->level_name, "names", (json_int_t)table->names));
    return respond_with_json(200, json_pack("{so}", "tables", list));
}

static HttpResponse list_tables(Leaderboard *board, const Query *query) {
    Error error;
    TableSummary *tables = allocate(query->limit, sizeof *tables);
    int count = ranking_tables(leaderboard_read(board), query->offset, (int)query->limit, tables);
    HttpResponse response = leaderboard_end_read(board, &error) ? respond_with_tables(tables, count)
                                                                : api_refuse(503, "%s", error.text);
    free(tables);
    return response;
}

static HttpResponse list(Leaderboard *board, const HttpRequest *request, bool of_tables) {
    Query query;
    Error error;
    if (!query_read(&query, request->parameters, request->parameter_count, &error))
        return api_refuse(400, "%s", error.text);
    return of_tables ? list_tables(board, &query) : list_scores(board, &query);
}

static HttpResponse send_replay(Leaderboard *board, int64_t id) {
    Error error;
    char *text = ranking_replay(leaderboard_read(board), id);
    if (!leaderboard_end_read(board, &error)) {
        free(text);
        return api_refuse(503, "%s", error.text);
    }
    return text ? respond_with_text(200, "text/plain; charset=utf-8", text)
                : api_refuse(404, "there is no such entry");
}

static HttpResponse respond_to_admission(const Change *change) {
    const Entry *entry = &change->entry;
    switch (change->admission) {
    case ENTRY_OF_ANOTHER:
        return api_refuse(409, "this game is already listed under another name");
    case ENTRY_COPIED:
        return api_refuse(409, "this game begins turn for turn as one under another name does");
    case ENTRY_NAME_HELD:
        return api_refuse(403, "someone holds the name %s; choose another, or use their secret",
                          entry->name);
    case ENTRY_NAME_ALIKE:
        return api_refuse(409, "that name looks just like %s, which is listed; choose another",
                          entry->name);
    default:
        return respond_with_json(change->admission == ENTRY_ADDED ? 201 : 200,
                                 json_pack("{sIsisI}", "id", (json_int_t)entry->id, "score",
                                           entry->points, "rank", (json_int_t)entry->rank));
    }
}

// The first release took no notice of a submission's parameters, so none is an error.
static bool asks_for_best(const HttpRequest *request) {
    Query query;
    return query_read(&query, request->parameters, request->parameter_count, &(Error){0}) &&
           query.wants_bests;
}

static HttpResponse submit(Leaderboard *board, const HttpRequest *request) {
    const Text *body = &request->body;
    Submission game;
    Error error;
    SubmissionVerdict verdict =
        submission_read(&game, body->chars, body->length, time(NULL), &error);
    if (verdict != SUBMISSION_SOUND)
        return api_refuse(verdict, "%s", error.text);
    Change change = {.game = &game};
    bool sound = leaderboard_change(board, &change, &error);
    free(game.replay);
    if (sound && change.admission <= ENTRY_KNOWN && asks_for_best(request)) {
        ranking_best_of(leaderboard_read(board), game.table, game.sender.key, AMONG_BESTS,
                        &change.entry);
        sound = leaderboard_end_read(board, &error);
    }
    return sound ? respond_to_admission(&change) : api_refuse(503, "%s", error.text);
}

static HttpResponse remove_entry(Leaderboard *board, int64_t id, const Text *body) {
    char proof[SENDER_SIZE];
    Error error;
    if (!removal_read(proof, body->chars, body->length, &error))
        return api_refuse(400, "%s", error.text);
    Change change = {.remove = id, .proof = proof};
    if (!leaderboard_change(board, &change, &error))
        return api_refuse(503, "%s", error.text);
    if (change.removal == REMOVAL_NO_ENTRY)
        return api_refuse(404, "there is no such entry");
    if (change.removal == REMOVAL_NOT_THEIRS)
        return api_refuse(403, "that entry was not sent with this secret");
    return respond_with_json(200, json_pack("{sI}", "removed", (json_int_t)id));
}

// The ID of "/api/scores/ID" and then the ending, or 0.
static int64_t entry_id(const char *path, const char *ending) {
    static const char before[] = SCORES_PATH "/";
    if (!text_starts_with(path, before))
        return 0;
    const char *id = path + strlen(before);
    return strcmp(id + strspn(id, "0123456789"), ending) == 0 ? strtoll(id, NULL, 10) : 0;
}

bool scores_is_change(const HttpRequest *request) {
    return strcmp(request->method, "POST") == 0 &&
           (strcmp(request->path, SCORES_PATH) == 0 || entry_id(request->path, "/remove"));
}

bool scores_respond(Leaderboard *board, const HttpRequest *request, HttpResponse *response) {
    bool is_scores = strcmp(request->path, SCORES_PATH) == 0;
    bool is_tables = strcmp(request->path, "/api/tables") == 0;
    int64_t to_send = entry_id(request->path, "/replay"),
            to_remove = entry_id(request->path, "/remove");
    if (!is_scores && !is_tables && !to_send && !to_remove)
        return false;
    if (scores_is_change(request))
        *response =
            to_remove ? remove_entry(board, to_remove, &request->body) : submit(board, request);
    else if (to_remove || !request_reads(request))
        *response = api_refuse_method(to_remove   ? "POST"
                                      : is_scores ? "GET, HEAD, POST"
                                                  : "GET, HEAD");
    else
        *response = to_send ? send_replay(board, to_send) : list(board, request, is_tables);
    return true;
}
