// A request and its response, apart from the library that carries them.
#pragma once

#include "base/text.h"

enum { MAX_PARAMETERS = 16 };

typedef struct {
    const char *key, *value; // decoded
} Parameter;

typedef struct {
    const char *method;
    const char *path; // decoded, and begins with '/'
    Parameter parameters[MAX_PARAMETERS];
    int parameter_count;
    const char *accept_encoding, *if_none_match; // or NULL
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
} HttpResponse;
