#include "net/client.h"

#include <curl/curl.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { CONNECT_SECONDS = 10, STALL_SECONDS = 20, TOTAL_SECONDS = 60 };
enum { MAX_JSON_BYTES = 256 * 1024 };

typedef struct {
    Text body;
    size_t limit;
    long status;
} Response;

static size_t take_bytes(char *bytes, size_t size, size_t count, void *context) {
    Response *response = context;
    if (size * count > response->limit - response->body.length)
        return 0;
    text_append(&response->body, bytes, size * count);
    return size * count;
}

// Redirects are not followed, so nothing goes anywhere that the player did not name.
static CURLcode transfer(const char *url, const char *json, Response *response) {
    CURL *curl = curl_easy_init();
    if (!curl)
        return CURLE_FAILED_INIT;
    struct curl_slist *headers = curl_slist_append(NULL, "Content-Type: application/json");
    curl_easy_setopt(curl, CURLOPT_URL, url);
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "snake");
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, (long)CONNECT_SECONDS);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, (long)STALL_SECONDS);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, (long)TOTAL_SECONDS);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, take_bytes);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, response);
    if (json) {
        curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, json);
    }
    CURLcode code = curl_easy_perform(curl);
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &response->status);
    curl_easy_cleanup(curl);
    curl_slist_free_all(headers);
    return code;
}

static json_t *parse(const Response *response) {
    const Text *body = &response->body;
    return body->length <= MAX_JSON_BYTES ? json_loadb(body->chars, body->length, 0, NULL) : NULL;
}

static bool explain_refusal(Client *client, const Response *response) {
    long status = response->status;
    client->may_retry = status == 408 || status == 429 || status >= 500;
    json_t *root = parse(response);
    const char *why = json_string_value(json_object_get(root, "error"));
    if (why)
        fail(&client->error, "the server says: %.300s", why);
    else
        fail(&client->error, "%s answered with status %ld%s", client->server, status,
             client->may_retry ? "" : "; check that it is the leaderboard's own URL");
    json_decref(root);
    return false;
}

// `response->body` needs freeing whatever the result.
static bool ask(Client *client, const char *path, const char *json, Response *response) {
    text_append(&response->body, "", 0);
    if (!check_server(client->server, &client->error))
        return false;
    int length = (int)strcspn(client->server, "?#"); // as copied from the browser
    while (client->server[length - 1] == '/')
        length--;
    Text url = {0};
    text_add(&url, "%.*s/api/scores%s", length, client->server, path);
    CURLcode code = transfer(url.chars, json, response);
    free(url.chars);

    if (code == CURLE_WRITE_ERROR)
        return fail(&client->error, "the server's answer is too large");
    client->may_retry = code != CURLE_OK && code != CURLE_URL_MALFORMAT;
    if (code != CURLE_OK)
        return fail(&client->error, "cannot reach %s: %s", client->server,
                    curl_easy_strerror(code));
    return response->status / 100 == 2 || explain_refusal(client, response);
}

// It may be a network's sign-in page, and so pass.
static bool not_understood(Client *client) {
    client->may_retry = true;
    return fail(&client->error, "%s did not answer as a Snake leaderboard does", client->server);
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
    json_int_t id = 0, ticks = 0;
    const char *name = "";
    if (json_unpack(object, "{sIsisis?Is?s}", "id", &id, "rank", &entry->rank, "score",
                    &entry->points, "ticks", &ticks, "name", &name) != 0)
        return false;
    entry->id = id;
    entry->ticks = (uint32_t)ticks;
    text_clean(entry->name, sizeof entry->name, name);
    return entry->rank > 0 && entry->points >= 0;
}

bool client_submit(Client *client, const char *name, const char *replay, Leader *entry) {
    json_t *request = json_pack("{ssss}", "name", name, "replay", replay);
    char *json = json_dumps(request, JSON_COMPACT);
    json_decref(request);
    if (!json)
        return fail(&client->error, "the name and the replay must be UTF-8 text");
    json_t *root = ask_json(client, "", json);
    bool listed = root && (read_entry(root, entry) || not_understood(client));
    json_decref(root);
    free(json);
    return listed;
}

bool client_leaders(Client *client, const char *query, void (*take)(const Leader *entry)) {
    Text path = {0};
    text_add(&path, "?%s", query);
    json_t *root = ask_json(client, path.chars, NULL), *list = json_object_get(root, "scores");
    free(path.chars);
    if (!root)
        return false;
    bool sound = json_is_array(list);
    for (size_t i = 0; sound && i < json_array_size(list); i++) {
        Leader entry;
        sound = read_entry(json_array_get(list, i), &entry);
        if (sound)
            take(&entry);
    }
    json_decref(root);
    return sound || not_understood(client);
}

char *client_replay(Client *client, const char *id) {
    Text path = {0};
    text_add(&path, "/%s/replay", id);
    Response response = {.limit = MAX_REPLAY_BYTES};
    bool fetched = ask(client, path.chars, NULL, &response);
    free(path.chars);
    if (fetched)
        return response.body.chars;
    free(response.body.chars);
    return NULL;
}
