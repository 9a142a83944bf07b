// A request and its response, apart from the library that carries them.
#pragma once

#include "base/text.h"
#include "server/websocket.h"

#include <netinet/in.h>

enum { MAX_PARAMETERS = 16 };

typedef struct {
    const char *key, *value; // decoded
} Parameter;

typedef struct {
    const char *method;
    const char *path; // decoded, and begins with '/'
    Parameter parameters[MAX_PARAMETERS];
    int parameter_count;
    struct in6_addr client;
    // Headers, each of which may be NULL.
    const char *host, *accept_encoding, *if_none_match;
    const char *upgrade, *websocket_key, *websocket_version;
    const char *forwarded_proto, *forwarded_prefix; // only from a trusted proxy
    Text body;
} HttpRequest;

// Fields that are zero are not sent.
typedef struct {
    unsigned status;
    const char *type;
    const void *body;
    size_t size;
    bool owns_body; // it is to be freed once sent
    const char *encoding, *etag, *allow;
    int retry_after; // seconds
    char websocket_accept[WEBSOCKET_ACCEPT_SIZE];
} HttpResponse;
