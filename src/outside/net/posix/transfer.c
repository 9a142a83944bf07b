#include "net/transfer.h"

#include "base/memory.h"
#include "net/posix/connect.h"

#include <curl/curl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static size_t take_bytes(char *bytes, size_t size, size_t count, void *context) {
    Response *response = context;
    response->is_cut = size * count > response->limit - response->body.length;
    if (response->is_cut)
        return 0;
    text_append(&response->body, bytes, size * count);
    return size * count;
}

static size_t take_header(char *line, size_t size, size_t count, void *context) {
    static const char mark[] = "Snake-Leaderboard:";
    Response *response = context;
    if (size * count >= strlen(mark) && strncasecmp(line, mark, strlen(mark)) == 0)
        response->from_leaderboard = true;
    return size * count;
}

static void aim(CURL *curl, const char *url) {
    curl_easy_setopt(curl, CURLOPT_URL, url);
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "snake");
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, (long)CONNECT_SECONDS);
    // The curl command reads this for a private authority, but the library does not.
    const char *authorities = getenv("SSL_CERT_FILE");
    if (authorities && *authorities)
        curl_easy_setopt(curl, CURLOPT_CAINFO, authorities);
}

static void set_options(CURL *curl, const char *url, Response *response) {
    aim(curl, url);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, (long)STALL_SECONDS);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, (long)TOTAL_SECONDS);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, take_bytes);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, response);
    curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, take_header);
    curl_easy_setopt(curl, CURLOPT_HEADERDATA, response);
}

// The variable of the environment from which libcurl takes a proxy for this URL, or NULL.
static const char *proxy_variable(const char *url) {
    static const char *const for_https[] = {"https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY",
                                            NULL};
    static const char *const for_http[] = {"http_proxy", "all_proxy", "ALL_PROXY", NULL};
    const char *const *name = strncasecmp(url, "https", 5) == 0 ? for_https : for_http;
    for (; *name; name++) {
        const char *value = getenv(*name);
        if (value && *value)
            break;
    }
    return *name;
}

static void explain_failure(CURL *curl, const char *server, const char *why, Error *error) {
    long proxy_status = 0;
    curl_easy_getinfo(curl, CURLINFO_HTTP_CONNECTCODE, &proxy_status);
    const char *variable = proxy_variable(server);
    if (proxy_status >= 300)
        fail(error, "your proxy would not connect to %s: it answered with status %ld", server,
             proxy_status);
    else if (variable)
        fail(error, "cannot reach %s: %s; check the proxy that %s sets", server, why, variable);
    else
        fail(error, "cannot reach %s: %s", server, why);
}

static void read_head(CURL *curl, Response *response) {
    char *redirect = NULL;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &response->status);
    curl_easy_getinfo(curl, CURLINFO_REDIRECT_URL, &redirect);
    text_clean(response->redirect, sizeof response->redirect, redirect ? redirect : "");
}

TransferResult transfer(const char *server, const char *url, const char *json, Response *response,
                        Error *error) {
    CURL *curl = curl_easy_init();
    struct curl_slist *headers = curl_slist_append(NULL, "Content-Type: application/json");
    if (!curl || !headers)
        memory_exhausted();
    // Unlike the text for a code, this names the host that failed, which may be a proxy.
    char detail[CURL_ERROR_SIZE] = "";
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, detail);
    set_options(curl, url, response);
    if (json) {
        curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, json);
    }
    CURLcode code = curl_easy_perform(curl);
    bool answered = code == CURLE_OK || response->is_cut;
    if (answered)
        read_head(curl, response);
    else
        explain_failure(curl, server, *detail ? detail : curl_easy_strerror(code), error);
    curl_easy_cleanup(curl);
    curl_slist_free_all(headers);
    if (answered)
        return TRANSFER_ANSWERED;
    return code == CURLE_URL_MALFORMAT ? TRANSFER_BAD_URL : TRANSFER_UNREACHABLE;
}

bool transfer_connect(CURL *curl, const char *server, const char *url, Error *error) {
    char detail[CURL_ERROR_SIZE] = "";
    aim(curl, url);
    curl_easy_setopt(curl, CURLOPT_CONNECT_ONLY, 1L);
    curl_easy_setopt(curl, CURLOPT_HTTP_VERSION, (long)CURL_HTTP_VERSION_1_1);
    curl_easy_setopt(curl, CURLOPT_HTTPPROXYTUNNEL, 1L);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, detail);
    CURLcode code = curl_easy_perform(curl);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, NULL);
    if (code != CURLE_OK)
        explain_failure(curl, server, *detail ? detail : curl_easy_strerror(code), error);
    return code == CURLE_OK;
}
