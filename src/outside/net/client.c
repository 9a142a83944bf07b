#include "net/client.h"

#include "base/memory.h"
#include "formats/refusals.h"
#include "net/transfer.h"

#include <ctype.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_JSON_BYTES = 256 * 1024 };

static json_t *parse(const Response *response) {
    const Text *body = &response->body;
    return body->length <= MAX_JSON_BYTES ? json_loadb(body->chars, body->length, 0, NULL) : NULL;
}

// It may be a network's sign-in page, and so pass.
static bool not_understood(Client *client) {
    client->may_retry = true;
    return fail(&client->error, "%s did not answer as a Snake leaderboard does", client->server);
}

// Only the leaderboard's own word is final. Whatever else answered may be gone another time.
static bool explain_stranger(Client *client, const Response *response) {
    Error *error = &client->error;
    long status = response->status;
    client->may_retry = true;
    if (status / 100 == 2)
        return not_understood(client);
    if (*response->redirect)
        return fail(error,
                    "%s redirects to %s; sign in to the network, or use the leaderboard's own URL",
                    client->server, response->redirect);
    if (status == 407)
        return fail(error, "your proxy wants you to sign in (status 407)");
    if (status == 404 || status == 405)
        return fail(error,
                    "%s answered with status %ld; check that it is the leaderboard's own URL",
                    client->server, status);
    return fail(
        error,
        "a proxy or another server answered with status %ld in place of the leaderboard at %s",
        status, client->server);
}

static bool explain_refusal(Client *client, const Response *response) {
    if (!response->from_leaderboard)
        return explain_stranger(client, response);
    if (response->is_cut)
        return fail(&client->error, "the server's answer is too large");
    long status = response->status;
    client->may_retry = status == 408 || status == 429 || status == 431 || status >= 500;
    json_t *root = parse(response);
    const char *why = json_string_value(json_object_get(root, "error"));
    if (why) {
        refusal_translate(&client->error, why);
        fail(&client->error, "the server says: %.300s", client->error.text);
    } else {
        explain_stranger(client, response);
    }
    json_decref(root);
    return false;
}

// How much of a URL names the server's folder. One that was copied from the browser may go on
// with the page's name, a query or a fragment.
static int folder_length(const char *url) {
    static const char page[] = "/index.html";
    int length = (int)strcspn(url, "?#"), page_at = length - (int)strlen(page);
    if (page_at > 0 && url[page_at - 1] != '/' &&
        strncasecmp(url + page_at, page, strlen(page)) == 0)
        length = page_at;
    while (url[length - 1] == '/')
        length--;
    return length;
}

// `response->body` needs freeing whatever the result.
static bool ask(Client *client, const char *path, const char *json, Response *response) {
    const char *server = client->server;
    text_append(&response->body, "", 0);
    if (!check_server(server, &client->error))
        return false;
    char *url = text_format("%.*s/api/%s", folder_length(server), server, path);
    TransferResult result = transfer(server, url, json, response, &client->error);
    free(url);
    client->may_retry = result == TRANSFER_UNREACHABLE;
    if (result != TRANSFER_ANSWERED)
        return false;
    return (response->status / 100 == 2 && !response->is_cut) || explain_refusal(client, response);
}

static json_t *ask_json(Client *client, const char *path, const char *json) {
    Response response = {.limit = MAX_JSON_BYTES};
    json_t *root = NULL;
    if (ask(client, path, json, &response) && !(root = parse(&response)))
        not_understood(client);
    free(response.body.chars);
    return root;
}

static bool read_entry(json_t *object, Leader *entry) {
    json_int_t id = 0, ticks = 0, time_ms = 0, duration_ms = 0;
    const char *name = "";
    if (json_unpack(object, "{sIsisis?Is?Is?Is?s}", "id", &id, "rank", &entry->rank, "score",
                    &entry->points, "ticks", &ticks, "time_ms", &time_ms, "duration_ms",
                    &duration_ms, "name", &name) != 0)
        return false;
    entry->id = id;
    entry->ticks = (uint32_t)ticks;
    entry->time_ms = time_ms;
    entry->duration_ms = duration_ms;
    text_clean(entry->name, sizeof entry->name, name);
    return entry->rank > 0 && entry->points >= 0;
}

