#include "net/posix/handshake.h"

#include "base/memory.h"
#include "net/posix/connect.h"
#include "net/relay.h"
#include "os/system.h"

#include <nettle/base64.h>
#include <nettle/sha1.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PATIENCE_MS = 10000, MAX_HEAD_BYTES = 16384, NONCE_BYTES = 16 };

// Waits up to `wait_ms` for the connection to be ready for these poll() events.
static bool connection_wait(CURL *curl, short events, int wait_ms) {
    curl_socket_t fd = CURL_SOCKET_BAD;
    curl_easy_getinfo(curl, CURLINFO_ACTIVESOCKET, &fd);
    return poll(&(struct pollfd){.fd = fd, .events = events}, 1, wait_ms) > 0;
}

static bool send_head(CURL *curl, const char *url, const char *key) {
    const char *host = strstr(url, "://") + 3, *path = host + strcspn(host, "/");
    Text head = {0};
    text_add(&head,
             "GET %s HTTP/1.1\r\nHost: %.*s\r\nUser-Agent: snake\r\nConnection: Upgrade\r\n"
             "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: %s\r\n\r\n",
             path, (int)(path - host), host, key);
    size_t done = 0;
    for (size_t sent = 0; done < head.length; done += sent) {
        CURLcode code = curl_easy_send(curl, head.chars + done, head.length - done, &sent);
        if (code != CURLE_OK &&
            (code != CURLE_AGAIN || !connection_wait(curl, POLLOUT, PATIENCE_MS)))
            break;
    }
    free(head.chars);
    return done == head.length;
}

// A byte at a time, since the first message may follow at once.
static bool read_head(CURL *curl, Text *head) {
    while (head->length < 4 || strcmp(head->chars + head->length - 4, "\r\n\r\n") != 0) {
        char byte = 0;
        size_t size = 0;
        CURLcode code = curl_easy_recv(curl, &byte, 1, &size);
        if (code == CURLE_AGAIN && connection_wait(curl, POLLIN, PATIENCE_MS))
            continue;
        if (size == 0 || head->length == MAX_HEAD_BYTES)
            return false;
        text_append(head, &byte, 1);
    }
    return true;
}

// Whether the headers hold the answer to our key, as RFC 6455 defines it.
static bool accepts(const char *head, const char *key) {
    static const char suffix[] = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
    struct sha1_ctx sha1;
    uint8_t digest[SHA1_DIGEST_SIZE];
    char answer[BASE64_ENCODE_RAW_LENGTH(SHA1_DIGEST_SIZE) + 1] = "";
    sha1_init(&sha1);
    sha1_update(&sha1, strlen(key), (const uint8_t *)key);
    sha1_update(&sha1, strlen(suffix), (const uint8_t *)suffix);
    sha1_digest(&sha1, sizeof digest, digest);
    base64_encode_raw(answer, sizeof digest, digest);
    return strstr(head, answer) != NULL;
}

static bool judge(const char *head, const char *key, const char *server, bool *may_retry,
                  Error *error) {
    long status = text_starts_with(head, "HTTP/") ? strtol(head + strcspn(head, " "), NULL, 10) : 0;
    if (status == 101 && accepts(head, key))
        return true;
    return relay_explain_refusal(server, status, may_retry, error);
}

bool handshake(CURL *curl, const char *url, bool *may_retry, Error *error) {
    char server[SERVER_NAME_SIZE];
    relay_name_server(server, url);
    *may_retry = true;
    if (!transfer_connect(curl, server, url, error))
        return false;

    uint8_t nonce[NONCE_BYTES];
    char key[BASE64_ENCODE_RAW_LENGTH(NONCE_BYTES) + 1] = "";
    system_random(nonce, sizeof nonce);
    base64_encode_raw(key, sizeof nonce, nonce);
    Text head = {0};
    bool opened = send_head(curl, url, key) && read_head(curl, &head)
                      ? judge(head.chars, key, server, may_retry, error)
                      : fail(error, "%s did not answer", server);
    free(head.chars);
    return opened;
}
