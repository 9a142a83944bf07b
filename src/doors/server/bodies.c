#include "server/bodies.h"

#include "server/api.h"
#include "server/headroom.h"
#include "server/submission.h"

#include <stdlib.h>

enum { MAX_HELD_BYTES = 8 * MAX_BODY_BYTES };

static size_t counted(size_t size) {
    return size > SMALL_BODY_BYTES ? size - SMALL_BODY_BYTES : 0;
}

HttpResponse bodies_check_size(unsigned long long size) {
    if (size <= MAX_BODY_BYTES)
        return (HttpResponse){0};
    return api_refuse(413, "the body is too large; the limit is %d MB", MAX_BODY_BYTES >> 20);
}

static HttpResponse try_to_add(Bodies *bodies, Text *body, const char *bytes, size_t size) {
    size_t length = body->length + size, more = counted(length) - counted(body->length);
    if (length > MAX_BODY_BYTES)
        return bodies_check_size(length);
    if (length >= body->capacity && !headroom_allows(2 * length))
        return api_out_of_memory();
    text_append(body, bytes, size);
    if (more > 0 && atomic_fetch_add(&bodies->held, more) + more > MAX_HELD_BYTES)
        return api_refuse(503, "the server is busy with long replays; try again soon");
    return (HttpResponse){0};
}

HttpResponse bodies_add(Bodies *bodies, Text *body, const char *bytes, size_t size) {
    HttpResponse refusal = try_to_add(bodies, body, bytes, size);
    if (refusal.status)
        bodies_drop(bodies, body);
    return refusal;
}

void bodies_drop(Bodies *bodies, Text *body) {
    bodies->held -= counted(body->length);
    free(body->chars);
    *body = (Text){0};
}