// Takes the body, which is NULL if it could not be made.
static json_t *post(Client *client, const char *path, json_t *body) {
    char *json = json_dumps(body, JSON_COMPACT);
    json_decref(body);
    if (!json)
        fail(&client->error, "the name and the replay must be UTF-8 text");
    json_t *root = json ? ask_json(client, path, json) : NULL;
    free(json);
    return root;
}

bool client_submit(Client *client, const char *name, const char *replay, bool among_bests,
                   Leader *entry) {
    json_t *root =
        post(client, among_bests ? "scores?best=1" : "scores",
             json_pack("{ssssss*}", "name", name, "replay", replay, "secret", client->secret));
    bool listed = root && (read_entry(root, entry) || not_understood(client));
    json_decref(root);
    return listed;
}

bool client_remove(Client *client, const char *id) {
    char *path = text_format("scores/%s/remove", id);
    json_t *root = post(client, path, json_pack("{ss*}", "secret", client->secret));
    bool removed = root && (json_object_get(root, "removed") || not_understood(client));
    json_decref(root);
    free(path);
    return removed;
}

// An answer that holds a list under its own name, or NULL.
static json_t *ask_for_list(Client *client, const char *name, const char *query) {
    char *path = text_format("%s?%s", name, query);
    json_t *root = ask_json(client, path, NULL);
    free(path);
    if (!root || json_is_array(json_object_get(root, name)))
        return root;
    json_decref(root);
    not_understood(client);
    return NULL;
}

static bool take_entry(json_t *object, bool is_named, void (*take)(const Leader *entry)) {
    Leader entry = {.is_named = is_named};
    bool sound = read_entry(object, &entry);
    if (sound)
        take(&entry);
    return sound;
}

bool client_leaders(Client *client, const char *query, void (*take)(const Leader *entry)) {
    json_t *root = ask_for_list(client, "scores", query);
    if (!root)
        return false;
    json_t *list = json_object_get(root, "scores"), *named = json_object_get(root, "named");
    bool sound = true;
    for (size_t i = 0; sound && i < json_array_size(list); i++)
        sound = take_entry(json_array_get(list, i), false, take);
    sound = sound && (!named || take_entry(named, true, take));
    json_decref(root);
    return sound || not_understood(client);
}

static bool add_table(Text *lines, json_t *object) {
    const char *key, *level;
    int names;
    if (json_unpack(object, "{sssssi}", "table", &key, "level", &level, "names", &names) != 0)
        return false;
    char line[TABLE_KEY_SIZE + LEVEL_TEXT_SIZE], *raw = text_format("%s %s", key, level);
    text_clean(line, sizeof line, raw);
    free(raw);
    text_add(lines, "%d %s\n", names, line);
    return true;
}

char *client_tables(Client *client, const char *query) {
    json_t *root = ask_for_list(client, "tables", query), *list = json_object_get(root, "tables");
    Text lines = {0};
    text_append(&lines, "", 0);
    bool sound = root != NULL;
    for (size_t i = 0; sound && i < json_array_size(list); i++)
        sound = add_table(&lines, json_array_get(list, i)) || not_understood(client);
    json_decref(root);
    if (sound)
        return lines.chars;
    free(lines.chars);
    return NULL;
}

char *client_replay(Client *client, const char *id) {
    Text path = {0};
    text_add(&path, "scores/%s/replay", id);
    Response response = {.limit = MAX_REPLAY_BYTES};
    bool fetched =
        ask(client, path.chars, NULL, &response) &&
        (text_starts_with(response.body.chars, "snake replay") || not_understood(client));
    free(path.chars);
    if (fetched)
        return response.body.chars;
    free(response.body.chars);
    return NULL;
}

char *client_qr(Client *client, const char *link) {
    Text path = {0};
    text_add(&path, "qr?text=");
    for (const unsigned char *at = (const unsigned char *)link; *at; at++)
        text_add(&path, isalnum(*at) ? "%c" : "%%%02X", *at);
    Response response = {.limit = MAX_JSON_BYTES};
    bool fetched = ask(client, path.chars, NULL, &response);
    free(path.chars);
    if (fetched)
        return response.body.chars;
    free(response.body.chars);
    return NULL;
}
